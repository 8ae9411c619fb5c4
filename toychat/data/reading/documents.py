"""JSON and JSON Lines."""

import json
import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from toychat.data.reading import headers
from toychat.data.reading.columns import choose_columns, split_choice
from toychat.data.reading.encodings import REPLACEMENT, NothingToRead
from toychat.data.reading.harvest import CONTEXT_TURNS, NO_PAIR, Harvest
from toychat.data.reading.limits import MAX_COLUMNS, MAX_NESTING, Budget, too_deep
from toychat.data.reading.reports import listing
from toychat.data.reading.tables import SAMPLE_ROWS, read_table
from toychat.messages import Message, ToychatError
from toychat.options import Reading

LINES_SUFFIXES = {".jsonl", ".ndjson"}
HALF_CHARACTER = re.compile("[\ud800-\udfff]")  # what a cut-off \u escape leaves; it cannot be saved
INVALID = Message("not valid JSON")

Entry = tuple[int, Any]  # a line or entry number, and its value


def _object(items: list[tuple[str, Any]]) -> Any:
    """A question that is given twice keeps both its answers."""
    mapping = dict(items)
    return mapping if len(mapping) == len(items) else [list(item) for item in items]


# Numbers stay as they were written: 1.10 is not 1.1.
DECODER = json.JSONDecoder(
    parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=_object, strict=False
)


def read_json(text: str, suffix: str, options: Reading, budget: Budget, harvest: Harvest) -> None:
    entries = _entries(text, suffix, options, harvest)
    values = [value for _, value in entries[:SAMPLE_ROWS]]
    if any(map(_messages, values)):
        harvest.conversations = True
        for number, value in entries:
            _read_messages(number, _messages(value), harvest)
    elif any(isinstance(value, dict) for value in values):
        _read_records(entries, options, budget, harvest)
    elif any(isinstance(value, list) for value in values):
        read_table(_rows(entries, harvest), options, harvest)
    elif not harvest.skipped:
        raise NothingToRead(
            '{file} holds no pairs. Write them as [{{"question": "Hi", "answer": "Hello"}}].',
            file=harvest.name,
        )


def _parse(text: str, name: str) -> Any:
    try:
        value = DECODER.decode(text)
    except RecursionError:
        raise too_deep(name) from None
    if text.count("[") + text.count("{") > MAX_NESTING:
        level = [value]
        for _ in range(MAX_NESTING):
            level = [child for parent in level for child in _children(parent) if _is_nested(child)]
        if level:
            raise too_deep(name)
    return value


def _children(value: Any) -> Any:
    return value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()


def _is_nested(value: Any) -> bool:
    return isinstance(value, (list, dict))


def _entries(text: str, suffix: str, options: Reading, harvest: Harvest) -> list[Entry]:
    try:
        document = _parse(text, harvest.name)
    except json.JSONDecodeError as error:
        one_value_a_line = error.msg == "Extra data" and "\n" not in text[: error.pos].strip()
        if suffix in LINES_SUFFIXES or one_value_a_line:
            return list(_lines(text, harvest))
        raise ToychatError(
            "{file} is not valid JSON at line {line}: {cause}.",
            file=harvest.name,
            line=error.lineno,
            cause=error.msg.removesuffix(" at"),
        ) from None
    if suffix in LINES_SUFFIXES and not any(map(_is_nested, _children(document))):
        return [(1, document)]
    harvest.by_line = False
    return list(enumerate(_unwrap(document, options, harvest.name), 1))


def _lines(text: str, harvest: Harvest) -> Iterator[Entry]:
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            try:
                yield number, _parse(line.rstrip(", "), harvest.name)
            except json.JSONDecodeError:
                harvest.skip(number, INVALID)


def _unwrap(document: Any, options: Reading, name: str) -> list[Any]:
    """The list of examples in a document, whichever way it is laid out."""
    if _messages(document):
        return [document]
    if not isinstance(document, dict):
        return document if isinstance(document, list) else []
    values = list(document.values())
    wanted = set(split_choice(options.columns)) if options.columns else None
    chosen = wanted and wanted <= {key.casefold() for key in document}
    if chosen or (sum(not headers.kind(key) for key in document) <= 2 and headers.named_pair(list(document))):
        if not all(map(_is_nested, values)):
            return [document]
        return [dict(zip(document, row, strict=True)) for row in zip_longest(*map(_children, values))]
    lists = [
        key for key, value in document.items() if isinstance(value, list) and any(map(_is_nested, value))
    ]
    if len(lists) > 1:
        raise ToychatError("{file} holds several lists ({keys}). Keep one.", file=name, keys=listing(lists))
    if lists:
        names = document.get("columns")  # as pandas writes a table
        return [names, *document[lists[0]]] if names and lists == ["data"] else document[lists[0]]
    if len(values) == 1 and isinstance(values[0], dict):
        return _unwrap(values[0], options, name)
    if values and all(isinstance(value, dict) for value in values):
        return values
    return [{"input": key, "output": value} for key, value in document.items()]


