import json

import pytest

from toychat import ToychatError
from toychat.options import TABS, TRAINING, Serving
from toychat.ui.settings import read_settings


@pytest.fixture(autouse=True)
def no_variables(monkeypatch):
    for name in [
        "SPACE_ID",
        "GRADIO_SERVER_NAME",
        *(f"TOYCHAT_{name.upper()}" for name in Serving.model_fields),
    ]:
        monkeypatch.delenv(name, raising=False)


def test_flags_beat_variables_which_beat_the_file(tmp_path, monkeypatch):
    (tmp_path / "mine").mkdir()
    file = tmp_path / "toychat.json"
    file.write_text(json.dumps({"title": "file", "tabs": "chat", "port": 1, "models": ["mine", "ada/bot"]}))
    monkeypatch.setenv("TOYCHAT_TITLE", "variable")
    monkeypatch.setenv("TOYCHAT_PORT", "2")
    serving = read_settings(file, port=3, title=None)
    assert (serving.tabs, serving.title, serving.port) == ("chat", "variable", 3)
    assert serving.models == (str(tmp_path / "mine"), "ada/bot")


def test_a_space_is_stricter_until_its_host_says_otherwise(monkeypatch):
    assert (read_settings().max_megabytes, read_settings().hub) == (200, True)
    monkeypatch.setenv("SPACE_ID", "ada/demo")
    assert (read_settings().max_megabytes, read_settings().hub) == (20, False)
    monkeypatch.setenv("TOYCHAT_HUB", "1")
    monkeypatch.setenv("TOYCHAT_MAX_MEGABYTES", "50")
    assert (read_settings().max_megabytes, read_settings().hub) == (50, True)


def test_a_page_that_others_can_visit_loads_no_hub_models(monkeypatch):
    assert not read_settings(host="0.0.0.0").hub
    monkeypatch.setenv("GRADIO_SERVER_NAME", "0.0.0.0")
    assert not read_settings().hub


@pytest.mark.parametrize(
    "text", ["", "[1]", '{"titel": "x"}', '{"port": 0}', '{"log_unanswered": "no/where.csv"}', None]
)
def test_a_bad_file_is_refused(tmp_path, text):
    if text is not None:
        (tmp_path / "toychat.json").write_text(text)
    with pytest.raises(ToychatError):
        read_settings(tmp_path / "toychat.json")


@pytest.mark.parametrize(
    ("options", "tasks", "tabs"),
    [
        ({}, TRAINING, TABS),
        ({"plain": True}, TRAINING, TRAINING),
        ({"plain": True, "models": ["faq"]}, ["chat"], ["chat"]),
        ({"shipped": False, "models": ["faq"]}, ["chat"], ["chat", "models"]),
        ({"tabs": "Novel, train"}, TRAINING, ["novel", "train"]),
    ],
)
def test_which_tabs_are_shown(options, tasks, tabs):
    assert Serving.parse(options).shown(tasks) == list(tabs)


@pytest.mark.parametrize(
    ("tabs", "tasks"), [("chta", ["chat"]), ("novel", ["chat"]), ("", ["chat"]), (None, [])]
)
def test_a_tab_that_cannot_be_shown_is_refused(tabs, tasks):
    with pytest.raises(ToychatError, match=r"--model|Choose from"):
        Serving(tabs=tabs).shown(tasks)
