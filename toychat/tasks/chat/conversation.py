"""What passes between a user and the bot."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from toychat.rules import Match, Memory

MAX_TURNS = 20


class Nearest(NamedTuple):
    """A stored answer that retrieval weighed."""

    question: str  # one that the answer belongs to
    answer: str
    score: float


@dataclass(frozen=True)
class Reply:
    text: str
    stage: Literal["rules", "retrieval", "generator", "fallback"]
    score: float  # rules: 1; retrieval and fallback: the best answer's; generator: its mean token probability
    rule: Match | None = None  # the rule that matched
    nearest: list[Nearest] = field(default_factory=list)  # best first, whenever retrieval was asked
    threshold: float | None = None  # the score that retrieval needs in order to answer
    suggestions: list[str] = field(
        default_factory=list
    )  # the questions offered in the text, instead of a guess

    def __str__(self) -> str:
        return self.text


@dataclass
class Conversation:
    """All that the bot remembers of one user. The bot itself remembers nothing."""

    turns: list[str] = field(default_factory=list)  # the latest, oldest first: user, bot, user, bot...
    memory: Memory = field(default_factory=Memory)

    def add(self, message: str, reply: str) -> None:
        self.turns = [*self.turns, message, reply][-MAX_TURNS:]
