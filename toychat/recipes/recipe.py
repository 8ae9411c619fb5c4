"""A recipe writes plain data files, and then trains on them as any user would."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

TEXT = Path(__file__).parent / "text"  # what was written for toychat


@dataclass
class Recipe:
    task: str
    files: list[Path]
    valid: Path | list[Path] | None
    options: dict[str, Any]  # of `toychat.train`, with the budget in steps so that the result is repeatable
    about: dict[str, Any] = field(default_factory=dict)  # of `Run.finish`: prompts, and entries of the card


def write_lines(path: Path, lines: Iterable[str]) -> Path:
    path.write_bytes("".join(f"{line}\n" for line in lines).encode())
    return path


def read_rows(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()]
