"""Loss curves. The lines are SVG and the lettering is HTML, so that it stays legible at any width."""

from __future__ import annotations

import math
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from toychat.ui.language import say
from toychat.ui.train.jobs import Step
from toychat.ui.train.workshop import MAX_TRIALS, Trial

BADGE = 8  # per cent of the plot's height, and about as much of a phone's width


class Axis(NamedTuple):
    ticks: list[float]

    @classmethod
    def over(cls, low: float, high: float, least: float) -> Axis:
        """Three to six round numbers that span the values, at least `least` apart."""
        rough = max((high - low) / 5, least)
        power = 10 ** math.floor(math.log10(rough))
        gap = next(factor * power for factor in (1, 2, 5, 10) if factor * power >= rough)
        first = math.floor(low / gap)
        return cls([round(i * gap, 10) for i in range(first, max(math.ceil(high / gap), first + 1) + 1)])

    def place(self, value: float) -> float:
        """In per cent of the axis."""
        return round(100 * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]), 1)


def plots(trials: Sequence[Trial]) -> str:
    """One plot for each lesson in the last run, with the same lesson of the earlier runs."""
    lessons = dict.fromkeys(step.lesson for trial in trials[-1:] for step in trial.curve)
    if not lessons:
        lessons = dict.fromkeys(step.lesson for trial in trials for step in trial.curve)
    titles = {"retrieval": say("Loss of the retriever"), "generator": say("Loss of the generator")}
    return "".join(
        _plot(
            titles.get(lesson, say("Loss")),
            {trial.number: [step for step in trial.curve if step.lesson == lesson] for trial in trials},
        )
        for lesson in lessons or [""]
    )


def badge(number: int, style: str = "") -> str:
    """A run's number, in its colour."""
    return f'<span class="badge run-{number % MAX_TRIALS}" style="{style}">{number}</span>'


def _plot(title: str, curves: dict[int, list[Step]]) -> str:
    curves = {number: curve for number, curve in curves.items() if curve}
    steps = [step for curve in curves.values() for step in curve]
    held_out = [step.held_out for step in steps if step.held_out is not None]
    losses = [step.loss for step in steps] + held_out
    x = Axis.over(0, max((step.step for step in steps), default=100), least=1)
    y = Axis.over(min(losses, default=0), max(losses, default=4), least=0.01)

    lines = "".join(
        f'<g class="run-{number % MAX_TRIALS}">{_lines(curve, x, y)}</g>' for number, curve in curves.items()
    )
    grid = "".join(f"M0 {y.place(tick)}H100" for tick in y.ticks)
    marks = [f'<span class="y" style="bottom:{y.place(tick)}%">{tick:g}</span>' for tick in y.ticks]
    marks += [f'<span class="x" style="left:{x.place(tick)}%">{tick:,.0f}</span>' for tick in x.ticks]
    marks += _badges(curves, x, y) or [
        f'<span class="empty">{say("The curves appear here as it learns.")}</span>'
    ]
    key = f'<span class="key">{say("on training data")}</span>'
    key += f'<span class="key held">{say("on held-out data")}</span>' * bool(held_out)
    told = " ".join(
        say(
            "Run {number}: from {first:.2f} to {last:.2f} in {steps:,} steps.",
            number=number,
            first=curve[0].loss,
            last=curve[-1].loss,
            steps=curve[-1].step,
        )
        for number, curve in curves.items()
    )
    return (
        f'<figure class="curves"><figcaption><b>{title}</b>{key}</figcaption>'
        f'<div class="area" role="img" aria-label="{escape(told or title)}">'
        '<svg viewBox="0 0 100 100" preserveAspectRatio="none"><g transform="translate(0 100) scale(1 -1)">'
        f'<path class="grid" d="{grid}"/>{lines}</g></svg>{"".join(marks)}</div>'
        f'<div class="steps">{say("steps")}</div></figure>'
    )


def _lines(curve: list[Step], x: Axis, y: Axis) -> str:
    trained = [f"{x.place(step.step)} {y.place(step.loss)}" for step in curve]
    held = [f"{x.place(step.step)} {y.place(step.held_out)}" for step in curve if step.held_out is not None]
    paths = f'<path class="trained" d="M{"L".join(trained)}"/>'
    if held:
        paths += f'<path class="held" d="M{"L".join(held)}"/><path class="dots" d="M{"h0M".join(held)}h0"/>'
    return paths


def _badges(curves: dict[int, list[Step]], x: Axis, y: Axis) -> list[str]:
    """Each run's number at the end of its line, moved aside where another is in the way."""
    placed: dict[int, tuple[float, float]] = {}
    for number, curve in curves.items():
        left, bottom = x.place(curve[-1].step), y.place(curve[-1].loss)
        away = BADGE if bottom < 50 else -BADGE
        while any(abs(left - a) < BADGE and abs(bottom - b) < BADGE for a, b in placed.values()):
            bottom += away / 4
        placed[number] = left, bottom
    return [badge(number, f"left:{left}%;bottom:{bottom:.1f}%") for number, (left, bottom) in placed.items()]
