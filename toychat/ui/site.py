"""The whole page, and its server."""

from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import gradio as gr

from toychat.options import TRAINING, Serving
from toychat.ui.language import label, labels
from toychat.ui.library import Library
from toychat.ui.page import TITLES, Page


def build(serving: Serving) -> gr.Blocks:
    library = Library(serving)
    shown = serving.shown({entry.task for entry in library.entries()})
    tasks = [name for name in shown if name in TRAINING]
    with gr.Blocks(
        title=serving.title or "toychat", analytics_enabled=False, delete_cache=(600, 3600)
    ) as blocks:
        newest = gr.State("")
        with gr.Tabs() as tabs:
            page = Page(serving, library, tasks, blocks, tabs, newest)
            for name in shown:
                with gr.Tab(label(TITLES[name]), id=name, elem_id=name) as tab:
                    if find_spec(f"toychat.ui.{name}"):
                        import_module(f"toychat.ui.{name}").build(page, tab)
        blocks.unload(library.forget)
    return blocks.queue(api_open=False, max_size=500, default_concurrency_limit=8)


def launch(serving: Serving) -> None:
    build(serving).launch(
        server_name=serving.host,
        server_port=serving.port,
        inbrowser=serving.browser,
        i18n=labels(),
        css_paths=sorted(Path(__file__).parent.rglob("*.css")),
        max_file_size=int(serving.max_megabytes * 2**20),
        footer_links=[],
        ssr_mode=False,
        run_history=False,
        enable_monitoring=False,
    )
