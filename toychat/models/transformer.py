"""The Transformer encoder-decoder of Vaswani et al. (2017), with the layer norm before each sublayer."""

from typing import cast

import torch
from torch import Tensor, nn

from toychat.data.tokens import PAD
from toychat.models.layers import Embedding, SequenceDropout, State, attend, softmax_weights
from toychat.options import TransformerShape


def positions(first: int, count: int, width: int, device: torch.device) -> Tensor:
    """Sines and cosines of many wavelengths, (count, width), which tell each token where it stands."""
    frequencies = 10_000 ** (-torch.arange(0, width, 2, device=device) / width)
    angles = torch.arange(first, first + count, device=device)[:, None] * frequencies
    return torch.cat([angles.sin(), angles.cos()], dim=1)[:, :width]


class Attention(nn.Module):
    def __init__(self, shape: TransformerShape) -> None:
        super().__init__()
        self.heads = shape.heads
        width = shape.heads * max(1, shape.hidden // shape.heads)
        self.query, self.key, self.value = (nn.Linear(shape.hidden, width, bias=False) for _ in range(3))
        self.mix = nn.Linear(width, shape.hidden, bias=False)

    def split(self, x: Tensor) -> Tensor:
        return x.unflatten(2, (self.heads, -1)).transpose(1, 2)  # (batch, heads, length, width / heads)

    def remember(self, x: Tensor) -> tuple[Tensor, Tensor]:
        """The keys and values by which other positions can attend to x."""
        return self.split(self.key(x)), self.split(self.value(x))

    def forward(self, x: Tensor, keys: Tensor, values: Tensor, visible: Tensor) -> tuple[Tensor, Tensor]:
        attended, weights = attend(self.split(self.query(x)), keys, values, visible)
        return self.mix(attended.transpose(1, 2).flatten(2)), weights  # (batch, length, hidden)


def feed_forward(shape: TransformerShape) -> nn.Module:
    return nn.Sequential(
        nn.LayerNorm(shape.hidden),
        nn.Linear(shape.hidden, shape.feedforward),
        nn.ReLU(),
        nn.Linear(shape.feedforward, shape.hidden),
    )


class EncoderLayer(nn.Module):
    def __init__(self, shape: TransformerShape) -> None:
        super().__init__()
        self.norm, self.attention = nn.LayerNorm(shape.hidden), Attention(shape)
        self.feed_forward = feed_forward(shape)
        self.dropout = SequenceDropout(shape.dropout)

    def forward(self, x: Tensor, visible: Tensor) -> Tensor:
        normed = self.norm(x)
        x = x + self.dropout(self.attention(normed, *self.attention.remember(normed), visible)[0])
        return x + self.dropout(self.feed_forward(x))


class DecoderLayer(nn.Module):
    def __init__(self, shape: TransformerShape) -> None:
        super().__init__()
        self.own_norm, self.own = nn.LayerNorm(shape.hidden), Attention(shape)
        self.cross_norm, self.cross = nn.LayerNorm(shape.hidden), Attention(shape)
        self.feed_forward = feed_forward(shape)
        self.dropout = SequenceDropout(shape.dropout)

    def forward(
        self, x: Tensor, cache: State, causal: Tensor, visible: Tensor
    ) -> tuple[Tensor, Tensor, State]:
        """The cache holds the keys and values of the source, then those of the target's earlier tokens."""
        source_keys, source_values, keys, values = cache
        normed = self.own_norm(x)
        new_keys, new_values = self.own.remember(normed)
        keys, values = torch.cat([keys, new_keys], dim=2), torch.cat([values, new_values], dim=2)
        x = x + self.dropout(self.own(normed, keys, values, causal)[0])
        attended, weights = self.cross(self.cross_norm(x), source_keys, source_values, visible)
        x = x + self.dropout(attended)
        x = x + self.dropout(self.feed_forward(x))
        return x, weights, (source_keys, source_values, keys, values)


class Transformer(nn.Module):
    def __init__(self, shape: TransformerShape, vocabulary: int) -> None:
        super().__init__()
        self.embedding = Embedding(vocabulary, shape.hidden)
        self.encoder = nn.ModuleList(EncoderLayer(shape) for _ in range(shape.layers))
        self.decoder = nn.ModuleList(DecoderLayer(shape) for _ in range(shape.layers))
        self.encoder_norm, self.decoder_norm = nn.LayerNorm(shape.hidden), nn.LayerNorm(shape.hidden)
        self.output = softmax_weights(self.embedding)
        self.dropout = SequenceDropout(shape.dropout)

    def embed(self, tokens: Tensor, first: int = 0) -> Tensor:
        x = self.embedding(tokens)  # (batch, length, hidden)
        return self.dropout(x + positions(first, x.size(1), x.size(2), x.device))

    def start(self, source: Tensor) -> State:
        """Encode sources, (batch, source). The state is the padding mask, then each layer's cache."""
        visible = (source != PAD)[:, None, None]  # (batch, 1, 1, source)
        x = self.embed(source)
        for layer in self.encoder:
            x = layer(x, visible)
        x = self.encoder_norm(x)
        state = [visible]
        for layer in self.decoder:
            keys, values = cast(DecoderLayer, layer).cross.remember(x)
            state += [keys, values, keys[:, :, :0], values[:, :, :0]]
        return tuple(state)

    def decode(self, previous: Tensor, state: State) -> tuple[Tensor, Tensor, State]:
        """Read more output, (batch, target). Returns features, attention weights and the new state."""
        visible, past, length = state[0], state[-1].size(2), previous.size(1)
        causal = torch.ones(length, past + length, dtype=torch.bool, device=previous.device).tril(past)
        x = self.embed(previous, past)
        after = [visible]
        for i, layer in enumerate(self.decoder):
            x, weights, cache = layer(x, state[1 + 4 * i : 5 + 4 * i], causal, visible)
            after += cache
        return self.decoder_norm(x), weights.mean(1), tuple(after)

    def forward(self, source: Tensor, previous: Tensor) -> tuple[Tensor, Tensor]:
        """Features for `self.output`, and the last layer's attention, (batch, target, source)."""
        return self.decode(previous, self.start(source))[:2]

    def step(self, tokens: Tensor, state: State) -> tuple[Tensor, State]:
        features, _, state = self.decode(tokens[:, None], state)
        return self.output(features[:, 0]), state
