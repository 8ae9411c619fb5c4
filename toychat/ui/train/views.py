"""The parts of the Train tab that change, as HTML in the visitor's language."""

from __future__ import annotations

import re
from collections.abc import Sequence

from toychat.messages import Message
from toychat.ui.language import say
from toychat.ui.markup import Content, Html, join, table, tag
from toychat.ui.train.choices import ARCHITECTURE, FLAGS
from toychat.ui.train.jobs import Job
from toychat.ui.train.plot import badge
from toychat.ui.train.workshop import Trial

FLAG = re.compile(r"((?<![\w-])--[a-z][a-z-]*)", re.ASCII)
SCORES = {"accuracy": Message("accuracy"), "perplexity": Message("perplexity"), "loss": Message("loss")}


def flags_in(messages: Sequence[Message]) -> list[str]:
    return list(dict.fromkeys(flag for message in messages for flag in FLAG.findall(message.template)))


def sentences(messages: Sequence[Message]) -> Html:
    """The messages are written for the command line too, so this says which of their flags are only there."""
    if absent := [flag for flag in flags_in(messages) if flag not in FLAGS]:
        messages = [*messages, Message("Only the command line has {flags}.", flags=", ".join(absent))]
    return tag("div.sentences", (tag("p", _with_flags(say(message))) for message in messages))


def hint(message: Message) -> Html:
    return tag("p.muted", say(message), role="status")


def problem(message: Message) -> Html:
    return tag(
        "div.panel.problem", tag("h3", "⚠ ", say("That did not work")), sentences([message]), role="alert"
    )


def report(messages: Sequence[Message]) -> Html:
    return tag("div.panel.report", tag("h3", say("What was read")), sentences(messages))


def status(headline: str, detail: str = "", fraction: float | None = None) -> Html:
    """Only the headline is announced to a screen reader, since the rest changes all the time."""
    percent = None if fraction is None else round(100 * fraction, 1)
    fill = tag("div.fill", style=f"width:{100 if percent is None else percent}%")
    bar = tag("div.track", fill, role="progressbar", aria_label=headline, aria_valuenow=percent)
    return tag("div.status", tag("h3", tag("span", headline, role="status")), tag("p.muted", detail), bar)


def under_way(job: Job, ahead: Sequence[Job]) -> Html:
    if job.stage == "waiting" and ahead:
        wait = sum(other.order.options["seconds"] for other in ahead)
        wait -= ahead[0].progress.seconds if ahead[0].progress else 0
        return status(
            say("Waiting: you are number {place} in the queue", place=len(ahead)),
            say("about {seconds:,.0f} s, or less", seconds=max(wait, 1)),
            0,
        )
    if not (step := job.progress):
        return status(say("Preparing the data and the model"))
    if job.stage != "training" or job.stopping:
        return status(say("Scoring the best model so far"))
    detail = say(
        "step {step:,} · loss {loss:.3f} · about {seconds:,.0f} s left",
        step=step.step,
        loss=step.loss,
        seconds=step.seconds_left,
    )
    headlines = {"retrieval": say("Training the retriever"), "generator": say("Training the generator")}
    return status(headlines.get(step.lesson, say("Training")), detail, step.fraction)


def result(job: Job, name: str, notes: Sequence[Message]) -> Html:
    headline = say("{name} is ready", name=name)
    if job.stopped:
        headline = say("Stopped: {name} is the best model so far", name=name)
    return tag(
        "div.panel.result", tag("h3", "✓ ", headline), sentences([*job.summary, *notes]), role="status"
    )


def samples(job: Job) -> Html:
    if not job.samples:
        return join()
    title = say("Samples") if job.stage == "ended" else say("What it says just now")
    if job.order.task == "novel":
        shown = join(tag("p.continued", tag("b", prompt), output) for prompt, output in job.samples)
    else:
        rows = (tag("div", tag("dt", prompt), tag("dd", output)) for prompt, output in job.samples)
        shown = tag("dl.samples", rows)
    return tag("div.panel", tag("h3", title), shown)


def runs(trials: Sequence[Trial]) -> Html:
    if not trials:
        return join()
    rows = ([badge(trial.number), _model(trial), _score(trial)] for trial in reversed(trials))
    return table([say("Run"), say("Data and model"), say("Score")], rows)


def _model(trial: Trial) -> Content:
    parts = [
        say("{title}: {value}", title=choice.title, value=choice.caption(trial.settings[choice.name]))
        for choice in ARCHITECTURE
        if choice.name in trial.settings and trial.task in choice.tasks
    ]
    if trial.parameters:
        parts.append(say("{count:,} parameters", count=trial.parameters))
    return [trial.data, tag("small", (tag("span", part) for part in parts))]


def _score(trial: Trial) -> Content:
    if not trial.score:
        return "–"
    name, value, held_out = trial.score
    title = SCORES.get(name, name)
    kind = say("held-out {name}", name=title) if held_out else say("training {name}", name=title)
    return [value, tag("small", kind)]


def _with_flags(text: str) -> Content:
    return [tag("span.flag", part) if i % 2 else part for i, part in enumerate(FLAG.split(text))]
