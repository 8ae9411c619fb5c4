"""Whether two questions are about the same thing, or only have the same frame.

A handful of questions cannot teach that "how do I" says less than "refund", so English and Chinese have
lists of their small words. Messages in other languages are given the benefit of the doubt.
"""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from toychat.data.features import STEM

ENGLISH = """
    a about am an and any are as at be been but by can cant could did do does dont for from get had has have
    how i id if im in is it its ive like may me my of on or our please should so some tell that the there
    these they this to u ur us want was we were what whats when where which who why will with would you your
    youre
"""
CHINESE = "的了吗呢吧啊呀么是我你您们他她它请问一个这那哪些有没不在能可以要想会怎什如何样为谁都也就很和"
SMALL_WORDS = frozenset([*ENGLISH.split(), *CHINESE])
ALIKE = 0.75  # the share of letters that two spellings of a word have in common
MOST_COMPARED = 30  # words of a message


def same_subject(message: Sequence[str], questions: Iterable[Sequence[str]]) -> bool:
    """Whether a message shares a telling word with any of the questions, allowing for endings and typos."""
    if SMALL_WORDS.isdisjoint(message):  # whatever likeness it has, it owes none to them
        return True
    telling = [{word for word in sentence if word not in SMALL_WORDS} for sentence in questions]
    theirs, ours = set().union(*telling), [word for word in message if word not in SMALL_WORDS]
    if not all(telling) or not theirs.isdisjoint(ours):  # a question of small words alone has only its frame
        return True
    return any(_alike(word, theirs) for word in ours[:MOST_COMPARED] if len(word) > 2)


def _alike(word: str, others: set[str]) -> bool:
    stems = any(
        other.startswith(word[:STEM]) or (len(other) > 2 and word.startswith(other)) for other in others
    )
    return stems or bool(get_close_matches(word, others, 1, ALIKE))
