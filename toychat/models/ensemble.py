"""Several encoder-decoders that learn apart and answer together, as in Sutskever et al. (2014).

Where two outputs are nearly as likely, one network's choice is partly luck, which a mean evens out.
"""

import torch
from torch import Tensor, nn

from toychat.models.layers import State
from toychat.models.seq2seq import Seq2Seq
from toychat.options import Seq2SeqShape


class Ensemble(nn.Module):
    """The members share one output layer, so the mean of their features gives the mean of their logits."""

    def __init__(self, shape: Seq2SeqShape, vocabulary: int) -> None:
        super().__init__()
        self.members = [Seq2Seq(shape, vocabulary) for _ in range(shape.members)]
        self.embedding, self.output = self.members[0].embedding, self.members[0].output
        for i, member in enumerate(self.members):
            member.embedding, member.output = self.embedding, self.output
            self.add_module(f"member{i}", member)

    def forward(self, source: Tensor, previous: Tensor) -> tuple[Tensor, Tensor | None]:
        """As `Seq2Seq.forward`. In training, each row goes to one member, by chance."""
        if self.training:
            order = torch.randperm(max(len(source), len(self.members))).to(source.device)
            shares = [rows[rows < len(source)] for rows in order.tensor_split(len(self.members))]
            parts = zip(self.members, shares, strict=True)
            own = [member(source[rows], previous[rows])[0] for member, rows in parts if len(rows)]
            return torch.cat(own)[torch.cat(shares).argsort()], None
        features, weights = zip(*(member(source, previous) for member in self.members), strict=True)
        return torch.stack(features).mean(0), None if weights[0] is None else torch.stack(weights).mean(0)

    def start(self, source: Tensor) -> State:
        """The members' states, end to end."""
        return tuple(part for member in self.members for part in member.start(source))

    def step(self, tokens: Tensor, state: State) -> tuple[Tensor, State]:
        size, features, after = len(state) // len(self.members), [], list[Tensor]()
        for i, member in enumerate(self.members):
            own, _, memory = member.decode(tokens[:, None], state[i * size : (i + 1) * size])
            features.append(own[:, 0])
            after += memory
        return self.output(torch.stack(features).mean(0)), tuple(after)


def one_or_several(shape: Seq2SeqShape, vocabulary: int) -> Seq2Seq | Ensemble:
    return (Ensemble if shape.members > 1 else Seq2Seq)(shape, vocabulary)
