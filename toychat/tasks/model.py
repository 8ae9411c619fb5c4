"""What the four kinds of model have in common."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from torch import Tensor, nn

from toychat.data.language import language_of
from toychat.data.reading.reports import listing
from toychat.data.tokens import UNKNOWN
from toychat.data.vocabulary import Vocabulary
from toychat.hub import folders, shipped
from toychat.hub.card import named
from toychat.hub.checkpoint import Checkpoint
from toychat.hub.config import CONFIG, About
from toychat.hub.weights import dump_network, load_network
from toychat.messages import Message, ToychatError
from toychat.options import MAX_MESSAGE, O, Options, Task

N = TypeVar("N", bound=nn.Module)
Files = str | Path | Sequence[str | Path]
Scores = dict[str, float]

WEIGHTS = "model.safetensors"


@dataclass
class Parts:
    """What a model puts into its checkpoint."""

    architecture: dict[str, Any] = field(default_factory=dict)
    settings: dict[str, Any] = field(default_factory=dict)
    fixed: dict[str, bytes] = field(default_factory=dict)
    editable: dict[str, bytes] = field(default_factory=dict)  # files that the owner may change afterwards


@dataclass
class Core(Generic[O, N]):
    """A network with its sizes and its vocabulary."""

    shape: O
    vocabulary: Vocabulary
    network: N

    @classmethod
    def read(cls, checkpoint: Checkpoint, shape: type[O], network: Callable[[O, int], N]) -> Core[O, N]:
        sizes = read_options(checkpoint, shape, checkpoint.config.architecture)
        with checkpoint.reading("vocab.json") as data:
            vocabulary = Vocabulary.read(data, checkpoint.files.get("tokenizer.model", b""))
        return cls(
            sizes, vocabulary, load_network(checkpoint, WEIGHTS, lambda: network(sizes, len(vocabulary)))
        )

    def parts(self, settings: Options, extra: Mapping[str, bytes] | None = None) -> Parts:
        files = {WEIGHTS: dump_network(self.network), **self.vocabulary.files(), **(extra or {})}
        return Parts(self.shape.model_dump(), settings.model_dump(), files)


class Model(ABC):
    """Text in, text out. Using a model changes nothing in it, so threads can share one."""

    task: ClassVar[Task]
    about = About()
    card = ""

    @classmethod
    @abstractmethod
    def from_checkpoint(cls, checkpoint: Checkpoint) -> Model: ...

    @abstractmethod
    def parts(self) -> Parts: ...

    @abstractmethod
    def evaluate(self, file: Files, **options: Any) -> Scores:
        """Score the model on a file of the kind that it learns from. The options say how to read it."""

    @abstractmethod
    def sample(self, prompt: str) -> str:
        """A short, repeatable answer to a prompt, to show what the model does."""

    @abstractmethod
    def unknown(self, text: str) -> list[str]:
        """The characters or words of a text that the model cannot read."""

    def notes(self, text: str) -> list[Message]:
        """What a user should be told about a prompt: what is unknown in it, and which model fits better."""
        unknown = self.unknown(text)
        notes = [Message("This model does not know: {unknown}", unknown=listing(unknown))] if unknown else []
        letters = [char for char in text if char.isalnum()]
        lacking, language = set("".join(unknown)), language_of(text)
        foreign = language and self.about.languages and language not in self.about.languages
        if unknown and (foreign or 2 * sum(char in lacking for char in letters) > len(letters)):
            notes.append(Message("Most of this text is unknown to the model, so the result means little."))
            if language not in self.about.languages and (name := shipped.reads(self.task, language)):
                notes.append(Message("The shipped model {name} fits it better.", name=name))
        return notes

    def checkpoint(self, name: str) -> Checkpoint:
        """The model's files, with a card that loads it by `name`."""
        parts, card = self.parts(), named(self.card, name)
        return Checkpoint.of(
            self.task, parts.architecture, parts.settings, self.about, card, parts.fixed, parts.editable
        )

    def save_pretrained(self, folder: str | Path) -> None:
        """Save to a folder that is new, empty, or holds a model to be replaced."""
        folders.save(self.checkpoint(Path(folder).resolve().name), folder)

    def push_to_hub(self, repo: str, public: bool = False, token: str | None = None) -> list[str]:
        """Upload to a Hub repo. A new one is private unless `public`. Returns the names of the files."""
        from toychat.hub.remote import upload

        return upload(self.checkpoint(repo), repo, public, token).files


def read_options(checkpoint: Checkpoint, kind: type[O], values: Mapping[str, Any]) -> O:
    with checkpoint.reading(CONFIG):
        return kind.parse(values)


def check_text(text: object, limit: int = MAX_MESSAGE) -> str:
    """A user's text, without broken characters, if it is within the limit."""
    if not isinstance(text, str):
        raise ToychatError("Expected a text, not {kind}.", kind=type(text).__name__)
    if len(text) > limit:
        raise ToychatError(
            "This text has {count:,} characters; the limit is {limit:,}.", count=len(text), limit=limit
        )
    return text.encode(errors="replace").decode()


def paths(files: Files | None) -> list[Path]:
    listed = [files] if isinstance(files, str | Path) else files or []
    return [folders.expanded(file) for file in listed]


def token_scores(log_probabilities: Tensor, tokens: Tensor, right: Tensor | None = None) -> Scores:
    loss = -log_probabilities.double().mean().item()
    accuracy = {} if right is None else {"accuracy": (right & (tokens != UNKNOWN)).double().mean().item()}
    unknown_rate = (tokens == UNKNOWN).double().mean().item()
    return {"loss": loss, "perplexity": math.exp(min(loss, 700)), **accuracy, "unknown_rate": unknown_rate}
