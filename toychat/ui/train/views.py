"""The parts of the Train tab that change, as HTML in the visitor's language."""

from __future__ import annotations

import re
from collections.abc import Sequence
from html import escape

from toychat.messages import Message
from toychat.ui.language import say
from toychat.ui.train.choices import ARCHITECTURE, FLAGS
from toychat.ui.train.jobs import Job
from toychat.ui.train.plot import badge
from toychat.ui.train.workshop import Trial

FLAG = re.compile(r"(?<![\w-])--[a-z][a-z-]*")
SCORES = {"accuracy": Message("accuracy"), "perplexity": Message("perplexity"), "loss": Message("loss")}


def flags_in(messages: Sequence[Message]) -> list[str]:
    return list(dict.fromkeys(flag for message in messages for flag in FLAG.findall(message.template)))


def sentences(messages: Sequence[Message]) -> str:
    """A list. The messages were written for the command line too, so it says which flags are only there."""
    absent = [flag for flag in flags_in(messages) if flag not in FLAGS]
    if absent:
        note = Message("Only the command line has {flags}.", flags=", ".join(absent))
        messages = [*messages, note]
    return f"<ul>{''.join(f'<li>{_text(message)}</li>' for message in messages)}</ul>"


def hint(message: Message) -> str:
    return f'<p class="hint">{_text(message)}</p>'


def problem(message: Message) -> str:
    title = say("That did not work")
    return f'<div class="card problem" role="alert"><b>⚠ {title}</b>{sentences([message])}</div>'


def report(messages: Sequence[Message]) -> str:
    return f'<div class="card report"><b>{say("What was read")}</b>{sentences(messages)}</div>'


def status(headline: str, detail: str = "", fraction: float | None = None) -> str:
    """Only the headline is announced to a screen reader, since the rest changes all the time."""
    value = "" if fraction is None else f' aria-valuenow="{100 * fraction:.0f}"'
    return (
        f'<div class="status"><b role="status">{headline}</b><span>{detail}</span>'
        f'<div class="bar" role="progressbar" aria-label="{headline}"{value}>'
        f'<div style="width:{1 if fraction is None else fraction:.1%}"></div></div></div>'
    )


def under_way(job: Job, ahead: Sequence[Job]) -> str:
    if job.stage == "waiting" and ahead:
        wait = sum(other.order.options["seconds"] for other in ahead)
        wait -= ahead[0].progress.seconds if ahead[0].progress else 0
        return status(
            say("Waiting: you are number {place} in the queue", place=len(ahead)),
            say("about {seconds:,.0f} s, or less", seconds=max(wait, 1)),
            0,
        )
    if job.stage == "finishing" or job.stopping:
        return status(say("Scoring the best model so far"))
    if not (step := job.progress):
        return status(say("Preparing the data and the model"))
    detail = say(
        "step {step:,} · loss {loss:.3f} · about {seconds:,.0f} s left",
        step=step.step,
        loss=step.loss,
        seconds=step.seconds_left,
    )
    headlines = {"retrieval": say("Training the retriever"), "generator": say("Training the generator")}
    return status(headlines.get(step.lesson, say("Training")), detail, step.fraction)


def result(job: Job, name: str, notes: Sequence[Message]) -> str:
    headline = (
        say("Stopped: {name} is the best model so far", name=name)
        if job.stopped
        else say("{name} is ready", name=name)
    )
    lines = sentences([*job.summary, *notes])
    return f'<div class="card result"><b role="status">✓ {escape(headline)}</b>{lines}</div>'


def samples(job: Job) -> str:
    if not job.samples:
        return ""
    arrow = "" if job.order.task == "novel" else " → "
    rows = "".join(
        f"<li><b>{escape(prompt)}</b>{arrow}{escape(output)}</li>" for prompt, output in job.samples
    )
    title = say("Samples") if job.stage == "ended" else say("What it says just now")
    return f'<div class="card samples {job.order.task}"><b>{title}</b><ul>{rows}</ul></div>'


def table(trials: Sequence[Trial]) -> str:
    if not trials:
        return ""
    head = "".join(
        f'<th scope="col">{title}</th>' for title in (say("Run"), say("Data and model"), say("Score"))
    )
    rows = "".join(
        f'<tr><th scope="row">{badge(trial.number)}</th>'
        f"<td>{escape(trial.data)}<small>{_settings(trial)}</small></td><td>{_score(trial)}</td></tr>"
        for trial in reversed(trials)
    )
    return f'<table class="trials"><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>'


def _settings(trial: Trial) -> str:
    parts = [
        say("{title}: {value}", title=choice.title, value=choice.caption(trial.settings[choice.name]))
        for choice in ARCHITECTURE
        if choice.name in trial.settings and trial.task in choice.tasks
    ]
    if trial.parameters:
        parts.append(say("{count:,} parameters", count=trial.parameters))
    return " · ".join(f"<span>{escape(part)}</span>" for part in parts)


def _score(trial: Trial) -> str:
    if not trial.score:
        return "–"
    name, value, held_out = trial.score
    title = SCORES.get(name, name)
    kind = say("held-out {name}", name=title) if held_out else say("training {name}", name=title)
    return f"{value}<small>{kind}</small>"


def _text(message: Message) -> str:
    return FLAG.sub(r'<span class="flag">\g<0></span>', escape(say(message)))
