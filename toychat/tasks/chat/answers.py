"""What retrieval can say, as it stands in `answers.jsonl`: one entry a line, which the owner may edit."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from toychat.data.features import words
from toychat.data.reading import MAX_SIDE, Pair, decode
from toychat.messages import ToychatError

ANSWERS = "answers.jsonl"

Text = Annotated[str, Field(max_length=MAX_SIDE, pattern=r"\S")]


class Entry(BaseModel):
    """Answers that mean the same, and the questions that lead to them."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    id: int | None = Field(default=None, ge=0, le=10**9)  # the row of its vector, if it was trained
    say: list[Text] = Field(min_length=1)
    ask: list[Text] = Field(min_length=1)
    after: list[int] = []  # the ids of the entries that it follows
    follow_up: bool = False  # it makes no sense except after one of those
    urgent: bool = False  # it wins more easily, and also when the generator alone is asked
    learn: list[Text] = []  # more questions, which train the network and are not saved


def read_entries(data: bytes, name: str) -> list[Entry]:
    entries = []
    for number, line in enumerate(decode(data, name, _utf8(data)).split("\n"), 1):
        try:
            if line.strip():
                entries.append(Entry.model_validate_json(line))
        except ValidationError as error:
            problem = error.errors()[0]
            reason = ": ".join([*map(str, problem["loc"][:1]), problem["msg"]])[:200]
            raise ToychatError(
                "{file}, line {line} is not a sound entry ({reason}).", file=name, line=number, reason=reason
            ) from None
    if not entries:
        raise ToychatError("{file} has no entries.", file=name)
    return entries


def _utf8(data: bytes) -> str | None:
    """UTF-8, as the file was written, unless an editor has saved it in another encoding."""
    return "utf-8" if data.decode(errors="replace").encode() == data else None


def dump_entries(entries: Iterable[Entry]) -> bytes:
    values = (entry.model_dump(exclude_defaults=True, exclude={"learn"}) for entry in entries)
    return "".join(json.dumps(value, ensure_ascii=False) + "\n" for value in values).encode()


def entries_of(pairs: Iterable[Pair]) -> list[Entry]:
    """Each answer stands once. Those with the same questions, after the same turns, share an entry."""
    questions: dict[str, dict[str, None]] = defaultdict(dict)
    contexts: dict[str, set[str]] = defaultdict(set)
    for question, answer, context in pairs:
        questions[answer][question] = None
        contexts[answer].update(context[-1:])
    alike = defaultdict(list)
    for answer, asked in questions.items():
        alike[frozenset(asked), frozenset(contexts[answer])].append(answer)
    ids = {answer: i for i, answers in enumerate(alike.values()) for answer in answers}
    return [
        Entry(id=i, say=say, ask=list(questions[say[0]]), after=sorted({ids[t] for t in before if t in ids}))
        for i, ((_, before), say) in enumerate(alike.items())
    ]


def pairs_of(entries: Iterable[Entry]) -> list[Pair]:
    """Every question with every one of its answers, except for follow-ups."""
    general = (entry for entry in entries if not entry.follow_up)
    return [Pair(question, answer) for entry in general for question in entry.ask for answer in entry.say]


def joined(books: Iterable[Sequence[Entry]]) -> list[Entry]:
    """Several lists of entries as one, with each entry's place as its id."""
    entries: list[Entry] = []
    for book in books:
        ids = {entry.id: len(entries) + i for i, entry in enumerate(book)}
        for entry in book:
            after = [ids[i] for i in entry.after if i in ids]
            same = entry.id == len(entries) and after == entry.after
            entries.append(entry if same else entry.model_copy(update={"id": len(entries), "after": after}))
    return entries


def overridden(old: Sequence[Entry], new: Sequence[Entry]) -> list[Entry]:
    """The old entries, without the questions that new ones answer. Follow-ups and urgent ones stay whole."""
    taken = {tuple(words(question)) for entry in new for question in entry.ask}
    kept = []
    for entry in old:
        if entry.follow_up or entry.urgent:
            kept.append(entry)
        elif ask := [question for question in entry.ask if tuple(words(question)) not in taken]:
            kept.append(entry.model_copy(update={"ask": ask}))
    return kept
