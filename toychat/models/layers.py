"""The small parts that the networks share."""

import torch
from torch import Tensor, nn

State = tuple[Tensor, ...]  # what a network remembers between steps; every tensor is batch-first


class Embedding(nn.Embedding):
    """A table of short vectors, which can double as the softmax's weights, scaled up to serve as input."""

    def reset_parameters(self) -> None:
        nn.init.normal_(self.weight, std=0.5 * self.embedding_dim**-0.5)

    def forward(self, tokens: Tensor) -> Tensor:
        return super().forward(tokens) * self.embedding_dim**0.5


class SequenceDropout(nn.Dropout):
    """Drops the same units at every position (Gal and Ghahramani, 2016), which takes few random numbers."""

    def forward(self, x: Tensor) -> Tensor:
        """x: (batch, length, width)"""
        if not self.training or not self.p:
            return x
        return x * super().forward(torch.ones_like(x[:, :1]))


def softmax_weights(embedding: Embedding) -> nn.Linear:
    """An output layer that scores each token by the token's own embedding (Press and Wolf, 2017)."""
    output = nn.Linear(embedding.embedding_dim, embedding.num_embeddings)
    output.weight = embedding.weight
    return output


def attend(query: Tensor, keys: Tensor, values: Tensor, visible: Tensor) -> tuple[Tensor, Tensor]:
    """Scaled dot-product attention: the mean of the values, weighted by how well their keys fit the query.

    query: (..., targets, width); keys, values: (..., sources, width); visible: (..., targets, sources).
    Returns the means, (..., targets, width), and the weights, (..., targets, sources).
    """
    scores = query @ keys.transpose(-1, -2) * query.size(-1) ** -0.5
    weights = scores.masked_fill(~visible, -torch.inf).softmax(-1)
    return weights @ values, weights
