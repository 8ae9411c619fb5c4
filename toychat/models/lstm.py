"""A character language model: an LSTM (Hochreiter and Schmidhuber, 1997) that reads embeddings."""

import numpy as np
import torch
from torch import Tensor, nn

from toychat.models.layers import Embedding, SequenceDropout, State, softmax_weights
from toychat.options import LSTMShape


class CharLSTM(nn.Module):
    def __init__(self, shape: LSTMShape, vocabulary: int) -> None:
        super().__init__()
        self.embedding = Embedding(vocabulary, shape.embedding)
        self.lstm = nn.LSTM(shape.embedding, shape.hidden, shape.layers, batch_first=True)
        self.norm = nn.LayerNorm(shape.hidden)
        self.project = nn.Linear(shape.hidden, shape.embedding, bias=False)
        self.output = softmax_weights(self.embedding)
        self.drop_input = SequenceDropout(shape.dropout / 2)
        self.drop_hidden = SequenceDropout(shape.dropout)

    def blank(self, batch: int) -> State:
        """The state before any text: each layer's hidden state and cell state, all (batch, hidden)."""
        return (self.norm.weight.new_zeros(batch, self.lstm.hidden_size),) * 2 * self.lstm.num_layers

    def forward(self, tokens: Tensor, state: State) -> tuple[Tensor, State]:
        """Read tokens, (batch, length). `self.output` turns the features into each next token's logits."""
        x = self.drop_input(self.embedding(tokens))  # (batch, length, embedding)
        x, (hiddens, cells) = self.lstm(x, (torch.stack(state[0::2]), torch.stack(state[1::2])))
        features = self.project(self.drop_hidden(self.norm(x)))  # (batch, length, embedding)
        return features, tuple(part.float() for layer in zip(hiddens, cells, strict=True) for part in layer)


class LSTMSteps:
    """A trained `CharLSTM` a character at a time, for writing, with the gates of `nn.LSTM` spelt out.

    It uses NumPy on the network's own weights: at this size, PyTorch takes longer to start an operation
    than to do it.
    """

    def __init__(self, network: CharLSTM) -> None:
        self.network = network
        self.weights = {name: value.detach().numpy() for name, value in network.named_parameters()}
        self.layers = [[value.detach().numpy() for value in layer] for layer in network.lstm.all_weights]

    def start(self, source: Tensor) -> State:
        """The state after reading a prompt, (batch, length), which may be empty."""
        state = self.network.blank(len(source))
        for first in range(0, source.size(1), 1024):  # in parts, to keep the memory small
            state = self.network(source[:, first : first + 1024], state)[1]
        return tuple(part.detach() for part in state)

    def step(self, tokens: Tensor, state: State) -> tuple[Tensor, State]:
        """Read one token for each row, (batch,). Returns the logits, (batch, vocabulary)."""
        weights, table = self.weights, self.weights["embedding.weight"]
        x = table[tokens.numpy()] * table.shape[1] ** 0.5  # (batch, embedding)
        after: State = ()
        for i, (from_input, from_hidden, input_bias, hidden_bias) in enumerate(self.layers):
            hidden, cell = state[2 * i].numpy(), state[2 * i + 1].numpy()
            sums = x @ from_input.T + hidden @ from_hidden.T + input_bias + hidden_bias
            sums = sums.reshape(len(x), 4, -1)  # (batch, 4, hidden)
            gates = 0.5 + 0.5 * np.tanh(0.5 * sums)  # the sigmoid
            enter, keep, news, show = gates[:, 0], gates[:, 1], np.tanh(sums[:, 2]), gates[:, 3]
            cell = keep * cell + enter * news
            x = show * np.tanh(cell)  # (batch, hidden)
            after += torch.from_numpy(x), torch.from_numpy(cell)

        x = x - x.sum(1, keepdims=True) / x.shape[1]
        x = x / np.sqrt((x * x).sum(1, keepdims=True) / x.shape[1] + 1e-5)
        features = (x * weights["norm.weight"] + weights["norm.bias"]) @ weights["project.weight"].T
        return torch.from_numpy(features @ table.T + weights["output.bias"]), after
