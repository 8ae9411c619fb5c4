"""Text as the matcher sees it: sentences of words, without case or punctuation.

Each Chinese character counts as a word, so patterns need neither spaces nor a word splitter.
"""

from __future__ import annotations

import re
import unicodedata
from functools import cache, lru_cache

import opencc

UNSPACED = "〇ぁ-ゖァ-ヺー\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"  # Chinese characters and kana
_MARKS = "".join(c for c in map(chr, range(0x300, 0x1E00)) if unicodedata.category(c).startswith("M"))
_LETTER = rf"[^\W_{UNSPACED}]"
_SPELLED = rf"{_LETTER}+(?:[{_MARKS}]+{_LETTER}*)*"  # \w leaves out accents and Indic vowel signs
_WORD = re.compile(rf"{_SPELLED}(?:['’＇]{_SPELLED})?|[{UNSPACED}]")
_APOSTROPHE = re.compile("['’＇]")
_WILDCARD = re.compile(rf"(\*|(?<!{_LETTER})[_#^](?!{_LETTER}))")  # not the # of C#, nor the _ of MY_NAME
_SENTENCE_BREAK = re.compile(
    r"(?<=[.!?。！？])(?:(?<=[。！？])(?![。！？!?”」])"
    rf"|(?<=[!?])(?=\s|[{UNSPACED}])"
    r"|(?<=[^.]\.)(?<!\b[DM][rs]\.)(?<!\bMrs\.)(?<!\bProf\.)(?=\s))",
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


def word_keys(text: str) -> list[str]:
    """The words of a text, in the form in which patterns and messages are compared."""
    return [key for word in _WORD.findall(text) for key in _keys(word)]


def quote(text: str, start: int, stop: int) -> str:
    """Words `start` to `stop` of a text as they were typed. Half of a contraction is written out."""
    pieces, count, gap_start = [], 0, 0
    for found in _WORD.finditer(text) if start < stop else ():
        first, count = count, count + len(_keys(found[0]))
        if count > start:
            gap = text[gap_start : found.start()] if first > start else ""
            whole = start <= first and count <= stop
            pieces.append(gap + (found[0] if whole else _expand(found[0])[first < start]))
            if count >= stop:
                break
        gap_start = found.end()
    return "".join(pieces)


def sentences(text: str) -> list[str]:
    """Split after . ! ? and their Chinese forms, but not within `3.14`, `Dr. Li` or `well... yes`."""
    return [part.strip() for part in _SENTENCE_BREAK.split(text) if _WORD.search(part)]


def pattern_keys(pattern: str) -> list[str]:
    """A pattern's wildcards, and its words read just as a message's are."""
    keys: list[str] = []
    for index, part in enumerate(_WILDCARD.split(unicodedata.normalize("NFKC", pattern))):
        keys += [part] if index % 2 else word_keys(part)
    return keys


@lru_cache(maxsize=8192)
def _keys(word: str) -> tuple[str, ...]:
    """The key of a word, or of both words in a contraction."""
    return tuple(map(_fold, _expand(word)))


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
