"""ChatterBot's YAML: a list of conversations, each a list of turns.

The document is only composed into nodes, never constructed, so `No`, `010` and `12:30` stay text.
"""

import re
from typing import Any

import yaml

from toychat.data.reading.encodings import NothingToRead
from toychat.data.reading.harvest import NO_PAIR, Harvest
from toychat.data.reading.limits import MAX_NESTING, Budget, too_deep
from toychat.messages import ToychatError

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_chatterbot(text: str, budget: Budget, harvest: Harvest) -> None:
    harvest.conversations = True
    try:
        _check_limits(text, budget, harvest.name)
        documents = list(yaml.compose_all(text, LOADER))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise ToychatError(
            "{file} is not valid YAML at line {line}: {cause}.",
            file=harvest.name,
            line=mark.line + 1 if mark else text.encode().count(b"\n", 0, getattr(error, "position", 0)) + 1,
            cause=getattr(error, "problem", None) or getattr(error, "reason", ""),
        ) from None
    conversations = [node for document in documents for node in _conversations(document)]
    if not conversations:
        raise NothingToRead("{file} has no list named conversations.", file=harvest.name)
    lines = re.split("[\n\x85\u2028\u2029]", text)  # as YAML counts them
    for conversation in conversations:
        if not isinstance(conversation, yaml.SequenceNode) or len(conversation.value) < 2:
            harvest.skip(conversation.start_mark.line + 1, NO_PAIR)
            continue
        earlier: list[str] = []
        turns = [_turn(node, lines) for node in conversation.value]
        for node, source, target in zip(conversation.value, turns, turns[1:], strict=False):
            harvest.add(node.start_mark.line + 1, source, target, earlier)
            earlier.append(source)


def _check_limits(text: str, budget: Budget, name: str) -> None:
    """Before anything is built, measure the nesting, and charge each alias the size of what it repeats."""
    size = 0
    sizes: dict[str | None, int] = {}  # by anchor
    opened: list[tuple[Any, int]] = []  # the start of each open list or mapping, and the size before it
    for event in yaml.parse(text, LOADER):
        if isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = len(event.value) + 4
            size += sizes[event.anchor]
        elif isinstance(event, yaml.AliasEvent):
            size += sizes.get(event.anchor, 0)
            budget.spend(sizes.get(event.anchor, 0), name)
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event, size))
            size += 4
            if len(opened) > MAX_NESTING:
                raise too_deep(name)
        elif isinstance(event, yaml.CollectionEndEvent):
            start, before = opened.pop()
            written = event.end_mark.index - start.start_mark.index if event.end_mark else 0
            sizes[start.anchor] = max(size - before, written)


def _conversations(document: yaml.Node) -> list[yaml.Node]:
    lists = [document]
    if isinstance(document, yaml.MappingNode):
        lists = [value for key, value in document.value if key.value == "conversations"]
    return [node for each in lists if isinstance(each, yaml.SequenceNode) for node in each.value]


def _turn(node: yaml.Node, lines: list[str]) -> str:
    if isinstance(node, yaml.ScalarNode):
        return node.value.strip()
    # YAML takes an unquoted `Hours: 9 to 5` for a mapping and `[laughs]` for a list; the writer meant text.
    start = node.start_mark
    parts = [part for item in node.value for part in (item if isinstance(item, tuple) else [item])]
    on_one_line = all(part.end_mark.line == start.line for part in parts)
    if not on_one_line or start.line >= len(lines):
        return ""
    end = node.end_mark.column if node.end_mark.line == start.line else None
    return lines[start.line][start.column : end].strip()
