"""Loss curves. The lines are SVG and the lettering is HTML, so that it stays legible at any width."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from toychat.ui.language import say
from toychat.ui.markup import Html, join, tag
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


def plots(trials: Sequence[Trial]) -> Html:
    """One plot for each lesson that these runs had."""
    lessons = dict.fromkeys(step.lesson for trial in trials for step in trial.curve)
    titles = {"retrieval": say("Loss of the retriever"), "generator": say("Loss of the generator")}
    return join(
        _plot(
            titles.get(lesson, say("Loss")),
            {trial.number: [step for step in trial.curve if step.lesson == lesson] for trial in trials},
        )
        for lesson in lessons or [""]
    )


def badge(number: int, style: str | None = None) -> Html:
    """A run's number, in its colour."""
    return tag(f"span.badge.{_colour(number)}", str(number), style=style)


def _colour(number: int) -> str:
    return f"run-{number % MAX_TRIALS}"


def _plot(title: str, curves: dict[int, list[Step]]) -> Html:
    curves = {number: curve for number, curve in curves.items() if curve}
    steps = [step for curve in curves.values() for step in curve]
    held_out = [step.held_out for step in steps if step.held_out is not None]
    losses = [step.loss for step in steps] + held_out
    x = Axis.over(0, max((step.step for step in steps), default=100), least=1)
    y = Axis.over(min(losses, default=0), max(losses, default=4), least=0.01)

    grid = tag("path.grid", d="".join(f"M0 {y.place(tick)}H100" for tick in y.ticks))
    lines = (tag(f"g.{_colour(number)}", _lines(curve, x, y)) for number, curve in curves.items())
    upwards = tag("g", grid, lines, transform="translate(0 100) scale(1 -1)")
    area = tag(
        "div.area",
        tag("svg", upwards, viewBox="0 0 100 100", preserveAspectRatio="none"),
        (tag("span.y", f"{tick:g}", style=f"bottom:{y.place(tick)}%") for tick in y.ticks),
        (tag("span.x", f"{tick:,.0f}", style=f"left:{x.place(tick)}%") for tick in x.ticks),
        _badges(curves, x, y) or tag("span.blank", say("The curves appear here as it learns.")),
        role="img",
        aria_label=" ".join(_in_words(*entry) for entry in curves.items()) or title,
    )
    legend = [tag("span.legend", say("on training data"))]
    legend += [tag("span.legend.held", say("on held-out data"))] * bool(held_out)
    caption = tag("figcaption", tag("h3", title), legend)
    return tag("figure.panel.curves", caption, area, tag("div.steps", say("steps")))


def _in_words(number: int, curve: list[Step]) -> str:
    return say(
        "Run {number}: from {first:.2f} to {last:.2f} in {steps:,} steps.",
        number=number,
        first=curve[0].loss,
        last=curve[-1].loss,
        steps=curve[-1].step,
    )


def _lines(curve: list[Step], x: Axis, y: Axis) -> list[Html]:
    trained = [f"{x.place(step.step)} {y.place(step.loss)}" for step in curve]
    held = [f"{x.place(step.step)} {y.place(step.held_out)}" for step in curve if step.held_out is not None]
    paths = {
        "trained": "M" + "L".join(trained),
        "held": held and "M" + "L".join(held),
        "dots": "".join(f"M{point}h0" for point in held),
    }
    return [tag(f"path.{kind}", d=path) for kind, path in paths.items() if path]


def _badges(curves: dict[int, list[Step]], x: Axis, y: Axis) -> list[Html]:
    """Each run's number at the end of its line, moved aside where another is in the way."""
    placed: dict[int, tuple[float, float]] = {}
    for number, curve in curves.items():
        left, bottom = x.place(curve[-1].step), y.place(curve[-1].loss)
        away = BADGE if bottom < 50 else -BADGE
        while any(abs(left - a) < BADGE and abs(bottom - b) < BADGE for a, b in placed.values()):
            bottom += away / 4
        placed[number] = left, bottom
    return [badge(number, f"left:{left}%;bottom:{bottom:.1f}%") for number, (left, bottom) in placed.items()]
