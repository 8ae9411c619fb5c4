"""A real server and a real browser. Any test fails on a console error or a request to an outside host."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from toychat.messages import Message
from toychat.ui.language import translate
from toychat.ui.page import TITLES

ROOT = Path(__file__).parents[2]
LOCALES = {"en": "en-US", "zh": "zh-CN"}
PATIENCE = 60  # seconds, for a busy machine


class Visitor:
    """A browser tab. Its methods take the English on the page, whichever language it shows."""

    def __init__(self, page, language):
        self.page, self.language, self.faults = page, language, []
        page.on("console", lambda entry: entry.type == "error" and self.faults.append(entry.text))
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.route(lambda url: urlsplit(url).hostname not in ("127.0.0.1", None), self._refuse)

    def _refuse(self, route):
        self.faults.append(f"a request to {route.request.url}")
        route.abort()

    def say(self, template, **values):
        return translate(Message(template, **values), self.language)

    def open(self, tab):
        """Go to a tab by its name in `--tabs`, and return its panel."""
        self.page.get_by_role("tab", name=self.say(TITLES[tab]), exact=True).click()
        return self._drawn(self.page.locator(f"#{tab}"))

    def button(self, text):
        return self.page.get_by_role("button", name=self.say(text), exact=True)

    def field(self, text):
        fields = self.page.locator(":is(input, textarea):not(.picker *):visible")
        return self.page.get_by_label(self.say(text)).and_(fields).first

    def unfold(self, text):
        """Open an accordion."""
        heading = self.page.get_by_role("button", name=self.say(text))
        heading.click()
        self._drawn(heading.locator("+ [data-testid=accordion-content]"))

    def _drawn(self, panel):
        """A frame after Gradio first draws a panel, it resets its fields, which undoes any typing so far."""
        panel.locator(".block").first.wait_for(state="attached")
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        return panel

    def pick(self, model):
        self.page.locator(f".picker label:visible:has(input[value='{model}'])").click()

    @property
    def toast(self):
        return self.page.locator(".toast-body").first


@contextmanager
def serving(folder, *flags, **variables):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    log = folder / "server.log"
    command = [sys.executable, "app.py", "--port", str(port), *map(str, flags)]
    variables = os.environ | {"GRADIO_TEMP_DIR": str(folder), "PYTHONUNBUFFERED": "1", **variables}
    with (
        log.open("wb") as out,
        subprocess.Popen(command, cwd=ROOT, env=variables, stdout=out, stderr=out) as app,
    ):
        try:
            deadline = time.monotonic() + 3 * PATIENCE
            while f":{port}".encode() not in log.read_bytes():
                assert app.poll() is None and time.monotonic() < deadline, log.read_text("utf-8")
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}"
        finally:
            app.kill()
    assert "Traceback" not in log.read_text("utf-8"), log.read_text("utf-8")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The address of the page as `python app.py` serves it."""
    with serving(tmp_path_factory.mktemp("server")) as url:
        yield url


@pytest.fixture(scope="module")
def serve(tmp_path_factory):
    """serve(*flags, **variables) starts another page, for the rest of the module, and returns its address."""
    with ExitStack() as stack:
        yield lambda *flags, **variables: stack.enter_context(
            serving(tmp_path_factory.mktemp("server"), *flags, **variables)
        )


@pytest.fixture(scope="session")
def chromium():
    missing = pytest.fail if os.environ.get("CI") else pytest.skip
    try:
        from playwright.sync_api import expect, sync_playwright
    except ImportError:
        missing("The browser tests need playwright: pip install playwright")
    with sync_playwright() as playwright:
        paths = map(shutil.which, ("chromium", "chromium-browser", playwright.chromium.executable_path))
        if not (path := next(filter(None, paths), None)):
            missing("The browser tests need Chromium: playwright install chromium")
        expect.set_options(timeout=PATIENCE * 1000)
        with playwright.chromium.launch(executable_path=path) as browser:
            yield browser


@pytest.fixture
def visit(chromium):
    """visit(url, language, **options) is a new Visitor. The options are those of playwright's contexts."""
    visitors = []

    def visit(url, language="en", **options):
        page = chromium.new_context(locale=LOCALES.get(language, language), **options).new_page()
        page.set_default_timeout(PATIENCE * 1000)
        visitors.append(Visitor(page, language))
        page.goto(url)
        page.locator(".tabitem").first.wait_for(state="attached")
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.page.context.close()
    assert not [fault for visitor in visitors for fault in visitor.faults]


@pytest.fixture(params=LOCALES)
def visitor(visit, server, request):
    """A visitor to the default page. A test that takes one runs once in each language."""
    return visit(server, request.param)