def _text(value: Any) -> str:
    if isinstance(value, str):
        return (value if value.isascii() else HALF_CHARACTER.sub(REPLACEMENT, value)).strip()
    return json.dumps(value) if isinstance(value, bool) else ""


def _texts(value: Any) -> list[str]:
    return [_text(item) for item in value] if isinstance(value, list) and value else [_text(value)]


def _rows(entries: list[Entry], harvest: Harvest) -> Iterator[tuple[int, list[str]]]:
    for number, value in entries:
        if isinstance(value, list) and not any(map(_is_nested, value)):
            yield number, _texts(value)
        elif isinstance(value, list) and len(value) == 2:
            yield from ((number, [_text(value[0]), answer]) for answer in _texts(value[1]))
        else:
            harvest.skip(number, NO_PAIR)


def _record(value: Any) -> dict[str, Any]:
    """An object's fields, with those of the objects in it: {"translation": {"en": ..., "zh": ...}}."""
    fields: dict[str, Any] = {}
    for key, item in value.items() if isinstance(value, dict) else ():
        if isinstance(item, dict):
            fields = {**{inner.casefold(): text for inner, text in item.items()}, **fields}
        else:
            fields[key.casefold()] = item
    return fields


def _read_records(entries: list[Entry], options: Reading, budget: Budget, harvest: Harvest) -> None:
    """Objects whose keys name the columns. A side may be a list: each input goes with each output."""
    sample = [_record(value) for _, value in entries[:SAMPLE_ROWS]]
    keys = list(dict.fromkeys(key for record in sample for key in record))[:MAX_COLUMNS]
    if all(len(record) == 1 for record in sample):  # [{"hi": "hello"}, {"bye": "see you"}]
        entries = [
            (number, {"input": key, "output": item})
            for number, value in entries
            for key, item in (value.items() if isinstance(value, dict) else [("", "")])
        ]
        source, target = "input", "output"
    else:
        cells = [[_texts(record.get(key))[0] for key in keys] for record in sample]
        columns = choose_columns([_text(key) for key in keys], cells, options.columns, harvest)
        source, target = (keys[column] for column in columns)
    for number, value in entries:
        record = _record(value)
        inputs, outputs = _texts(record.get(source)), _texts(record.get(target))
        if len(inputs) > 1 or len(outputs) > 1:
            budget.spend(_size_of_repeats(inputs, outputs) + _size_of_repeats(outputs, inputs), harvest.name)
        for one_input in inputs:
            for one_output in outputs:
                harvest.add(number, one_input, one_output)


def _size_of_repeats(texts: list[str], partners: list[str]) -> int:
    return sum(len(text) + 4 for text in texts) * (len(partners) - 1)


def _messages(value: Any) -> list[Any]:
    turns = value.get("messages") if isinstance(value, dict) else value
    if not (isinstance(turns, list) and turns and isinstance(turns[0], dict)):
        return []
    return turns if "role" in turns[0] and "content" in turns[0] else []


def _read_messages(number: int, messages: list[Any], harvest: Harvest) -> None:
    """Only the assistant's replies to the user are pairs: the bot should not learn the user's part."""
    earlier: list[str] = []
    last_role, found = "", False
    for message in messages:
        role = _text(message.get("role")).lower() if isinstance(message, dict) else ""
        if role not in ("user", "assistant"):
            continue
        text = _content(message.get("content"))
        if not text and message.get("tool_calls"):
            continue
        if (last_role, role) == ("user", "assistant"):
            harvest.add(number, earlier[-1], text, earlier[-1 - CONTEXT_TURNS : -1])
            found = True
        earlier.append(text)
        last_role = role
    if not found:
        harvest.skip(number, NO_PAIR)


def _content(content: Any) -> str:
    blocks = content if isinstance(content, list) else [content]
    texts = (_text(block.get("text") if isinstance(block, dict) else block) for block in blocks)
    return "\n".join(filter(None, texts))
