"""Vectors for short runs of tokens, such as "th" and "tion" (Huang et al., 2021).

A recurrent network spends many of its weights, and much of its training, on learning common spellings.
A table holds them for the price of a lookup. There are too many runs for a row each, so they are hashed.
"""

from typing import TypeVar

import numpy as np
import torch
from torch import Tensor, nn

from toychat.options import RecurrentShape

Ids = TypeVar("Ids", Tensor, np.ndarray)

# Arbitrary odd numbers, for the latest token first. Saved models depend on them.
MULTIPLIERS = np.array([1, 740_687, 353_117, 917_843, 186_481, 594_929, 861_293, 428_551], np.int64)


class RunEmbedding(nn.Embedding):
    """At each position, the sum of the vectors of the runs of 2 to `ngrams` tokens that end there."""

    def __init__(self, shape: RecurrentShape, width: int) -> None:
        super().__init__(shape.buckets, width)
        self.size = shape.ngrams

    def reset_parameters(self) -> None:
        nn.init.zeros_(self.weight)  # so a run that was never seen adds nothing

    def rows(self, windows: Ids, multipliers: Ids) -> Ids:
        """(..., size) tokens, the latest first, to the (..., size - 1) rows of their runs."""
        return (windows * multipliers[: self.size]).cumsum(-1)[..., 1:] % self.num_embeddings

    def forward(self, tokens: Tensor) -> Tensor:
        """tokens: (batch, size - 1 + length), with those before the first position, or PAD."""
        rows = self.rows(tokens.unfold(1, self.size, 1).flip(2), torch.from_numpy(MULTIPLIERS).to(tokens))
        return super().forward(rows).sum(2) * self.embedding_dim**0.5  # (batch, length, width)
