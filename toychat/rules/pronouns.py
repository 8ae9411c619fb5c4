"""The word swaps of `<person>`, `<person2>` and `<gender>`, as AIML 1.0.1 defines them."""

from __future__ import annotations

import re


class Swap:
    """Replaces all its words in one pass, so that a swapped word is never swapped back."""

    def __init__(self, both_ways: str, one_way: str) -> None:
        self._table = _pairs(both_ways)
        self._table |= {new: old for old, new in self._table.items()} | _pairs(one_way)
        longest_first = sorted(self._table, key=len, reverse=True)
        choices = (rf"\b{word}\b" if word.isascii() else word for word in longest_first)
        self._words = re.compile("|".join(choices).replace("'", "['’]"), re.IGNORECASE | re.ASCII)

    def __call__(self, text: str) -> str:
        return self._words.sub(self._replace, text)

    def _replace(self, found: re.Match[str]) -> str:
        old = found[0]
        new = re.sub(r"^i\b", "I", self._table[old.lower().replace("’", "'")])
        if old.isupper() and len(old) > 1:
            return new.upper()
        return new.capitalize() if old[0].isupper() and old[0] != "I" else new


def _pairs(text: str) -> dict[str, str]:
    return dict(pair.split("=") for pair in text.split(", "))


_NOT_PRONOUNS = "其他=其他, 吉他=吉他, 自我=自我"

person = Swap(
    "i=he, me=him, my=his, myself=himself, i am=he is, i'm=he's, 我=他",
    f"mine=his, she=i, she is=i am, she's=i'm, her=me, hers=mine, herself=myself, 她=我, {_NOT_PRONOUNS}",
)
person2 = Swap(
    "me=you, my=your, mine=yours, myself=yourself, i am=you are, i was=you were, "
    "i'm=you're, i've=you've, i'll=you'll, i'd=you'd, 我=你",
    f"i=you, 您=我, {_NOT_PRONOUNS}",
)
gender = Swap("he=she, him=her, himself=herself, 他=她", f"his=her, hers=his, {_NOT_PRONOUNS}")
