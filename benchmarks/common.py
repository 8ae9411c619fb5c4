"""What the benchmarks share."""

import re
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import toychat

Figures = dict[str, float]


def timed_training(task: str, file: Path | list[Path], **options: Any) -> tuple[Any, float]:
    """A model trained with the defaults, and the seconds from reading the file to the last step."""
    began = time.perf_counter()
    run = toychat.Run(task, file, **options)
    for _ in run:
        pass
    seconds = time.perf_counter() - began
    return run.finish(), seconds


def time_to_reach(budgets: Iterable[float], attempt: Callable[[float], tuple[float, float, bool]]) -> Figures:
    """Train anew with ever larger budgets, until `attempt` says that its score is good enough."""
    for budget in budgets:
        seconds, score, reached = attempt(budget)
        print(f"  {seconds:.1f} s: {score:.4f}", flush=True)
        if reached:
            break
    return {"seconds": seconds, "score": score, "reached": reached}


def fastest(actions: dict[str, Callable[[], object]], rounds: int = 3) -> Figures:
    """The seconds that each action takes at best, in rounds taken in turns."""
    best = dict.fromkeys(actions, float("inf"))
    for _ in range(rounds):
        for name, action in actions.items():
            began = time.perf_counter()
            action()
            best[name] = min(best[name], time.perf_counter() - began)
    return best


def peak_megabytes(process: int) -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{process}/status").read_text())[0]) / 1024
