"""What every tab is built with."""

from dataclasses import dataclass
from typing import Any

import gradio as gr

from toychat.messages import Message
from toychat.options import Serving
from toychat.ui.events import on
from toychat.ui.language import label, say
from toychat.ui.library import Entry, Library

TITLES = {
    "chat": Message("Chat"),
    "translate": Message("Translate"),
    "nextword": Message("Next word"),
    "novel": Message("Novel"),
    "train": Message("Train"),
    "models": Message("Models"),
}


@dataclass
class Page:
    serving: Serving
    library: Library
    tasks: list[str]  # those that have a tab
    blocks: gr.Blocks
    tabs: gr.Tabs  # output `gr.Tabs(selected=name)` here to go to a tab
    newest: gr.State  # output the name from `library.add` here, and the pickers offer and choose that model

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


def description(entry: Entry) -> str:
    """A shipped model's description can be translated; any other is its owner's text."""
    return Message(entry.about.description) if entry.shipped else entry.about.description


def _caption(entry: Entry) -> Message:
    return Message("{name}\n{description}", name=entry.name, description=description(entry))
