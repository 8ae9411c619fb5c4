"""Installs toychat in each way that its users do, outside the checkout, and uses it.

This makes four environments, so it takes minutes and several GB, and is no part of the test suite. Run it
with the Python that runs the tests. It takes pytest's options: `python .ci/installs.py -k zero`.
"""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import threading
import time
import venv
import zipfile
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from gradio_client import Client
from huggingface_hub import SpaceCard
from playwright.sync_api import expect

ROOT = Path(__file__).resolve().parents[1]
FAQ = "question,answer\nWhen do you open?,At nine.\nDo you deliver?,On Fridays.\n"
# What a Space's builder adds to the command that installs the requirements, by users' build logs.
BUILDER = ["gradio[oauth,mcp]=={sdk_version}", "uvicorn>=0.14.0", "websockets>=10.4", "spaces"]
ZERO_TORCH = "torch<=2.13.0"
# The `spaces` package expects three things of torch that a CPU build lacks. Then it feigns a GPU as usual.
AS_IF_CUDA = """
import runpy, torch
if not torch.version.cuda:
    torch.version.cuda, torch._C._cuda_init, torch.cuda._is_in_bad_fork = "12.8", None, bool
runpy.run_path("app.py", run_name="__main__")
"""
VARIABLES = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | {
    "HF_HUB_OFFLINE": "1",
    "PYTHONUNBUFFERED": "1",
    "GRADIO_SERVER_NAME": "127.0.0.1",
}


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, env=VARIABLES, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@contextmanager
def environment(folder, *requirements):
    """The programs' folder of a new environment."""
    venv.create(folder, with_pip=True)
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    try:
        run(programs / "python", "-m", "pip", "install", "--no-compile", *requirements)
        yield programs
    finally:
        shutil.rmtree(folder)


@contextmanager
def serving(command, cwd, **variables):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    log = cwd.with_name("server.log")
    variables = VARIABLES | {"GRADIO_SERVER_PORT": str(port), **variables}
    with (
        log.open("wb") as out,
        subprocess.Popen(command, cwd=cwd, env=variables, stdout=out, stderr=out) as app,
    ):
        try:
            deadline = time.monotonic() + 300
            while f":{port}".encode() not in log.read_bytes():
                assert app.poll() is None and time.monotonic() < deadline, log.read_text("utf-8")
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}"
        finally:
            app.kill()
    told = log.read_text("utf-8")
    # Python may complain, harmlessly, when it collects Gradio's spare event loops.
    assert told.count("Traceback") == told.count("ignored in: <function BaseEventLoop.__del__"), told


def call(url, task, text):
    return Client(url, verbose=False).predict(text, api_name=f"/{task}")


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder): hash(path.read_bytes()) for path in files}


@pytest.fixture(scope="session")
def source(tmp_path_factory):
    """A git repository of the checkout as it stands, committed or not."""
    folder = tmp_path_factory.mktemp("source")
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split(
        "\0"
    ):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    author = ["-c", "user.name=toychat", "-c", "user.email=toychat@example.invalid"]
    for words in (["init"], ["add", "."], [*author, "commit", "-m", "The checkout"]):
        run("git", *words, cwd=folder)
    return folder


@pytest.fixture
def work(tmp_path):
    """A user's folder, with a shop's FAQ in it."""
    folder = tmp_path / "my 文件"
    folder.mkdir()
    (folder / "faq.csv").write_text(FAQ, "utf-8")
    return folder


