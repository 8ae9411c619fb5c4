"""The HTTP API. Each endpoint returns what the command of its name prints with `--json`."""

from collections.abc import Callable
from typing import Any

import gradio as gr
from pydantic import Field

from toychat.messages import ToychatError
from toychat.options import Options, Predicting, Sampling, Stage, Writing
from toychat.tasks.records import record
from toychat.ui.events import explained
from toychat.ui.page import Page

PLAIN = ("text", "stage", "candidates")  # what a plain page tells


class Asking(Sampling):
    stage: Stage | None = None


class Searching(Options):
    beam: int = Field(
        default=5, ge=1, le=10
    )  # narrower than on the command line: visitors share the processor


CALLS: dict[str, tuple[str, type[Options]]] = {
    "chat": ("reply", Asking),
    "translate": ("translate", Searching),
    "nextword": ("predict", Predicting),
    "novel": ("write", Writing),
}


def build(page: Page) -> None:
    def use(model: str, text: str, options: dict | None = None) -> dict:
        """Ask any of this page's models by its name, with the options of its task."""
        if options and (page.serving.plain or not isinstance(options, dict)):
            raise ToychatError("This page takes no such options.")
        found = page.library.get(model)
        if found.task not in page.tasks:
            raise ToychatError("This page has no model {name}. Choose another.", name=repr(model))
        method, kind = CALLS[found.task]
        given = kind.parse(options or {}).model_dump(exclude_unset=True)
        result = getattr(found, method)(text, **given)
        return record(result, found.notes(text)) if page.insides else _plain(record(result))

    def default(task: str) -> Callable[[str], dict]:
        def ask(text: str) -> dict:
            """Ask this task's first model."""
            return use(page.library.entries(task)[0].name, text)

        return ask

    for task in page.tasks:
        gr.api(explained(default(task), quote=str), api_name=task)
    gr.api(explained(use, quote=str), api_name="use")


def _plain(result: dict[str, Any]) -> dict[str, Any]:
    if "candidates" in result:
        result["candidates"] = [{"word": candidate["word"]} for candidate in result["candidates"]]
    return {name: value for name, value in result.items() if name in PLAIN}
