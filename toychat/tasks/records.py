"""Results as plain objects: what `--json` prints and the page's API returns."""

from collections.abc import Sequence
from typing import Any

from toychat.tasks.chat import Reply
from toychat.tasks.nextword import Candidate
from toychat.tasks.translate import Translation


def record(result: Reply | Translation | list[Candidate] | str, notes: Sequence[str] = ()) -> dict[str, Any]:
    """`notes` are those of `Model.notes`, such as which characters were unknown."""
    entries: dict[str, Any]
    if isinstance(result, Reply):
        entries = {"text": result.text, "stage": result.stage, "score": result.score}
    elif isinstance(result, Translation):
        alternatives = [alternative._asdict() for alternative in result.alternatives]
        entries = {"text": result.text, "alternatives": alternatives, "seen": result.seen}
    elif isinstance(result, str):
        entries = {"text": result}
    else:
        entries = {"candidates": [candidate._asdict() for candidate in result]}
    return entries | ({"notes": list(map(str, notes))} if notes else {})
