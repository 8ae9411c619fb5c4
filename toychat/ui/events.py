"""How handlers are joined to the page."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial, wraps
from html import escape
from pathlib import Path
from typing import Any

import gradio as gr
from gradio.events import Dependency

from toychat.messages import Message, ToychatError
from toychat.ui.language import say

PLACES = {"where", "file", "folder", "path"}  # the placeholders that may hold a path


def on(
    triggers: Any, handler: Callable[..., Any], inputs: Any = None, outputs: Any = None, **options: Any
) -> Dependency:
    """As `gr.on`, but no part of the API, and a ToychatError is shown in the visitor's language.

    The trigger may also be another event, which the handler then follows.
    """
    name = (
        f"{handler.__module__.rpartition('.')[2]}_{handler.__name__.strip('<>')}"  # unlike any of the API's
    )
    options = {"api_name": name, "api_visibility": "private", "show_progress": "hidden", **options}
    listen = triggers.then if isinstance(triggers, Dependency) else partial(gr.on, triggers)
    return listen(explained(handler), inputs, outputs, **options)


def explained(handler: Callable[..., Any], quote: Callable[[str], str] = escape) -> Callable[..., Any]:
    """Gradio shows an error's message as HTML, hence `quote`."""

    @contextmanager
    def explaining() -> Iterator[None]:
        try:
            yield
        except ToychatError as error:
            raise gr.Error(quote(say(without_paths(error.message))), print_exception=False) from None

    @wraps(handler)
    def call(*values: Any) -> Any:
        with explaining():
            return handler(*values)

    @wraps(handler)
    def stream(*values: Any) -> Iterator[Any]:
        with explaining():
            yield from handler(*values)

    return stream if inspect.isgeneratorfunction(handler) else call


def without_paths(message: Message) -> Message:
    """Where a file lies on the server is none of a visitor's business."""
    places = {name: Path(str(message.values[name])) for name in message.values.keys() & PLACES}
    names = {name: path.name for name, path in places.items() if path.is_absolute()}
    return Message(message.template, **message.values | names)
