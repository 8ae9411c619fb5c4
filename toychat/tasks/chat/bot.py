"""The chat bot: rules answer first, then retrieval if it is sure enough, then the generator."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean
from typing import Any

from toychat.data.language import language_of
from toychat.data.reading import Pair, read_pairs
from toychat.hub.checkpoint import Checkpoint
from toychat.messages import Message, ToychatError
from toychat.options import Answering, Reading, Sampling, Stage
from toychat.tasks.chat import unanswered
from toychat.tasks.chat.conversation import Conversation, Reply
from toychat.tasks.chat.generator import Generator
from toychat.tasks.chat.retrieval import Found, Retrieval
from toychat.tasks.chat.rulebook import Rulebook
from toychat.tasks.chat.threshold import choose_threshold
from toychat.tasks.encoder_decoder import Attention
from toychat.tasks.model import Files, Model, Parts, Scores, check_text, paths, read_options

URGENT_ENOUGH = 0.3  # an urgent answer never needs a higher score, whatever the threshold


class Replying(Answering, Sampling):
    """The options of one reply."""


@dataclass(eq=False, repr=False)
class Bot(Model):
    task = "chat"

    rules: Rulebook | None = None
    retrieval: Retrieval | None = None
    generator: Generator | None = None
    threshold: float | None = None  # the score that retrieval needs in order to answer
    fallback: str | None = None  # the owner's way to say "I don't know"
    log_unanswered: Path | None = None  # where to record what it could not answer

    @property
    def stages(self) -> list[Stage]:
        """Those that this bot has, in the order in which they are asked."""
        return list(self._stages())

    def _stages(self) -> dict[Stage, Rulebook | Retrieval | Generator]:
        stages: dict[Stage, Any] = {
            "rules": self.rules,
            "retrieval": self.retrieval,
            "generator": self.generator,
        }
        return {name: stage for name, stage in stages.items() if stage is not None}

    def reply(
        self,
        message: str,
        conversation: Conversation | None = None,
        stage: Stage | None = None,
        **options: Any,
    ) -> Reply:
        """Answer a message, and add both to the conversation.

        With `stage`, that one alone gives its best answer, whatever the score. The options are `threshold`,
        `fallback`, and those of `Sampling` for the generator; `seed` also fixes the choice among answers.
        """
        message, conversation = check_text(message).strip(), conversation or Conversation()
        reply = self._answer(message, conversation, stage, options)
        if not message:
            return reply
        if self.log_unanswered and stage is None and reply.stage in ("generator", "fallback"):
            unanswered.log(self.log_unanswered, message, reply.nearest)
        conversation.add(message, reply.text)
        return reply

    def _answer(
        self, message: str, conversation: Conversation, stage: Stage | None, given: dict[str, Any]
    ) -> Reply:
        if stage not in (None, *self.stages):
            raise ToychatError(
                "This bot has no stage {stage}. It has: {stages}.", stage=stage, stages=", ".join(self.stages)
            )
        options = Replying.parse({"threshold": self.threshold, "fallback": self.fallback}, given)
        if not message:
            return Reply("", "fallback", 0.0)
        rng, turns = random.Random(options.seed), conversation.turns

        if self.rules is not None:  # a rule that stands alone is for a crisis, so no stage may pass it by
            asked = stage in (None, "rules")
            memory = conversation.memory if asked else deepcopy(conversation.memory)
            match = self.rules.respond(message, memory, turns, rng)
            if match and (asked or match.alone):
                return Reply(match.text, "rules", 1.0, rule=match)

        found, threshold = Found([]), options.threshold or 0.0
        if self.retrieval and stage != "rules":
            found = self.retrieval.search(message, turns, rng)
        sure = stage == "retrieval" or (stage is None and found.score >= threshold)
        urgent = found.urgent and found.score >= min(threshold, URGENT_ENOUGH)
        if found.nearest and (sure or urgent):
            return Reply(found.nearest[0].answer, "retrieval", found.score, None, found.nearest, threshold)

        shown: dict[str, Any] = {"nearest": found.nearest, "threshold": threshold} if found.nearest else {}
        if self.generator and stage in (None, "generator"):
            sampling = {name: value for name, value in given.items() if name in Sampling.model_fields}
            pieces = self.generator.reply(message, turns, **sampling)
            text = "".join(pieces)
            foreign = self.retrieval and language_of(message) not in (None, language_of(text))
            if stage or (text.strip() and not foreign):
                score = fmean([piece.probability for piece in pieces] or [0])
                return Reply(text, "generator", score, **({} if stage else shown))

        spoken = (*map(language_of, (message, *turns[-2::-2])), *self.about.languages, "en")
        language = next(language for language in spoken if language in unanswered.I_DO_NOT_KNOW)
        near = [] if found.urgent else found.nearest  # "did you mean" is no way to raise such a subject
        reply = unanswered.fall_back(options.fallback, language, near, threshold)
        return replace(reply, score=found.score, **shown)

    def stream(
        self,
        message: str,
        conversation: Conversation | None = None,
        stage: Stage | None = None,
        **options: Any,
    ) -> Iterator[Reply]:
        """As `reply`, with the text growing. The reply is chosen whole, before its first word is given."""
        reply = self.reply(message, conversation, stage, **options)
        for length in range(3, len(reply.text), max(3, len(reply.text) // 30)):
            yield replace(reply, text=reply.text[:length])
        yield reply

    def attention(self, message: str, reply: str, history: Sequence[str] = ()) -> Attention | None:
        """The generator's attention while it writes a reply. `history` holds the turns before the message."""
        message = check_text(message).strip()
        return self.generator.attention(message, reply, history) if self.generator else None

    def evaluate(self, file: Files, stage: Stage | None = None, **options: Any) -> Scores:
        """A refusal counts as wrong. With `stage`, the accuracy is that of one stage's best answers."""
        pairs = read_pairs(paths(file), Reading.parse(options), dialogue=True).pairs
        if not pairs:
            raise ToychatError("Scoring needs questions with their answers; rules alone have none.")
        generated = self.generator.score(pairs) if self.generator else {}
        return generated | {"accuracy": self.accuracy(pairs, stage)}

    def accuracy(self, pairs: Sequence[Pair], stage: Stage | None = None) -> float:
        """The share of distinct messages that get a listed answer, each after its first context."""
        listed: dict[str, list[Pair]] = defaultdict(list)
        for pair in pairs:
            listed[pair.source].append(pair)
        right = 0
        for message, rows in listed.items():
            turns = [""] * (len(rows[0].context) % 2) + list(rows[0].context)
            reply = self._answer(message, Conversation(turns), stage, {"temperature": 0, "seed": 0})
            right += any(reply.text == row.target for row in rows)
        return right / len(listed)

    def unknown(self, text: str) -> list[str]:
        if self.generator:
            return self.generator.core.vocabulary.alphabet.unknown(text)
        return self.retrieval.unknown(text) if self.retrieval else []

    def notes(self, text: str) -> list[Message]:
        """Unknown characters are worth a note only if they kept the rules and retrieval from answering."""
        notes = super().notes(text)
        if notes and (self.rules is not None or self.retrieval):
            reply = replace(self, generator=None)._answer(check_text(text).strip(), Conversation(), None, {})
            return notes if reply.stage == "fallback" else []
        return notes

    def sample(self, prompt: str) -> str:
        return self._answer(prompt, Conversation(), None, {"seed": 0}).text

    def parts(self) -> Parts:
        answering = Answering.parse({"threshold": self.threshold, "fallback": self.fallback})
        whole = Parts(settings=answering.model_dump())
        for stage in self._stages().values():
            for name, values in vars(stage.parts()).items():
                getattr(whole, name).update(values)
        return whole

    @classmethod
    def from_checkpoint(cls, checkpoint: Checkpoint) -> Bot:
        settings = checkpoint.config.settings
        answering = read_options(
            checkpoint, Answering, {name: settings.get(name) for name in Answering.model_fields}
        )
        bot = cls(
            Rulebook.from_checkpoint(checkpoint),
            Retrieval.from_checkpoint(checkpoint) if "retriever" in settings else None,
            Generator.from_checkpoint(checkpoint) if "generator" in settings else None,
            answering.threshold,
            answering.fallback,
        )
        if not bot.stages:
            raise ToychatError(
                "config.json in {where} names no rules and no network.", where=checkpoint.where
            )
        if bot.retrieval and bot.threshold is None:
            bot.threshold = choose_threshold(bot.retrieval)
        return bot
