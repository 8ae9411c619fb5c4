"""What translate and chat share: teaching, scoring and looking into an encoder-decoder."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from toychat.data.batches import Sequences, Shuffled, after_start, by_length
from toychat.data.reading import Pair
from toychat.data.tokens import END, PAD, UNKNOWN
from toychat.data.vocabulary import SPACE, Vocabulary
from toychat.models.ensemble import Ensemble
from toychat.models.seq2seq import Seq2Seq
from toychat.models.transformer import Transformer
from toychat.options import Tokens, Training
from toychat.tasks.model import Scores, token_scores
from toychat.training.loop import CHECKS, PATIENCE, Check, Lesson
from toychat.training.losses import SoftmaxLoss, score_tokens

Network = Seq2Seq | Ensemble | Transformer

SURE = 0.9  # an input is learnt by heart when its listed outputs together have this probability
MAX_CHECKED = 30_000  # target tokens


class Attention(NamedTuple):
    source: list[str]
    target: list[str]
    weights: list[list[float]]  # a row for each target token, a column for each source token


@dataclass
class Examples:
    sources: Sequences  # each ends with END, as the targets do
    targets: Sequences

    def __len__(self) -> int:
        return len(self.sources)

    def __getitem__(self, rows: slice) -> Examples:
        return Examples(self.sources[rows], self.targets[rows])

    @property
    def lengths(self) -> np.ndarray:
        return self.sources.lengths + self.targets.lengths

    def run(self, network: Network, rows: np.ndarray) -> tuple[Tensor, Tensor]:
        """The features at each target position, with the true beginning as input, and the targets."""
        targets, device = self.targets.padded(rows), network.output.bias.device
        return network(self.sources.padded(rows).to(device), after_start(targets).to(device))[0], targets


class Marks(NamedTuple):
    tokens: Tensor  # those of all targets, in some order
    log_probabilities: Tensor
    right: Tensor
    totals: Tensor  # the log-probability of each whole target, in the examples' order

    def scores(self) -> Scores:
        return token_scores(self.log_probabilities, self.tokens)


@torch.no_grad()
def mark(network: Network, examples: Examples) -> Marks:
    columns, totals = [], torch.zeros(len(examples))
    for rows in by_length(examples.lengths, 4096):
        features, targets = examples.run(network, rows)
        scores, right = score_tokens(network.output, features, targets)
        real = targets != PAD
        totals[rows] = (scores * real).sum(1)
        columns.append((targets[real], scores[real], right[real]))
    tokens, scores, right = map(torch.cat, zip(*columns, strict=True))
    return Marks(tokens, scores, right, totals)


def pair_lesson(
    name: str,
    network: Network,
    examples: Examples,
    held: Examples,
    options: Training,
    by_heart: bool,
    new: bool,
) -> Lesson:
    """Teacher forcing. A list to be learnt by heart is checked on itself, any other on the held-out pairs."""
    batches = Shuffled(examples.lengths, options.batch_size, options.seed or 0)
    counts = examples.targets.counts(network.output.out_features)
    softmax = SoftmaxLoss(network.output, counts, smoothing=0 if by_heart else 0.05)
    if new:
        softmax.start_from_frequencies()
    held, recited = _first(held, MAX_CHECKED // 5), _first(examples, MAX_CHECKED)
    inputs = _input_numbers(recited.sources)
    # Replies are sampled, so their probabilities matter. A translation is the likeliest output, which
    # goes on getting better long after the held-out loss has turned.
    sampled = isinstance(network, Transformer)

    def loss(step: int) -> Tensor:
        return softmax(*examples.run(network, batches(step)))

    def check() -> Check:
        held_out = None
        if len(held):
            marks = mark(network, held)
            held_out = marks.scores()["loss"]
            if not by_heart:
                return Check(held_out if sampled else 1 - marks.right.double().mean().item(), held_out)
        recalled = inputs.bincount(mark(network, recited).totals.double().exp())
        learnt = len(recited) == len(examples) and bool((recalled > SURE).all())
        return Check(-recalled.clamp(1e-30, 1).log().mean().item(), held_out, learnt)

    epochs = (60 if by_heart else 40) * (len(network.members) if isinstance(network, Ensemble) else 1)
    enough = max(300, epochs * batches.steps_per_epoch)
    return Lesson(
        name,
        network,
        loss,
        check,
        enough,
        options.learning_rate,
        options.weight_decay,
        PATIENCE if sampled and not by_heart else CHECKS,
    )


def _first(examples: Examples, tokens: int) -> Examples:
    return examples[: max(1, int(examples.targets.bounds.searchsorted(tokens)))]


def _input_numbers(sources: Sequences) -> Tensor:
    """The same number for equal sources."""
    numbers: dict[bytes, int] = {}
    parts = np.split(sources.ids, sources.bounds[1:-1])
    return torch.tensor([numbers.setdefault(part.tobytes(), len(numbers)) for part in parts])


@torch.inference_mode()
def attention_map(
    network: Network, vocabulary: Vocabulary, source: list[int], output: str
) -> Attention | None:
    """Where the network looks while it writes each token of an output. None if it has no attention."""
    target = vocabulary.encode(output)
    if not target:
        return None
    weights = network(torch.tensor([source]), after_start(torch.tensor([target])))[1]
    if weights is None:
        return None

    def labels(ids: list[int]) -> list[str]:
        return ["⏎" if i == END else vocabulary.tokens[i].replace(SPACE, " ") for i in ids]

    return Attention(labels(source), labels(target), weights[0].tolist())


def encode_source(vocabulary: Vocabulary, text: str) -> list[int]:
    """An input's ids, and END. What the network never saw would only mislead it, and is left out."""
    alphabet = vocabulary.alphabet
    if not alphabet.characters.issuperset(text):
        text = "".join(char for char in alphabet.fold(text) if char in alphabet.characters)
    return [*(i for i in vocabulary.encode(text) if i != UNKNOWN), END]


def suggest_tokens(pairs: Sequence[Pair]) -> Tokens:
    """Characters for words and short lists; subwords for sentences, if there are enough to learn them."""
    sample = pairs[:: len(pairs) // 2000 + 1]
    length = sum(len(pair.source.encode()) + len(pair.target.encode()) for pair in sample) / len(sample)
    return "subwords" if length > 36 and len(pairs) >= 100 else "chars"


def accuracy(pairs: Iterable[Pair], answer: Callable[[list[str]], list[str]]) -> float:
    """The share of distinct inputs that get one of their listed outputs from `answer`."""
    listed = defaultdict(set)
    for pair in pairs:
        listed[pair.source].add(pair.target)
    outputs = answer(list(listed))
    return sum(output in right for output, right in zip(outputs, listed.values(), strict=True)) / len(listed)
