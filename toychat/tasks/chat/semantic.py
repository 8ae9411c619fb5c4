"""A pretrained sentence encoder from the Hub, for `--encoder`.

Its name may come from a stranger's config. So it is always a Hub id, never a path; only data files are
downloaded; and the encoder may consist of sentence-transformers' own plain modules alone. Its size cannot
be bounded, so a config may fetch only that library's own encoders: others must be in the cache already.
"""

from __future__ import annotations

import json
import os
import re
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from threading import Lock

from torch import Tensor

from toychat.messages import ToychatError

OWNER = "sentence-transformers"
MULTILINGUAL = f"{OWNER}/paraphrase-multilingual-MiniLM-L12-v2"
NAME = re.compile(r"([A-Za-z0-9][\w.-]{0,95}/)?[A-Za-z0-9][\w.-]{0,95}", re.ASCII)
DATA_FILES = ["*.json", "*.safetensors", "*.txt", "*.model"]
MODULE = re.compile(r"sentence_transformers\.[a-z_.]+\.(Transformer|Pooling|Normalize)")
MODULE_FOLDER = re.compile(r"\w*")


class SentenceEncoder:
    def __init__(self, name: str, revision: str | None = None, chosen: bool = True) -> None:
        """`chosen` says that the user named it, and not a checkpoint."""
        if not NAME.fullmatch(name):
            raise ToychatError(
                "The encoder must be a Hub id, such as {example}, not {name}.",
                example=MULTILINGUAL,
                name=repr(name[:100]),
            )
        if not find_spec("sentence_transformers"):
            raise ToychatError('A pretrained encoder needs an extra: pip install "toychat[semantic]"')
        from huggingface_hub import snapshot_download, try_to_load_from_cache

        self.name = name if "/" in name else f"{OWNER}/{name}"
        trusted = (
            chosen or self.name.startswith(f"{OWNER}/") or os.environ.get("SPACE_ID")
        )  # the host chose it
        if not trusted and not isinstance(
            try_to_load_from_cache(self.name, "modules.json", revision=revision), str
        ):
            raise ToychatError(
                "This bot needs the encoder {name}. If you trust it, first run: "
                "hf download {name} --revision {revision}",
                name=self.name,
                revision=revision or "main",
            )
        from sentence_transformers import SentenceTransformer

        try:
            folder = Path(snapshot_download(self.name, revision=revision, allow_patterns=DATA_FILES))
            check_modules(folder)
            self._model = SentenceTransformer(
                str(folder), device="cpu", trust_remote_code=False, model_kwargs={"use_safetensors": True}
            )
        except Exception as error:  # of the network, the Hub, or whatever the repo holds
            reason = str(error).partition("\n")[0][:200]
            raise ToychatError(
                "The encoder {name} could not be loaded: {reason}", name=self.name, reason=reason
            ) from error
        self.revision = folder.name  # the commit, since answers' vectors fit these weights alone
        self._lock = Lock()  # its tokenizer is not safe to share between threads
        self.width = self([""]).size(1)

    def __call__(self, texts: Sequence[str]) -> Tensor:
        """(texts, width), each of length 1."""
        with self._lock:
            vectors = self._model.encode(
                list(texts),
                batch_size=64,
                normalize_embeddings=True,
                convert_to_tensor=True,
                show_progress_bar=False,
            )
        return vectors.float().clone()


def check_modules(folder: Path) -> None:
    for module in json.loads((folder / "modules.json").read_bytes()):
        if not MODULE.fullmatch(module["type"]) or not MODULE_FOLDER.fullmatch(module["path"]):
            raise ValueError("only a Transformer with pooling is accepted, since other modules can run code.")
