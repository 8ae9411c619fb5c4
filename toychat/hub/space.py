"""A Hugging Face Space: the page, the package, some models, and what tells the Hub how to start them."""

import json
import re
import shutil
from collections.abc import Mapping
from pathlib import Path

import yaml

from toychat.hub import remote
from toychat.hub.card import escape
from toychat.hub.checkpoint import Checkpoint
from toychat.hub.config import CARD
from toychat.hub.folders import expanded, names_in
from toychat.hub.shipped import FOLDER, HOME, PACKAGE, shipped
from toychat.hub.sources import Token
from toychat.messages import ToychatError
from toychat.options import SERVING_FILE, TRAINING, Serving

APP, REQUIREMENTS = "app.py", "requirements.txt"
OWNED = {APP, REQUIREMENTS, CARD, SERVING_FILE, "toychat", "checkpoints", "models"}  # what a deploy replaces
BYSTANDERS = {".git", ".gitattributes", ".gradio", ".venv", "__pycache__"}  # may appear in a staged folder
PYTHON = "3.12"  # the newest that ZeroGPU offers
SEMANTIC = "sentence-transformers>=5"  # the extra of that name
NOTICE = "Made by `toychat deploy`, which replaces this file. Each model's folder has its card and licence."


def stage(models: Mapping[str, Checkpoint], serving: Serving, hardware: str) -> dict[str, bytes]:
    """Every file of a Space, by its path, with the user's `models` by their names."""
    serving = serving.model_copy(update={"models": tuple(f"models/{name}" for name in models)})
    offered = shipped() if serving.with_shipped else {}
    tabs = serving.shown(
        {config.task for config in [*offered.values(), *(m.config for m in models.values())]}
    )
    for name, model in models.items():
        if model.config.task not in tabs:
            raise ToychatError(
                "{name} is a {task} model, and --tabs leaves that tab out.", name=name, task=model.config.task
            )

    folders = {f"models/{name}": model for name, model in models.items()}
    for name, config in offered.items():
        if config.task in tabs or not set(tabs) <= set(TRAINING):  # Train and Models use them all
            folders[f"checkpoints/{name}"] = Checkpoint.from_folder(FOLDER / name)
    requirements = _requirements(hardware, semantic=any(model.config.encoder for model in folders.values()))
    settings = json.dumps(serving.model_dump(exclude_unset=True), indent=2, ensure_ascii=False)
    return {
        CARD: _readme(serving.title or "toychat", requirements).encode(),
        APP: (HOME / APP).read_bytes(),
        REQUIREMENTS: requirements.encode(),
        SERVING_FILE: f"{settings}\n".encode(),
        **_package(),
        **{
            f"{folder}/{name}": data
            for folder, model in folders.items()
            for name, data in model.contents().items()
        },
    }


def upload(
    files: Mapping[str, bytes], repo: str, hardware: str, public: bool = False, token: Token = None
) -> remote.Published:
    """Upload a staged Space. One that exists keeps its visibility, its hardware and its owner's own files."""

    def earlier(present: set[str]) -> set[str] | None:
        ours = {path for path in present if path.partition("/")[0] in OWNED}
        return ours if "toychat/__init__.py" in present or present <= remote.BLANK else None

    return remote.publish(
        repo, "space", files, earlier, public, token, space_sdk="gradio", space_hardware=hardware
    )


def write(files: Mapping[str, bytes], folder: str | Path) -> None:
    """Write a staged Space to a folder that is new, empty, or was written by this function."""
    root = expanded(folder)
    try:
        present = names_in(root) - BYSTANDERS if root.exists() else set()
        if present and not (present <= OWNED and _is_staged(root / CARD)):
            raise ToychatError(
                "{folder} holds more than a staged Space, and is left as it is. Name a new folder.",
                folder=folder,
            )
        for name in present:
            if (root / name).is_dir():
                shutil.rmtree(root / name)
        for name, data in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(data)
    except OSError as error:
        raise ToychatError(
            "Could not write to {folder}: {reason}.", folder=folder, reason=error.strerror or error
        ) from error


def _package() -> dict[str, bytes]:
    """The same files, whether toychat runs from a checkout, a wheel or a Space."""
    files = {}
    for path in sorted(PACKAGE.rglob("*")):
        parts = path.relative_to(PACKAGE).parts
        litter = any(part.startswith(".") or part == "__pycache__" for part in parts)
        if path.is_file() and not litter and parts[0] not in (APP, REQUIREMENTS, FOLDER.name):
            files["/".join(["toychat", *parts])] = path.read_bytes()
    if "toychat/LICENSE" not in files:  # not at the top, where it would seem to cover the user's models
        files["toychat/LICENSE"] = (HOME / "LICENSE").read_bytes()
    return files


def _requirements(hardware: str, semantic: bool) -> str:
    needed = (HOME / REQUIREMENTS).read_text("utf-8").partition("# For the tests only")[0]
    lines = [line for line in needed.splitlines() if line and not line.startswith("#")]
    if hardware == "zero-a10g":  # ZeroGPU chooses its own torch
        lines = ["torch", "spaces", *(line for line in lines if not line.startswith("torch"))]
    return "".join(f"{line}\n" for line in dict.fromkeys(lines + [SEMANTIC] * semantic))


def _readme(title: str, requirements: str) -> str:
    front = {
        "title": " ".join(title.split()),
        "emoji": "🧸",
        "sdk": "gradio",
        "sdk_version": re.findall(r"^gradio==(\S+)", requirements, re.M)[0],
        "python_version": PYTHON,
        "app_file": APP,
    }
    matter = yaml.safe_dump(front, allow_unicode=True, sort_keys=False)
    return f"---\n{matter}---\n\n# {escape(title)}\n\n{NOTICE}\n"


def _is_staged(readme: Path) -> bool:
    return readme.is_file() and NOTICE.encode() in readme.read_bytes()
