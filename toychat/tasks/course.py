"""A course takes one task from files to lessons, and at the end says how the model did."""

from __future__ import annotations

import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, TypeVar

import torch
from torch import nn

from toychat.data.holdout import hold_out
from toychat.data.reading import Pair, Pairs, read_pairs, read_texts
from toychat.data.vocabulary import Vocabulary
from toychat.hub.weights import inherit
from toychat.messages import Message, ToychatError
from toychat.options import DEFAULT_SECONDS, TRAINING, O, Options, Training
from toychat.tasks.model import Core, Model, Scores
from toychat.training.devices import choose_device, has_bfloat16
from toychat.training.loop import Lesson

T = TypeVar("T", bound=Training)
N = TypeVar("N", bound=nn.Module)

WHOLE_BELOW = 5000  # pairs; a shorter list is learnt by heart
MAX_PARAMETERS = 100_000_000


@dataclass
class Outcome:
    """How a trained model did, for its card."""

    description: str
    languages: list[str]
    data: str  # how much there was, such as "3,000 pairs"
    held_out: bool
    scored_on: str
    scores: Scores
    baselines: dict[str, Scores]  # the first is shown beside the model's score; give names as Messages
    usage: str  # Python that uses `model`
    limits: list[str]
    advice: list[Message] = field(default_factory=list)


class Course(ABC):
    tutorial: ClassVar[dict[str, Any]]  # the options of `--preset tutorial`

    # These are set by `prepare`.
    options: Training
    model: Model
    lessons: list[Lesson]
    prompts: list[str]  # for samples

    def __init__(
        self, task: str, files: list[Path], valid: list[Path], given: Mapping[str, Any], base: Any
    ) -> None:
        """`given` holds the options that the user chose; `base` is a model to go on from, or None."""
        self.files, self.valid, self.given, self.base = files, valid, dict(given), base
        self.asked = TRAINING[task].parse(given)
        if valid and self.asked.holdout:
            raise ToychatError("Give either --valid or --holdout, not both.")
        self.report: list[Message] = []
        self.fingerprint = 0  # of the data, so that a run is not resumed on other data
        self.lessons = []

    @abstractmethod
    def prepare(self) -> None:
        """Read the files, fit the options to them, and build the model and its lessons."""

    @abstractmethod
    def conclude(self) -> Outcome:
        """Complete the model, whose networks now hold their final weights, and score it."""

    @property
    def work(self) -> float:
        """The budget, in seconds of two plain cores. With `steps`, the machine plays no part."""
        if self.asked.steps:
            return DEFAULT_SECONDS
        fast = choose_device(self.asked.device).type != "cpu" or has_bfloat16()
        return (self.asked.seconds or DEFAULT_SECONDS) * (2.5 if fast else 1)

    def fit(self, kind: type[T], suggested: Mapping[str, Any], core: Core | None = None) -> T:
        """Settle the options: the user's, then the suggested ones. A base model's `core` fixes its sizes."""
        fixed = {**core.shape.model_dump(), "tokens": core.vocabulary.kind} if core else {}
        fixed.pop("dropout", None)
        for name, value in fixed.items():
            if self.given.get(name, value) != value:
                raise ToychatError("{name} cannot change in a model that is already trained.", name=name)
        self.options = options = kind.parse(suggested, fixed, self.given)
        return options

    def build(
        self, network: Callable[[O, int], N], shape: O, vocabulary: Vocabulary, base: Core | None
    ) -> Core[O, N]:
        """A new network from the run's seed, with the weights of the base model's `core` if there is one."""
        torch.manual_seed(self.options.seed)
        refuse_huge(shape, len(vocabulary))
        built = network(shape, len(vocabulary)).eval()
        if base:
            inherit(built, base.network)
        return Core(shape, vocabulary, built)

    def read_texts(self) -> tuple[list[str], list[str]]:
        """The texts to learn, and those of `valid`."""
        parts = [read_texts(files, self.asked) for files in (self.files, self.valid) if files]
        for part in parts:
            self.report += part.report
            self._mark(part.texts)
        return parts[0].texts, parts[1].texts if self.valid else []

    def read_pairs(self, dialogue: bool = False) -> tuple[Pairs, list[Pair]]:
        """The pairs to learn, and those of `valid`."""
        parts = [read_pairs(files, self.asked, dialogue) for files in (self.files, self.valid) if files]
        for part in parts:
            self.report += part.report
            self._mark(f"{pair.source}\t{pair.target}\n" for pair in part.pairs)
        return parts[0], parts[1].pairs if self.valid else []

    def divide(self, pairs: list[Pair], valid: list[Pair]) -> tuple[list[Pair], list[Pair], bool]:
        """The pairs to learn, the pairs to score on, and whether the first are to be learnt by heart."""
        share = self.asked.holdout
        by_heart = len(pairs) < WHOLE_BELOW if share is None else share == 0
        if not valid and not by_heart:
            pairs, valid = hold_out(pairs, lambda pair: pair.source, share or min(0.05, 2000 / len(pairs)))
        return pairs, valid, by_heart

    def scored_on(self, amount: str, held_out: bool) -> str:
        if self.valid:
            return f"{amount} of {', '.join(file.name for file in self.valid)}, which it did not learn from"
        return f"{amount} held out from training" if held_out else f"{amount} of its training data"

    def _mark(self, texts: Iterable[str]) -> None:
        for text in texts:
            self.fingerprint = zlib.crc32(text.encode(errors="replace"), self.fingerprint)


def refuse_huge(shape: Options, vocabulary: int) -> None:
    """Sizes that are each allowed can together outgrow a laptop. This estimate errs on the high side."""
    sizes = {"embedding": 0, "layers": 1, "context": 1, "feedforward": 0, "tied": True, **shape.model_dump()}
    inputs, hidden = sizes["embedding"] * sizes["context"], sizes["hidden"]
    table = (sizes["embedding"] or hidden) + (0 if sizes["tied"] else inputs + hidden)
    layer = 4 * hidden * (inputs + 3 * hidden + sizes["feedforward"])
    runs = sizes["buckets"] * sizes["embedding"] if sizes.get("ngrams", 1) > 1 else 0
    if vocabulary * table + sizes.get("members", 1) * (runs + sizes["layers"] * layer) > MAX_PARAMETERS:
        raise ToychatError(
            "These sizes make a network past the limit of about {limit:,} parameters.", limit=MAX_PARAMETERS
        )
