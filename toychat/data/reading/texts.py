"""Plain text, for the language models."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from toychat.data.reading.files import read_each, read_text
from toychat.data.reading.limits import Budget
from toychat.data.reading.reports import MAX_LISTED, bounded, shorten
from toychat.messages import Message, ToychatError
from toychat.options import Reading

TEXT_SUFFIXES = {".txt", ".text", ".md", ".markdown", ".rst", ""}
TABLE_SUFFIXES = {".csv", ".tsv", ".json", ".jsonl", ".yml", ".yaml", ".aiml"}


@dataclass
class Texts:
    texts: list[str] = field(default_factory=list)  # one for each file
    report: list[Message] = field(default_factory=list)


def read_texts(files: Sequence[Path], options: Reading) -> Texts:
    """Read text files, and folders of them."""
    texts: list[str] = []
    sizes: list[Message] = []
    warnings: list[Message] = []

    def read(file: Path) -> None:
        if file.suffix.lower() == ".xlsx":
            raise ToychatError(
                "{file} is a spreadsheet, but this task learns from plain text. Save it as .txt, "
                "or train translate or chat on its pairs.",
                file=file.name,
            )
        text, encoding, damage = read_text(file, options.encoding)
        texts.append(text)
        sizes.append(
            Message(
                "{file}: {encoding}, {count:,} characters.",
                file=file.name,
                encoding=encoding,
                count=len(text),
            )
        )
        warnings.extend(damage)
        if file.suffix.lower() in TABLE_SUFFIXES:
            warnings.append(
                Message(
                    "{file} is read as plain text, separators and all. To learn its pairs, "
                    "train translate or chat.",
                    file=file.name,
                )
            )

    left_out = read_each(files, TEXT_SUFFIXES, Budget(options.max_megabytes), read)
    report = [*sizes[:MAX_LISTED], *bounded(warnings), *left_out]
    if len(texts) > 1:
        total = sum(map(len, texts))
        report.append(
            Message("In all: {files:,} files, {count:,} characters.", files=len(texts), count=total)
        )
    report.append(Message("It begins: {text}", text=shorten(" ".join(texts[0][:1000].split()))))
    return Texts(texts, report)
