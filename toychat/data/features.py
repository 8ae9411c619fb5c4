"""A text as a bag of hashed features: its words, their pieces, and pairs of words.

The pieces survive a typo, and the pairs keep a little of the word order. Each Chinese, Japanese or Korean
character counts as a word, so the pairs stand in for a word splitter.
"""

from __future__ import annotations

import unicodedata
from array import array
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple
from zlib import crc32

import numpy as np

from toychat.data.alphabet import simplified

# How much each kind of feature weighs, before its rarity is counted.
WORD, PIECE, NEIGHBOURS, PAIR = 1.0, 0.4, 0.6, 0.55
CHARACTER, NEIGHBOURING_CHARACTERS = 1.5, 1.2
PIECE_LENGTHS = (3, 4)
STEM = 4  # the letters of a word that count in a pair
REACH = 5  # how far apart the words of a pair may stand
EDGE = 1  # in place of a hash, for the neighbour of the first word and of the last
SILENT = "'’\ufe0f\u200b\u200c\u200d"  # apostrophes, and invisible marks
SPOKEN = "#%&@"  # punctuation that is read aloud


def words(text: str) -> list[str]:
    """Words in lower case and Simplified Chinese, without punctuation unless there is nothing else."""
    text = unicodedata.normalize("NFKC", text).casefold()
    text = text if text.isascii() else simplified(text)
    return "".join(map(_spaced, text)).split() or list("".join(text.split()))


@cache
def _spaced(character: str) -> str:
    kind = unicodedata.category(character)[0]
    if character in SILENT:
        return ""
    if kind == "S" or character in SPOKEN or (kind == "L" and _is_wide(character)):
        return f" {character} "
    return character if kind in "LMN" else " "


def _is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) == "W"


def features(sentence: Sequence[str]) -> dict[int, float]:
    """The weight of each feature of some words, by the feature's hash."""
    found: dict[int, float] = {}
    stems: list[int] = []
    before, was_wide = EDGE, False
    for word in sentence:
        own, whole, stem, wide = _of_word(word)
        found.update(own)
        found[_join(before, whole)] = NEIGHBOURING_CHARACTERS if wide and was_wide else NEIGHBOURS
        for other in stems[-REACH:]:
            found[(stem + other) & 0x7FFFFFFF] = PAIR  # in either order
        stems.append(stem)
        before, was_wide = whole, wide
    found[_join(before, EDGE)] = NEIGHBOURS
    return found


@lru_cache(maxsize=1 << 15)
def _of_word(word: str) -> tuple[dict[int, float], int, int, bool]:
    whole, wide = _hash(f"word:{word}"), _is_wide(word[0])
    padded = "" if wide else f" {word} "
    own = {_hash(padded[i : i + n]): PIECE for n in PIECE_LENGTHS for i in range(len(padded) - n + 1)}
    own[whole] = CHARACTER if wide else WORD
    return own, whole, _hash(f"stem:{word[:STEM]}"), wide


def _hash(text: str) -> int:
    return (
        crc32(text.encode(errors="replace")) * 0x9E3779B1 >> 8 & 0x7FFFFFFF
    )  # CRCs alone would add up alike


def _join(first: int, second: int) -> int:
    return (first * 1_000_003 + second) & 0x7FFFFFFF


class Bags(NamedTuple):
    """Many bags end to end: bag `i` is `keys[starts[i] : starts[i + 1]]`, with those weights."""

    keys: np.ndarray
    weights: np.ndarray
    starts: np.ndarray

    @classmethod
    def of(cls, sentences: Iterable[Sequence[str]]) -> Bags:
        keys, weights, starts = array("i"), array("f"), [0]
        for sentence in sentences:
            found = features(sentence)
            keys.extend(found)
            weights.extend(found.values())
            starts.append(len(keys))
        return cls(np.asarray(keys), np.asarray(weights), np.array(starts))

    @property
    def size(self) -> int:
        return len(self.starts) - 1

    def owners(self) -> np.ndarray:
        """For each key, the bag that it is in."""
        return np.repeat(np.arange(self.size, dtype=np.int32), np.diff(self.starts))

    def take(self, bags: np.ndarray) -> Bags:
        lengths = self.starts[bags + 1] - self.starts[bags]
        starts = np.concatenate([[0], lengths.cumsum()])
        places = np.repeat(self.starts[bags] - starts[:-1], lengths) + np.arange(starts[-1])
        return Bags(self.keys[places], self.weights[places], starts)

    def keep(self, wanted: np.ndarray) -> Bags:
        """The same bags, with only the keys where `wanted` is true."""
        starts = np.concatenate([[0], wanted.cumsum()])[self.starts]
        return Bags(self.keys[wanted], self.weights[wanted], starts)


