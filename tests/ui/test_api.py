from contextlib import contextmanager

import httpx
import pytest
import torch
from gradio import processing_utils, routes
from gradio_client import Client
from gradio_client.exceptions import AppError

import toychat
from toychat.hub import shipped
from toychat.options import TRAINING, Serving
from toychat.tasks.records import record
from toychat.ui.site import launch


@contextmanager
def served(**options):
    threads = torch.get_num_threads()
    blocks = launch(Serving.parse(options, {"host": "127.0.0.1"}), wait=False)
    client = Client(blocks.local_url, verbose=False, analytics_enabled=False)
    try:
        yield client
    finally:
        client.close()
        blocks.close(verbose=False)
        torch.set_num_threads(threads)


@pytest.fixture(scope="module")
def client():
    with served() as client:
        yield client


def endpoints(client):
    return set(client.view_api(return_format="dict")["named_endpoints"])


def test_each_task_answers_one_string(client):
    assert endpoints(client) == {"/use", *(f"/{task}" for task in TRAINING)}
    expected = record(toychat.load("translate-words-en-zh").translate("cat"))
    assert client.predict("cat", api_name="/translate") == expected
    assert client.predict("hi", api_name="/chat").keys() == {"text", "stage", "score"}
    assert len(client.predict("I want to", api_name="/nextword")["candidates"]) == 5
    assert len(client.predict("宝玉笑道：", api_name="/novel")["text"]) == 200


def call(client, endpoint, *data):
    url = f"{client.src.rstrip('/')}/gradio_api/call/{endpoint}"
    event = httpx.post(url, json={"data": data}, trust_env=False).json()["event_id"]
    return httpx.get(f"{url}/{event}", timeout=60, trust_env=False).text


def test_plain_http_needs_no_client(client):
    assert "event: complete" in call(client, "translate", "cat")


def test_the_server_fetches_no_address_that_a_visitor_names(client, monkeypatch):
    fetched, own = [], client.src.rstrip("/")
    monkeypatch.setattr(
        processing_utils, "async_ssrf_protected_download", lambda url, **_: fetched.append(url)
    )
    monkeypatch.setattr(routes, "secure_url_stream_response", lambda url, _: fetched.append(url))
    file = {"path": f"{own}/config", "meta": {"_type": "gradio.FileData"}}
    assert "fetches no web addresses" in call(client, "translate", file)
    assert "fetches no web addresses" in call(client, "use", "novel-sherlock", "", {"stop": [file]})
    assert httpx.get(f"{own}/gradio_api/file={own}/config", trust_env=False).status_code == 403
    assert fetched == []


def test_an_error_names_no_path_on_the_server(client, monkeypatch, tmp_path):
    (tmp_path / "nextword-zh").mkdir()
    monkeypatch.setattr(shipped, "FOLDER", tmp_path)
    with pytest.raises(AppError, match=r"^nextword-zh is not a toychat model"):
        client.predict("nextword-zh", "", api_name="/use")


def test_any_model_with_its_options(client):
    options = {"length": 30, "seed": 1}
    result = client.predict("novel-sherlock", "Holmes 猫", options, api_name="/use")
    assert result["text"] == toychat.load("novel-sherlock").write("Holmes 猫", **options)
    assert "猫" in result["notes"][0]
    assert (
        client.predict("chat-smalltalk", "hi", {"stage": "generator"}, api_name="/use")["stage"]
        == "generator"
    )


@pytest.mark.parametrize(
    ("model", "text", "options", "reason"),
    [
        ("chat-smalltalk", "a" * 2001, {}, "limit is 2,000"),
        ("translate-opposites", "a" * 2001, {}, "limit is 2,000"),
        ("nextword-en", "a" * 20_001, {}, "limit is 20,000"),
        ("novel-sherlock", "a" * 20_001, {}, "limit is 20,000"),
        ("novel-sherlock", "", {"length": 20_001}, "from 0 to 20,000"),
        ("novel-sherlock", None, {}, "Expected a text"),
        ("novel-sherlock", "", [1], "no such options"),
        ("nextword-en", "", {"beam": 2}, "no option beam"),
        ("checkpoints/novel-sherlock", "", {}, "no model"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_requests_get_a_reason(client, model, text, options, reason):
    with pytest.raises(AppError, match=reason):
        client.predict(model, text, options, api_name="/use")


def test_a_plain_page_gives_answers_and_nothing_else():
    with served(plain=True, tabs="chat,translate") as client:
        assert endpoints(client) == {"/chat", "/translate", "/use"}
        assert client.predict("cat", api_name="/translate") == {"text": "猫"}
        assert client.predict("hi", api_name="/chat").keys() == {"text", "stage"}
        with pytest.raises(AppError, match="no such options"):
            client.predict("chat-smalltalk", "hi", {"stage": "retrieval"}, api_name="/use")
        with pytest.raises(AppError, match="no model"):
            client.predict("novel-sherlock", "It", api_name="/use")
