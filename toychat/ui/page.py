"""What every tab is built with."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import gradio as gr
from gradio.events import Dependency

from toychat.messages import Message
from toychat.options import Serving
from toychat.ui.drawings import chips
from toychat.ui.events import on
from toychat.ui.examples import examples, first_example
from toychat.ui.language import label, say
from toychat.ui.library import Entry, Library
from toychat.ui.widgets import view

TITLES = {
    "chat": Message("Chat"),
    "translate": Message("Translate"),
    "nextword": Message("Next word"),
    "novel": Message("Novel"),
    "train": Message("Train"),
    "models": Message("Models"),
}

# Runs in the browser, so that what the visitor typed while the server was asked is never replaced.
SWAP = "(text, [old, next]) => text === old ? next : text"


@dataclass
class Page:
    serving: Serving
    library: Library
    tasks: list[str]  # those that have a tab
    blocks: gr.Blocks
    tabs: gr.Tabs  # output `gr.Tabs(selected=name)` here to go to a tab
    newest: gr.State  # output the name from `library.add` here, and the pickers offer and choose that model
    pickers: dict[str, gr.Radio] = field(default_factory=dict)  # of the tasks' tabs

    @property
    def insides(self) -> bool:
        return not self.serving.plain

    def opening(self, tab: gr.Tab, picker: gr.Radio) -> list[Any]:
        """The triggers for drawing a tab: it comes into view, or its model changes."""
        return [tab.select, picker.change]

    @contextmanager
    def frame(self, task: str | None, intro: Any) -> Iterator[gr.Radio]:
        """A tab's layout: its introduction, then the picker beside whatever is built inside."""
        if self.insides:
            gr.Markdown(intro, elem_classes="intro")
        with gr.Row(elem_classes="frame"):
            with gr.Column(elem_classes="side" if self._has_choice(task) else "side gone"):
                picker = self.picker(task)
            if task:
                self.pickers[task] = picker
            with gr.Column(elem_classes="work"):
                yield picker

    def _has_choice(self, task: str | None) -> bool:
        return self.insides or len(self.library.entries(task)) > 1 or "train" in (self.serving.tabs or "")

    def picker(self, task: str | None) -> gr.Radio:
        """A choice among the models for a task, each with what it does."""

        def offer(newest: str) -> Any:
            entries = self.library.entries(task)
            if newest not in [entry.name for entry in entries]:
                return gr.skip()
            return gr.Radio(choices=[(say(_caption(entry)), entry.name) for entry in entries], value=newest)

        entries = self.library.entries(task)
        picker = gr.Radio(
            [(str(label(_caption(entry))), entry.name) for entry in entries],
            value=entries[0].name if entries else None,
            label=label("Model"),
            container=False,
            elem_classes="picker",
        )
        on(self.newest.change, offer, self.newest, picker)
        return picker

    def first_example(self, task: str) -> str:
        return first_example(self.library.entries(task)[0])

    def examples(self, tab: gr.Tab, picker: gr.Radio, box: gr.Textbox) -> tuple[gr.HTML, Dependency]:
        """The chosen model's examples as buttons. In the box, they take the place of another model's.

        Returns the buttons, and the event after which the box fits the model.
        """

        def show(name: str, text: str) -> tuple[Any, list[str]]:
            entry = self.library.entry(name)
            others = {text for other in self.library.entries(entry.task) for text in examples(other)}
            stale = text in others and text not in examples(entry)
            return chips(say("Try"), examples(entry)), [text, first_example(entry) if stale else text]

        buttons, swap = view(name="examples"), gr.JSON(visible=False)
        shown = on(
            self.opening(tab, picker), show, [picker, box], [buttons, swap], trigger_mode="always_last"
        )
        return buttons, shown.success(None, [box, swap], box, js=SWAP)


def description(entry: Entry) -> str:
    """A shipped model's description can be translated; any other is its owner's text."""
    return Message(entry.about.description) if entry.shipped else entry.about.description


def _caption(entry: Entry) -> Message:
    return Message("{name}\n{description}", name=entry.name, description=description(entry))
