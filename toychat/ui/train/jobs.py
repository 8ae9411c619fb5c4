"""The queue. Each job runs in a process of its own, one at a time, within limits of time and memory."""

from __future__ import annotations

import mmap
import subprocess
import sys
import threading
import time
import traceback
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import IO, Any, Literal, NamedTuple, cast

import toychat
from toychat.messages import Message, ToychatError
from toychat.training.progress import Progress
from toychat.ui.train.wire import STOP, Order, receive, send

KEEP_SPARE = 600  # seconds for which an idle worker is kept ready
LOOK_EVERY = 0.05  # seconds

Kind = Literal["read", "train"]


class Limits(NamedTuple):
    """Past these, a job's process is killed."""

    seconds: float
    megabytes: float


@dataclass(eq=False)
class Job:
    """An order and how far it has come. The queue writes to it; whoever waits for it reads."""

    visitor: str
    order: Order
    limits: Limits
    keeps: object = None  # whatever must live until the job has ended, such as its files

    stage: Literal["waiting", "starting", "training", "finishing", "ended"] = "waiting"
    report: list[Message] = field(default_factory=list)
    progress: Progress | None = None
    curve: list[Progress] = field(default_factory=list)
    samples: list[tuple[str, str]] = field(default_factory=list)
    summary: list[Message] = field(default_factory=list)
    score: tuple[str, str, bool] | None = None
    stopped: bool = False
    files: dict[str, bytes] = field(default_factory=dict)  # of the model
    error: Message | None = None
    complete: bool = False  # the worker has said all that it had to say

    stopping: bool = False
    cancelled: bool = False
    ended: threading.Event = field(default_factory=threading.Event)

    def take(self, record: dict[str, Any], files: dict[str, bytes]) -> None:
        if "progress" in record:
            record["progress"] = Progress(*record["progress"])
        if record.pop("point", False):
            self.curve.append(record["progress"])
        vars(self).update(record, files=files or self.files)

    def end(self, error: Message | None = None) -> None:
        self.error = self.error or error
        self.keeps, self.stage = None, "ended"
        self.ended.set()


class Queue:
    def __init__(self, kind: Kind, places: int) -> None:
        """`places` is how many jobs may wait behind the one that runs."""
        self.kind, self.places = kind, places
        self._jobs: list[Job] = []  # the first is running, or about to
        self._changed = threading.Condition()
        self._spare: Worker | None = None
        self._serving = self._closed = False

    def submit(self, job: Job) -> Job:
        with self._changed:
            if any(other.visitor == job.visitor and not other.cancelled for other in self._jobs):
                raise ToychatError("You have a run under way already. Stop it, or wait for it to end.")
            if sum(not other.cancelled for other in self._jobs) > self.places:
                raise ToychatError("The queue is full. Try again in a minute.")
            self._jobs.append(job)
            self.warm()
        return job

    def warm(self) -> None:
        """Have a worker ready, with its libraries loaded, so that the next job starts at once."""
        with self._changed:
            if not (self._closed or (self._spare and self._spare.alive)):
                self._drop_spare()
                with suppress(OSError):  # the job that needs one will try again, and report it
                    self._spare = Worker(self.kind)
            if not self._serving:
                self._serving = True
                threading.Thread(target=self._serve, name=f"toychat-{self.kind}", daemon=True).start()
            self._changed.notify()

    def ahead_of(self, job: Job) -> list[Job]:
        with self._changed:
            return self._jobs[: self._jobs.index(job)] if job in self._jobs else []

    def stop(self, visitor: str) -> None:
        """End a visitor's job, keeping the best model so far if it has begun to train."""
        with self._changed:
            for job in self._of(visitor):
                job.stopping = True
                if job.stage in ("waiting", "starting"):
                    self.cancel(job)

    def leave(self, visitor: str) -> None:
        with self._changed:
            for job in self._of(visitor):
                self.cancel(job)

    def cancel(self, job: Job) -> None:
        """End a job at once, and keep nothing."""
        with self._changed:
            if job in self._jobs:
                job.cancelled = True
                if job.stage == "waiting":
                    self._jobs.remove(job)
                    job.end()

    def close(self) -> None:
        """Cancel every job, and leave no process behind."""
        with self._changed:
            self._closed = True
            for job in list(self._jobs):
                self.cancel(job)
            self._drop_spare()

    def _of(self, visitor: str) -> list[Job]:
        return [job for job in self._jobs if job.visitor == visitor]

    def _drop_spare(self) -> None:
        if self._spare:
            self._spare.kill()
        self._spare = None

    def _serve(self) -> None:
        while job := self._next():
            error = None
            try:
                error = self._worker().carry_out(job)
            except OSError:  # no process could be started, or it died before it had its order
                traceback.print_exc()
            if not (job.complete or job.cancelled or error):
                error = Message("The job ended without a result. The server's log says why.")
            with self._changed:
                self._jobs.remove(job)
                job.end(error)
                self.warm()
            del job  # it holds a model

    def _next(self) -> Job | None:
        with self._changed:
            while not self._jobs:
                if not self._changed.wait(KEEP_SPARE) and not self._jobs:
                    self._drop_spare()
                    self._serving = False
                    return None
            self._jobs[0].stage = "starting"
            return self._jobs[0]

    def _worker(self) -> Worker:
        with self._changed:
            if not (self._spare and self._spare.alive):
                self._drop_spare()
            worker, self._spare = self._spare or Worker(self.kind), None
            if self._jobs[1:]:
                self.warm()
            return worker


