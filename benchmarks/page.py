"""The page: how soon it is ready, how much memory it takes, and how it serves a class. For Linux.

    python -m benchmarks.page

For a minute, twenty visitors go from tab to tab and call the handlers that their browsers would, resting one
to three seconds after each answer. One of them never rests, and sends the largest requests that the page
allows. The wait runs from sending a request to its first output. In a second minute, a model trains too.
"""

from __future__ import annotations

import json
import random
import socket
import subprocess
import sys
import time
import uuid
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import httpx

from benchmarks.common import Figures, fastest, peak_megabytes
from toychat.hub.shipped import shipped
from toychat.options import MAX_MESSAGE, MAX_PROMPT
from toychat.ui.language import label
from toychat.ui.translate import MAX_WORDS

APP = Path(__file__).parents[1] / "app.py"
VISITORS, SECONDS = 20, 60
SENTENCE = "I want to tell you what my friend said about the old house by the river last week. "
MESSAGES = ["hi", "tell me a joke", "我今天有点累", "what is attention?", "my sister bought a green boat"]
WORDS = ["cat", "beautiful", "king", "smith", "gandalf", "hello world"]

Request = tuple[str, dict[str, Any]]  # a handler, and the values of its inputs by their labels


@contextmanager
def serving() -> Iterator[tuple[str, int]]:
    """The page's address and its process, from the moment that it answers."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with subprocess.Popen([sys.executable, "-u", APP, "--port", str(port)], stdout=subprocess.PIPE) as app:
        try:
            assert app.stdout and any(f":{port}".encode() in line for line in app.stdout), "It did not start."
            httpx.get(url := f"http://127.0.0.1:{port}", timeout=60, trust_env=False).raise_for_status()
            yield url, app.pid
        finally:
            app.terminate()


class Visitor:
    """Speaks to the page as a browser does."""

    def __init__(self, url: str) -> None:
        self.http, self.session = httpx.Client(base_url=url, timeout=120, trust_env=False), uuid.uuid4().hex
        config = self.http.get("/config").json()
        self.props = {component["id"]: component["props"] for component in config["components"]}
        self.handlers = {handler["api_name"]: handler for handler in config["dependencies"]}

    def call(self, name: str, values: dict[str, Any]) -> tuple[float, bool]:
        """Returns the seconds to the first output, and whether all went well."""
        handler, given = self.handlers[name], {label(text).key: value for text, value in values.items()}
        data = [
            next((given[key] for key in given if key in str(props.get("label"))), props.get("value"))
            for props in map(self.props.__getitem__, handler["inputs"])
        ]
        session, began, waits = {"session_hash": self.session}, time.perf_counter(), []
        self.http.post("/gradio_api/queue/join", json={"data": data, "fn_index": handler["id"], **session})
        with self.http.stream("GET", "/gradio_api/queue/data", params=session) as stream:
            for event in (json.loads(line[5:]) for line in stream.iter_lines() if line.startswith("data:")):
                if event["msg"] in ("process_generating", "process_completed"):
                    waits.append(time.perf_counter() - began)
                if event["msg"] == "process_completed":
                    second = name == "novel_from_box" and len(waits) > 1  # the first only repeats the prompt
                    return waits[second], event["success"]
        return time.perf_counter() - began, False


def ordinary(model: str, rng: random.Random) -> Request:
    begun = "我想" if model.endswith("zh") else SENTENCE[: rng.randrange(len(SENTENCE))]
    requests: dict[str, Request] = {
        "chat": ("chat_typed", {"Message": rng.choice(MESSAGES)}),
        "translate": ("translate_draw", {"Word": rng.choice(WORDS)}),
        "nextword": ("nextword_draw", {"Text so far": begun}),
        "novel": ("novel_from_box", {}),
    }
    handler, values = requests[shipped()[model].task]
    return handler, {"Model": model, **values}


def largest(model: str, rng: random.Random) -> Request:
    text = SENTENCE * (MAX_PROMPT // len(SENTENCE) + 1)
    words = ("".join(rng.choices("aeiourstln", k=MAX_PROMPT // MAX_WORDS - 1)) for _ in range(MAX_WORDS))
    requests: dict[str, Request] = {
        "chat": ("chat_typed", {"Message": text[:MAX_MESSAGE]}),
        "translate": ("translate_translate_all", {"Words, one a line": "\n".join(words)}),
        "nextword": ("nextword_draw", {"Text so far": text[:MAX_PROMPT]}),
        "novel": ("novel_from_box", {"Beginning": text[:MAX_PROMPT], "Length": MAX_PROMPT}),
    }
    handler, values = requests[shipped()[model].task]
    return handler, {"Model": model, **values}


def crowd(url: str, training: bool, seconds: float = SECONDS) -> Figures:
    visitors, trainer = [Visitor(url) for _ in range(VISITORS)], Visitor(url)
    tasks = {config.task for config in shipped().values()}
    models = [[name for name, config in shipped().items() if config.task == task] for task in sorted(tasks)]
    end = time.monotonic() + seconds

    def visit(number: int) -> list[tuple[float, bool]]:
        rng, results = random.Random(number), []
        while time.monotonic() < end:
            time.sleep(rng.uniform(1, 3) if number else 0)
            model = rng.choice(rng.choice(models))
            request = (ordinary if number else largest)(model, rng)
            card = ("models_show", {"Model": model})
            results.append(visitors[number].call(*(card if number and rng.random() < 0.1 else request)))
        return results

    def train() -> list[tuple[float, bool]]:
        results = []
        while training and (left := end - time.monotonic()) > 1:
            results.append(trainer.call("tab_train", {"What to learn": "novel", "Time, in seconds": left}))
        return results

    with ThreadPoolExecutor(VISITORS + 1) as pool:
        runs = pool.submit(train)
        results = [result for some in pool.map(visit, range(VISITORS)) for result in some]
    waits = [wait for wait, _ in results]
    return {
        "requests": len(results),
        "errors": sum(not fine for _, fine in results + runs.result()),
        "median wait, s": median(waits),
        "95th percentile of the wait, s": quantiles(waits, n=20)[-1],
    }


def start_up() -> Figures:
    def start() -> None:
        began = time.perf_counter()
        with serving():
            ready.append(time.perf_counter() - began)

    ready: list[float] = []
    command = [sys.executable, "-c", "import os, torch, gradio; os._exit(0)"]
    imports = fastest({"imports": lambda: subprocess.run(command, check=True), "page": start})["imports"]
    return {"ready, s": min(ready), "import torch, gradio, s": imports, "their ratio": min(ready) / imports}


def run() -> Figures:
    figures = start_up()
    with serving() as (url, process):
        visitor = Visitor(url)
        for model in shipped():
            visitor.call(*ordinary(model, random.Random(0)))
        figures["MB with all models"] = peak_megabytes(process)
        figures |= crowd(url, training=False)
        figures |= {f"in training: {name}": value for name, value in crowd(url, training=True).items()}
        return figures | {"MB at the most": peak_megabytes(process)}


def main() -> None:
    for name, value in run().items():
        print(f"{name:48}{round(value, 3):,}")


if __name__ == "__main__":
    main()
