"""What `config.json` holds."""

from __future__ import annotations

import json
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from toychat.messages import ToychatError
from toychat.options import Task

FORMAT = 1
CONFIG, CARD = "config.json", "README.md"

FileName = Annotated[str, Field(pattern=r"^\w[\w-]{0,99}\.(safetensors|json|model|jsonl|tsv|txt|aiml)$")]


class About(BaseModel):
    """What a model does, how it was made and how well it scores. The card is written from this."""

    model_config = ConfigDict(frozen=True, defer_build=True)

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
    model_config = ConfigDict(frozen=True, defer_build=True)

    format: int = Field(FORMAT, ge=1)
    task: Task
    architecture: dict[str, Any] = {}
    settings: dict[str, Any] = {}  # whatever else the task needs, such as its sampling defaults
    files: dict[FileName, str | None] = Field(max_length=1000)  # each one's SHA-256; None if it may be edited
    about: About = About()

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
            return cls(**values)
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
