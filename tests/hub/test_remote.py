"""Push and pull, with the real client against the stand-in."""

import json
import os
import socket
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest
from huggingface_hub import constants, hf_hub_download

import toychat
from toychat import ToychatError
from toychat.hub.remote import download, upload

ROOT = Path(__file__).parents[2]


def listing(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


@pytest.mark.parametrize("task", ["chat", "translate", "nextword", "novel"])
def test_a_pulled_model_gives_the_same_output(task, tiny, hub):
    tiny(task).save_pretrained("saved")
    names = tiny(task).push_to_hub("ada/tiny")
    pushed = hub.repos["models/ada/tiny"]
    assert pushed.private
    assert set(names) == set(listing("saved")) == set(pushed.files) - {".gitattributes"}
    assert b'toychat.load("ada/tiny")' in pushed.files["README.md"]
    pulled, saved = toychat.load("ada/tiny"), toychat.load("saved")
    assert pulled.parts() == saved.parts()
    assert pulled.sample("i like") == saved.sample("i like")


def test_push_lists_the_models_files_and_uploads_no_others(run, folder, hub):
    names = set(listing(folder))
    (folder / "customers.txt").write_text("private")
    status, out, err = run("push", folder, "ada/tiny", "--public")
    assert (status, set(out.split())) == (0, names)
    assert set(hub.repos["models/ada/tiny"].files) == names | {".gitattributes"}
    assert not hub.repos["models/ada/tiny"].private and "public" in err


@pytest.mark.parametrize("private", [True, False])
def test_a_repo_keeps_its_visibility_and_push_says_so(private, run, folder, hub):
    repo = hub.put("ada/tiny", {"README.md": b"made on the web"}, private)
    status, _, err = run("push", folder, "ada/tiny", *["--public"] * private)
    assert status == 0 and repo.private == private
    assert f"is {'private' if private else 'public'}" in err and "keeps its visibility" in err


def test_a_push_removes_the_earlier_models_files_and_no_others(tiny, hub):
    assert "seen.safetensors" in tiny("translate").push_to_hub("ada/tiny")
    repo = hub.put("ada/tiny", hub.repos["models/ada/tiny"].files | {"notes.txt": b"mine"})
    names = tiny("novel").push_to_hub("ada/tiny")
    assert set(repo.files) == {*names, ".gitattributes", "notes.txt"}
    assert toychat.load("ada/tiny").task == "novel"


@pytest.mark.parametrize("files", [{"config.json": b'{"model_type": "bert"}'}, {"model.safetensors": b"x"}])
def test_another_librarys_model_is_neither_overwritten_nor_loaded(files, checkpoint, hub):
    repo = hub.put("ada/bert", files)
    with pytest.raises(ToychatError, match="left as it is"):
        upload(checkpoint, "ada/bert")
    assert len(repo.commits) == 1
    with pytest.raises(ToychatError, match="not a toychat model"):
        toychat.load("ada/bert")
    assert "model.safetensors" not in hub.downloaded()


def test_a_model_without_a_card_gets_one(checkpoint, hub):
    upload(replace(checkpoint, card=""), "ada/tiny")
    assert b"library_name: toychat" in hub.repos["models/ada/tiny"].files["README.md"]


def test_only_a_checkpoints_own_files_are_fetched_and_only_once(checkpoint, hub):
    hub.put("bob/tiny", checkpoint.contents() | {"setup.py": b"", "huge.safetensors": b"x"})
    for _ in range(2):
        assert download("bob/tiny").contents() == checkpoint.contents()
    assert hub.downloaded() == sorted(checkpoint.contents())


def test_a_revision_gives_that_commit(tiny, hub):
    first = hub.put("bob/tiny", tiny("novel").checkpoint("tiny").contents()).head
    hub.put("bob/tiny", tiny("translate").checkpoint("tiny").contents())
    assert toychat.load("bob/tiny").task == "translate"
    assert toychat.load("bob/tiny", revision=first).task == "novel"
    with pytest.raises(ToychatError, match="no such revision"):
        toychat.load("bob/tiny", "v9")


def test_a_push_during_a_download_does_not_mix_two_models(checkpoint, hub):
    head = hub.put("bob/tiny", checkpoint.contents()).head
    download("bob/tiny")
    assert all(head in path for _, path, _ in hub.requests if not path.endswith("config.json"))


@pytest.mark.parametrize("trouble", ["offline mode", "no network", "an outage"])
def test_without_the_hub_the_cache_serves_and_the_rest_fails_at_once(trouble, checkpoint, hub, monkeypatch):
    hub.put("bob/tiny", {name: data for name, data in checkpoint.contents().items() if name != "README.md"})
    download("bob/tiny")
    monkeypatch.setattr(time, "sleep", lambda _: pytest.fail("it waited to retry"))
    if trouble == "offline mode":
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    elif trouble == "no network":
        monkeypatch.setattr(socket, "create_connection", lambda *_, **__: _raise(ConnectionRefusedError()))
    else:
        hub.faults["."] = 503
    assert download("bob/tiny").files == checkpoint.files
    with pytest.raises(ToychatError, match="cannot be reached"):
        download("bob/other")
    with pytest.raises(ToychatError, match=r"cannot be reached|says no"):
        upload(checkpoint, "ada/tiny")


def _raise(error):
    raise error


def test_a_stranger_gets_neither_the_token_nor_the_cache_nor_the_disk(checkpoint, hub, monkeypatch):
    hub.put("bob/open", checkpoint.contents())
    commit = hub.put("ada/secret", checkpoint.contents(), private=True).head
    toychat.load("ada/secret").save_pretrained("local/model")
    hub.requests.clear()
    assert toychat.load("bob/open", token=False).task == "novel"
    for source, revision in [("ada/secret", None), ("ada/secret", commit), ("local/model", None)]:
        with pytest.raises(ToychatError, match="not on the Hub, or is private"):
            toychat.load(source, revision, token=False)
    with pytest.raises(ToychatError, match="not a Hub id"):
        toychat.load(Path("local/model").resolve(), token=False)
    assert not any(with_token for _, _, with_token in hub.requests)
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    with pytest.raises(ToychatError, match="cannot be reached"):
        toychat.load("ada/secret", token=False)


def test_a_stranger_cannot_have_an_encoder_downloaded(folder, forge, hub):
    forge(folder, settings={"encoder": "ada/private-encoder"})
    hub.put("bob/tiny", listing(folder))
    with pytest.raises(ToychatError, match="pretrained encoder"):
        toychat.load("bob/tiny", token=False)


@pytest.mark.parametrize("name", ["config.json", "model.safetensors", "vocab.json", "README.md"])
def test_a_huge_file_is_refused_before_it_is_downloaded(name, checkpoint, hub):
    hub.put("bob/tiny", checkpoint.contents())
    hub.sizes[name] = 10**11
    with pytest.raises(ToychatError, match=f"{name} is too large"):
        download("bob/tiny")
    assert name not in hub.downloaded()


def test_a_download_cut_short_leaves_nothing_half_written(run, checkpoint, hub, monkeypatch):
    monkeypatch.setattr(time, "sleep", lambda _: None)
    hub.put("bob/tiny", checkpoint.contents())
    hub.faults["GET .*model.safetensors"] = "cut"
    status, out, err = run("pull", "bob/tiny", "--out", "mine")
    assert (status, out) == (2, "") and "model.safetensors from bob/tiny was cut short" in err
    assert not listing(".") and not list(Path(constants.HF_HUB_CACHE).rglob("*.incomplete"))
    hub.faults.clear()
    assert run("pull", "bob/tiny", "--out", "mine")[0] == 0
    assert listing("mine") == checkpoint.contents()


def test_pull_replaces_a_model_only_when_told_to(run, folder, tiny, hub):
    hub.put("bob/tiny", tiny("translate").checkpoint("tiny").contents())
    status, _, err = run("pull", "bob/tiny", "--out", folder)
    assert status == 2 and "--overwrite" in err and toychat.load(folder).task == "novel"
    assert run("pull", "bob/tiny", "--out", folder, "--overwrite")[0] == 0
    assert toychat.load(folder).task == "translate"


def test_a_folder_in_the_hubs_cache_loads_despite_its_links(checkpoint, hub):
    hub.put("bob/tiny", checkpoint.contents())
    download("bob/tiny")
    assert toychat.load(Path(hf_hub_download("bob/tiny", "config.json")).parent).task == "novel"


@pytest.mark.parametrize(
    ("token", "repo", "faults", "expected"),
    [
        ("", "ada/tiny", {}, "needs a Hugging Face token"),
        ("hf_wrong", "ada/tiny", {}, "refused your token"),
        (None, "bob/tiny", {}, "refused your token"),
        (None, "tiny", {}, "not a Hub id"),
        (None, "ada/../tiny", {}, "not a Hub id"),
        (None, "ada/tiny", {"validate-yaml": 400}, "failed"),
        (None, "ada/tiny", {"PUT": 400}, "failed"),
        (None, "ada/tiny", {"/commit/": 500}, "says no"),
    ],
)
def test_a_failed_push_is_one_line_and_commits_nothing(
    token, repo, faults, expected, run, folder, hub, monkeypatch
):
    if token is not None:
        monkeypatch.setenv("HF_TOKEN", token)
    hub.faults = faults
    status, out, err = run("push", folder, repo)
    assert (status, out) == (2, "") and expected in err and "hf_wrong" not in err
    assert len(err.splitlines()) == 1
    assert all(len(repo.commits) == 1 for repo in hub.repos.values())


def test_a_new_process_follows_the_variables_and_pulls_without_torch(checkpoint, hub):
    def pull(repo, **variables):
        script = (
            "import sys, toychat.cli\ntry: toychat.cli.main()\nfinally: assert 'torch' not in sys.modules"
        )
        command = [sys.executable, "-c", script, "pull", repo, "--json"]
        environment = os.environ | variables
        return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8")

    hub.put("ada/tiny", checkpoint.contents(), private=True)
    assert json.loads(pull("ada/tiny").stdout)["files"] == list(checkpoint.contents())
    missing = pull("ada/tinny")
    assert missing.returncode == 2 and len(missing.stderr.splitlines()) == 1
    hub.requests.clear()
    assert pull("ada/tiny", HF_HUB_OFFLINE="1").returncode == 0 and not hub.requests