class Worker:
    """The server's end of one worker process."""

    def __init__(self, kind: Kind) -> None:
        # Not `multiprocessing`: its child would run app.py again, and import Gradio with it.
        self.process = subprocess.Popen(
            [sys.executable, "-m", "toychat.ui.train.worker", kind],
            cwd=Path(toychat.__file__).parents[1],  # where -m finds this very package, installed or not
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        )
        self.orders, self.reports = cast(IO[bytes], self.process.stdin), cast(IO[bytes], self.process.stdout)

    @property
    def alive(self) -> bool:
        return self.process.poll() is None

    def carry_out(self, job: Job) -> Message | None:
        """Run a job to its end. Returns the limit that it was killed for, if any."""
        listener = threading.Thread(target=self._listen, args=(job,), daemon=True)
        listener.start()
        try:
            send(self.orders, asdict(job.order))
            return self._watch(job, listener)
        finally:
            self.process.kill()
            listener.join()
            self.kill()

    def _listen(self, job: Job) -> None:
        for record, files in receive(self.reports):
            job.take(record, files)

    def _watch(self, job: Job, listener: threading.Thread) -> Message | None:
        deadline, told = time.monotonic() + job.limits.seconds, False
        while listener.is_alive() and not (job.cancelled or job.complete):
            if time.monotonic() > deadline:
                return Message(
                    "The job was ended at this server's limit of {seconds:,.0f} s. Use less data.",
                    seconds=job.limits.seconds,
                )
            if self.megabytes() > job.limits.megabytes:
                return Message(
                    "The job was ended at this server's limit of {megabytes:,.0f} MB of memory. "
                    "Use less data, or a smaller size.",
                    megabytes=job.limits.megabytes,
                )
            if job.stopping and not told:
                told = True
                with suppress(OSError):  # it has just finished
                    self.orders.write(STOP)
                    self.orders.flush()
            listener.join(LOOK_EVERY)
        return None

    def megabytes(self) -> float:
        """The memory in use, as Linux tells it. On other systems it counts as none."""
        try:
            return int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1]) * mmap.PAGESIZE / 2**20
        except OSError:
            return 0

    def kill(self) -> None:
        with suppress(OSError), self.process:  # leaving the block closes the pipes, and waits
            self.process.kill()
