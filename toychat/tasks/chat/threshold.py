"""How sure retrieval must be before it answers, worked out from the questions alone.

Nobody lists what a bot cannot answer, so decoys stand in for it: the questions' own words in random order,
with as many strange words among them as a new question is likely to bring. A real question should score
higher than most of this nonsense.
"""

import random
import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from toychat.data.features import words
from toychat.data.language import HAN
from toychat.tasks.chat.retrieval import Retrieval

DECOYS = 300
REFUSED = 0.6  # the share of the decoys that stay below the threshold
MOST_STRANGE = 0.6  # of a decoy's words
LOWEST, LOWEST_WITH_ONE, HIGHEST = 0.1, 0.33, 0.8  # with one question for each answer, scores run higher
SAMPLED = 20_000  # questions


def choose_threshold(retrieval: Retrieval) -> float:
    scores = [retrieval.search(decoy).score for decoy in decoys(retrieval.questions)]
    lowest = max(LOWEST, LOWEST_WITH_ONE / retrieval.scorer.examples.mean() ** 0.5)
    return round(float(np.quantile(scores, REFUSED).clip(lowest, HIGHEST)), 3)


def decoys(questions: Sequence[str]) -> list[str]:
    rng = random.Random(0)
    sentences = [_units(question) for question in rng.sample(questions, min(SAMPLED, len(questions)))]
    pool = [word for sentence in sentences for word in sentence] or [""]
    # Words that were seen once tell how often an unseen one will come (Good, 1953).
    strange = min(MOST_STRANGE, sum(count == 1 for count in Counter(pool).values()) / len(pool))

    whole = {sentence[0] for sentence in sentences if len(sentence) == 1}  # such a word is no nonsense

    def draw() -> str:
        word = rng.choice(pool)
        return _garbled(word, rng) if rng.random() < strange or word in whole else word

    return [" ".join(draw() for _ in rng.choice(sentences)) for _ in range(DECOYS)]


def _units(question: str) -> list[str]:
    """Its words. Chinese characters go in twos, which is about the length of a word."""
    return re.findall(f"[{HAN}] [{HAN}]|\\S+", " ".join(words(question)))


def _garbled(word: str, rng: random.Random) -> str:
    """A word that weighs as much as this one, and that nobody knows."""
    if re.match(f"[{HAN}]", word):
        return "".join(chr(0x20000 + rng.randrange(1000)) for _ in word.split())  # rare characters
    return "".join(rng.choices("jkqvwxz", k=len(word)))
