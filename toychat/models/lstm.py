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
        """The hidden state and the cell state before any text, each (batch, layers, hidden)."""
        zeros = self.norm.weight.new_zeros(batch, self.lstm.num_layers, self.lstm.hidden_size)
        return zeros, zeros

    def forward(self, tokens: Tensor, state: State) -> tuple[Tensor, State]:
        """Read tokens, (batch, length). `self.output` turns the features into each next token's logits."""
        x = self.drop_input(self.embedding(tokens))  # (batch, length, embedding)
        x, state = self.lstm(x, _swap(state))  # (batch, length, hidden)
        features = self.project(self.drop_hidden(self.norm(x)))  # (batch, length, embedding)
        return features, _swap(state)

    def start(self, source: Tensor) -> State:
        """The state after reading a prompt, (batch, length), which may be empty."""
        state = self.blank(len(source))
        for first in range(0, source.size(1), 1024):  # in parts, to keep the memory small
            state = self(source[:, first : first + 1024], state)[1]
        return state

    def step(self, tokens: Tensor, state: State) -> tuple[Tensor, State]:
        """Read one token for each row. This is `forward` on the bare cell, which starts up far faster."""
        x = self.embedding(tokens)  # (batch, embedding)
        hiddens, cells = [], []
        for hidden, cell, weights in zip(
            state[0].unbind(1), state[1].unbind(1), self.lstm.all_weights, strict=True
        ):
            x, cell = torch.lstm_cell(x, (hidden, cell), *weights)  # (batch, hidden)
            hiddens.append(x)
            cells.append(cell)
        logits = self.output(self.project(self.norm(x)))  # (batch, vocabulary)
        return logits, (torch.stack(hiddens, 1), torch.stack(cells, 1))


def _swap(state: State) -> State:
    """Between our (batch, layers, hidden) and `nn.LSTM`'s (layers, batch, hidden)."""
    return tuple(part.transpose(0, 1).float().contiguous() for part in state)
