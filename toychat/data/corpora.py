"""The public corpora that recipes and benchmarks use, each pinned to a commit and checked by its hash."""

import json
import os
from pathlib import Path
from urllib.parse import quote

import pooch

from toychat.messages import ToychatError

CATALOGUE = json.loads(Path(__file__).with_suffix(".json").read_text(encoding="utf-8"))


def fetch(name: str, file: str) -> Path:
    """A corpus's file: from the folder that TOYCHAT_DATA names, or else downloaded once into the cache."""
    corpus = CATALOGUE[name]
    entry = corpus["files"][file]
    url = (
        f"https://raw.githubusercontent.com/{corpus['repository']}/{corpus['commit']}/{quote(entry['path'])}"
    )
    if folder := os.environ.get("TOYCHAT_DATA"):
        path = Path(folder, name, file)
        if not path.is_file() or pooch.file_hash(str(path)) != entry["sha256"]:
            raise ToychatError("{path} is missing, or is not a copy of {url}.", path=path, url=url)
        return path
    try:
        return Path(pooch.retrieve(url, entry["sha256"], file, pooch.os_cache("toychat") / name))
    except (OSError, ValueError):
        raise ToychatError(
            "Could not download {url}. Save it as {name}/{file} in a folder, and name that in TOYCHAT_DATA.",
            url=url,
            name=name,
            file=file,
        ) from None


def credit(name: str) -> str:
    """A corpus's title, makers, licence and home, as a sentence for a model card."""
    return "{title}, by {credit} ({licence}), from github.com/{repository}.".format(**CATALOGUE[name])
