"""The retriever: a question and each answer become vectors, and the closest answer wins.

A question's vector is the weighted sum of its features' vectors, as in fastText (Joulin et al., 2016) and
StarSpace (Wu et al., 2017). An answer's vector is learnt from the questions that lead to it; its text is
never read.
"""

import torch
from torch import Tensor, nn
from torch.nn.functional import embedding_bag, normalize


class Retriever(nn.Module):
    def __init__(self, features: int, answers: int, width: int, sentence_width: int = 0) -> None:
        """With a `sentence_width`, each answer also has a vector among those of a pretrained encoder."""
        super().__init__()
        self.features = nn.Embedding(features, width, sparse=True)  # a step touches few of the rows
        self.answers = nn.Embedding(answers, width, sparse=True)
        self.meanings = nn.Embedding(answers, sentence_width, sparse=True)
        nn.init.normal_(self.features.weight, std=0.002)
        nn.init.normal_(self.answers.weight, std=width**-0.5)

    def forward(self, features: Tensor, weights: Tensor, starts: Tensor) -> tuple[Tensor, Tensor]:
        """The questions' vectors, (batch, width), and the squared length of each feature's vector, (n,).

        features, weights: (n,), the questions' bags end to end; starts: (batch,), where each one begins.
        """
        used, places = features.unique(return_inverse=True)
        rows = self.features(used)  # (distinct features, width)
        total = embedding_bag(places, rows, starts, mode="sum", per_sample_weights=weights)
        # Much evidence gives a length near 1, and little a short vector, which is close to no answer.
        questions = total * (1 + total.square().sum(1, keepdim=True)).rsqrt()
        return questions, rows.square().sum(1)[places]

    @torch.no_grad()
    def settle(self) -> None:
        """After training, give the answers' vectors length 1, so that a dot product compares them fairly."""
        for table in (self.answers.weight, self.meanings.weight):
            table.copy_(normalize(table).half())
