"""Text with tabs, commas or semicolons between the cells.

The csv module lets one stray quote swallow the rows after it, or rejects the whole file. Here a cell is
quoted only if its quotes close where the cell ends; any other quote is part of the text.
"""

import re
from collections.abc import Iterator
from itertools import islice

from toychat.data.reading import headers
from toychat.data.reading.columns import no_pairs
from toychat.data.reading.harvest import Harvest
from toychat.data.reading.limits import MEGABYTE
from toychat.data.reading.reports import listing
from toychat.data.reading.tables import SAMPLE_ROWS, TITLE_ROWS, Row, read_table, usual_width
from toychat.messages import Message, ToychatError
from toychat.options import Reading

SEPARATORS = {"\t": Message("tabs"), ",": Message("commas"), ";": Message("semicolons")}
QUOTED = r' *"([^"]*(?:""[^"]*){0,100000})" *'  # bounded, since each repeat takes memory
CELLS = {mark: re.compile(rf"(?:{QUOTED}|([^{mark}\n]*))([{mark}\n])") for mark in SEPARATORS}
TAB_CELLS_WITH_QUOTES = re.compile(rf'(?<![^\t\n])(?:{QUOTED}(?=[\t\n])|[^\t\n"]*"[^\t\n]*)')
EXCEL_HINT = re.compile(r"sep=([\t,;])\n", re.IGNORECASE)

UNCLOSED = Message("a quote is never closed")


def read_delimited(text: str, suffix: str, options: Reading, harvest: Harvest) -> None:
    text = text if text.endswith("\n") else text + "\n"
    if hint := EXCEL_HINT.match(text):
        separator, text = hint[1], text[hint.end() - 1 :]
    else:
        separator = _find_separator(text, suffix, harvest.name)
    harvest.notes.append(
        Message("{file}: cells are separated by {marks}.", file=harvest.name, marks=SEPARATORS[separator])
    )
    quoting = separator != "\t" or not _quotes_are_text(text)
    read_table(_rows(text, separator, quoting, harvest), options, harvest, typed=True)


def _rows(text: str, separator: str, quoting: bool, harvest: Harvest) -> Iterator[Row]:
    start, line = 0, 1
    doubtful = []
    while start < len(text):
        end = text.index("\n", start) + 1
        record = text[start:end]
        if quoting and '"' in record:
            cells, end, unclosed = _quoted_row(text, start, separator)
            lines = text[start : end - 1].split("\n")
            if len(lines) > 1 and all(separator in part for part in lines if part):
                doubtful.append(line)
            if unclosed and separator != "\t":
                harvest.skip(line, UNCLOSED)
            else:
                yield line, cells
            line += len(lines)
        else:
            yield line, list(map(str.strip, record.split(separator)))
            line += 1
        start = end
    if doubtful:
        harvest.notes.append(
            Message(
                "{file}: a quoted cell takes in lines that look like rows (line {numbers}). "
                "If they are rows, close the quote.",
                file=harvest.name,
                numbers=listing(doubtful),
            )
        )


def _quoted_row(text: str, start: int, separator: str) -> tuple[list[str], int, bool]:
    """The cells of the row at `start`, where it ends, and whether a cell opens a quote without closing it."""
    cells, unclosed = [], False
    for match in CELLS[separator].finditer(text, start):
        quoted, bare, ending = match.groups()
        cells.append((bare if quoted is None else quoted.replace('""', '"')).strip())
        if bare and bare.lstrip().startswith('"') and bare.count('"') % 2:
            unclosed = True
        if ending == "\n":
            break
    return cells, match.end(), unclosed


def _quotes_are_text(text: str) -> bool:
    """Excel quotes tab-separated cells, and Tatoeba does not. Which way do this file's quotes point?"""
    if '"' not in text:
        return True
    as_text = as_quoting = 0
    for match in TAB_CELLS_WITH_QUOTES.finditer(text):
        inside = match[1]
        if inside is None or ("\t" in inside and "\n" in inside):
            as_text += 1
        elif '"' in inside or "\n" in inside:
            as_quoting += 1
    return as_text > as_quoting


def _find_separator(text: str, suffix: str, name: str) -> str:
    """The mark that makes the most table-like rows."""
    start = text[: text.find("\n", MEGABYTE) + 1] or text
    scores = {mark: _score(start, mark, suffix) for mark in SEPARATORS}
    best, second = sorted(scores, key=scores.__getitem__, reverse=True)[:2]
    if not scores[best]:
        raise no_pairs(name)
    if scores[best] == scores[second]:
        raise ToychatError(
            "{file} can be split at commas or at semicolons. Add a header row with the right one, "
            "such as source;target.",
            file=name,
        )
    return best


def _score(text: str, separator: str, suffix: str) -> tuple[float, ...]:
    """Reasons to believe in a separator, the weightiest first; none if the text is no table with it."""
    rows = (row for row in _rows(text, separator, True, Harvest("")) if any(row[1]))
    sample = list(islice(rows, SAMPLE_ROWS))
    width = usual_width(sample)
    if not width:
        return ()
    header = any(headers.is_header(cells) for _, cells in sample[:TITLE_ROWS])
    first = next(position for position, (_, cells) in enumerate(sample) if len(cells) > 1)
    body = sample[first:] if first <= 3 else sample  # a title does not count against it
    split = sum(len(cells) > 1 for _, cells in body) / len(body)
    even = sum(len(cells) == width for _, cells in body) / len(body)
    start = text[:10_000]
    spaced = start.count(separator + " ") / max(start.count(separator), 1)  # as punctuation is

    if separator == "\t":  # texts hold no tabs, except to indent
        filled = sum(len(cells) - cells.count("") > 1 for _, cells in sample) / len(sample)
        return (header, 2) if header or filled >= 0.5 else ()
    prose = split < 0.5 if suffix in (".csv", ".tsv") else even < 0.8 or (spaced > 0.5 and len(body) < 3)
    if prose and not (header and split >= 0.5):
        return ()
    return header, 1, split, -round(spaced), even, -first, -spaced
