"""The bot's AIML files, which are kept beside their rules in order to be saved again."""

from __future__ import annotations

import logging
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from toychat.data.reading import decode
from toychat.hub.checkpoint import Checkpoint
from toychat.hub.config import is_file_name
from toychat.rules import Rules
from toychat.tasks.model import Parts

PROPERTIES = {"name": "toychat"}  # for <bot name="..."/>


class Rulebook(Rules):
    def __init__(self, files: Mapping[str, bytes], properties: Mapping[str, str] = PROPERTIES) -> None:
        super().__init__(files, properties)
        self.files, self.properties = dict(files), dict(properties)

    @classmethod
    def read(cls, paths: Sequence[Path], encoding: str | None, base: Rulebook | None) -> Rulebook:
        """The base model's rules, and then those of the files, which win where two match alike."""
        files = dict(base.files) if base else {}
        for path in paths:
            stem = re.sub(r"^-|[^\w-]", "_", path.stem)[:60]
            taken = {name.casefold() for name in files}
            names = (f"{stem}{f'-{i}' if i > 1 else ''}.aiml" for i in range(1, len(files) + 3))
            data = path.read_bytes()
            name = next(name for name in names if is_file_name(name) and name.casefold() not in taken)
            files[name] = decode(data, path.name, encoding).encode() if encoding else data
        return cls(files, base.properties if base else PROPERTIES)

    def parts(self) -> Parts:
        return Parts(settings={"properties": self.properties}, editable=self.files)

    @classmethod
    def from_checkpoint(cls, checkpoint: Checkpoint) -> Rulebook | None:
        files = {name: data for name, data in checkpoint.files.items() if name.endswith(".aiml")}
        if not files:
            return None
        with checkpoint.reading("config.json"):
            given = checkpoint.config.settings.get("properties", PROPERTIES)
            properties = {name: str(value) for name, value in given.items()}
        rules = cls(files, properties)
        for warning in rules.warnings:
            logging.getLogger("toychat").warning("%s", warning)
        return rules
