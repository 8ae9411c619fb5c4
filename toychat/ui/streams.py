"""Text that appears bit by bit, and the button that stops it."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

import gradio as gr

from toychat.ui.events import on
from toychat.ui.language import label

T = TypeVar("T")

PAUSE = 0.06  # seconds between two updates: the models write faster than the eye can follow


@dataclass
class Stream:
    """One visitor's stream in one tab. Starting another ends the one before."""

    number: int = 0
    stopped: bool = False

    def start(self) -> int:
        self.number, self.stopped = self.number + 1, False
        return self.number

    def stop(self) -> None:
        self.stopped = True

    def paced(self, number: int, updates: Iterable[T]) -> Iterator[T]:
        due = 0.0
        for update in updates:
            time.sleep(max(0, due - time.monotonic()))
            if self.stopped or number != self.number:
                return
            due = time.monotonic() + PAUSE
            yield update


def stop_button(stream: gr.State, **options: Any) -> gr.Button:
    """It is enabled by the stream's handler, for as long as that runs."""
    button = gr.Button(label("Stop"), interactive=False, **options)
    on(button.click, lambda stream: stream.stop(), stream)
    return button
