"""What the Train tab keeps for its visitors, and does for them. It knows nothing of how the page looks."""

from __future__ import annotations

import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from toychat.data.reading.limits import MEGABYTE
from toychat.messages import Message, ToychatError
from toychat.options import Serving
from toychat.training.progress import Progress
from toychat.ui.train.jobs import Job, Limits, Queue
from toychat.ui.train.storage import Data, Store, sweep
from toychat.ui.train.wire import Order

PLACES = 30  # in a queue: a class
MAX_DESKS = 500
MAX_TRIALS = 6  # of one visitor, for one task
MAX_PASTED = 1_000_000  # characters
IDLE = 2 * 3600  # seconds, after which a visitor who never said goodbye counts as gone
TIDY_EVERY = 5  # seconds


@dataclass(eq=False)
class Trial:
    """A run, as it stays on the plot."""

    number: int
    task: str
    data: str
    settings: dict[str, Any]
    curve: list[Progress]
    score: tuple[str, str, bool] | None = None
    parameters: int = 0


@dataclass
class Desk:
    """What belongs to one visitor."""

    upload: Data | None = None
    download: Data | None = None
    report: list[Message] = field(default_factory=list)  # of what was read last
    model: str = ""  # the name of the last
    trials: list[Trial] = field(default_factory=list)
    runs: int = 0
    seen: float = 0

    def trials_of(self, task: str) -> list[Trial]:
        return [trial for trial in self.trials if trial.task == task]

    def with_trial(self, trial: Trial) -> list[Trial]:
        """A new run, after the earlier ones that share its plot."""
        return [*self.trials_of(trial.task), trial][-MAX_TRIALS:]

    def keep(self, trial: Trial) -> None:
        self.trials = [other for other in self.trials if other.task != trial.task] + self.with_trial(trial)
        self.runs = trial.number


class Workshop:
    def __init__(self, serving: Serving, arrivals: set[str], served: Path) -> None:
        """`arrivals` are the paths of Gradio's copies of uploads; it serves the folder `served`."""
        self.serving, self._arrivals = serving, arrivals
        # Reading has a queue of its own, so that nobody waits for a training run to see what was read.
        self.reading, self.training = (Queue(kind, PLACES) for kind in ("read", "train"))
        self._uploads, self._downloads = Store(serving.max_megabytes), Store(float("inf"), served)
        self._desks: dict[str, Desk] = {}  # the longest unused first
        self._lock = threading.RLock()
        threading.Thread(target=self._keep_tidy, name="toychat-tidy", daemon=True).start()

    def desk(self, visitor: str) -> Desk:
        with self._lock:
            self._desks[visitor] = desk = self._desks.pop(visitor, Desk())
            desk.seen = time.monotonic()
            if len(self._desks) > MAX_DESKS:
                del self._desks[next(iter(self._desks))]
        return desk

    def leave(self, visitor: str) -> None:
        with self._lock:
            if desk := self._desks.pop(visitor, None):
                desk.upload = desk.download = None
        self.reading.leave(visitor)
        self.training.leave(visitor)

    def upload(self, visitor: str, paths: Sequence[object]) -> None:
        """Take over files that have just arrived. No other path is opened."""
        desk, files = self.desk(visitor), [Path(str(path)) for path in paths]
        desk.upload = None
        if not files or not {str(file) for file in files} <= {
            str(Path(path)) for path in self._arrivals.copy()
        }:
            raise ToychatError("The upload did not arrive. Try it again.")
        try:
            size = sum(file.stat().st_size for file in files)
            self._make_room(self._uploads, "upload", min(size, self.serving.max_megabytes * MEGABYTE))
            desk.upload = self._uploads.keep_files(files)
        except OSError:
            raise ToychatError("The upload did not arrive. Try it again.") from None

    def paste(self, text: str) -> Data:
        if len(text) > MAX_PASTED:
            raise ToychatError("Paste at most {limit:,} characters, or upload a file.", limit=MAX_PASTED)
        content = text.encode("utf-8-sig", errors="replace")  # with the mark, no encoding has to be guessed
        self._make_room(self._uploads, "upload", len(content))
        return self._uploads.keep_bytes(content, "pasted.txt")

    def offer(self, visitor: str, content: bytes, name: str) -> Path:
        """A file for a visitor to download, in place of the last. Its path cannot be guessed."""
        self._make_room(self._downloads, "download", len(content))
        self.desk(visitor).download = data = self._downloads.keep_bytes(content, name)
        return data.folder / name

    def read(self, visitor: str, task: str, data: Data, options: Mapping[str, Any]) -> Job:
        self.reading.leave(visitor)
        return self.reading.submit(self._job(visitor, task, data, options, seconds=0, name=""))

    def train(
        self, visitor: str, task: str, data: Data, options: Mapping[str, Any], seconds: object, name: str
    ) -> Job:
        if not isinstance(seconds, int | float) or not seconds > 0:
            raise ToychatError("Set a time of one second or more.")
        seconds = min(seconds, self.serving.train_seconds)
        job = self._job(visitor, task, data, {**options, "seconds": seconds}, seconds, name)
        return self.training.submit(job)

    def _job(
        self, visitor: str, task: str, data: Data, options: Mapping[str, Any], seconds: float, name: str
    ) -> Job:
        """Its limits leave room for reading the data before the time asked for, and for scoring after."""
        megabytes = data.size / MEGABYTE
        limits = Limits(seconds=seconds + 60 + 3 * megabytes, megabytes=3000 + 50 * megabytes)
        options = {**options, "max_megabytes": self.serving.max_megabytes}
        return Job(visitor, Order(task, str(data.folder), data.names, options, name), limits, keeps=data)

    def _make_room(self, store: Store, kind: str, size: float) -> None:
        with self._lock:
            for desk in self._desks.values():
                if not store.has_room(size):
                    setattr(desk, kind, None)

    def tidy(self) -> None:
        sweep(self._arrivals)
        with self._lock:
            since = time.monotonic() - IDLE
            self._desks = {visitor: desk for visitor, desk in self._desks.items() if desk.seen > since}

    def _keep_tidy(self) -> None:
        while True:
            time.sleep(TIDY_EVERY)
            self.tidy()
