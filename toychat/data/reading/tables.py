"""Rows of cells to pairs, whichever format the rows came from."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, islice

from toychat.data.reading import headers
from toychat.data.reading.columns import ID, choose_columns, no_pairs, split_choice
from toychat.data.reading.harvest import Harvest
from toychat.messages import Message
from toychat.options import Reading

SAMPLE_ROWS = 200  # the layout is judged from these; the rest only stream past
TITLE_ROWS = 20

TITLE = Message("above the header")
REPEATED_HEADER = Message("the header again")
EXTRA_CELLS = Message("more cells than the other rows; put quotes around a text that holds the separator")

Row = tuple[int, list[str]]  # a line number, and stripped cells


def read_table(rows: Iterable[Row], options: Reading, harvest: Harvest, typed: bool = False) -> None:
    """In a `typed` table a cell too many means a stray separator, so the row's texts are cut wrongly."""
    rows = (row for row in rows if any(row[1]))
    sample = list(islice(rows, SAMPLE_ROWS))
    names: list[str] = []
    if (position := _find_header(sample, options)) is not None:
        for line, _ in sample[:position]:
            harvest.skip(line, TITLE)
        names, sample = sample[position][1], sample[position + 1 :]
    elif not any(_filled(cells) >= 2 for _, cells in sample):
        raise no_pairs(harvest.name)
    elif options.header is None:
        _mention_possible_header(sample[0], harvest)

    width = len(names) or usual_width(sample)
    whole = [cells for _, cells in sample if _filled(cells) >= 2 and not (typed and any(cells[width:]))]
    source, target = choose_columns(names, whole, options.columns, harvest)
    needed = max(source, target) + 1
    for line, cells in chain(sample, rows):
        if typed and len(cells) > width and any(cells[width:]):
            harvest.skip(line, EXTRA_CELLS)
        elif cells == names:
            harvest.skip(line, REPEATED_HEADER)
        else:
            if len(cells) < needed:
                cells = cells + [""] * needed
            harvest.add(line, cells[source], cells[target])


def usual_width(rows: Sequence[Row]) -> int:
    """The commonest number of cells in the rows that have several; the smaller, in a tie."""
    widths = Counter(len(cells) for _, cells in rows if len(cells) >= 2)
    return max(sorted(widths), key=widths.__getitem__, default=0)


def _find_header(sample: list[Row], options: Reading) -> int | None:
    if options.header is False:
        return None
    wanted = {part for part in split_choice(options.columns) if not part.isdigit()} if options.columns else ()
    top = sample[:TITLE_ROWS]
    for position, (_, cells) in enumerate(top):
        if wanted and {cell.casefold() for cell in cells}.issuperset(wanted):
            return position
        named = headers.is_header(cells) or _heads_ids(cells, sample[position + 1 :])
        if named and _only_titles_above(top, position):
            return position
    if not options.header:
        return None
    return next((position for position, (_, cells) in enumerate(top) if _filled(cells) >= 2), None)


def _heads_ids(cells: list[str], below: list[Row]) -> bool:
    """`id,animal,动物` above numbered rows is a header, though it holds only one known name."""
    numbered = bool(below) and all(ID.fullmatch(row[0]) for _, row in below)
    return numbered and _filled(cells) > 2 and headers.kind(cells[0]) == "extra"


def _only_titles_above(rows: list[Row], position: int) -> bool:
    """`input,output` below `hot,cold` is data. Below `Exported:,2024-05-01` it is a header."""
    line, names = rows[position]
    if position and rows[position - 1][0] < line - 1 and position <= 4:  # a blank row sets them apart
        return True
    return all(
        _filled(cells) != _filled(names) or any(re.search(r"[:：]$|\d{4}", cell) for cell in cells)
        for _, cells in rows[:position]
    )


def _mention_possible_header(row: Row, harvest: Harvest) -> None:
    line, cells = row
    if _filled(cells) >= 2 and any(map(headers.kind, cells)):
        harvest.notes.append(
            Message(
                "{file}: line {line} is read as a pair. If it names the columns, add --header.",
                file=harvest.name,
                line=line,
            )
        )


def _filled(cells: list[str]) -> int:
    return len(cells) - cells.count("")
