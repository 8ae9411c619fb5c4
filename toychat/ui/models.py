"""The Models tab."""

from pathlib import Path
from typing import Any, cast

import gradio as gr

from toychat.hub.card import quoted, show_score
from toychat.messages import Message
from toychat.tasks.model import check_text
from toychat.ui.events import on
from toychat.ui.language import label, say, say_stored
from toychat.ui.library import Entry
from toychat.ui.markup import Content, Html, section, table, tag
from toychat.ui.page import TITLES, Page, description
from toychat.ui.widgets import offer, view

SCORES = {
    "loss": Message("Loss (nats a token)"),
    "perplexity": Message("Perplexity"),
    "accuracy": Message("Accuracy"),
    "unknown_rate": Message("Unknown tokens"),
}


def build(page: Page, tab: gr.Tab) -> None:
    intro = label(
        "Each model is a small folder of weights, with a card that says what it learnt from and how well it "
        "does. Download one to use it from Python or the command line."
    )
    with page.frame(None, intro) as picker:
        summary = view(name="summary")
        with gr.Row(elem_classes="actions"):
            use = gr.Button(label("Try this model"), variant="primary", size="md", visible=bool(page.tasks))
            download = gr.DownloadButton(label("Download the zip"), size="md", visible=page.insides)
        card = view()
        if page.serving.hub and page.insides:
            with cast(gr.Column, picker.parent), gr.Accordion(label("Load from Hugging Face"), open=False):
                _from_hub(page)

    def show(name: str | None) -> Any:
        if name is None:
            return gr.skip()
        entry = page.library.entry(name)
        drawn = {summary: _summary(entry), use: gr.Button(interactive=entry.task in page.tasks)}
        return drawn | {card: _card(entry), download: _zipped(entry)} if page.insides else drawn

    def go(name: str) -> dict[Any, Any]:
        task = page.library.entry(name).task
        return (
            {page.tabs: gr.Tabs(selected=task), page.pickers[task]: name} if task in page.tasks else gr.skip()
        )

    on(page.opening(tab, picker), show, picker, [summary, card, use, download], trigger_mode="always_last")
    on(use.click, go, picker, [page.tabs, *page.pickers.values()])


def _from_hub(page: Page) -> None:
    with gr.Row(elem_classes="entry"):
        repo = gr.Textbox(label=label("Hub id"), placeholder="owner/name", container=False, max_lines=1)
        go = gr.Button(label("Load"))
    gr.Markdown(
        label("Public toychat models only. The model stays yours until you close this page."),
        elem_classes="muted",
    )

    def pull(repo: str | None) -> str:
        return page.library.pull(check_text(repo or "").strip())

    on(
        [repo.submit, go.click],
        pull,
        repo,
        page.newest,
        concurrency_limit=1,
        show_progress="minimal",
        show_progress_on=repo,
    )


def _zipped(entry: Entry) -> str:
    if not (entry.download and Path(entry.download).exists()):
        entry.download = offer(f"{entry.name}.zip", entry.checkpoint().zipped())
    return entry.download


def _summary(entry: Entry) -> Html:
    about = entry.about
    facts = {
        say("Task"): say(TITLES[entry.task]),
        say("Parameters"): f"{about.parameters:,}",
        say("Size"): f"{entry.size / 1e6:.1f} MB" if entry.size > 1e5 else f"{entry.size / 1e3:.0f} kB",
        say("Trained for"): say("{seconds:,.0f} s", seconds=about.seconds),
    }
    listed = (tag("div", tag("dt", name), tag("dd", value)) for name, value in facts.items())
    return tag("div.panel", tag("h2", entry.name), tag("p", say(description(entry))), tag("dl.facts", listed))


def _card(entry: Entry) -> Html:
    """Drawn from the config and not from the Markdown card, which could fetch a stranger's images."""
    about = entry.about
    source = quoted(entry.name if entry.shipped else f"{entry.name}.zip")
    usage = f"import toychat\n\nmodel = toychat.load({source})\n{about.usage}"
    licence = say("Licence: {licence}", licence=about.license or Message("not stated"))
    samples = (tag("div", tag("dt", prompt), tag("dd", output)) for prompt, output in about.samples)
    return tag(
        "div.card",
        _scores(entry),
        section(say("Samples"), "", tag("dl.samples", samples)),
        section(
            say("Data"), "", tag("p", say_stored(about.data)), tag("p.muted", about.credit), tag("p", licence)
        ),
        section(say("Limits"), "", tag("ul", (tag("li", say_stored(limit)) for limit in about.limits))),
        section(say("Use it"), "", tag("pre", usage, tabindex=0)),
        section(say("How it was trained"), say_stored(about.hardware), tag("pre", about.command, tabindex=0)),
    )


def _scores(entry: Entry) -> Content:
    about = entry.about
    rows = {
        say("This model"): about.scores,
        **{say_stored(name): scores for name, scores in about.baselines.items()},
    }
    names = list(dict.fromkeys(name for scores in rows.values() for name in scores))
    cells = (
        [title, *(show_score(name, scores[name]) if name in scores else "" for name in names)]
        for title, scores in rows.items()
    )
    measured = say("Measured on {data}.", data=say_stored(about.scored_on))
    caveat = (
        None
        if about.held_out
        else tag("p.note", say("There is no held-out score: these show recall, not skill on new input."))
    )
    head = ["", *(say(SCORES[name]) if name in SCORES else name for name in names)]
    return section(say("Scores"), measured, table(head, cells), caveat) if names else None
