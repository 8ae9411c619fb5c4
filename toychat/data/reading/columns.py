"""Which two columns of a table are the pair."""

import re
from collections.abc import Sequence

from toychat.data.reading import headers
from toychat.data.reading.encodings import NothingToRead
from toychat.data.reading.harvest import Harvest
from toychat.data.reading.limits import MAX_COLUMNS
from toychat.data.reading.reports import listing, shorten
from toychat.messages import Message, ToychatError

ID = re.compile(r"[A-Za-z#]{0,8}[-_]?\d+\.?|[0-9a-f-]{32,36}")
CREDIT = re.compile(r"CC[- ]BY|CC0|Attribution:")
TWO_COLUMNS = Message("--columns takes two different columns, such as --columns 2,3.")

Cells = Sequence[str]


def choose_columns(
    names: Cells, sample: Sequence[Cells], wanted: str | None, harvest: Harvest
) -> tuple[int, int]:
    """Go by the user's choice, then by the header's names (if any), then by the first rows."""
    width = min(max(map(len, [names, *sample])), MAX_COLUMNS)
    names = [*names, *[""] * width][:width]
    columns = [
        [row[column] for row in sample if column < len(row) and row[column]] for column in range(width)
    ]
    labels = [name or next(iter(cells), "") for name, cells in zip(names, columns, strict=True)]
    if wanted:
        source, target = (_look_up(part, names, labels, harvest.name) for part in split_choice(wanted))
        if source == target:
            raise ToychatError(TWO_COLUMNS)
    else:
        source, target = headers.named_pair(names) or _guess(names, columns, labels, harvest.name)
    harvest.notes.append(
        Message(
            "{file}: the input is column {source}, the output is column {target}.",
            file=harvest.name,
            source=_label(source, names[source]),
            target=_label(target, names[target]),
        )
    )
    return source, target


def split_choice(wanted: str) -> list[str]:
    parts = [part.strip().casefold() for part in re.split("[,，]", wanted)]
    if len(parts) != 2 or not all(parts):
        raise ToychatError(TWO_COLUMNS)
    return parts


def _look_up(part: str, names: Cells, labels: Cells, file: str) -> int:
    for choices in ([str(column + 1) for column in range(len(names))], [name.casefold() for name in names]):
        if part in choices:
            return choices.index(part)
    raise ToychatError(
        "{file} has no column {column}. Its columns are {columns}.",
        file=file,
        column=shorten(part),
        columns=listing([_label(column, label) for column, label in enumerate(labels)]),
    )


def _guess(names: Cells, columns: Sequence[Cells], labels: Cells, file: str) -> tuple[int, int]:
    used = [column for column, label in enumerate(labels) if label]
    if len(used) < 2:
        raise no_pairs(file)
    left = used if len(used) == 2 else _without_extras(used, names, columns)
    if len(left) != 2:
        raise ToychatError(
            "Which columns of {file} are the pair? It has {columns}. Pick the input and the output with "
            "--columns, such as --columns {first},{second}.",
            file=file,
            columns=listing([_label(column, labels[column]) for column in used]),
            first=used[0] + 1,
            second=used[1] + 1,
        )
    return headers.in_order(names, *left)


def _without_extras(used: list[int], names: Cells, columns: Sequence[Cells]) -> list[int]:
    """Numbers are ids only in front of a text (Tatoeba has one before each). Others may be answers."""
    before_text = [used[0], used[2]] if len(used) == 4 else used[:1]
    ids = []
    for column in before_text:
        if headers.kind(names[column]) or not all(map(ID.fullmatch, columns[column])):
            break
        ids.append(column)
    return [
        column
        for column in used
        if column not in ids
        and headers.kind(names[column]) != "extra"
        and not all(map(CREDIT.match, columns[column]))
    ]


def _label(column: int, name: str) -> str:
    return f"{column + 1} ({shorten(name, 24)})" if name else str(column + 1)


def no_pairs(file: str) -> NothingToRead:
    return NothingToRead(
        "{file} holds no pairs. Give each row an input and an output, with a tab, comma or semicolon "
        "between them; for running text, train novel or nextword.",
        file=file,
    )
