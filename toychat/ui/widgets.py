"""Components that several tabs use."""

from collections.abc import Callable, Iterable
from functools import wraps
from pathlib import Path
from typing import Any

import gradio as gr
from gradio.processing_utils import save_bytes_to_cache
from gradio.utils import get_upload_folder

from toychat.messages import ToychatError
from toychat.ui.events import on, without_paths
from toychat.ui.language import say
from toychat.ui.markup import Html, join, tag

SCRIPT = Path(__file__).with_name("view.js").read_text("utf-8")


def view(value: str = "", name: str = "", script: str = SCRIPT, **options: Any) -> gr.HTML:
    """A place for what `markup` makes. It takes no room while it is empty."""
    return gr.HTML(value, js_on_load=script, apply_default_css=False, elem_classes=f"view {name}", **options)


def clicked(event: gr.EventData) -> str:
    """The value of the `chip` that was clicked."""
    return str(getattr(event, "value", ""))


def notes(messages: Iterable[str]) -> Html:
    return join(tag("p.note", say(message), role="status") for message in messages)


def live(triggers: Any, draw: Callable[..., list[Any]], inputs: Any, views: list[gr.HTML]) -> None:
    """Redraw some views as the visitor types. A mistake is told in the first, where it does not interrupt."""

    @wraps(draw)
    def redraw(*values: Any) -> Any:
        try:
            drawn = draw(*values)
        except ToychatError as error:
            drawn = [notes([without_paths(error.message)]), *[""] * (len(views) - 1)]
        return dict(zip(views, drawn, strict=True))

    on(triggers, redraw, inputs, views, trigger_mode="always_last")


def offer(name: str, data: bytes) -> str:
    """The path of a file for a DownloadButton. Gradio deletes it after an hour."""
    return save_bytes_to_cache(data, name, get_upload_folder())
