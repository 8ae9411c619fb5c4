"""The Train tab, and the queue and the worker process behind it.

The worker imports this package too, and must not pay for Gradio.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import gradio as gr

    from toychat.ui.page import Page


def build(page: Page, tab: gr.Tab) -> None:
    from toychat.ui.train.tab import TrainTab

    TrainTab(page, tab)
