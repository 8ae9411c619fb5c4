import hashlib
import json
import sys
import threading
from functools import cache

import pytest
from huggingface_hub import constants

import toychat
from tests.hub.stand_in import TOKEN, StandIn
from toychat.cli import main
from toychat.hub import folders


@pytest.fixture(autouse=True)
def hub(tmp_path_factory, monkeypatch):
    """The stand-in, which takes the Hub's place in this process and in any that it starts."""
    home = tmp_path_factory.mktemp("huggingface")
    with StandIn() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        settings = {
            "HF_HOME": str(home),
            "HF_HUB_CACHE": str(home / "hub"),
            "HF_TOKEN_PATH": str(home / "token"),
            "HF_HUB_DISABLE_XET": True,
            "HF_HUB_DISABLE_TELEMETRY": True,
            "HF_HUB_OFFLINE": False,
        }
        for name, value in settings.items():
            monkeypatch.setattr(constants, name, value)
            monkeypatch.setenv(name, str(value))
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, server.url)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "ENDPOINT", server.url)
        for name, value in {"HF_ENDPOINT": server.url, "HF_TOKEN": TOKEN, "no_proxy": "127.0.0.1"}.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setenv("HF_HUB_VERBOSITY", "error")
        monkeypatch.delenv("HUGGING_FACE_HUB_TOKEN", raising=False)
        monkeypatch.chdir(tmp_path_factory.mktemp("cwd"))
        yield server
        server.shutdown()


@pytest.fixture(scope="session")
def tiny():
    """tiny(task, **options) is a barely trained model, made once. Do not change it."""
    return cache(lambda task="novel", **options: toychat.train(task, preset="tutorial", steps=2, **options))


@pytest.fixture
def checkpoint(tiny):
    return tiny().checkpoint("tiny")


@pytest.fixture
def folder(checkpoint, tmp_path):
    folders.save(checkpoint, tmp_path / "tiny")
    return tmp_path / "tiny"


@pytest.fixture(scope="session")
def forge():
    """forge(folder, files, **entries) changes a model as a stranger would, with hashes that match."""

    def forge(folder, files=None, /, **entries):
        config = json.loads((folder / "config.json").read_bytes())
        for name, data in (files or {}).items():
            (folder / name).write_bytes(data)
            config["files"][name] = hashlib.sha256(data).hexdigest()
        for name, value in entries.items():
            config[name] = config[name] | value if isinstance(value, dict) else value
        (folder / "config.json").write_bytes(json.dumps(config).encode())

    return forge


@pytest.fixture
def run(monkeypatch, capsys):
    """run(*words) is the exit status, the output and the errors of a toychat command."""

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["toychat", *map(str, words)])
        with pytest.raises(SystemExit) as end:
            main()
        return end.value.code, *capsys.readouterr()

    return run
