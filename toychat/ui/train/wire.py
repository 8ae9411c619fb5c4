"""What the server and its worker say to each other: a line of JSON each time, and then any files' bytes."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import IO, Any

from toychat.messages import Message

STOP = b"stop\n"


@dataclass(frozen=True)
class Order:
    """What to read or to train on."""

    task: str
    folder: str  # on the server, so never shown
    names: list[str]  # of the files in it
    options: dict[str, Any] = field(default_factory=dict)
    name: str = "my-model"


def send(pipe: IO[bytes], record: Mapping[str, Any], files: Mapping[str, bytes] | None = None) -> None:
    files = files or {}
    sizes = {name: len(data) for name, data in files.items()}
    pipe.write(json.dumps([_plain(record), sizes]).encode() + b"\n")
    pipe.writelines(files.values())
    pipe.flush()


def receive(pipe: IO[bytes]) -> Iterator[tuple[dict[str, Any], dict[str, bytes]]]:
    """Each record with its files, until the pipe closes. One that was cut off is dropped."""
    while (line := pipe.readline()).endswith(b"\n"):
        record, sizes = json.loads(line, object_hook=_revived)
        files = {name: pipe.read(size) for name, size in sizes.items()}
        if sum(map(len, files.values())) == sum(sizes.values()):
            yield record, files


def _plain(value: Any) -> Any:
    """Messages travel with their templates, so that the page can still translate them."""
    if isinstance(value, Message):
        return {"template": value.template, "values": _plain(value.values)}
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if hasattr(value, "item"):  # one of numpy's numbers
        return value.item()
    return value if isinstance(value, int | float | None) else str(value)


def _revived(entries: dict[str, Any]) -> Any:
    if entries.keys() == {"template", "values"}:
        return Message(entries["template"], **entries["values"])
    return entries
