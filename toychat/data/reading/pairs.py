"""Pairs of texts, for translate and chat."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from toychat.data.reading.columns import no_pairs
from toychat.data.reading.delimited import read_delimited
from toychat.data.reading.documents import LINES_SUFFIXES, read_json
from toychat.data.reading.encodings import NothingToRead
from toychat.data.reading.files import read_each, read_text
from toychat.data.reading.harvest import Harvest, Pair
from toychat.data.reading.limits import Budget
from toychat.data.reading.reports import bounded, shorten
from toychat.messages import Message
from toychat.options import Reading

EXCEL_SUFFIXES = {".xlsx", ".xlsm"}
JSON_SUFFIXES = {".json", *LINES_SUFFIXES}
YAML_SUFFIXES = {".yml", ".yaml"}
SUFFIXES = {".csv", ".tsv", ".txt", ".aiml", *EXCEL_SUFFIXES, *JSON_SUFFIXES, *YAML_SUFFIXES}
STARTS_AS_JSON = re.compile(
    r'\s*(\[\s*)?(\{\s*"[^"\n]*"\s*:|\[\s*"[^"\n]*"\s*,)'
)  # pasted text has no suffix
EXAMPLES_SHOWN = 3


@dataclass
class Pairs:
    pairs: list[Pair] = field(default_factory=list)
    conversations: bool = False  # whether any of the pairs are turns of a conversation
    rules: list[Path] = field(default_factory=list)  # AIML files, not yet parsed
    report: list[Message] = field(default_factory=list)


def read_pairs(files: Sequence[Path], options: Reading, dialogue: bool = False) -> Pairs:
    """Read tables of pairs, and folders of them. With `dialogue`, also conversations and AIML rules."""
    result = Pairs()
    budget = Budget(options.max_megabytes)
    harvests: list[Harvest] = []

    def read(file: Path) -> None:
        if file.suffix.lower() in {".aiml", *YAML_SUFFIXES} and not dialogue:
            raise _only_for_chat(file)
        if file.suffix.lower() == ".aiml":
            result.rules.append(file)
            result.report.append(Message("{file}: AIML rules.", file=file.name))
            return
        found = _harvest(file, options, budget)
        if not dialogue and any(harvest.conversations for harvest in found):
            raise _only_for_chat(file)
        _require_pairs(found, file.name)
        harvests.extend(found)

    left_out = read_each(files, SUFFIXES, budget, read)
    for harvest in harvests:
        result.pairs += harvest.pairs
        result.conversations |= harvest.conversations
        result.report += harvest.report()
    result.report = bounded(result.report) + left_out
    if len(harvests) > 1:
        skipped = sum(len(lines) for harvest in harvests for lines in harvest.skipped.values())
        result.report.append(
            Message("In all: {kept:,} kept, {skipped:,} skipped.", kept=len(result.pairs), skipped=skipped)
        )
    for source, target, _ in result.pairs[:EXAMPLES_SHOWN]:
        result.report.append(
            Message("Example: {source} → {target}", source=shorten(source), target=shorten(target))
        )
    return result


def _harvest(file: Path, options: Reading, budget: Budget) -> list[Harvest]:
    suffix = file.suffix.lower()
    if suffix in EXCEL_SUFFIXES:
        from toychat.data.reading.excel import read_excel  # openpyxl is slow to import

        return read_excel(file, options, budget)
    text, encoding, damage = read_text(file, options.encoding)
    harvest = Harvest(file.name)
    harvest.notes += [Message("{file}: read as {encoding}.", file=file.name, encoding=encoding), *damage]
    if suffix in YAML_SUFFIXES:
        from toychat.data.reading.chatterbot import read_chatterbot

        read_chatterbot(text, budget, harvest)
    elif suffix in JSON_SUFFIXES or STARTS_AS_JSON.match(text[:1000]):
        read_json(text, suffix, options, budget, harvest)
    else:
        read_delimited(text, suffix, options, harvest)
    return [harvest]


def _require_pairs(harvests: list[Harvest], name: str) -> None:
    if any(harvest.pairs for harvest in harvests):
        return
    for harvest in harvests:
        if harvest.skipped:
            reason = max(harvest.skipped, key=lambda reason: len(harvest.skipped[reason]))
            raise NothingToRead("No pair is left. {skipped}", skipped=harvest.describe_skipped(reason))
    raise no_pairs(name)


def _only_for_chat(file: Path) -> NothingToRead:
    return NothingToRead(
        "{file} holds conversations or rules, which only chat learns from. Give this task a table of pairs.",
        file=file.name,
    )