@pytest.fixture
def zerogpu():
    """Stands in for the ZeroGPU service, and lists what it is told."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            told.append(self.path)
            self.send_response(200)
            self.end_headers()

    told = []
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", told
        server.shutdown()


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_the_installed_package(way, source, work, tmp_path):
    package = f"git+{source.as_uri()}"
    if way == "wheel":
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, source)
        (package,) = tmp_path.glob("*.whl")
    with environment(tmp_path / "env", package, "--constraint", source / "requirements.txt") as programs:
        (installed,) = programs.parent.rglob("site-packages/toychat")
        toychat, before = programs / "toychat", contents(installed)
        for task, prompt in {"chat": "你好", "translate": "cat", "nextword": "i am", "novel": "宝玉"}.items():
            result = json.loads(run(toychat, task, prompt, "--json", cwd=work))
            assert result.get("text") or result["candidates"]
        run(toychat, "train", "novel", "--preset", "tutorial", "--steps", "2", "--out", "mine", cwd=work)

        run(toychat, "deploy", "ada/demo", "--dry-run", "staged", cwd=work)
        run(sys.executable, "-m", "toychat", "deploy", "ada/demo", "--dry-run", work / "same", cwd=source)
        assert contents(work / "staged") == contents(work / "same")
        assert contents(work / "staged/checkpoints") == contents(source / "checkpoints")

        with serving([toychat, "app"], work) as url:
            assert call(url, "chat", "hello")["text"]
        assert contents(installed) == before


@pytest.mark.parametrize("hardware", ["cpu-basic", "zero-a10g"])
def test_a_space(hardware, source, work, zerogpu, visit, tmp_path):
    def toychat(*words):
        run(sys.executable, "-m", "toychat", *words, cwd=source)

    whole, shop = work / "whole", work / "shop"
    deploy = ["deploy", "ada/demo", "--hardware", hardware, "--dry-run"]
    toychat(*deploy, whole)
    toychat("train", "chat", work / "faq.csv", "--steps", "20", "--out", work / "bot")
    toychat(*deploy, shop, "--model", work / "bot", "--plain", "--title", "Ada's shop")

    card = SpaceCard((whole / "README.md").read_text("utf-8")).data.to_dict()
    added = [requirement.format(**card) for requirement in BUILDER]
    variables = {"SYSTEM": "spaces", "SPACE_ID": "ada/demo", "CPU_CORES": "2", "GRADIO_SSR_MODE": "True"}
    service, told = zerogpu
    arguments = [card["app_file"]]
    if hardware == "zero-a10g":
        added, arguments = [*added, ZERO_TORCH], ["-c", AS_IF_CUDA]
        variables |= {"SPACES_ZERO_GPU": "true", "SPACES_ZERO_DEVICE_API_URL": service}
    alone = shutil.copy(whole / "requirements.txt", tmp_path)
    with environment(tmp_path / "env", "--requirement", alone, *added) as programs:
        start = [programs / "python", *arguments]
        with serving(start, whole, **variables) as url:
            use_each_tab(visit(url))
        with serving(start, shop, **variables) as url:
            visitor = visit(url)
            expect(visitor.page.get_by_role("heading", name="Ada's shop")).to_be_visible()
            ask(visitor, "Message", "do you deliver", "Send")
            expect(visitor.page.get_by_text("On Fridays.")).to_be_visible()
            expect(visitor.page.get_by_text("Look inside")).to_be_hidden()
            assert "score" not in call(url, "chat", "do you deliver")
            leave(visitor)
        with serving(start, source, **variables) as url:  # the repository as it stands
            assert call(url, "translate", "cat")["text"] == "猫"
    assert told == ["/startup-report"] * 3 * (hardware == "zero-a10g")


def ask(visitor, field, text, button=None):
    visitor.field(field).fill(text)
    if button:
        visitor.button(button).click()


def leave(visitor):
    """On a Space, Gradio adds the Hub's header, whose requests were blocked. Those are no faults."""
    visitor.page.close()
    header = re.compile(r"fonts\.googleapis\.com|huggingface\.co/api/|ERR_FAILED|Space not found")
    visitor.faults[:] = [fault for fault in visitor.faults if not header.search(fault)]


def use_each_tab(visitor):
    panel = visitor.open("chat")
    ask(visitor, "Message", "What is your name?", "Send")
    expect(panel).to_contain_text(re.compile(r"What is your name\?.*toychat", re.DOTALL))

    panel = visitor.open("translate")
    ask(visitor, "Word", "dog", "Translate")
    expect(panel).to_contain_text("狗")

    panel = visitor.open("nextword")
    ask(visitor, "Text so far", "Thank you very ")
    expect(panel.locator(".block.suggestions")).to_contain_text("much")

    story = visitor.open("novel").locator(".story textarea")
    expect(story).not_to_be_empty()  # the tab writes an example when it opens
    expect(story).to_be_enabled()
    ask(visitor, "Beginning", "黛玉笑道", "Write")
    expect(story).to_have_value(re.compile("黛玉笑道.{100}", re.DOTALL))

    panel = visitor.open("train")
    panel.get_by_role("spinbutton").fill("2")
    visitor.button("Start training").click()
    expect(visitor.button("Try this model")).to_be_visible()

    panel = visitor.open("models")
    expect(panel).to_contain_text("Licence")
    expect(panel.get_by_text("Load from Hugging Face")).to_have_count(0)  # a host has to allow that
    with visitor.page.expect_download() as download:
        visitor.button("Download the zip").click()
    assert zipfile.is_zipfile(download.value.path())
    leave(visitor)


if __name__ == "__main__":
    os.environ["CI"] = "1"  # no browser is a failure
    os.environ["GRADIO_ANALYTICS_ENABLED"] = "False"  # the client ignores its own argument for this
    sys.path.insert(0, str(ROOT))
    sys.exit(pytest.main([__file__, "-p", "tests.browser.conftest", "--disable-warnings", *sys.argv[1:]]))
