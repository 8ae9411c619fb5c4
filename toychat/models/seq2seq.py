"""An RNN encoder-decoder (Cho et al., 2014; Sutskever et al., 2014), with Luong et al.'s attention (2015).

The encoder reads the source and sums it up in a context vector, from which the decoder writes the target.
Attention comes after the decoder's cell, so in training the cell runs over the whole target in one call.
"""

import torch
from torch import Tensor, nn
from torch.nn.functional import pad

from toychat.data.tokens import PAD
from toychat.models.layers import Embedding, SequenceDropout, State, attend, softmax_weights
from toychat.models.runs import RunEmbedding
from toychat.options import Seq2SeqShape

CELLS = {"rnn": nn.RNN, "gru": nn.GRU, "lstm": nn.LSTM}


class EncoderLayer(nn.Module):
    """Reads forwards and, if bidirectional, backwards from each row's own end, so padding changes nothing."""

    def __init__(self, shape: Seq2SeqShape, inputs: int) -> None:
        super().__init__()
        half = shape.hidden // 2 if shape.bidirectional else 0
        self.forwards = CELLS[shape.cell](inputs, shape.hidden - half, batch_first=True)
        self.backwards = CELLS[shape.cell](inputs, half, batch_first=True) if half else None

    def forward(self, x: Tensor, lengths: Tensor) -> tuple[Tensor, Tensor]:
        """Returns all states, (batch, source, hidden), and each direction's last one, (batch, hidden)."""
        rows = torch.arange(len(x), device=x.device)
        states = self.forwards(x)[0]
        last = states[rows, lengths - 1]
        if self.backwards is None:
            return states, last
        backwards = _reverse(self.backwards(_reverse(x, lengths))[0], lengths)
        return torch.cat([states, backwards], dim=2), torch.cat([last, backwards[:, 0]], dim=1)


class Seq2Seq(nn.Module):
    def __init__(self, shape: Seq2SeqShape, vocabulary: int) -> None:
        super().__init__()
        self.shape = shape
        embedding, hidden = shape.embedding, shape.hidden
        self.embedding = Embedding(vocabulary, embedding)
        self.runs = RunEmbedding(shape, embedding) if shape.ngrams > 1 else None
        self.encoder = nn.ModuleList(
            EncoderLayer(shape, hidden if i else embedding) for i in range(shape.layers)
        )
        if shape.context_vector != "last":
            self.summary = nn.Linear(hidden, hidden if shape.context_vector == "transform" else 1)
        inputs = {"initial": embedding, "constant": hidden, "both": embedding + hidden}[shape.decoder]
        self.decoder = CELLS[shape.cell](inputs, hidden, batch_first=True)
        self.norm = nn.LayerNorm(hidden)
        if shape.attention:
            self.query = nn.Linear(hidden, hidden, bias=False)
            self.combine = nn.Linear(2 * hidden, hidden)
        self.project = nn.Linear(hidden, embedding, bias=False)
        self.output = softmax_weights(self.embedding)
        self.drop_input = SequenceDropout(shape.dropout / 2)
        self.drop_hidden = SequenceDropout(shape.dropout)

    def start(self, source: Tensor) -> State:
        """Encode sources, (batch, source), padded on the right."""
        visible = source != PAD
        states = self.embedding(source)  # (batch, source, embedding)
        if self.runs:
            states = states + self.runs(pad(source, (self.shape.ngrams - 1, 0), value=PAD))
        states = self.drop_input(states)
        for layer in self.encoder:
            states, last = layer(states.float(), visible.sum(1))
            states = self.drop_hidden(states)  # (batch, source, hidden)
        context = self._context_vector(states, last, visible).float()  # (batch, hidden)
        first = context if self.shape.decoder == "initial" else torch.zeros_like(context)
        memory = (first, first) if self.shape.cell == "lstm" else (first,)
        return states, visible, context, *memory

    def _context_vector(self, states: Tensor, last: Tensor, visible: Tensor) -> Tensor:
        if self.shape.context_vector == "last":
            return last
        if self.shape.context_vector == "transform":
            return torch.tanh(self.summary(last))
        weights = self.summary(states).masked_fill(~visible[:, :, None], -torch.inf).softmax(1)
        return (weights * states).sum(1)

    def decode(self, previous: Tensor, state: State) -> tuple[Tensor, Tensor | None, State]:
        """Read the output so far, (batch, target). Returns features, attention weights and the new state."""
        states, visible, context, *memory = state
        x = self.drop_input(self.embedding(previous))  # (batch, target, embedding)
        if self.shape.decoder != "initial":
            repeated = context[:, None].expand(-1, previous.size(1), -1)
            x = repeated if self.shape.decoder == "constant" else torch.cat([x, repeated], dim=2)

        if self.shape.cell == "lstm":
            x, after = self.decoder(x, (memory[0][None], memory[1][None]))
        else:
            x, *after = self.decoder(x, memory[0][None])
        x, weights = self.norm(x), None  # (batch, target, hidden)

        if self.shape.attention:
            attended, weights = attend(self.query(x), states, states, visible[:, None])
            x = torch.tanh(self.combine(torch.cat([x, attended], dim=2)))
        features = self.project(self.drop_hidden(x))  # (batch, target, embedding)
        return features, weights, (states, visible, context, *(part[0] for part in after))

    def forward(self, source: Tensor, previous: Tensor) -> tuple[Tensor, Tensor | None]:
        """Features for `self.output` at every target position, and the attention, (batch, target, source)."""
        return self.decode(previous, self.start(source))[:2]

    def step(self, tokens: Tensor, state: State) -> tuple[Tensor, State]:
        features, _, state = self.decode(tokens[:, None], state)
        return self.output(features[:, 0]), state


def _reverse(x: Tensor, lengths: Tensor) -> Tensor:
    """Turn each row of (batch, source, width) around, leaving its padding on the right."""
    places = (lengths[:, None] - 1 - torch.arange(x.size(1), device=x.device)) % x.size(1)
    return x.gather(1, places[:, :, None].expand_as(x))
