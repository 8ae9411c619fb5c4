"""A set of rules that answers messages."""

from __future__ import annotations

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from toychat.messages import Message
from toychat.rules.budget import MAX_TEXT_LENGTH, Runaway
from toychat.rules.categories import Reader, Rule, Warnings
from toychat.rules.graph import Graph
from toychat.rules.memory import Memory
from toychat.rules.templates import LINE_BREAK, NoRule, Turn, tidy
from toychat.rules.words import sentences


@dataclass(frozen=True)
class Match:
    """A reply, and the rule that the message itself matched, before any `<srai>`."""

    text: str
    pattern: str
    that: str
    topic: str
    file: str
    line: int
    alone: bool = False  # whether the rule asks that nothing else be said


class Rules:
    """AIML files, ready to match. Nothing changes after loading, so threads can share one."""

    def __init__(self, sources: Mapping[str, bytes], bot: Mapping[str, str] | None = None) -> None:
        """`sources` maps file names to their content. Of two rules that match alike, the later one stays."""
        self._bot = dict(bot or {})
        self._graph: Graph[Rule] = Graph()
        warnings = Warnings()
        for file, data in sources.items():
            for rule in Reader(file, self._bot, warnings).read(data):
                path = rule.path()
                if all(path):
                    self._graph.add(path, rule)
                else:
                    warnings.add(
                        Message(
                            "{file}, line {line}: a pattern needs words or wildcards, and no tag but <bot>, "
                            "so this rule is skipped.",
                            file=file,
                            line=rule.line,
                        )
                    )
        self.warnings: list[Message] = warnings.messages()

    def __len__(self) -> int:
        return self._graph.size

    def respond(
        self, message: str, memory: Memory, history: Sequence[str] = (), rng: random.Random | None = None
    ) -> Match | None:
        """Answer each sentence that has a rule. None leaves the message to the next stage.

        `history` holds the earlier turns, oldest first: user, bot, user, bot...
        """
        inputs, replies = [*history[0::2], message][::-1], history[1::2][::-1]
        turn = Turn(self._graph, self._bot, memory, inputs, replies, rng or _RANDOM)
        before = dict(memory.variables)
        try:
            return _answer_all(sentences(message), turn)
        except Runaway:
            memory.variables = before
            return None


_RANDOM = random.Random()


def _answer_all(texts: Sequence[str], turn: Turn) -> Match | None:
    matches = []
    for text in texts:
        match = _answer(text, turn)
        if match and match.alone:
            return match
        if match:
            matches.append(match)
    if len(matches) < 2:
        return matches[0] if matches else None
    reply = tidy("\n".join(match.text.replace("\n", LINE_BREAK) for match in matches))
    if len(reply) > MAX_TEXT_LENGTH:
        raise Runaway
    return replace(matches[0], text=reply)


def _answer(text: str, turn: Turn) -> Match | None:
    before = dict(turn.memory.variables)
    turn.used, turn.depth = [], 0
    try:
        reply = tidy(turn.answer(text))
    except NoRule:
        turn.memory.variables = before
        return None
    rule, alone = turn.used[0], any(used.alone for used in turn.used)
    return Match(reply, rule.pattern, rule.that, rule.topic, rule.file, rule.line, alone) if reply else None
