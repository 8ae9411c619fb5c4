import io
import json
import os
import shlex
import subprocess
import sys

import pytest

from toychat.cli import main
from toychat.tasks.run import EXAMPLES


@pytest.fixture
def toychat(monkeypatch, capsys):
    """Runs the command, and gives its exit status, standard output and standard error."""

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "argv", ["toychat", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_standard_input_stays_aligned(toychat, encoding):
    stdin = "man\r\n\r\nking\r\n".encode(encoding)
    assert toychat("translate", "--model", "translate-opposites", stdin=stdin) == (0, "woman\n\nqueen\n", "")


@pytest.mark.parametrize(
    ("arguments", "keys"),
    [
        (["chat", "hi"], {"text", "stage", "score"}),
        (["translate", "cat"], {"text", "alternatives", "seen"}),
        (["nextword", "I want to", "-k", 3], {"candidates"}),
        (["novel", "宝玉笑道：", "--length", 9], {"text"}),
    ],
)
def test_json_is_one_object_a_line(toychat, arguments, keys):
    status, out, _ = toychat(*arguments, "--json")
    assert (status, out.count("\n"), json.loads(out).keys()) == (0, 1, keys)


def test_notes_go_to_standard_error(toychat):
    status, out, err = toychat("novel", "Holmes looked at me", "--length", 10, "--top-k", 3)
    assert (status, len(out)) == (0, 11)
    assert "novel-sherlock" in err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["novel", "--temperature", "nan"], "from 0 to 100"),
        (["novel", "--model", "translate-opposites"], "is a translate model"),
        (["chat", "hi", "--model", "checkpoints/chta"], "chat-smalltalk"),
        (["train", "novel", "nowhere.txt", "--out", "model"], "nowhere.txt"),
        (["train", "poem", "--out", "model"], "no task poem"),
        (["recipe", "novel", "--out", "model"], "novel-sherlock"),
    ],
)
def test_a_mistake_is_one_line_and_status_2(toychat, arguments, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, out, err = toychat(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err
    assert not list(tmp_path.iterdir())


def test_training_says_what_was_read_how_it_did_and_what_to_try(toychat, tmp_path):
    data, out = EXAMPLES / "plurals.tsv", tmp_path / "my model"
    status, printed, progress = toychat(
        "train", "translate", data, "--out", out, "--steps", 5, "--no-attention", "--cell", "gru"
    )
    assert status == 0
    assert "pairs kept: 246" in progress
    assert "s left" in progress
    assert "against" in printed
    assert toychat(*shlex.split(printed.splitlines()[-1])[1:])[0] == 0
    config = json.loads((out / "config.json").read_text(encoding="utf-8"))
    assert (config["architecture"]["cell"], config["architecture"]["attention"]) == ("gru", False)
    assert json.loads(toychat("eval", out, data, "--json")[1]) == pytest.approx(config["about"]["scores"])


@pytest.mark.parametrize("argument", ["--help", "list"])
def test_help_and_list_import_no_torch_and_print_on_any_console(argument):
    command = [sys.executable, "-X", "importtime", "-m", "toychat", argument]
    done = subprocess.run(
        command, capture_output=True, check=True, env=os.environ | {"PYTHONIOENCODING": "ascii"}
    )
    assert b"novel" in done.stdout
    assert b"torch" not in done.stderr
