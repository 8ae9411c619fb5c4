"""Ids to batches. A batch depends on the seed and the step alone, so a resumed run sees the same ones."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from toychat.data.tokens import END, PAD, START

CHUNK = 1 << 22  # NumPy widens ids to 64 bits to index with them, so long texts go a chunk at a time


@dataclass
class Sequences:
    """Many sequences of ids, end to end in one array. Sequence i is ids[bounds[i] : bounds[i + 1]]."""

    ids: np.ndarray
    bounds: np.ndarray

    @classmethod
    def of(cls, sequences: Iterable[Sequence[int]]) -> Sequences:
        ids, bounds = array("i"), array("q", [0])
        for sequence in sequences:
            ids.extend(sequence)
            bounds.append(len(ids))
        return cls(np.frombuffer(ids, np.int32), np.frombuffer(bounds, np.int64))

    def __len__(self) -> int:
        return len(self.bounds) - 1

    def __getitem__(self, rows: slice) -> Sequences:
        first, last, _ = rows.indices(len(self))
        bounds = self.bounds[first : last + 1]
        return Sequences(self.ids[bounds[0] : bounds[-1]], bounds - bounds[0])

    @property
    def lengths(self) -> np.ndarray:
        return np.diff(self.bounds)

    def counts(self, vocabulary: int) -> np.ndarray:
        """How often each id occurs."""
        chunks = (self.ids[start : start + CHUNK] for start in range(0, len(self.ids), CHUNK))
        return sum((np.bincount(chunk, minlength=vocabulary) for chunk in chunks), np.zeros(vocabulary, int))

    def padded(self, rows: np.ndarray) -> Tensor:
        """Some of the sequences, (rows, longest), with PAD on the right."""
        starts, ends = self.bounds[rows, None], self.bounds[rows + 1, None]
        places = starts + np.arange((ends - starts).max())
        return torch.from_numpy(np.where(places < ends, self.ids.take(places, mode="clip"), PAD)).long()

    def windows(self, places: np.ndarray, size: int) -> tuple[Tensor, Tensor]:
        """The `size` ids before each place, with START for those before its sequence, and the id at it."""
        before = self.ids.take(places[:, None] + np.arange(-size, 0), mode="wrap")
        outside = np.logical_or.accumulate(before[:, ::-1] == END, axis=1)[:, ::-1]
        return torch.from_numpy(np.where(outside, START, before)).long(), torch.from_numpy(
            self.ids[places]
        ).long()


def by_length(lengths: np.ndarray, tokens: int, rng: np.random.Generator | None = None) -> list[np.ndarray]:
    """Rows in groups of about `tokens` tokens and like length, so that little is spent on padding."""
    order = np.argsort(lengths if rng is None else lengths + rng.random(len(lengths)), kind="stable")
    total = lengths[order].cumsum()
    groups = (total - 1) * -(-total[-1] // tokens) // total[-1]
    # A row twice as long as a group's others would double its padding, so it starts a group of its own.
    octaves = np.log2(np.maximum(lengths[order], 32)).astype(int)
    return np.split(order, np.flatnonzero(np.diff(groups) | np.diff(octaves)) + 1)


class Shuffled:
    """The rows to learn from at each step: all of them once in every epoch, in a new order."""

    def __init__(self, lengths: np.ndarray, tokens: int, seed: int) -> None:
        self.lengths, self.tokens, self.seed = lengths, tokens, seed
        self._deal(0)
        self.steps_per_epoch = len(self._groups)

    def _deal(self, epoch: int) -> None:
        rng = np.random.default_rng([self.seed, epoch])
        groups = by_length(self.lengths, self.tokens, rng)
        self._epoch, self._groups = epoch, [groups[i] for i in rng.permutation(len(groups))]

    def __call__(self, step: int) -> np.ndarray:
        epoch, place = divmod(step, self.steps_per_epoch)
        if epoch != self._epoch:
            self._deal(epoch)
        return self._groups[place]


def streams(ids: np.ndarray, rows: int, window: int, step: int) -> Tensor:
    """Rows that read on through one long text from evenly spaced starts, (rows, window + 1).

    Each step begins with the id on which the one before ended, so that the state can be carried over.
    """
    starts = np.arange(rows) * len(ids) // rows + step * window
    return torch.from_numpy(ids[(starts[:, None] + np.arange(window + 1)) % len(ids)]).long()


def after_start(targets: Tensor) -> Tensor:
    """What a decoder reads in order to predict the targets, (batch, length): START, then all but the last."""
    return torch.cat([torch.full_like(targets[:, :1], START), targets[:, :-1]], dim=1)
