"""The stage that makes a reply up: a Transformer, and a choice among a few of its attempts."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice
from typing import Any

import numpy as np
from pydantic import Field

from toychat.data.batches import Sequences
from toychat.data.language import language_of
from toychat.data.reading import Pair
from toychat.data.tokens import END
from toychat.data.vocabulary import Vocabulary
from toychat.decoding.sampling import Piece, generate, until
from toychat.hub.checkpoint import Checkpoint
from toychat.models.transformer import Transformer
from toychat.options import MAX_MESSAGE, ChatTraining, Sampling, TransformerShape
from toychat.tasks.course import Course
from toychat.tasks.encoder_decoder import (
    Attention,
    Examples,
    attention_map,
    encode_source,
    mark,
    pair_lesson,
    suggest_tokens,
)
from toychat.tasks.model import Core, Parts, Scores, read_options
from toychat.training.loop import Lesson

ATTEMPTS = 4
MAX_SOURCE = 256  # tokens of a message
CONTEXT_UP_TO = 32  # earlier turns fill a source up to this many tokens
BLANDNESS = 0.6  # how much it counts against a reply that it is likely after any message at all


class Settings(Sampling):
    max_length: int = Field(ge=1, le=2 * MAX_MESSAGE)  # of a reply, in tokens
    turns: int = Field(ge=0, le=10)  # how many before the message it reads


@dataclass(eq=False, repr=False)
class Generator:
    core: Core[TransformerShape, Transformer]
    settings: Settings

    def reply(self, message: str, history: Sequence[str] = (), **options: Any) -> list[Piece]:
        """A reply, token by token. `history` holds the earlier turns; the options are those of `Sampling`."""
        sampling = Sampling.parse(self.settings.part(Sampling).model_dump(), options)
        source = self._source(message, history)
        if sampling.temperature == 0:
            return self._attempt(source, sampling)
        seeds = np.random.default_rng(sampling.seed).integers(2**32, size=3 * ATTEMPTS).tolist()
        attempts = (self._attempt(source, sampling.model_copy(update={"seed": seed})) for seed in seeds)
        fitting = list(
            islice((pieces for pieces in attempts if _fits("".join(pieces), message, history)), ATTEMPTS)
        )
        return self._least_bland(fitting) if fitting else self._attempt(source, sampling)

    def attention(self, message: str, reply: str, history: Sequence[str] = ()) -> Attention | None:
        """Where the last layer looks, in the message and the turns before it, while it writes a reply."""
        return attention_map(self.core.network, self.core.vocabulary, self._source(message, history), reply)

    def score(self, pairs: Sequence[Pair]) -> Scores:
        """Loss, perplexity and unknown rate, over the tokens of the replies."""
        return mark(self.core.network, self.examples(pairs)).scores()

    def examples(self, pairs: Sequence[Pair]) -> Examples:
        encode = cache(partial(encode_source, self.core.vocabulary))  # a turn is context to several others
        sources = Sequences.of(self._source(pair.source, pair.context, encode) for pair in pairs)
        return Examples(sources, self.core.vocabulary.encode_all(pair.target for pair in pairs))

    def _source(
        self, message: str, history: Sequence[str], encode: Callable[[str], list[int]] | None = None
    ) -> list[int]:
        """The message, then the turns before it from the latest back, with END after each."""
        encode = encode or partial(encode_source, self.core.vocabulary)
        source = encode(message)[-MAX_SOURCE:]
        for turn in list(history)[::-1][: self.settings.turns]:
            if (room := CONTEXT_UP_TO - len(source)) > 1:
                source += encode(turn)[-room:]
        return source

    def _attempt(self, source: list[int], sampling: Sampling) -> list[Piece]:
        drawn = list(islice(generate(self.core.network, source, sampling), self.settings.max_length))
        texts = self.core.vocabulary.spell(token for token, _ in drawn)
        pieces = (Piece(text, probability) for text, (_, probability) in zip(texts, drawn, strict=True))
        return list(until(pieces, sampling.stop))

    def _least_bland(self, attempts: list[list[Piece]]) -> list[Piece]:
        """The attempt that owes most to the message: maximum mutual information (Li et al., 2016)."""
        targets = self.core.vocabulary.encode_all("".join(pieces) for pieces in attempts)
        anyway = mark(
            self.core.network, Examples(Sequences.of([END] for _ in attempts), targets)
        ).totals.tolist()
        merits = [
            (sum(math.log(piece.probability) for piece in pieces) - BLANDNESS * bland) / (len(pieces) + 1)
            for pieces, bland in zip(attempts, anyway, strict=True)
        ]
        return attempts[int(np.argmax(merits))]

    def parts(self) -> Parts:
        """Its settings stand under "generator" in the config."""
        parts = self.core.parts(self.settings)
        parts.settings = {"generator": parts.settings}
        return parts

    @classmethod
    def from_checkpoint(cls, checkpoint: Checkpoint) -> Generator:
        settings = read_options(checkpoint, Settings, checkpoint.config.settings.get("generator", {}))
        return cls(Core.read(checkpoint, TransformerShape, Transformer), settings)


def _fits(reply: str, message: str, history: Sequence[str]) -> bool:
    """Whether a reply is in the user's language, and echoes neither the message nor an earlier turn."""

    def letters(text: str) -> str:
        return "".join(filter(str.isalnum, text.casefold()))

    said = {"", *map(letters, (message, *history))}
    return language_of(message) in (None, language_of(reply)) and letters(reply) not in said


def suggest(pairs: Sequence[Pair], by_heart: bool, work: float) -> dict[str, Any]:
    """The options that suit some pairs, for `Course.fit`."""
    tokens = suggest_tokens(pairs)
    hidden = 64 if len(pairs) < 100 else 128 if work < 400 or by_heart else 192
    return {
        "tokens": tokens,
        "vocabulary": int(np.clip(len(pairs) / 10, 500, 6000)) if tokens == "subwords" else None,
        "hidden": hidden,
        "feedforward": 3 * hidden,
        "dropout": 0 if by_heart else 0.1,
        "batch_size": 1024 if by_heart else 3072,
        "learning_rate": 0.005,
    }


def prepare(
    course: Course,
    options: ChatTraining,
    pairs: Sequence[Pair],
    held: Sequence[Pair],
    by_heart: bool,
    base: Generator | None,
) -> tuple[Generator, Lesson]:
    """A new generator, or one that goes on from `base`, and the lesson that trains it."""
    inputs = [turn for pair in pairs for turn in (pair.source, *pair.context[-1:])]
    texts = list(dict.fromkeys([*inputs, *(pair.target for pair in pairs)]))
    vocabulary, encoded = Vocabulary.learn(texts, options, base.core.vocabulary if base else None, inputs)
    core = course.build(Transformer, options.part(TransformerShape), vocabulary, base.core if base else None)
    longest = int(encoded.lengths.max()) + 10
    turns = 2 if any(pair.context for pair in pairs) else 0
    sampling = {"temperature": 0} if by_heart else {"temperature": 0.7, "top_p": 0.9, "no_repeat": 4}
    if not by_heart and options.tokens == "chars":
        sampling["no_repeat"] = 16
    generator = Generator(
        core, Settings(max_length=longest if by_heart else min(longest, 100), turns=turns, **sampling)
    )
    if not by_heart:  # some replies without their message, so that it learns what is likely anyway
        pairs = [*pairs, *(Pair("", pair.target) for pair in pairs[::20])]
    examples, held_out = generator.examples(pairs), generator.examples(held)
    return generator, pair_lesson(
        "generator", core.network, examples, held_out, options, by_heart, base is None
    )
