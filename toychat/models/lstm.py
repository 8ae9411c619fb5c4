"""A character language model: an LSTM (Hochreiter and Schmidhuber, 1997) that reads embeddings."""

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

    def start(self, source: Tensor) -> State:
        """The state after reading a prompt, (batch, length), which may be empty."""
        state = self.blank(len(source))
        for first in range(0, source.size(1), 1024):  # in parts, to keep the memory small
            state = self(source[:, first : first + 1024], state)[1]
        return state

    def step(self, tokens: Tensor, state: State) -> tuple[Tensor, State]:
        """Read one token for each row. This is `forward` on the bare cell, which starts up far faster."""
        x = self.embedding.forward(tokens)  # (batch, embedding); `forward` spares the cost of a module's call
        after: State = ()
        for i, weights in enumerate(self.lstm.all_weights):
            x, cell = torch.lstm_cell(x, state[2 * i : 2 * i + 2], *weights)  # (batch, hidden)
            after += x, cell
        return self.output.forward(self.project.forward(self.norm.forward(x))), after  # (batch, vocabulary)
