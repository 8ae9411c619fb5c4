"""Text as the matcher sees it: sentences of words, without case or punctuation.

Each Chinese character counts as a word, so patterns need neither spaces nor a word splitter.
"""

from __future__ import annotations

import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

import opencc

UNSPACED = "〇ぁ-ゖァ-ヺー\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"  # Chinese characters and kana
_MARKS = "".join(c for c in map(chr, range(0x300, 0x1E00)) if unicodedata.category(c).startswith("M"))
_LETTER = rf"[^\W_{UNSPACED}]"
_SPELLED = rf"{_LETTER}+(?:[{_MARKS}]+{_LETTER}*)*"  # \w leaves out accents and Indic vowel signs
_WORD = re.compile(rf"{_SPELLED}(?:['’＇]{_SPELLED})?|[{UNSPACED}]")
_APOSTROPHE = re.compile("['’＇]")
_WILDCARD = re.compile(rf"(\*|(?<!{_LETTER})[_#^](?!{_LETTER}))")  # not the # of C#, nor the _ of MY_NAME
_SENTENCE_BREAK = re.compile(
    r"(?<=[。！？])(?![。！？!?”」])"
    rf"|(?<=[!?])(?=\s|[{UNSPACED}])"
    r"|(?<=[^.]\.)(?<!\b[DM][rs]\.)(?<!\bMrs\.)(?<!\bProf\.)(?=\s)",
    re.IGNORECASE,
)

_ENDINGS = {"m": "am", "re": "are", "ve": "have", "ll": "will", "d": "would"}
_BEFORE_IS = {"he", "she", "it", "that", "there", "here", "what", "who", "where", "when", "why", "how"}
_IRREGULAR = {
    "can't": ("can", "not"),
    "cannot": ("can", "not"),
    "cant": ("can", "not"),
    "dont": ("do", "not"),
    "didnt": ("did", "not"),
    "isnt": ("is", "not"),
    "wasnt": ("was", "not"),
    "won't": ("will", "not"),
    "shan't": ("shall", "not"),
    "ain't": ("is", "not"),
    "wanna": ("want", "to"),
    "gonna": ("going", "to"),
}
_VARIANTS = str.maketrans("妳著", "你着")  # usual in Taiwan, and left alone by OpenCC's t2s


class Word(NamedTuple):
    key: str  # what patterns are compared with
    spelling: str
    start: int  # both halves of a contraction have the place of the whole
    end: int


class Sentence:
    """Words that remember where they stood, so that a wildcard can quote the user exactly."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.words = [
            Word(key, spelling, *found.span())
            for found in _WORD.finditer(text)
            for key, spelling in _read_word(found[0])
        ]
        self.keys = [word.key for word in self.words]

    def quote(self, start: int, stop: int) -> str:
        """Words `start` to `stop` as they were typed. Half of a contraction is written out."""
        words = self.words[start:stop]
        if not words:
            return ""
        before = words[0].spelling if self._splits_contraction(start) else ""
        after = words[-1].spelling if self._splits_contraction(stop) else ""
        left = words[0].end if before else words[0].start
        right = words[-1].start if after else words[-1].end
        return before + self.text[left:right] + after

    def _splits_contraction(self, index: int) -> bool:
        return 0 < index < len(self.words) and self.words[index - 1].start == self.words[index].start


def sentences(text: str) -> list[str]:
    """Split after . ! ? and their Chinese forms, but not within `3.14`, `Dr. Li` or `well... yes`."""
    return [part.strip() for part in _SENTENCE_BREAK.split(text) if _WORD.search(part)]


def pattern_keys(pattern: str) -> list[str]:
    """A pattern's wildcards, and its words read just as a message's are."""
    keys = []
    for index, part in enumerate(_WILDCARD.split(unicodedata.normalize("NFKC", pattern))):
        if index % 2:
            keys.append(part)
        else:
            keys += [key for word in _WORD.findall(part) for key, _ in _read_word(word)]
    return keys


@lru_cache(maxsize=8192)
def _read_word(word: str) -> tuple[tuple[str, str], ...]:
    """The key and the spelling of a word, or of both words in a contraction."""
    return tuple((_fold(part), part) for part in _expand(word))


def _expand(word: str) -> tuple[str, ...]:
    parts = _APOSTROPHE.split(word)
    if irregular := _IRREGULAR.get(_fold("'".join(parts))):
        return irregular
    if len(parts) == 1:
        return (word,)
    stem, ending = parts[0], _fold(parts[1])
    if ending == "t" and len(stem) > 1 and _fold(stem).endswith("n"):
        return stem[:-1], "not"
    if ending == "s" and _fold(stem) in _BEFORE_IS:
        return stem, "is"
    return stem, _ENDINGS.get(ending, parts[1])


def _fold(word: str) -> str:
    """One key for every case and width of a word, and for its Traditional and Simplified forms."""
    word = unicodedata.normalize("NFKC", word).casefold()
    return word if word.isascii() else _simplifier().convert(word).translate(_VARIANTS)


@cache
def _simplifier() -> opencc.OpenCC:
    return opencc.OpenCC("t2s")
