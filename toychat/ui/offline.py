"""Gradio fetches any web address that a request names as a file. This page has no use for that."""

import re
from typing import Any

import gradio as gr
from gradio_client.utils import is_file_obj, is_http_url_like, traverse
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from toychat.ui.language import say


class OfflineBlocks(gr.Blocks):
    """Refuses an address that is sent in place of an input, which would be downloaded at any size."""

    async def preprocess_data(self, block_fn: Any, inputs: list[Any], *more: Any, **named: Any) -> Any:
        traverse(inputs, _refuse_address, is_file_obj)
        return await super().preprocess_data(block_fn, inputs, *more, **named)


def _refuse_address(file: dict[str, Any]) -> None:
    if is_http_url_like(file["path"]):
        raise gr.Error(say("This page fetches no web addresses. Upload the file."), print_exception=False)


def no_relaying(app: ASGIApp) -> ASGIApp:
    """Middleware, without which /gradio_api/file=ADDRESS would relay any site through the host."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        relayed = scope["type"] == "http" and re.search("https?://", scope["path"], re.I)
        await (Response(status_code=403) if relayed else app)(scope, receive, send)

    return guarded
