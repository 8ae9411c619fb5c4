"""The Train tab's controls, and where they stand."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

import gradio as gr
from gradio.components import Component

from toychat.data.reading.limits import MEGABYTE
from toychat.messages import Message
from toychat.options import TRAINING
from toychat.ui.language import label, say
from toychat.ui.page import TITLES, Page
from toychat.ui.train.choices import (
    ARCHITECTURE,
    ARCHITECTURE_FLAGS,
    AUTO,
    ENCODING,
    EXAMPLES,
    FORMATS,
    MAX_COLUMNS,
    READING,
    READING_FLAGS,
    TABLES,
    Choice,
)
from toychat.ui.train.workshop import MAX_PASTED
from toychat.ui.widgets import view

DEFAULT_SECONDS = 30
SOURCES = {"example": Message("Example"), "upload": Message("Upload"), "paste": Message("Paste")}


class Form:
    def __init__(self, page: Page) -> None:
        self.serving = page.serving
        self.tasks = page.tasks or list(TRAINING)
        self.first = "translate" if "translate" in self.tasks else self.tasks[0]
        self.menus: dict[Choice, gr.Dropdown] = {}
        gr.Markdown(
            label(
                "Train a model from nothing, on an example or on your own text, and watch its loss fall. "
                "Only you can see it, and it is gone when you close or reload this page."
            ),
            elem_classes="intro",
        )
        with gr.Row(elem_classes="halves"):
            with gr.Column(scale=2, min_width=300):
                self._data()
            with gr.Column(scale=3, min_width=300):
                self._training()
                self._board()

    def _data(self) -> None:
        tasks = {task: TITLES[task] for task in self.tasks}
        self.task = gr.Radio(
            _choices(tasks), value=self.first, label=label("What to learn"), elem_classes="tasks"
        )
        self.source = gr.Radio(
            _choices(SOURCES),
            value="example",
            label=label("What to learn from"),
            info=label(FORMATS[self.first]),
            elem_classes="segments",
        )
        self.examples = {
            task: gr.Radio(
                _choices({place: example.title for place, example in enumerate(EXAMPLES[task])}),
                value="0",
                label=label("Which example"),
                show_label=False,
                visible=task == self.first,
                elem_classes="stacked",
            )
            for task in self.tasks
        }
        self.pasted = gr.Textbox(
            label=label("Your text"),
            placeholder=label(
                "Paste or type here. For pairs: one on each line, with a tab or a comma between."
            ),
            show_label=False,
            lines=6,
            max_lines=6,
            max_length=MAX_PASTED,
            visible=False,
        )
        self.upload = gr.File(
            label=label("Your files, up to {limit:g} MB", limit=self.serving.max_megabytes),
            file_count="multiple",
            height=170,
            visible=False,
            elem_id="train-upload",
        )
        self.oversize = gr.HTML(
            js_on_load=Path(__file__).with_name("oversize.js").read_text("utf-8"),
            limit=self.serving.max_megabytes * MEGABYTE,
            visible="hidden",
        )
        self.report = view(elem_id="train-report")
        with gr.Accordion(label("How to read the file"), open=False, visible=False) as self.reading, gr.Row():
            self._menus(READING)
            self.columns = gr.Textbox(
                label=label("Input and output columns"),
                info="`--columns`",
                placeholder="2,3",
                max_lines=1,
                max_length=MAX_COLUMNS,
                visible=self.first in TABLES,
            )

    def _training(self) -> None:
        with gr.Accordion(label("Architecture and training options"), open=False) as self.options, gr.Row():
            self._menus(ARCHITECTURE)
        cap = self.serving.train_seconds
        self.seconds = gr.Slider(
            1 if cap > 1 else 0,
            cap,
            min(DEFAULT_SECONDS, cap),
            step=1,
            label=label("Time, in seconds"),
            info=label("It ends sooner when there is nothing more to learn."),
            buttons=[],
        )
        with gr.Row():
            self.start = gr.Button(label("Start training"), variant="primary", scale=2, min_width=140)
            self.stop = gr.Button(label("Stop"), interactive=False, min_width=100)

    def _board(self) -> None:
        self.status = view(elem_id="train-status")
        with gr.Row(visible=False, elem_classes="actions") as self.actions:
            self.use = gr.Button(label("Try this model"), variant="primary", size="md")
            self.download = gr.DownloadButton(
                label("Download the zip"), size="md", visible=not self.serving.plain
            )
        self.plot = view(elem_id="train-plot")
        self.samples = view(elem_id="train-samples")
        self.table = view(elem_id="train-runs")
        self.clear = gr.Button(label("Clear the plot"), size="sm", visible=False, elem_classes="aside")

    def _menus(self, choices: list[Choice]) -> None:
        for choice in choices:
            self.menus[choice] = gr.Dropdown(
                _choices({AUTO: Message("automatic"), **choice.captions}),
                value=AUTO,
                label=label(choice.title),
                info=f"`{choice.flag}`",
                filterable=False,
                visible=self.first in choice.tasks,
                min_width=140,
            )

    @property
    def inputs(self) -> set[Component]:
        fields = {self.task, self.source, self.pasted, self.columns, self.seconds}
        return {*fields, *self.examples.values(), *self.menus.values()}

    def picked(self, values: Mapping[Any, Any]) -> dict[str, object]:
        """What the menus say, by the names of their options."""
        return {choice.name: values[menu] for choice, menu in self.menus.items()} | {
            "columns": values[self.columns]
        }

    def arranged(self, task: str, source: str) -> dict[Any, Any]:
        """Show the controls that matter for a task and a source, and no others."""
        shown: dict[Any, bool] = {
            **{radio: source == "example" and name == task for name, radio in self.examples.items()},
            **{menu: task in choice.tasks for choice, menu in self.menus.items()},
            self.menus[ENCODING]: source == "upload",
            self.pasted: source == "paste",
            self.upload: source == "upload",
            self.columns: task in TABLES,
            self.reading: source == "upload" or (source == "paste" and task in TABLES),
        }
        updates = {control: gr.update(visible=visible) for control, visible in shown.items()}
        return updates | {self.source: gr.update(info=say(FORMATS[task]))}

    def unfolded(self, flags: Collection[str]) -> dict[Any, Any]:
        """Open the panels that hold the controls for some flags."""
        panels = {self.reading: READING_FLAGS, self.options: ARCHITECTURE_FLAGS}
        return {panel: gr.update(open=True) for panel, held in panels.items() if held & set(flags)}


def _choices(captions: Mapping[Any, str]) -> list[tuple[str, str]]:
    return [
        (str(label(caption)) if isinstance(caption, Message) else caption, str(value))
        for value, caption in captions.items()
    ]
