"""The neural probabilistic language model of Bengio, Ducharme, Vincent and Jauvin (2003).

    x = (C(w[t-n]), ..., C(w[t-1]))        the context's embeddings, side by side
    y = b + W x + U tanh(d + H x)          a logit for each word

W, the direct connection, and U are the two halves of one matrix here. With `tied`, that matrix is a small
projection followed by C itself, so that a word has one vector as input and as output.
"""

import torch
from torch import Tensor, nn

from toychat.models.layers import Embedding, SequenceDropout, softmax_weights
from toychat.options import NNLMShape


class NNLM(nn.Module):
    def __init__(self, shape: NNLMShape, vocabulary: int) -> None:
        super().__init__()
        self.direct = shape.direct
        inputs = shape.context * shape.embedding
        features = shape.hidden + inputs * shape.direct
        self.embedding = Embedding(vocabulary, shape.embedding)  # C
        self.hidden = nn.Linear(inputs, shape.hidden)  # H and d
        self.project = nn.Linear(features, shape.embedding, bias=False) if shape.tied else nn.Identity()
        self.output = softmax_weights(self.embedding) if shape.tied else nn.Linear(features, vocabulary)
        self.drop_input = SequenceDropout(shape.dropout)
        self.drop_hidden = nn.Dropout(shape.dropout)

    def forward(self, context: Tensor) -> Tensor:
        """Read contexts, (batch, n). `self.output` turns the features into the next word's logits."""
        x = self.drop_input(self.embedding(context)).flatten(1)  # (batch, n * embedding)
        hidden = self.drop_hidden(torch.tanh(self.hidden(x)))  # (batch, hidden)
        return self.project(torch.cat([hidden, x], dim=1) if self.direct else hidden)
