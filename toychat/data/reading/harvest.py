"""The pairs found in one file or sheet, and an account of the rows that gave none."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from toychat.data.reading.limits import MAX_SIDE
from toychat.data.reading.reports import listing
from toychat.messages import Message

CONTEXT_TURNS = 3

EMPTY_SIDE = Message("a side is empty")
TOO_LONG = Message("a side is longer than {limit:,} characters", limit=MAX_SIDE)
NO_PAIR = Message("no pair of texts")


class Pair(NamedTuple):
    source: str
    target: str
    context: tuple[str, ...] = ()  # the turns just before the source, oldest first


class Harvest:
    """Every format hands its rows to one of these, so all keep, skip and report in the same way."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.pairs: list[Pair] = []
        self.notes: list[Message] = []
        self.skipped: dict[Message, list[int]] = defaultdict(list)
        self.conversations = False
        self.by_line = True  # the entries of a JSON document are counted instead

    def add(self, line: int, source: str, target: str, earlier: Sequence[str] = ()) -> None:
        if not source or not target:
            self.skip(line, EMPTY_SIDE)
        elif len(source) > MAX_SIDE or len(target) > MAX_SIDE:
            self.skip(line, TOO_LONG)
        elif earlier:
            context = tuple(turn[-MAX_SIDE:] for turn in earlier[-CONTEXT_TURNS:] if turn)
            self.pairs.append(Pair(source, target, context))
        else:
            self.pairs.append(Pair(source, target))

    def skip(self, line: int, reason: Message) -> None:
        self.skipped[reason].append(line)

    def report(self) -> list[Message]:
        kept = Message("{file}: pairs kept: {count:,}.", file=self.name, count=len(self.pairs))
        return [*self.notes, kept, *map(self.describe_skipped, self.skipped)]

    def describe_skipped(self, reason: Message) -> Message:
        numbers = self.skipped[reason]
        listed = listing(list(dict.fromkeys(numbers)))
        if self.by_line:
            where = Message("line {numbers}", numbers=listed)
        else:
            where = Message("entry {numbers}", numbers=listed)
        return Message(
            "{file}: skipped {count:,} ({where}): {reason}.",
            file=self.name,
            count=len(numbers),
            where=where,
            reason=reason,
        )
