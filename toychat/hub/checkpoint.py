"""A checkpoint in memory: a config and the files that it names, checked to belong together."""

from __future__ import annotations

import hashlib
import io
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from toychat.hub.config import CARD, CONFIG, About, Config
from toychat.messages import ToychatError
from toychat.options import Task

MAX_TENSORS = 1000 * 10**6  # bytes, of all safetensors files together
MAX_TEXT = 32 * 10**6  # of the vocabulary, answers and rules together, which grow far more when loaded
MAX_SMALL = 10**6  # of the config, of the card, and of the header of a safetensors file
MAX_UNPACKING = 20  # times a zip's own size
MAX_MEMBERS = 10_000  # of a zip

Fetch = Callable[[str, int], bytes | None]  # a file's content, by its name and the most bytes allowed


@dataclass(frozen=True)
class Checkpoint:
    config: Config
    files: Mapping[str, bytes]
    card: str = ""
    where: str = ""  # for messages

    @classmethod
    def of(
        cls,
        task: Task,
        architecture: dict[str, Any],
        settings: dict[str, Any],
        about: About,
        card: str,
        fixed: Mapping[str, bytes],
        editable: Mapping[str, bytes],
    ) -> Checkpoint:
        hashes = {name: _hash(data) for name, data in fixed.items()} | dict.fromkeys(editable)
        config = Config(task=task, architecture=architecture, settings=settings, files=hashes, about=about)
        return cls(config, {**fixed, **editable}, card)

    @classmethod
    def gather(cls, fetch: Fetch, where: str) -> Checkpoint:
        """Read the config, then the files that it names and no others."""
        if (data := fetch(CONFIG, MAX_SMALL)) is None:
            raise ToychatError("{where} is not a toychat model: it has no config.json.", where=where)
        config = Config.parse(data, where)
        files, room = {}, {True: MAX_TENSORS, False: MAX_TEXT}
        for name, expected in config.files.items():
            tensors = name.endswith(".safetensors")
            if (data := fetch(name, room[tensors])) is None:
                raise ToychatError("{file} is missing from {where}.", file=name, where=where)
            if expected and _hash(data) != expected:
                raise ToychatError(
                    "{file} in {where} is cut off, changed, or from another model than its config.json.",
                    file=name,
                    where=where,
                )
            if tensors:
                check_size(name, int.from_bytes(data[:8], "little"), MAX_SMALL)
            files[name] = data
            room[tensors] -= len(data)
        return cls(config, files, (fetch(CARD, MAX_SMALL) or b"").decode(errors="replace"), where)

    @classmethod
    def from_folder(cls, folder: Path) -> Checkpoint:
        def fetch(name: str, limit: int) -> bytes | None:
            path = folder / name
            if not path.is_file():
                return None
            if path.resolve().parent != folder.resolve() and not _in_hub_cache(folder, path):
                raise ToychatError("{file} is a link that leads out of {where}.", file=name, where=folder)
            check_size(name, path.stat().st_size, limit)
            return path.read_bytes()

        return cls.gather(fetch, str(folder))

    @classmethod
    def from_zip(cls, path: Path) -> Checkpoint:
        """Read the files from the top of a zip, or from the one folder in it. Nothing is unpacked to disk."""
        check_size(path.name, path.stat().st_size, MAX_TENSORS + MAX_TEXT)
        packed = path.read_bytes()
        check_size(path.name, packed.count(b"PK\1\2"), MAX_MEMBERS)  # each entry of a zip's index starts so
        room = MAX_UNPACKING * len(packed) + MAX_SMALL

        def fetch(name: str, limit: int) -> bytes | None:
            nonlocal room
            if (member := members.get(prefix + name)) is None:
                return None
            check_size(name, member.file_size, min(limit, room))
            room -= member.file_size
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile  # the other methods unpack without a bound
            with archive.open(member) as file:
                return file.read(member.file_size)

        try:
            with zipfile.ZipFile(io.BytesIO(packed)) as archive:
                members = {member.filename.replace("\\", "/"): member for member in archive.infolist()}
                configs = [name for name in members if name.rpartition("/")[2] == CONFIG]
                prefix = min(configs, key=len, default="").removesuffix(CONFIG)
                return cls.gather(fetch, path.name)
        except (
            zipfile.BadZipFile,
            zlib.error,
            struct.error,
            EOFError,
            RuntimeError,
            ValueError,
            OverflowError,
        ):
            raise ToychatError(
                "{file} is neither a model's folder nor a sound zip of one.", file=path.name
            ) from None

    def contents(self) -> dict[str, bytes]:
        """Every file of the model's folder."""
        return {CONFIG: self.config.dump(), CARD: self.card.encode(), **self.files}

    def zipped(self) -> bytes:
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            for name, data in self.contents().items():
                archive.writestr(name, data)
        return buffer.getvalue()

    @contextmanager
    def reading(self, name: str) -> Iterator[bytes]:
        """A file's content. Whatever goes wrong in making sense of it becomes a message that names it."""
        if name != CONFIG and name not in self.files:
            raise ToychatError("{file} is missing from {where}.", file=name, where=self.where)
        try:
            yield self.config.dump() if name == CONFIG else self.files[name]
        except Exception as error:
            reason = str(error).partition("\n")[0][:200]
            raise ToychatError(
                "{file} in {where} cannot be used: {reason}", file=name, where=self.where, reason=reason
            ) from error


def check_size(name: str, size: int, limit: int) -> None:
    if size > limit:
        raise ToychatError("{file} is too large to be part of a toychat model.", file=name)


def _in_hub_cache(*paths: Path) -> bool:
    """A folder in huggingface_hub's cache consists of links, which that library made and no stranger."""
    from huggingface_hub.constants import HF_HUB_CACHE

    return all(path.resolve().is_relative_to(Path(HF_HUB_CACHE).resolve()) for path in paths)


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
