"""The whole page, and its server."""

import os
from importlib import import_module
from pathlib import Path

import gradio as gr
import torch
from starlette.middleware import Middleware
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from toychat.data.reading.limits import MEGABYTE
from toychat.messages import ToychatError
from toychat.options import TABS, TRAINING, Serving
from toychat.ui import api
from toychat.ui.language import label, labels
from toychat.ui.library import Library
from toychat.ui.markup import Html, tag
from toychat.ui.offline import OfflineBlocks, no_relaying
from toychat.ui.page import TITLES, Page
from toychat.ui.theme import theme
from toychat.ui.widgets import view

FOLDER = Path(__file__).parent
LOGO = FOLDER / "logo.svg"
HOUR = 3600
MAX_TEXT = 8 * MEGABYTE  # bytes that a request may hold beside an upload


def build(serving: Serving) -> gr.Blocks:
    library = Library(serving)
    shown = serving.shown({entry.task for entry in library.entries()})
    tasks = [name for name in shown if name in TRAINING]
    if tasks:
        library.keep(tasks)
    # Or Gradio tabulates its last 10,000 events after each one, for a report that is switched off.
    os.environ.setdefault("GRADIO_ANALYTICS_CACHE_FREQUENCY", str(10**12))
    title = serving.title or "toychat"
    with OfflineBlocks(title=title, analytics_enabled=False, delete_cache=(HOUR // 6, HOUR)) as blocks:
        with gr.Row(elem_classes="masthead"):
            view(tag("h1", None if serving.title else Html(LOGO.read_text("utf-8")), title))
            if not serving.title and not serving.plain:
                gr.Markdown(
                    label("Four classic text models to try, look inside and train"), elem_classes="muted"
                )
        newest = gr.State("")
        with gr.Tabs(overflow_behavior="wrap", elem_classes="alone" if len(shown) == 1 else None) as tabs:
            page = Page(serving, library, tasks, blocks, tabs, newest)
            panels = {name: gr.Tab(label(TITLES[name]), id=name, elem_id=name) for name in shown}
        for name in sorted(shown, key=TABS.index):  # the later ones refer to the earlier ones' pickers
            with panels[name] as tab:
                import_module(f"toychat.ui.{name}").build(page, tab)
        api.build(page)
        blocks.unload(library.forget)
    return blocks.queue(api_open=False, max_size=500, default_concurrency_limit=8)


def launch(serving: Serving, wait: bool = True) -> gr.Blocks:
    """Serve until Ctrl-C or, without `wait`, until the result is closed."""
    blocks, upload = build(serving), int(serving.max_megabytes * MEGABYTE)
    guards = [
        Middleware(no_relaying),
        Middleware(RequestBodyLimitMiddleware, max_body_size=upload + MAX_TEXT),
    ]
    torch.set_num_threads(1)  # each request has its own thread, and more would only be in each other's way
    try:
        blocks.launch(
            server_name=serving.host,
            server_port=serving.port,
            prevent_thread_lock=not wait,
            inbrowser=serving.browser,
            theme=theme(),
            css_paths=sorted(FOLDER.rglob("*.css")),
            head_paths=FOLDER / "head.html",
            favicon_path=LOGO,
            i18n=labels(),
            footer_links=[],
            max_file_size=upload,
            app_kwargs={"middleware": guards},
            max_threads=120,
            state_session_capacity=1000,
            ssr_mode=False,
            run_history=False,
            enable_monitoring=False,
        )
    except OSError as error:
        raise ToychatError(
            "The page cannot listen at that address. Choose another --port or --host. ({reason})",
            reason=str(error).partition(". ")[0],
        ) from None
    return blocks
