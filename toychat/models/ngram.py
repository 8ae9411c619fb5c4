"""An n-gram model with interpolated, modified Kneser-Ney smoothing (Chen and Goodman, 1998).

    p(word | context) = share(context, word) + rest(context) * p(word | context without its oldest word)

Each count gives up a small discount. What is left is its share; the discounts together are the rest.
The tables are sorted tensors, searched by bisection. A context's number is its place in its table, and
`number * vocabulary + token` is the key of that context joined with one more token.
"""

from collections.abc import Mapping

import torch
from torch import Tensor

from toychat.data.tokens import START

TABLES = ("contexts", "rest", "grams", "share")


class NGram:
    def __init__(self, tables: Mapping[str, Tensor], vocabulary: int) -> None:
        """`tables` holds the four TABLES for each length of context, as `contexts.0`, `rest.0` and so on."""
        self.tables, self.vocabulary = dict(tables), vocabulary
        self.order = len(tables) // len(TABLES)
        self.levels = [[tables[f"{name}.{length}"] for name in TABLES] for length in range(self.order)]
        for keys, rest, grams, share in self.levels:
            for table, values in ((keys, rest), (grams, share)):
                shaped = table.ndim == 1 and len(table) and table.shape == values.shape
                if not shaped or not ((values >= 0) & (values <= 1)).all():
                    raise ValueError("its tables do not fit together.")

    @classmethod
    def count(cls, contexts: Tensor, words: Tensor, vocabulary: int) -> "NGram":
        """Learn from contexts, (examples, order - 1), and the word after each, (examples,)."""
        tables = {}
        number = torch.zeros_like(words)
        levels = []
        for length in range(contexts.size(1) + 1):
            oldest = contexts[:, -length] if length else torch.zeros_like(words)
            tables[f"contexts.{length}"], number = (number * vocabulary + oldest).unique(return_inverse=True)
            levels.append((number * vocabulary + words).unique(return_counts=True))

        for length, (grams, counts) in enumerate(levels):
            keys, number = tables[f"contexts.{length}"], grams // vocabulary
            if length + 1 < len(levels):
                # Kneser and Ney's idea: a shorter gram counts once for each different word seen before it.
                longer = levels[length + 1][0]
                shortened = tables[f"contexts.{length + 1}"][longer // vocabulary] // vocabulary
                variety = (shortened * vocabulary + longer % vocabulary).unique(return_counts=True)[1]
                counts = torch.where(keys[number] % vocabulary == START, counts, variety)
            discounts = _discounts(counts)
            totals = number.bincount(counts.double())
            tables[f"grams.{length}"] = grams
            tables[f"share.{length}"] = ((counts - discounts) / totals[number]).float()
            tables[f"rest.{length}"] = (number.bincount(discounts) / totals).float()
        return cls(tables, vocabulary)

    def probability(self, contexts: Tensor, words: Tensor) -> Tensor:
        """contexts: (batch, order - 1 or more); words: (batch, candidates). Returns (batch, candidates)."""
        probability = torch.full(words.shape, 1 / self.vocabulary)
        number = torch.zeros_like(words[:, :1])
        known = torch.ones_like(number, dtype=torch.bool)
        for length, (keys, rest, grams, share) in enumerate(self.levels):
            if length:
                number, found = _find(keys, number * self.vocabulary + contexts[:, -length, None])
                known &= found
            place, seen = _find(grams, number * self.vocabulary + words)
            probability = torch.where(known, share[place] * seen + rest[number] * probability, probability)
        return probability


def _discounts(counts: Tensor) -> Tensor:
    """One discount each for counts of 1, 2, and 3 or more, estimated from how many grams have which count."""
    n = counts.clamp(max=5).bincount(minlength=6).double()
    k = torch.arange(1, 4)
    estimate = k - (k + 1) * n[1] / (n[1] + 2 * n[2]) * n[k + 1] / n[k]
    usable = (estimate > 0) & (estimate < k)  # a tiny text has too few grams to estimate from
    return torch.where(usable, estimate, 0.5)[counts.clamp(max=3) - 1]


def _find(table: Tensor, keys: Tensor) -> tuple[Tensor, Tensor]:
    place = torch.searchsorted(table, keys).clamp(max=len(table) - 1)
    return place, table[place] == keys
