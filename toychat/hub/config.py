"""What `config.json` holds."""

from __future__ import annotations

import json
import re
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from toychat.messages import ToychatError
from toychat.options import Task

FORMAT = 2
CONFIG, CARD = "config.json", "README.md"

_FILE = re.compile(r"\w[\w-]{0,99}\.(safetensors|json|model|jsonl|tsv|txt|aiml)")
_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[\d¹²³])\.\w+", re.IGNORECASE)  # in any folder of Windows


def is_file_name(name: str) -> bool:
    """Whether a checkpoint may have such a file: a plain name on every system, of a kind that is no code."""
    return bool(_FILE.fullmatch(name)) and not _DEVICE.fullmatch(name)


class About(BaseModel):
    """What a model does, how it was made and how well it scores. The card is written from this."""

    model_config = ConfigDict(frozen=True, defer_build=True, ser_json_inf_nan="strings")

    description: str = ""
    languages: list[str] = []  # that it reads
    license: str = ""
    credit: str = ""
    data: str = ""
    held_out: bool = False  # whether the scores come from data that the model did not learn from
    scored_on: str = ""
    scores: dict[str, float] = {}
    baselines: dict[str, dict[str, float]] = {}  # simpler methods' scores on the same data
    parameters: int = 0
    seconds: float = 0
    steps: int = 0
    hardware: str = ""
    command: str = ""
    usage: str = ""  # Python that uses `model`
    samples: list[tuple[str, str]] = []
    limits: list[str] = []


class Config(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True, ser_json_inf_nan="strings")

    format: int = Field(default=FORMAT, ge=1)
    task: Task
    architecture: dict[str, Any] = {}
    settings: dict[str, Any] = {}  # whatever else the task needs, such as its sampling defaults
    files: dict[str, str | None] = Field(max_length=1000)  # each one's SHA-256; None if it may be edited
    about: About = About()

    @field_validator("files")
    @classmethod
    def _check_names(cls, files: dict[str, str | None]) -> dict[str, str | None]:
        distinct = {name.casefold() for name in files} - {CONFIG}  # as Windows and macOS see them
        if len(distinct) < len(files) or not all(map(is_file_name, files)):
            raise ValueError("each file needs a plain name of its own")
        return files

    @property
    def encoder(self) -> str | None:
        """The Hub id of the pretrained encoder that the model builds on, if there is one."""
        return self.settings.get("encoder") or None

    @classmethod
    def parse(cls, data: bytes, where: str) -> Config:
        try:
            values = json.loads(data)
            if values["format"] > FORMAT:
                raise ToychatError(
                    "config.json in {where} has format {format}, and this toychat reads up to {known}. "
                    "Upgrade toychat.",
                    where=where,
                    format=values["format"],
                    known=FORMAT,
                )
            config = cls.model_validate(values)
            config.dump()  # fails on broken characters and on deep nesting
            return config
        except ValidationError as error:
            entry = ".".join(map(str, error.errors()[0]["loc"]))
            raise ToychatError(
                "config.json in {where} has a missing or wrong entry: {entry}.",
                where=where,
                entry=repr(entry[:80]),
            ) from None
        except (ValueError, LookupError, TypeError, RecursionError):
            raise ToychatError(
                "config.json in {where} is damaged, or is not a toychat model's.", where=where
            ) from None

    def dump(self) -> bytes:
        return (self.model_dump_json(indent=2) + "\n").encode()
