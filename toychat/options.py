"""Every option, declared once. The flags, `config.json` and the card are all made from these classes."""

from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from toychat.messages import ToychatError

MAX_MESSAGE = 2_000
MAX_PROMPT = 20_000
DEFAULT_SECONDS = 90

Task = Literal["chat", "translate", "nextword", "novel"]
Tokens = Literal["chars", "words", "subwords"]
Using = Literal["mixture", "nnlm", "ngram"]
Stage = Literal["rules", "retrieval", "generator"]

O = TypeVar("O", bound="Options")  # noqa: E741


class Options(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    @classmethod
    def parse(cls: type[O], *layers: Mapping[str, Any]) -> O:
        """Check a user's options. Later layers override earlier ones, and None means "not given"."""
        values = {name: value for layer in layers for name, value in layer.items() if value is not None}
        try:
            return cls(**values)
        except ValidationError as error:
            problem = error.errors()[0]
            raise cls._explain(str(problem["loc"][0]), problem["input"], problem["msg"]) from None

    @classmethod
    def _explain(cls, name: str, value: object, reason: str) -> ToychatError:
        if name not in cls.model_fields:
            nearest = get_close_matches(name, cls.model_fields, n=3, cutoff=0)
            return ToychatError(
                "There is no option {name} here. The nearest are: {nearest}.",
                name=name,
                nearest=", ".join(nearest),
            )
        rules = cls.model_fields[name].metadata
        bounds = {
            key: getattr(rule, key) for rule in rules for key in ("ge", "gt", "le") if hasattr(rule, key)
        }
        shown = {"name": name, "value": repr(value)[:40]}
        if {"gt", "le"} <= bounds.keys():
            return ToychatError(
                "{name} must be a number above {gt:,} and at most {le:,}, not {value}.", **shown, **bounds
            )
        if {"ge", "le"} <= bounds.keys():
            if "fractional" in reason:
                return ToychatError(
                    "{name} must be a whole number from {ge:,} to {le:,}, not {value}.", **shown, **bounds
                )
            return ToychatError(
                "{name} must be a number from {ge:,} to {le:,}, not {value}.", **shown, **bounds
            )
        return ToychatError("{name} cannot be {value}. {reason}.", **shown, reason=reason)

    def part(self, kind: type[O]) -> O:
        """The options among these that belong to one of the base classes."""
        return kind(**{name: getattr(self, name) for name in kind.model_fields})


# Using a model

Seed = Annotated[int | None, Field(ge=0, le=2**32 - 1, description="The same seed gives the same result.")]


class Sampling(Options):
    """How the next token is drawn."""

    temperature: float = Field(
        default=0.8, ge=0, le=100, description="0 takes the likeliest token; more is wilder."
    )
    top_k: int = Field(
        default=0, ge=0, le=10**12, description="Draw from this many likeliest tokens; 0 for all."
    )
    top_p: float = Field(
        default=1, gt=0, le=1, description="Draw from the likeliest tokens that add up to this."
    )
    no_repeat: int = Field(
        default=0, ge=0, le=1000, description="Never write this many tokens twice; 0 allows it."
    )
    stop: str = Field(default="", max_length=MAX_MESSAGE, description="End just before this text.")
    seed: Seed = None


class Writing(Sampling):
    length: int = Field(default=200, ge=0, le=MAX_PROMPT, description="How many characters to write.")
    end_sentence: bool = Field(default=False, description="Go on past the length until the sentence ends.")


class Searching(Options):
    beam: int = Field(default=5, ge=1, le=50, description="How many outputs to pursue at once; 1 is greedy.")


class Predicting(Options):
    k: int = Field(default=5, ge=1, le=10**12, description="How many words to suggest.")
    using: Using | None = Field(
        default=None, description="Which model to ask; by default the mixture of both."
    )


# The networks

Embedding = Annotated[int, Field(ge=1, le=2048, description="The length of each token's vector.")]
Hidden = Annotated[int, Field(ge=2, le=4096, description="The width of the hidden layers.")]
Layers = Annotated[int, Field(ge=1, le=12, description="How many layers are stacked.")]
Dropout = Annotated[float, Field(ge=0, le=0.9, description="The share of units switched off in training.")]
Tied = Annotated[bool, Field(description="Whether the softmax reuses the embeddings as its weights.")]


class RecurrentShape(Options):
    ngrams: int = Field(
        default=1, ge=1, le=8, description="Runs of up to this many input tokens get vectors of their own."
    )
    buckets: int = Field(default=4096, ge=1, le=2**20, description="How many vectors those runs share.")


class LSTMShape(RecurrentShape):
    embedding: Embedding = 64
    hidden: Hidden = 256
    layers: Layers = 1
    dropout: Dropout = 0


class NNLMShape(Options):
    context: int = Field(default=4, ge=1, le=32, description="How many words predict the next.")
    embedding: Embedding = 128
    hidden: Hidden = 256
    direct: bool = Field(default=True, description="Whether the embeddings also reach the output directly.")
    tied: Tied = True
    dropout: Dropout = 0


class Seq2SeqShape(RecurrentShape):
    cell: Literal["rnn", "gru", "lstm"] = Field(default="lstm", description="The recurrent cell.")
    context_vector: Literal["last", "transform", "mean"] = Field(
        default="transform",
        description="The encoder's last state, a transform of it, or a learnt mean of all.",
    )
    decoder: Literal["initial", "constant", "both"] = Field(
        default="initial",
        description="The context vector is the decoder's first state, its only input, "
        "or its input together with the previous output.",
    )
    attention: bool = Field(
        default=True, description="Whether the decoder looks back at the encoder's states."
    )
    bidirectional: bool = Field(default=True, description="Whether the encoder also reads backwards.")
    members: int = Field(default=1, ge=1, le=8, description="How many such networks answer together.")
    embedding: Embedding = 64
    hidden: Hidden = 256
    layers: Layers = 1
    dropout: Dropout = 0


class TransformerShape(Options):
    hidden: Hidden = 128
    heads: int = Field(default=4, ge=1, le=64, description="How many attention heads share the width.")
    layers: Layers = 2
    feedforward: int = Field(default=512, ge=1, le=16384, description="The width of the feed-forward layers.")
    dropout: Dropout = 0


# Training


class Reading(Options):
    """How to read the user's files."""

    encoding: str | None = Field(
        default=None, description="The files' encoding, such as gbk; detected if left out."
    )
    header: bool | None = Field(
        default=None, description="Whether the first row of a table names its columns."
    )
    columns: str | None = Field(
        default=None, description="The input and output columns, by name or number: 2,3."
    )
    max_megabytes: float = Field(
        default=200, gt=0, le=200, description="Refuse more training data than this."
    )


class Budget(Options):
    """How long to train, and where."""

    seconds: float | None = Field(default=None, gt=0, le=10**6, description="Train for at most this long.")
    steps: int | None = Field(
        default=None, ge=1, le=10**9, description="Train for this many steps, repeatably."
    )
    device: Literal["auto", "cpu", "cuda", "mps"] = Field(default="auto", description="What to train on.")


class Credits(Options):
    """What only the user can tell the model card."""

    description: str = Field(default="", max_length=500, description="One sentence on what the model does.")
    license: str = Field(
        default="", max_length=100, description="The model's licence, such as mit or cc-by-4.0."
    )
    credit: str = Field(
        default="", max_length=2000, description="Who made the data, and under which licence."
    )


class Training(Credits, Reading, Budget):
    """What all tasks share. Whatever the user leaves out is fitted to the data and the budget."""

    seed: Seed = 0
    holdout: float | None = Field(default=None, ge=0, le=0.5, description="The share kept aside for scoring.")
    tokens: Tokens = Field(default="chars", description="The units that text is cut into.")
    min_count: int = Field(default=1, ge=1, le=10**6, description="Rarer tokens than this count as unknown.")
    vocabulary: int = Field(default=30_000, ge=10, le=200_000, description="The most tokens to know.")
    batch_size: int = Field(default=1024, ge=1, le=65_536, description="How many tokens a step learns from.")
    learning_rate: float = Field(default=0.01, gt=0, le=10**9, description="The size of the first steps.")
    weight_decay: float = Field(
        default=0.1, ge=0, le=10, description="How hard weights are pulled towards zero."
    )


class NovelTraining(LSTMShape, Training):
    window: int = Field(
        default=32, ge=2, le=1024, description="How many characters back the gradient reaches."
    )


class NextWordTraining(NNLMShape, Training):
    order: int = Field(
        default=5, ge=0, le=8, description="The n of the n-gram model; 0 leaves that model out."
    )


class TranslateTraining(Seq2SeqShape, Training):
    pass


class Answering(Options):
    """When the chat bot gives a stored answer, and what it says when it has none."""

    threshold: float | None = Field(
        default=None,
        ge=0,
        le=1,
        description="The score that a stored answer needs; by default set from the data.",
    )
    fallback: str | None = Field(
        default=None,
        min_length=1,
        max_length=MAX_MESSAGE,
        description="What to say instead of: I don't know.",
    )


class ChatTraining(Answering, TransformerShape, Training):
    stages: str | None = Field(
        default=None, description="What to train: retrieval, generator, or both with a comma."
    )
    encoder: str | None = Field(
        default=None, description="A pretrained sentence encoder on the Hub, for retrieval to build on."
    )
    width: int = Field(default=128, ge=1, le=1024, description="The length of the retriever's vectors.")
    features: int = Field(
        default=65_536, ge=1, le=500_000, description="The most features that the retriever has vectors for."
    )


TRAINING: dict[str, type[Training]] = {
    "chat": ChatTraining,
    "translate": TranslateTraining,
    "nextword": NextWordTraining,
    "novel": NovelTraining,
}


# The page

TABS = (*TRAINING, "train", "models")
SERVING_FILE = "toychat.json"  # beside app.py, with any of the options below


class Serving(Options):
    """What the page offers, and where."""

    models: tuple[str, ...] = Field(default=(), description="Models to offer before the shipped ones.")
    shipped: bool | None = Field(
        default=None, description="Whether to offer the shipped models; yes, except for --plain with --model."
    )
    tabs: str | None = Field(default=None, description=f"Which to show, with commas: {','.join(TABS)}.")
    title: str = Field(default="", max_length=200, description="The page's heading.")
    plain: bool = Field(default=False, description="Show no insides, no stage switch and no downloads.")
    train_seconds: float = Field(
        default=300, ge=1, le=10**6, description="The longest that a visitor may train a model."
    )
    max_megabytes: float = Field(
        default=200, gt=0, le=200, description="The most that a visitor may upload; 20 on a Space."
    )
    hub: bool | None = Field(
        default=None, description="Whether visitors may load Hub models; yes if only this computer can visit."
    )
    log_unanswered: str | None = Field(
        default=None,
        description="A CSV file for the messages that a bot could not answer. Visitors are told.",
    )
    host: str | None = Field(default=None, description="The address to listen on; 127.0.0.1 if left out.")
    port: int | None = Field(
        default=None, ge=1, le=65_535, description="The first free from 7860 if left out."
    )
    browser: bool = Field(default=False, description="Whether to open the page in a browser.")

    @property
    def with_shipped(self) -> bool:
        return not (self.plain and self.models) if self.shipped is None else self.shipped

    def shown(self, tasks: Collection[str]) -> list[str]:
        """The tabs of a page that has models for these tasks."""
        if self.tabs is None:
            if not tasks:
                raise ToychatError("There is no model to serve. Name one with --model.")
            more = [] if self.plain else ["train", "models"] if self.with_shipped else ["models"]
            return [task for task in TRAINING if task in tasks] + more
        asked = list(dict.fromkeys(name.strip().lower() for name in self.tabs.split(",")))
        for name in asked:
            if name not in TABS:
                raise ToychatError(
                    "There is no tab {name}. Choose from: {tabs}.", name=repr(name), tabs=", ".join(TABS)
                )
            if name in TRAINING and name not in tasks:
                raise ToychatError("The tab {name} has no model. Name one with --model.", name=name)
        return asked
