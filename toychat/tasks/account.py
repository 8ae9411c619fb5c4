"""The account of a finished run: the facts for its card, and a few lines for the user."""

import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import torch

from toychat.hub.card import show_score
from toychat.hub.config import About
from toychat.messages import Message
from toychat.options import Credits
from toychat.tasks.course import Course, Outcome
from toychat.training.loop import Trainer

SCORE_NAMES = {"loss": Message("loss"), "accuracy": Message("accuracy")}


def about(course: Course, outcome: Outcome, trainers: Sequence[Trainer]) -> About:
    options, threads = course.options, torch.get_num_threads()
    on_gpu = any(trainer.device.type != "cpu" for trainer in trainers)
    entries: dict[str, Any] = vars(outcome) | {
        "description": options.description or outcome.description,
        "data": f"Learnt from {outcome.data} in {_names(course.files)}.",
        "license": options.license,
        "credit": options.credit,
        "parameters": sum(value.numel() for trainer in trainers for value in trainer.network.parameters()),
        "seconds": round(sum(trainer.tally.seconds for trainer in trainers), 1),
        "steps": sum(trainer.tally.step for trainer in trainers),
        "hardware": "a GPU" if on_gpu else f"{threads} CPU core{'s' * (threads > 1)}",
    }
    if base := course.base:
        entries["data"] += f" It went on from a trained model: {base.about.data}"
        entries["credit"] = f"{options.credit} {base.about.credit}".strip()
    return About(**entries)


def summary(outcome: Outcome, trainers: Sequence[Trainer]) -> list[Message]:
    if not trainers:
        return outcome.advice
    tallies = [trainer.tally for trainer in trainers]
    steps, seconds = sum(tally.step for tally in tallies), sum(tally.seconds for tally in tallies)
    lines = [Message("Trained for {steps:,} steps in {seconds:.1f} s.", steps=steps, seconds=seconds)]
    for baseline, theirs in list(outcome.baselines.items())[:1]:
        name = next(iter(theirs))
        values = {
            "name": SCORE_NAMES.get(name, name),
            "ours": show_score(name, outcome.scores[name]),
            "theirs": show_score(name, theirs[name]),
            "baseline": baseline,
        }
        if outcome.held_out:
            lines.append(Message("Held-out {name}: {ours}, against {theirs} for {baseline}.", **values))
        else:
            lines.append(Message("Training {name}: {ours}, against {theirs} for {baseline}.", **values))
    if not outcome.held_out:
        lines.append(Message("All of the data was learnt, so there is no held-out score."))
    if any(tally.ended == "time" and not tally.stale for tally in tallies):
        lines.append(Message("It was still improving when the time ran out: more time would help."))
    return lines + outcome.advice


def command(
    task: str,
    files: list[Path],
    out: str | Path | None,
    valid: list[Path],
    base: object,
    options: Mapping[str, Any],
) -> str:
    """The command that would repeat a run, with names in place of paths."""
    words = ["toychat", "train", task, *(file.name for file in files), "--out", Path(out or "my-model").name]
    for file in valid:
        words += ["--valid", file.name]
    if base is not None:
        words += ["--from", Path(base).name if isinstance(base, str | Path) else "base-model"]
    for name, value in options.items():
        flag = name.replace("_", "-")
        if isinstance(value, bool):
            words.append(f"--{flag}" if value else f"--no-{flag}")
        elif value is not None and name not in Credits.model_fields:
            words += [f"--{flag}", f"{value:g}" if isinstance(value, float) else str(value)]
    return shlex.join(words)


def _names(files: list[Path]) -> str:
    return ", ".join(file.resolve().name for file in files[:5]) + (" and more" if files[5:] else "")
