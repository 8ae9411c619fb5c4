"""The state of an unfinished run, in one safetensors file that is replaced atomically."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save

from toychat.messages import ToychatError
from toychat.training.loop import Tally, Trainer


def save_state(path: Path, trainers: Sequence[Trainer], run: dict[str, Any]) -> None:
    """`run` says which run this is: its options, and a fingerprint of its data."""
    tensors = {
        f"{i}:{name}": value.detach().cpu().contiguous()
        for i, trainer in enumerate(trainers)
        for name, value in trainer.tensors().items()
    }
    notes = {"run": run, "tallies": [asdict(trainer.tally) for trainer in trainers]}
    draft = path.with_suffix(".draft")
    draft.write_bytes(save(tensors, {"notes": json.dumps(notes)}))
    draft.replace(path)


def saved_run(path: Path) -> dict[str, Any] | None:
    return _notes(path)["run"] if path.exists() else None


def restore_state(path: Path, trainers: Sequence[Trainer]) -> None:
    tensors = load_file(path)
    for i, (trainer, tally) in enumerate(zip(trainers, _notes(path)["tallies"], strict=True)):
        own = {key.removeprefix(f"{i}:"): value for key, value in tensors.items() if key.startswith(f"{i}:")}
        trainer.restore(own, Tally(**tally))


def _notes(path: Path) -> dict[str, Any]:
    try:
        with safe_open(path, "pt") as file:
            return dict(json.loads(file.metadata()["notes"]))
    except SafetensorError:
        raise ToychatError("{file} is damaged. Start afresh with --overwrite.", file=path) from None
