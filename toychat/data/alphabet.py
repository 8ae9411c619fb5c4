"""The characters that a model has read, and their twins among those that it has not."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

FAMILIES = ('"“”「」＂', "'‘’『』＇", ".。", ",，、", "-—–－", " \t\n\u3000\xa0")
CLOSING = {"“": "”", "‘": "’", "「": "」", "『": "』"}


class Alphabet:
    def __init__(self, characters: Iterable[str]) -> None:
        self.characters = frozenset(characters)

    def fold(self, text: str) -> str:
        """Swap each lacking character for a twin in case, width, quote style or script. The length stays."""
        twins = {char: self._twin(char) for char in set(text) - self.characters}
        if not twins:
            return text
        folded = list(text.translate(str.maketrans(twins)))
        for straight in "\"'":
            opening = twins.get(straight, "")
            if CLOSING.get(opening) in self.characters:
                self._close_quotes(text, folded, straight, opening)
        return "".join(folded)

    def unknown(self, text: str) -> list[str]:
        """The distinct characters that have no twin either, in order. Spaces are not worth naming."""
        return [
            char for char in dict.fromkeys(self.fold(text)) if char not in self.characters and char.strip()
        ]

    def _twin(self, char: str) -> str:
        return next((twin for twin in _twins(char) if twin in self.characters), char)

    @staticmethod
    def _close_quotes(text: str, folded: list[str], straight: str, opening: str) -> None:
        """A straight quote closes the one before it, and is an apostrophe after a Latin letter."""
        is_open = False
        for i, char in enumerate(text):
            if char == straight:
                is_open = not is_open and not (i and text[i - 1].isascii() and text[i - 1].isalpha())
                folded[i] = opening if is_open else CLOSING[opening]


def _twins(char: str) -> Iterator[str]:
    narrow = unicodedata.normalize("NFKC", char)
    for form in (narrow, narrow.lower(), narrow.upper()):
        yield form
        if len(form) == 1 and "!" <= form <= "~":
            yield chr(ord(form) + 0xFEE0)  # the full-width form
    for family in FAMILIES:
        if char in family:
            closing = char in CLOSING.values()
            yield from (twin for twin in family if twin not in (CLOSING if closing else CLOSING.values()))
    if unicodedata.category(char) == "Lo":
        yield _converter("t2s").convert(char)
        yield _converter("s2t").convert(char)


def simplified(text: str) -> str:
    """Traditional Chinese as Simplified."""
    return str(_converter("t2s").convert(text))


@cache
def _converter(direction: str) -> Any:
    import opencc

    return opencc.OpenCC(direction)
