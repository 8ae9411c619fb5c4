"""Loss curves. The lines are SVG and the lettering is HTML, so that it stays legible at any width."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from toychat.training.progress import Progress
from toychat.ui.language import say
from toychat.ui.markup import Html, join, tag
from toychat.ui.train.workshop import MAX_TRIALS, Trial

BADGE = 9  # per cent of the plot's height, and about as much of a phone's width

Point = tuple[float, float]  # in per cent, from the bottom left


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
    titles = {
        "retrieval": say("Loss of the retriever"),
        "generator": say("Loss of the generator"),
        "nextword": say("Loss of the NNLM alone"),
    }
    return join(
        _plot(
            titles.get(lesson, say("Loss")),
            {trial.number: [step for step in trial.curve if step.lesson == lesson] for trial in trials},
        )
        for lesson in lessons or [""]
    )


def badge(number: int, line: str = "", style: str | None = None) -> Html:
    """A run's number, in its colour."""
    return tag(f"span.badge.{line}.{_colour(number)}", str(number), style=style)


def _colour(number: int) -> str:
    return f"run-{number % MAX_TRIALS}"


def _plot(title: str, curves: dict[int, list[Progress]]) -> Html:
    curves = {number: curve for number, curve in curves.items() if curve}
    steps = [step for curve in curves.values() for step in curve]
    held_out = [step.held_out for step in steps if step.held_out is not None]
    losses = [step.loss for step in steps] + held_out
    x = Axis.over(0, max((step.step for step in steps), default=100), least=1)
    y = Axis.over(min(losses, default=0), max(losses, default=4), least=0.01)

    grid = tag("path.grid", d="".join(f"M0 {y.place(tick)}H100" for tick in y.ticks))
    runs = {number: _points(curve, x, y) for number, curve in curves.items()}
    paths = (tag(f"g.{_colour(number)}", _paths(lines)) for number, lines in runs.items())
    upwards = tag("g", grid, paths, transform="translate(0 100) scale(1 -1)")
    area = tag(
        "div.area",
        tag("svg", upwards, viewBox="0 0 100 100", preserveAspectRatio="none"),
        (tag("span.y", f"{tick:g}", style=f"bottom:{y.place(tick)}%") for tick in y.ticks),
        (tag("span.x", f"{tick:,.0f}", style=f"left:{x.place(tick)}%") for tick in x.ticks),
        _badges(runs) or tag("span.blank", say("The curves appear here as it learns.")),
        role="img",
        aria_label=" ".join(_in_words(*entry) for entry in curves.items()) or title,
    )
    legend = [tag("span.legend", say("on training data"))]
    legend += [tag("span.legend.held", say("on held-out data"))] * bool(held_out)
    caption = tag("figcaption", tag("h3", title), legend)
    return tag("figure.panel.curves", caption, area, tag("div.steps", say("steps")))


def _in_words(number: int, curve: list[Progress]) -> str:
    return say(
        "Run {number}: from {first:.2f} to {last:.2f} in {steps:,} steps.",
        number=number,
        first=curve[0].loss,
        last=curve[-1].loss,
        steps=curve[-1].step,
    )


def _points(curve: list[Progress], x: Axis, y: Axis) -> dict[str, list[Point]]:
    """Of a run's solid line, and of its dashed one if it has one."""
    trained = [(x.place(step.step), y.place(step.loss)) for step in curve]
    held = [(x.place(step.step), y.place(step.held_out)) for step in curve if step.held_out is not None]
    return {"trained": trained, "held": held} if held else {"trained": trained}


def _paths(lines: dict[str, list[Point]]) -> list[Html]:
    paths = {line: "M" + "L".join(f"{x} {y}" for x, y in points) for line, points in lines.items()}
    paths["dots"] = "".join(f"M{x} {y}h0" for x, y in lines.get("held", ()))
    return [tag(f"path.{kind}", d=path) for kind, path in paths.items() if path]


def _badges(runs: dict[int, dict[str, list[Point]]]) -> list[Html]:
    """Each run's number at the ends of its lines, moved aside where another is in the way."""
    placed: dict[tuple[int, str], Point] = {}
    for number, lines in runs.items():
        for line, points in lines.items():
            left, bottom = points[-1]
            away = 1 if bottom < 50 else -1
            while any(abs(left - x) < BADGE and abs(bottom - y) < BADGE for x, y in placed.values()):
                bottom += away
            placed[number, line] = left, bottom
    return [badge(*key, f"left:{left}%;bottom:{bottom:.1f}%") for key, (left, bottom) in placed.items()]
