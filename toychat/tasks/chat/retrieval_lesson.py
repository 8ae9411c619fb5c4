"""Teaching the retriever: among the answers, each question should be closest to its own."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, dropout, normalize, one_hot

from toychat.data.features import Bags, FeatureTable, words
from toychat.models.retriever import Retriever
from toychat.options import ChatTraining
from toychat.tasks.chat.answers import Entry
from toychat.tasks.chat.scorer import Scorer
from toychat.tasks.chat.semantic import SentenceEncoder
from toychat.training.loop import Check, Lesson

LEARNING_RATE = 0.05
BATCH = 256  # questions
DROPOUT = 0.3  # of the features
MARGIN = 0.1  # by which the right answer must win
RIVALS = 1024  # with over twice as many answers, a step compares only these few and the batch's own
MEANING_SHARPNESS, MEANING_DROPOUT = 20, 0.1
STEADY = 10  # the length of an answer's vector that starts well, so that it turns slowly


class Tuning(NamedTuple):
    """With few questions for an answer, lean on how rare a feature is; with many, on what is learnt."""

    rarity_power: float
    sharpness: float  # of the softmax
    penalty: float  # on the features' squared lengths, which makes answers share what they can
    epochs: int

    @classmethod
    def of(cls, per_answer: float) -> Tuning:
        penalty, epochs = min(2, 0.2 * (per_answer - 1)), min(12, round(1 + 2 * per_answer))
        return cls(0.5 + 0.5 / per_answer, min(16, 5 + per_answer), penalty, epochs)


class Examples(NamedTuple):
    bags: Bags
    answers: np.ndarray
    vectors: Tensor | None  # from the pretrained encoder

    @classmethod
    def of(cls, rows: Sequence[tuple[str, int]], encoder: SentenceEncoder | None) -> Examples:
        texts = [text for text, _ in rows]
        vectors = encoder(texts) if encoder and texts else None
        return cls(Bags.of(map(words, texts)), np.array([answer for _, answer in rows], np.int64), vectors)


def prepare(
    entries: Sequence[Entry],
    held: Sequence[tuple[str, int]],
    options: ChatTraining,
    learning_rate: float,
    encoder: SentenceEncoder | None,
    known: FeatureTable | None = None,
) -> tuple[Scorer, Lesson]:
    """A new scorer and its lesson.

    Each entry's id is its place; `held` has questions with such ids; `known` has a base model's features.
    """
    rows = [(question, i) for i, entry in enumerate(entries) for question in (*entry.ask, *entry.learn)]
    examples, tuning = Examples.of(rows, encoder), Tuning.of(len(rows) / len(entries))
    table = FeatureTable.of(examples.bags, examples.answers, tuning.rarity_power, options.features)
    table = table.including(known) if known else table
    torch.manual_seed(options.seed or 0)
    network = Retriever(len(table.hashes), len(entries), options.width, encoder.width if encoder else 0)
    if examples.vectors is not None:
        sums = torch.zeros_like(network.meanings.weight)
        sums.index_add_(0, torch.from_numpy(examples.answers), examples.vectors)
        network.meanings.weight.data = STEADY * normalize(sums)
    scorer = Scorer(table, network.eval(), np.bincount(examples.answers).astype(np.int32), encoder)
    teacher = Teacher(scorer, examples, Examples.of(held, encoder), tuning, options.seed or 0)
    enough = max(100, tuning.epochs * teacher.steps_per_epoch)
    check = teacher.check if held else None
    return scorer, Lesson("retrieval", network, teacher.loss, check, enough, learning_rate, 0, share=0.5)


@torch.no_grad()
def inherit(scorer: Scorer, base: Scorer, ids: Sequence[int | None]) -> None:
    """Start from a base model's vectors. `ids` holds those that the first entries had in it."""
    scorer.network.features.weight[scorer.table.find(base.table.hashes)[0]] = base.network.features.weight
    for place, row in enumerate(ids):
        if row is not None and row < base.network.answers.num_embeddings:
            scorer.network.answers.weight[place] = STEADY * base.network.answers.weight[row]


class Teacher:
    def __init__(self, scorer: Scorer, examples: Examples, held: Examples, tuning: Tuning, seed: int) -> None:
        self.scorer, self.tuning, self.seed = scorer, tuning, seed
        self.examples = examples._replace(bags=scorer.table.weigh(examples.bags))
        self.held = held._replace(bags=scorer.table.weigh(held.bags))
        self.uses = np.bincount(self.examples.bags.keys).astype(np.float32)  # of each feature, in an epoch
        self.steps_per_epoch = -(-len(examples.answers) // BATCH)
        self._epoch, self._order = -1, self.examples.answers[:0]

    def loss(self, step: int) -> Tensor:
        epoch, place = divmod(step, self.steps_per_epoch)
        if epoch != self._epoch:
            rng = np.random.default_rng([self.seed, epoch])
            self._epoch, self._order = epoch, rng.permutation(len(self.examples.answers))
        with torch.autocast("cpu", enabled=False):  # lookups gain nothing from bfloat16
            return self._loss(self._order[place :: self.steps_per_epoch])

    def _loss(self, rows: np.ndarray) -> Tensor:
        network, bags = self.scorer.network, self.examples.bags.take(rows)
        bags = bags.keep(torch.rand(len(bags.keys)).numpy() > DROPOUT)
        questions, sizes = self.scorer.encode(bags._replace(weights=bags.weights / (1 - DROPOUT)))
        rivals, targets = self._rivals(self.examples.answers[rows])
        scores = _cosines(questions, network.answers, rivals) - MARGIN * one_hot(targets, len(rivals))
        loss = cross_entropy(self.tuning.sharpness * scores, targets)
        # Dividing by its uses charges each feature once an epoch, without touching the whole table.
        lengths = (sizes / sizes.new_tensor(self.uses[bags.keys])).sum() / (1 - DROPOUT)
        loss = loss + self.tuning.penalty / 2 * lengths / len(rows)
        if self.examples.vectors is not None:
            vectors = dropout(self.examples.vectors[rows].to(rivals.device), MEANING_DROPOUT)
            loss = loss + cross_entropy(
                MEANING_SHARPNESS * _cosines(vectors, network.meanings, rivals), targets
            )
        return loss

    def _rivals(self, answers: np.ndarray) -> tuple[Tensor, Tensor]:
        """The answers to compare, and the place of each right one among them."""
        table = self.scorer.network.answers.weight
        others = torch.randint(len(table), (RIVALS,)) if len(table) > 2 * RIVALS else torch.arange(len(table))
        rivals, places = torch.cat([torch.from_numpy(answers), others]).unique(return_inverse=True)
        return rivals.to(table.device), places[: len(answers)].to(table.device)

    def check(self) -> Check:
        """The held-out loss, to be shown. The latest weights always count as the best: the penalty keeps them
        from overfitting, and a few hundred questions would choose among them by luck."""
        rivals, targets = self._rivals(self.held.answers)
        scores = _cosines(self.scorer.encode(self.held.bags)[0], self.scorer.network.answers, rivals)
        return Check(0, cross_entropy(self.tuning.sharpness * scores, targets).item())


def _cosines(questions: Tensor, table: nn.Embedding, rivals: Tensor) -> Tensor:
    return questions @ normalize(table(rivals)).T  # (batch, rivals)
