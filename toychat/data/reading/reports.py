"""Keeping a report short, however large the input."""

from collections.abc import Sequence

from toychat.messages import Message

MAX_LISTED = 10
MAX_REPORT = 40


def shorten(text: str, length: int = 60) -> str:
    """The start of a text, on one line and safe to print in a terminal."""
    start = "".join(char if char.isprintable() else " " for char in text[:length])
    return start + "…" if len(text) > length else start


def listing(items: Sequence[object]) -> str:
    start = ", ".join(shorten(str(item)) for item in items[:MAX_LISTED])
    return start + ", …" if len(items) > MAX_LISTED else start


def bounded(report: list[Message]) -> list[Message]:
    if len(report) <= MAX_REPORT + 1:
        return report
    return [*report[:MAX_REPORT], Message("… and {count:,} more notes.", count=len(report) - MAX_REPORT)]
