"""The process that reads or trains on one visitor's files: `python -m toychat.ui.train.worker read|train`.

It loads its libraries, waits for one order on standard input, reports on standard output, and ends.
It writes no file, and it ends at once when its input closes, as that does when the server dies.
"""

from __future__ import annotations

import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

import toychat
from toychat.data.reading import read_pairs, read_texts
from toychat.hub.card import show_score
from toychat.messages import Message, ToychatError
from toychat.options import Reading
from toychat.ui.train.wire import Order, receive, send

if TYPE_CHECKING:
    from toychat.hub.config import About

NICENESS = 5
POINTS = 120  # on a lesson's curve
REPORT_EVERY = 0.25  # seconds
SAMPLE_EVERY = 1.0  # seconds, or less often where a sample takes long
MAX_MODEL_MEGABYTES = 300

Tell = Callable[..., None]


def read(order: Order) -> list[Message]:
    """What a run would read from the files."""
    options = Reading.parse(order.options)
    if order.task in ("chat", "translate"):
        return read_pairs(_files(order), options, dialogue=order.task == "chat").report
    return read_texts(_files(order), options).report


def train(order: Order, tell: Tell, stop: threading.Event) -> None:
    with toychat.Run(order.task, _files(order), **order.options) as run:
        tell({"report": run.report})
        _follow(run, tell, stop)
        tell({"stage": "finishing"})
        model = run.finish()
    files = model.checkpoint(order.name).contents()
    if sum(map(len, files.values())) > MAX_MODEL_MEGABYTES * 2**20:
        raise ToychatError(
            "The model is past this page's limit of {limit} MB. Use less data, or the command line.",
            limit=MAX_MODEL_MEGABYTES,
        )
    result = {"summary": run.summary, "samples": model.about.samples, "score": _score(model.about)}
    tell({**result, "stopped": run.stopped}, files)


def _follow(run: toychat.Run, tell: Tell, stop: threading.Event) -> None:
    """Train, and report often enough to look live but not so often that it slows the training."""
    report_at = sample_at = 0.0
    plotted = None
    for progress in run:
        now, point = time.monotonic(), (progress.lesson, int(progress.fraction * POINTS))
        if point != plotted or progress.held_out is not None:
            tell({"stage": "training", "progress": progress, "point": True})
            plotted, report_at = point, now + REPORT_EVERY
        elif now > report_at:
            tell({"progress": progress})
            report_at = now + REPORT_EVERY
        if stop.is_set():
            run.stop()
        elif now > sample_at:
            tell({"samples": [run.sample()]})
            sample_at = now + max(SAMPLE_EVERY, 20 * (time.monotonic() - now))


def _score(about: About) -> tuple[str, str, bool] | None:
    """The score that the summary puts beside a baseline: its name, its value, and whether it is held out."""
    for theirs in about.baselines.values():
        name = next(iter(theirs))
        return name, show_score(name, about.scores[name]), about.held_out
    return None


def _files(order: Order) -> list[Path]:
    return [Path(order.folder, name) for name in order.names]


def without_folder(value: Any, folder: str) -> Any:
    """A message that names files by their names alone."""
    if isinstance(value, Message):
        values = {name: without_folder(item, folder) for name, item in value.values.items()}
        return Message(value.template, **values)
    if isinstance(value, str | Path):
        return str(value).replace(folder + os.sep, "").replace(folder, "")
    return value


def _private_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """Take standard input and output away from the libraries.

    A stray print would garble the reports, and on Windows a library hangs in loading while stdin is read.
    """
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return pipes


def _listen(orders: IO[bytes], stop: threading.Event) -> None:
    for _ in orders:
        stop.set()
    os._exit(1)


def main(kind: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C in the terminal is meant for the server
    orders, reports = _private_pipes()
    if kind == "train":
        import_module("toychat.tasks.run")  # a second or two, spent before anybody waits for it
    if sys.platform != "win32":  # there the server starts it at a low priority
        os.nice(NICENESS)
    for record, _ in receive(orders):
        order, tell, stop = Order(**record), partial(send, reports), threading.Event()
        threading.Thread(target=_listen, args=(orders, stop), daemon=True).start()
        try:
            if kind == "train":
                train(order, tell, stop)
            else:
                tell({"report": read(order)})
        except ToychatError as error:
            tell({"error": without_folder(error.message, order.folder)})
        except Exception:
            traceback.print_exc()  # to the server's log; the visitor is told only that it failed
            os._exit(1)
        tell({"complete": True})
        break
    os._exit(0)  # tidying up would only keep the next visitor waiting


if __name__ == "__main__":
    main(sys.argv[1])
