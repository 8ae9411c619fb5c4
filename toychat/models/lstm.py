"""A character language model: an LSTM (Hochreiter and Schmidhuber, 1997) that reads embeddings."""

import numpy as np
import torch
from torch import Tensor, nn

from toychat.models.layers import Embedding, SequenceDropout, State, softmax_weights
from toychat.models.runs import MULTIPLIERS, RunEmbedding
from toychat.options import LSTMShape


class CharLSTM(nn.Module):
    def __init__(self, shape: LSTMShape, vocabulary: int) -> None:
        super().__init__()
        self.shape = shape
        self.embedding = Embedding(vocabulary, shape.embedding)
        self.runs = RunEmbedding(shape, shape.embedding) if shape.ngrams > 1 else None
        self.lstm = nn.LSTM(shape.embedding, shape.hidden, shape.layers, batch_first=True)
        self.norm = nn.LayerNorm(shape.hidden)
        self.project = nn.Linear(shape.hidden, shape.embedding, bias=False)
        self.output = softmax_weights(self.embedding)
        self.drop_input = SequenceDropout(shape.dropout / 2)
        self.drop_hidden = SequenceDropout(shape.dropout)

    def blank(self, batch: int) -> State:
        """The state before any text: the latest tokens, then each layer's hidden state and cell state."""
        zeros = self.norm.weight.new_zeros(batch, self.shape.hidden)
        return zeros.new_zeros(batch, self.shape.ngrams - 1).long(), *(zeros, zeros) * self.shape.layers

    def forward(self, tokens: Tensor, state: State) -> tuple[Tensor, State]:
        """Read tokens, (batch, length). `self.output` turns the features into each next token's logits."""
        text = torch.cat([state[0], tokens], 1)
        x = self.embedding(tokens) + (self.runs(text) if self.runs else 0)  # (batch, length, embedding)
        x, (hiddens, cells) = self.lstm(
            self.drop_input(x), (torch.stack(state[1::2]), torch.stack(state[2::2]))
        )
        features = self.project(self.drop_hidden(self.norm(x)))  # (batch, length, embedding)
        memory = (part.float() for layer in zip(hiddens, cells, strict=True) for part in layer)
        return features, (text[:, tokens.size(1) :], *memory)


class LSTMSteps:
    """A trained `CharLSTM` a character at a time, for writing, with the gates of `nn.LSTM` spelt out.

    It uses NumPy on the network's own weights: at this size, PyTorch takes longer to start an operation
    than to do it.
    """

    def __init__(self, network: CharLSTM) -> None:
        self.network, self.runs = network, network.runs
        self.weights = {name: value.detach().numpy() for name, value in network.named_parameters()}
        layers = ([value.detach().numpy() for value in layer] for layer in network.lstm.all_weights)
        self.layers = [(inputs.T, hidden.T, one + other) for inputs, hidden, one, other in layers]
        project = self.weights["project.weight"]  # with the layer norm's scale and shift folded in
        self.project = (project * self.weights["norm.weight"]).T
        self.shift = project @ self.weights["norm.bias"]

    def start(self, source: Tensor) -> State:
        """The state after reading a prompt, (batch, length), which may be empty."""
        state = self.network.blank(len(source))
        for first in range(0, source.size(1), 1024):  # in parts, to keep the memory small
            state = self.network(source[:, first : first + 1024], state)[1]
        return tuple(part.detach() for part in state)

    def step(self, tokens: Tensor, state: State) -> tuple[Tensor, State]:
        """Read one token for each row, (batch,). Returns the logits, (batch, vocabulary)."""
        weights, table = self.weights, self.weights["embedding.weight"]
        ids, after = tokens.numpy(), state[:1]
        x = table.take(ids, 0)  # (batch, embedding)
        if self.runs:
            text = np.concatenate([state[0].numpy(), ids[:, None]], 1)
            x += weights["runs.weight"].take(self.runs.rows(text[:, ::-1], MULTIPLIERS), 0).sum(1)
            after = (torch.from_numpy(text[:, 1:]),)
        x *= table.shape[1] ** 0.5

        for i, (from_input, from_hidden, bias) in enumerate(self.layers):
            hidden, cell = state[2 * i + 1].numpy(), state[2 * i + 2].numpy()
            sums = (x.dot(from_input) + hidden.dot(from_hidden) + bias).reshape(len(x), 4, -1)
            gates = 0.5 + 0.5 * np.tanh(0.5 * sums)  # the sigmoid; (batch, 4, hidden)
            enter, keep, news, show = gates[:, 0], gates[:, 1], np.tanh(sums[:, 2]), gates[:, 3]
            cell = keep * cell + enter * news
            x = show * np.tanh(cell)  # (batch, hidden)
            after += torch.from_numpy(x), torch.from_numpy(cell)

        x = x - x.sum(1, keepdims=True) / x.shape[1]
        spread = np.sqrt((x * x).sum(1, keepdims=True) / x.shape[1] + 1e-5)
        features = x.dot(self.project) / spread + self.shift
        return torch.from_numpy(features.dot(table.T) + weights["output.bias"]), after
