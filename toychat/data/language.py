"""What toychat knows about writing: Chinese and Latin script, words and sentences."""

import re
from collections.abc import Iterable, Iterator

HAN = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f"
UNSPACED = re.compile(f"[{HAN}\u3000-\u30ff\uff00-\uffef]")  # no space stands beside these
SENTENCE_ENDS = frozenset(".!?。！？")
CLOSERS = frozenset("\"'”’」』)）")

_HAN_RUN = re.compile(f"([{HAN}]+)")
_LATIN_WORD = re.compile(r"[A-Za-z]+")
_MARKS = (
    "\u0300-\u036f\u0900-\u0963\u0966-\u0dff\u0e31-\u0e4e"  # accents and vowel signs, which \w leaves out
)
_WORD = re.compile(rf"(?:Mrs?|Ms|Dr|St)\.|\d+(?:[.,:]\d+)+|[\w{_MARKS}]+(?:['’-][\w{_MARKS}]+)*|\S")
_WRAP = re.compile(r"(?<=[^\n]{50}[^.!?。！？\n])\n[ \t]*(?=\S)")
_SENTENCE = re.compile(
    r"[^\n]+?(?:[。！？]+[”’」』）]*|(?<!Mr)(?<!Mrs)(?<!Ms)(?<!Dr)(?<!St)(?<![.!?])[.!?]+[\"'”’)]*(?=\s)|$)",
    re.M,
)
_ENGLISH = frozenset("the a an of to and is are in it you i he she we that what how do my your".split())  # noqa: SIM905


def language_of(text: str) -> str | None:
    """ "zh" for Chinese characters, "en" for Latin letters, whichever makes more words; else None."""
    chinese, latin = sum(map(len, _HAN_RUN.findall(text))), len(_LATIN_WORD.findall(text))
    if not chinese and not latin:
        return None
    return "zh" if chinese >= latin else "en"


def languages_of(texts: Iterable[str]) -> list[str]:
    """Which of English and Chinese a sample of a corpus clearly holds, for its card."""
    text = " ".join(texts)
    words = _LATIN_WORD.findall(text.lower())
    english = sum(word in _ENGLISH for word in words) > len(words) / 12 and len(words) > len(text) / 50
    chinese = sum(map(len, _HAN_RUN.findall(text))) > len(text) / 30
    return ["en"] * english + ["zh"] * chinese


def split_words(text: str) -> list[str]:
    """Words and punctuation marks. Chinese, which has no spaces, is cut by jieba's dictionary."""
    if text.isascii():
        return _WORD.findall(text)
    words = []
    for i, part in enumerate(_HAN_RUN.split(text)):
        if i % 2:
            import rjieba  # loads its dictionary, which English has no use for

            words += rjieba.cut(part)
        else:
            words += _WORD.findall(part)
    return words


def space_between(before: str, word: str) -> str:
    """The space, if any, that a word needs in order to follow a text."""
    if not before or before[-1].isspace() or before[-1] in "([“" or word[:1] in ".,;:!?)]”%":
        return ""
    return "" if UNSPACED.match(before[-1]) or UNSPACED.match(word) else " "


def split_sentences(text: str) -> Iterator[str]:
    """A sentence ends at its full stop or with its line, unless a long line was merely wrapped."""
    return (match[0] for match in _SENTENCE.finditer(_WRAP.sub(" ", text)) if not match[0].isspace())
