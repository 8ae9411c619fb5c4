"""Memory and reading time of `toychat train` as its input grows. For Linux."""

import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.common import peak_megabytes
from toychat.data.corpora import fetch


def measure(task: str, file: str) -> None:
    """In a process of its own: the seconds until the first step, and the peak memory of a whole short run."""
    from toychat import Run

    with TemporaryDirectory() as folder:
        began = time.perf_counter()
        run = Run(task, file, Path(folder, "model"), steps=10)
        seconds = time.perf_counter() - began
        run.complete()
    print(json.dumps({"seconds to read": seconds, "peak MB": peak_megabytes(os.getpid())}))


def run() -> dict[str, float]:
    """The large texts are Sherlock Holmes's lines, drawn at random."""
    lines = (
        fetch("sherlock", "cano.txt").read_text(encoding="utf-8", errors="ignore").splitlines(keepends=True)
    )
    with TemporaryDirectory() as folder:
        inputs = [("novel", "红楼梦", fetch("hongloumeng", "hongloumeng.txt"))]
        for megabytes in (10, 100):
            count = megabytes * 2**20 * len(lines) // sum(map(len, lines))
            (file := Path(folder, f"{megabytes}.txt")).write_bytes(
                "".join(random.Random(0).choices(lines, k=count)).encode()
            )
            inputs += [(task, f"{megabytes} MB", file) for task in ("novel", "nextword")]
        figures: dict[str, float] = {}
        for task, name, file in inputs:
            printed = subprocess.check_output([sys.executable, "-m", "benchmarks.scale", task, file])
            figures |= {f"{task}, {name}: {what}": value for what, value in json.loads(printed).items()}
    return figures


if __name__ == "__main__":
    measure(*sys.argv[1:])
