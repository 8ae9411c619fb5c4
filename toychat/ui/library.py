"""The models that a visitor can choose from: the host's, which all share, and the visitor's own."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from threading import Lock
from typing import Any

from gradio.context import LocalContext

from toychat.hub import shipped
from toychat.hub.checkpoint import Checkpoint
from toychat.hub.config import About
from toychat.hub.sources import find
from toychat.messages import ToychatError
from toychat.options import Serving
from toychat.tasks.catalogue import load, open_checkpoint
from toychat.tasks.chat import Bot
from toychat.tasks.model import Model

MAX_OWN = 4  # models of one visitor
MAX_MEMORY = 2 * 10**9  # bytes, of all visitors' models together


@dataclass
class Entry:
    name: str
    task: str
    about: About
    size: int  # of its files, in bytes
    memory: int = 0  # an estimate, in bytes
    shipped: bool = False
    download: str = ""  # the path of its zip, once one was made
    _model: Model | None = None
    _loading: Lock = field(default_factory=Lock)

    @classmethod
    def of(cls, name: str, model: Model) -> Entry:
        checkpoint = model.checkpoint(name)
        size = sum(map(len, checkpoint.contents().values()))
        return cls(name, model.task, model.about, size, memory(checkpoint), _model=model)

    @property
    def model(self) -> Model:
        """A shipped model is loaded when it is first used."""
        with self._loading:
            self._model = self._model or load(shipped.FOLDER / self.name)
            return self._model

    def checkpoint(self) -> Checkpoint:
        if self.shipped:
            return Checkpoint.from_folder(shipped.FOLDER / self.name)
        return self.model.checkpoint(self.name)


class Library:
    def __init__(self, serving: Serving) -> None:
        self._shared: dict[str, Entry] = {}
        self._own: dict[tuple[str, str], Entry] = {}  # by visitor and name, oldest first
        self._lock = Lock()
        self._log = Path(serving.log_unanswered) if serving.log_unanswered else None
        for source in serving.models:  # loaded at once, so that the host hears of a broken one
            name = _free(Path(source).resolve().name.removesuffix(".zip"), self._shared)
            self._shared[name] = Entry.of(name, load(source))
        for name, config in shipped.shipped().items() if serving.with_shipped else ():
            size = sum(file.stat().st_size for file in (shipped.FOLDER / name).iterdir())
            self._shared.setdefault(name, Entry(name, config.task, config.about, size, shipped=True))

    def keep(self, tasks: Collection[str]) -> None:
        """Withdraw the host's models for other tasks than these."""
        self._shared = {name: entry for name, entry in self._shared.items() if entry.task in tasks}

    def entries(self, task: str | None = None) -> list[Entry]:
        """What the present visitor may use. The first is the default."""
        with self._lock:
            own = [entry for (owner, _), entry in self._own.items() if owner == visitor()]
        return [entry for entry in [*self._shared.values(), *own] if task in (None, entry.task)]

    def entry(self, name: object, task: str | None = None) -> Entry:
        """A name is only ever looked up among the entries, so it cannot lead to a file."""
        for entry in self.entries(task):
            if entry.name == name:
                return entry
        raise ToychatError("This page has no model {name}. Choose another.", name=repr(name)[:80])

    def get(self, name: object, task: str | None = None) -> Any:
        entry = self.entry(name, task)
        if isinstance(entry.model, Bot) and entry.name in self._shared:
            entry.model.log_unanswered = self._log
        return entry.model

    def add(self, name: str, model: Model) -> str:
        """Keep a model for the present visitor alone, at the cost of the oldest. Returns its name here."""
        entry, owner = Entry.of(_free(name, [entry.name for entry in self.entries()]), model), visitor()
        with self._lock:
            self._own[owner, entry.name] = entry
            for key in [key for key in self._own if key[0] == owner][:-MAX_OWN]:
                self._drop(key)
            while len(self._own) > 1 and sum(entry.memory for entry in self._own.values()) > MAX_MEMORY:
                self._drop(next(iter(self._own)))
        return entry.name

    def pull(self, repo: str) -> str:
        """Add a public model from the Hub. Neither the host's token nor the host's files are within reach."""
        checkpoint = find(repo, token=False)
        if memory(checkpoint) > MAX_MEMORY // 4:
            raise ToychatError("{where} is too large to load in the page. Serve it with --model.", where=repo)
        return self.add(repo.rpartition("/")[2], open_checkpoint(checkpoint))

    def forget(self) -> None:
        """Drop the present visitor's models."""
        with self._lock:
            for key in [key for key in self._own if key[0] == visitor()]:
                self._drop(key)

    def _drop(self, key: tuple[str, str]) -> None:
        if download := self._own.pop(key).download:
            Path(download).unlink(missing_ok=True)


def memory(checkpoint: Checkpoint) -> int:
    """About how many bytes a model takes once it is loaded. Stored answers grow most, by their features."""
    return sum(
        len(data) * (2 if name.endswith(".safetensors") else 120) for name, data in checkpoint.files.items()
    )


def visitor() -> str:
    """What tells apart the browser tab whose request is being handled."""
    request = LocalContext.request.get(None)
    return (request and request.session_hash) or ""


def _free(name: str, taken: Collection[str]) -> str:
    names = (name if number == 1 else f"{name}-{number}" for number in count(1))
    return next(name for name in names if name not in taken)
