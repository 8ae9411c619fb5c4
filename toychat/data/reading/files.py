"""From the paths that a user gives to the files in them."""

import os
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path

from toychat.data.reading.encodings import Decoded, NothingToRead, decode_with_notes
from toychat.data.reading.limits import Budget
from toychat.data.reading.reports import listing
from toychat.messages import Message, ToychatError


def read_each(
    paths: Sequence[Path], suffixes: Collection[str], budget: Budget, read: Callable[[Path], None]
) -> list[Message]:
    """Call `read` on each named file, and on each folder's files with these suffixes. Say what was left."""
    if not paths:
        raise ToychatError("No file was given.")
    left_out: list[str] = []
    try:
        groups = [(path, _files(path, suffixes, left_out)) for path in map(Path, paths)]
        for _, files in groups:  # all the sizes first, so that a refusal is quick
            for file in files:
                budget.spend(file.stat().st_size, file.name)
        for path, files in groups:
            if path.is_dir():
                _read_folder(path, files, read, left_out)
            else:
                read(path)
    except OSError as error:
        name = Path(error.filename or paths[0]).name
        raise ToychatError("{file} cannot be read: {cause}.", file=name, cause=error.strerror) from None
    if not left_out:
        return []
    return [
        Message(
            "Files left out as hidden, empty or of another kind: {count:,} ({files}).",
            count=len(left_out),
            files=listing(left_out),
        )
    ]


def read_text(file: Path, encoding: str | None) -> Decoded:
    decoded = decode_with_notes(file.read_bytes(), file.name, encoding)
    if not decoded.text or decoded.text.isspace():
        raise NothingToRead("{file} is empty.", file=file.name)
    return decoded


def _files(path: Path, suffixes: Collection[str], left_out: list[str]) -> list[Path]:
    if path.is_dir():
        return list(_walk(path, suffixes, left_out))
    if not path.exists():
        raise ToychatError("{file} does not exist.", file=str(path))
    if not path.is_file():
        raise ToychatError("{file} is not a file or a folder.", file=str(path))
    return [path]


def _walk(folder: Path, suffixes: Collection[str], left_out: list[str]) -> Iterator[Path]:
    for path in sorted(folder.iterdir(), key=_name_order):
        hidden = path.name.startswith((".", "~$", "__MACOSX"))  # Office's locks start with ~$
        if not hidden and path.is_dir() and not path.is_symlink():
            yield from _walk(path, suffixes, left_out)
        elif not hidden and path.is_file() and path.suffix.lower() in suffixes:
            yield path
        else:
            left_out.append(path.name)


def _name_order(path: Path) -> tuple[str, str]:
    """As a file manager sorts: chapter 2 comes before chapter 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(20), path.name.casefold()), path.name


def _read_folder(folder: Path, files: list[Path], read: Callable[[Path], None], left_out: list[str]) -> None:
    useless = []
    for file in files:
        try:
            read(file)
        except NothingToRead:
            useless.append(file.name)
    if len(useless) == len(files):
        name = Path(os.path.normpath(folder.absolute())).name
        raise ToychatError("The folder {folder} holds no text that this task can learn from.", folder=name)
    left_out += useless
