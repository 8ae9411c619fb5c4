import re
from pathlib import Path

import pytest

import toychat
from toychat.messages import ToychatError
from toychat.options import TRAINING
from toychat.tasks.run import EXAMPLES
from toychat.ui.train import choices
from toychat.ui.train.choices import ARCHITECTURE, AUTO, READING

UNTOUCHED = {choice.name: AUTO for choice in READING + ARCHITECTURE} | {"columns": ""}


def options(task, **picked):
    return choices.reading(task, UNTOUCHED | picked) | choices.architecture(task, UNTOUCHED | picked)


@pytest.mark.parametrize("task", TRAINING)
def test_untouched_controls_leave_everything_to_be_fitted(task):
    assert options(task) == {}


@pytest.mark.parametrize("choice", READING + ARCHITECTURE, ids=lambda choice: choice.name)
def test_every_value_on_offer_reaches_its_tasks_and_no_other(choice):
    for value in choice.captions:
        for task, kind in TRAINING.items():
            given = options(task, **{choice.name: str(value)})
            assert getattr(kind.parse(given), choice.name) == value if task in choice.tasks else not given


@pytest.mark.parametrize("value", ["4096", "../model", None, 64, ["64"], {"path": "x"}])
def test_a_value_that_is_not_on_offer_is_refused(value):
    with pytest.raises(ToychatError, match="on offer for: Size"):
        options("novel", hidden=value)


def test_no_option_that_names_a_path_or_a_download_gets_through():
    assert options("chat", encoder="a/b", base="folder", out="folder", valid="file", steps="9") == {}


@pytest.mark.parametrize("task", TRAINING)
def test_each_task_has_examples_and_its_tutorial_preset(task):
    examples = choices.EXAMPLES[task]
    assert all((EXAMPLES / example.file).is_file() for example in examples)
    assert [example.options.get("preset") for example in examples][-2:] == [None, "tutorial"]


def test_every_flag_that_a_reader_names_has_a_control():
    sources = (Path(toychat.__file__).parent / "data" / "reading").glob("*.py")
    named = {flag for source in sources for flag in re.findall(r"--[a-z][a-z-]+", source.read_text("utf-8"))}
    assert {"--encoding", "--columns"} <= named <= choices.READING_FLAGS
