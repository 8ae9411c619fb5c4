"""Excel workbooks: each visible sheet is a table."""

import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from toychat.data.reading.cell_formats import as_shown
from toychat.data.reading.encodings import NothingToRead
from toychat.data.reading.harvest import Harvest
from toychat.data.reading.limits import MAX_COLUMNS, Budget
from toychat.data.reading.tables import Row, read_table
from toychat.messages import Message, ToychatError
from toychat.options import Reading

MAX_ROWS = 2**20  # Excel's own limit


def read_excel(file: Path, options: Reading, budget: Budget) -> list[Harvest]:
    if not file.stat().st_size:
        raise NothingToRead("{file} is empty.", file=file.name)
    with file.open("rb") as stream, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and extensions, which hold no text
        with _damage_explained(file.name):
            unpacked = sum(member.file_size for member in zipfile.ZipFile(stream).infolist())
            budget.spend(unpacked - file.stat().st_size, file.name)
            book = openpyxl.load_workbook(stream, read_only=True, data_only=True, keep_links=False)
        with closing(book):
            several = len(book.worksheets) > 1
            return [
                _read_sheet(sheet, f"{file.name} [{sheet.title}]" if several else file.name, options, budget)
                for sheet in book.worksheets
            ]


@contextmanager
def _damage_explained(name: str) -> Iterator[None]:
    try:
        yield
    except ToychatError:
        raise
    except Exception:  # openpyxl has no error type of its own, and a damaged file raises a dozen others
        raise ToychatError(
            "{file} is damaged, has a password or is no Excel workbook. Save it again as .xlsx or .csv.",
            file=name,
        ) from None


def _read_sheet(sheet: Any, name: str, options: Reading, budget: Budget) -> Harvest:
    harvest = Harvest(name)
    if sheet.sheet_state != "visible":
        harvest.notes.append(Message("{file} is hidden, so it is left out.", file=name))
        return harvest
    try:
        read_table(_rows(sheet, name, budget), options, harvest)
    except NothingToRead:
        return Harvest(name)
    return harvest


def _rows(sheet: Any, name: str, budget: Budget) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs record too small a size, which would cut rows off
    seen: set[str] = set()
    with _damage_explained(name):
        for line, row in enumerate(sheet.iter_rows(), 1):
            if line > MAX_ROWS:
                raise ValueError("a row beyond Excel's last")
            cells = [_text(cell) for cell in row[:MAX_COLUMNS]]
            # A workbook stores a repeated text once, so its repeats are not yet paid for.
            budget.spend(sum(len(cell) for cell in cells if cell in seen), name)
            seen.update(cell for cell in cells if len(cell) > 30)
            yield line, cells


def _text(cell: Any) -> str:
    if cell.value is None:
        return ""
    if isinstance(cell.value, str):
        return unescape(cell.value).replace("\r\n", "\n").replace("\r", "\n").strip()
    return as_shown(cell.value, cell.number_format).strip()