class FeatureTable(NamedTuple):
    """The known features, which it numbers, and how rare each is (its inverse document frequency)."""

    hashes: np.ndarray  # in order
    rarity: np.ndarray  # from 0 to 1, which is the rarity of an unknown feature

    @classmethod
    def of(cls, bags: Bags, labels: np.ndarray, power: float = 1, most: int | None = None) -> FeatureTable:
        """A feature is rare when the bags of few labels hold it. Only the `most` commonest are kept."""
        seen = np.sort(bags.keys.astype(np.int64) << 32 | labels[bags.owners()])
        new_hash = np.diff(seen >> 32, prepend=-1) != 0
        firsts = np.flatnonzero(new_hash)
        spread = np.add.reduceat(np.diff(seen, prepend=-1) != 0, firsts, dtype=np.int32)
        kept = np.sort(np.argsort(-np.diff(firsts, append=len(seen)), kind="stable")[:most])
        unknown = 1 + np.log(1 + len(np.unique(labels)))
        rarity = (1 - np.log1p(spread[kept]) / unknown) ** power
        return cls((seen[firsts[kept]] >> 32).astype(np.int32), rarity.astype(np.float32))

    def find(self, hashes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each hash's number, and whether it is known at all."""
        distinct, back = np.unique(hashes, return_inverse=True)  # a search in order is far quicker
        numbers = np.searchsorted(self.hashes, distinct).clip(max=len(self.hashes) - 1).astype(np.int32)[back]
        return numbers, self.hashes[numbers] == hashes

    def including(self, other: FeatureTable) -> FeatureTable:
        """With the features that only the other table knows."""
        hashes, firsts = np.unique(np.concatenate([self.hashes, other.hashes]), return_index=True)
        return FeatureTable(hashes, np.concatenate([self.rarity, other.rarity])[firsts])

    def weigh(self, bags: Bags) -> Bags:
        """Bags of feature numbers, weighted by rarity and scaled to length 1.

        Unknown features count in the length before they are dropped, so a text that is mostly strange
        gives a short vector.
        """
        numbers, known = self.find(bags.keys)
        weights = bags.weights * np.where(known, self.rarity[numbers], 1)
        owners = bags.owners()
        weights /= np.sqrt(np.bincount(owners, weights**2)).astype(np.float32)[owners]
        return Bags(numbers, weights, bags.starts).keep(known)


class Index:
    """Stored bags, listed under each of their features, to compare a new bag with all of them at once."""

    def __init__(self, bags: Bags, labels: np.ndarray) -> None:
        self.table, self.size = FeatureTable.of(bags, labels), bags.size
        bags = self.table.weigh(bags)
        order = np.sort(bags.keys.astype(np.int64) << 32 | np.arange(len(bags.keys))) & 0xFFFFFFFF
        self._owners, self._weights = bags.owners()[order], bags.weights[order]
        self._starts = np.concatenate([[0], np.bincount(bags.keys).cumsum()])

    def cosines(self, bag: Bags) -> np.ndarray:
        """The cosine of one bag with each stored one."""
        bag = self.table.weigh(bag)
        lists = [
            slice(*ends) for ends in zip(self._starts[bag.keys], self._starts[bag.keys + 1], strict=True)
        ]
        if not lists:
            return np.zeros(self.size)
        products = [self._weights[part] * weight for part, weight in zip(lists, bag.weights, strict=True)]
        owners = np.concatenate([self._owners[part] for part in lists])
        return np.bincount(owners, np.concatenate(products), minlength=self.size)
