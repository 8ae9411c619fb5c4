"""The chat bot."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean
from typing import Any

from toychat.data.reading import Pair, read_pairs
from toychat.hub.checkpoint import Checkpoint
from toychat.messages import ToychatError
from toychat.options import Reading, Stage
from toychat.tasks.chat.conversation import Conversation, Reply
from toychat.tasks.chat.generator import Generator
from toychat.tasks.encoder_decoder import Attention, accuracy
from toychat.tasks.model import Files, Model, Parts, Scores, check_text, paths


@dataclass(eq=False, repr=False)
class Bot(Model):
    task = "chat"

    generator: Generator
    log_unanswered: Path | None = None  # where to record what it could not answer

    @property
    def stages(self) -> list[Stage]:
        """Those that this bot has, in the order in which they are asked."""
        return ["generator"]

    def reply(
        self,
        message: str,
        conversation: Conversation | None = None,
        stage: Stage | None = None,
        **options: Any,
    ) -> Reply:
        """Answer a message, and add both to the conversation. The options are the generator's `Sampling`."""
        message, conversation = check_text(message).strip(), conversation or Conversation()
        if stage not in (None, *self.stages):
            raise ToychatError(
                "This bot has no stage {stage}. It has: {stages}.", stage=stage, stages=", ".join(self.stages)
            )
        if not message:
            return Reply("", "fallback", 0.0)
        pieces = self.generator.reply(message, conversation.turns, **options)
        reply = Reply("".join(pieces), "generator", fmean([piece.probability for piece in pieces] or [0]))
        conversation.add(message, reply.text)
        return reply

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
        return self.generator.attention(check_text(message).strip(), reply, history)

    def evaluate(self, file: Files, **options: Any) -> Scores:
        return self.score(read_pairs(paths(file), Reading.parse(options), dialogue=True).pairs)

    def score(self, pairs: Sequence[Pair]) -> Scores:
        right = accuracy(
            pairs, lambda messages: [self.reply(message, temperature=0).text for message in messages]
        )
        return self.generator.score(pairs) | {"accuracy": right}

    def unknown(self, text: str) -> list[str]:
        return self.generator.core.vocabulary.alphabet.unknown(text)

    def sample(self, prompt: str) -> str:
        return self.reply(prompt, seed=0).text

    def parts(self) -> Parts:
        return self.generator.parts()

    @classmethod
    def from_checkpoint(cls, checkpoint: Checkpoint) -> Bot:
        return cls(Generator.from_checkpoint(checkpoint))
