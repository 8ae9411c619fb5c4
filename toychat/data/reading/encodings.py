"""Bytes to text."""

from typing import NamedTuple

from toychat.messages import Message, ToychatError

UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
ENCODINGS = [*UNICODE, "gb18030", "big5", "windows-1252"]
MIN_CONFIDENCE = 0.005  # sound files score about 0.02 or more, damaged Chinese ones under 0.001
REPLACEMENT = "\ufffd"


class NothingToRead(ToychatError):
    """A file that holds no data of the kind wanted: an error when named, passed over in a folder."""


class Decoded(NamedTuple):
    text: str
    encoding: str
    damage: list[Message]


def decode(data: bytes, name: str, encoding: str | None = None) -> str:
    """The text of a file, with "\\n" for line ends and no byte order mark or NUL."""
    return decode_with_notes(data, name, encoding).text


def decode_with_notes(data: bytes, name: str, encoding: str | None) -> Decoded:
    if data.startswith((b"%PDF-", b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1", b"{\\rtf")):
        raise NothingToRead(
            "{file} is a PDF, an office document or an archive, not plain text. Save it as .txt or .csv.",
            file=name,
        )
    encoding = encoding or _detect(data, name)
    try:
        text = data.decode(encoding, errors="replace")
    except (LookupError, ValueError):
        raise ToychatError(
            "{encoding} is not an encoding. Try utf-8, utf-16, gbk, big5 or windows-1252.", encoding=encoding
        ) from None
    text = text.replace("\ufeff", "").replace("\0", "").replace("\r\n", "\n").replace("\r", "\n")
    return Decoded(text, encoding.upper(), _damage(text, name))


def _detect(data: bytes, name: str) -> str:
    import chardet

    guess = chardet.detect(
        data, max_bytes=max(len(data), 1), no_match_encoding=None, include_encodings=ENCODINGS
    )
    if guess["confidence"] < MIN_CONFIDENCE:
        raise ToychatError(
            "The encoding of {file} is unclear; it may be damaged. Name it with --encoding, such as "
            "--encoding utf-8 or --encoding gbk.",
            file=name,
        )
    if guess["encoding"] is None:
        raise NothingToRead(
            "{file} does not look like text. If it is, name its encoding with --encoding.", file=name
        )
    return guess["encoding"]


def _damage(text: str, name: str) -> list[Message]:
    count = text.count(REPLACEMENT)
    if not count:
        return []
    if count > max(10, len(text) // 10):
        raise ToychatError(
            "Much of {file} is unreadable in this encoding. Try another --encoding.", file=name
        )
    line = text.count("\n", 0, text.index(REPLACEMENT)) + 1
    return [
        Message(
            "{file} has damaged bytes, read as \ufffd: {count:,}, the first on line {line}.",
            file=name,
            count=count,
            line=line,
        )
    ]
