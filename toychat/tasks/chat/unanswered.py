"""What the bot does when it has no answer: it says so, offers the nearest questions, and may keep a log."""

from __future__ import annotations

import csv
import os
from collections.abc import Sequence
from pathlib import Path
from threading import Lock

from toychat.data.spreadsheets import as_text
from toychat.messages import ToychatError
from toychat.tasks.chat.conversation import Nearest, Reply

I_DO_NOT_KNOW = {"en": "Sorry, I don't know the answer to that.", "zh": "抱歉，这个问题我不知道。"}
DID_YOU_MEAN = {"en": "Did you mean:", "zh": "你是不是想问："}
NEAR = 0.7  # of the threshold, above which a question is worth offering
COLUMNS = ("message", "nearest question", "score")

_LOG = Lock()


def fall_back(own: str | None, language: str, nearest: Sequence[Nearest], threshold: float | None) -> Reply:
    """`own` is the owner's way to say "I don't know"."""
    offered = list(dict.fromkeys(near.question for near in nearest if near.score >= NEAR * (threshold or 0)))
    lines = [own or I_DO_NOT_KNOW[language]]
    if offered:
        lines += [DID_YOU_MEAN[language], *(f"• {question}" for question in offered)]
    return Reply("\n".join(lines), "fallback", 0.0, suggestions=offered)


def log(file: str | Path, message: str, nearest: Sequence[Nearest]) -> None:
    """Add a row to a CSV file, which only its owner can read."""
    row = [message, nearest[0].question, f"{nearest[0].score:.3f}"] if nearest else [message, "", ""]
    try:
        with (
            _LOG,
            open(Path(file).expanduser(), "a", encoding="utf-8-sig", newline="", opener=_private) as out,
        ):
            csv.writer(out).writerows([map(as_text, row)] if out.tell() else [COLUMNS, map(as_text, row)])
    except OSError as error:
        raise ToychatError(
            "Could not write to {file}: {reason}.", file=Path(file).name, reason=error.strerror
        ) from None


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
