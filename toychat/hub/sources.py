"""Finding the checkpoint that a user means: a folder, a zip, a shipped name or a Hub id."""

import re
from difflib import get_close_matches
from pathlib import Path

from toychat.hub import shipped
from toychat.hub.checkpoint import Checkpoint
from toychat.hub.config import CONFIG
from toychat.hub.folders import settled
from toychat.messages import ToychatError

HUB_ID = re.compile(r"[A-Za-z0-9][\w.-]*/\w[\w.-]*", re.ASCII)


def find(source: str | Path, revision: str | None = None) -> Checkpoint:
    path = Path(source).expanduser()
    try:
        if str(source) in shipped.shipped() and not (path / CONFIG).exists():
            path = shipped.FOLDER / source
        path = settled(path)
        if path.exists():
            return Checkpoint.from_folder(path) if path.is_dir() else Checkpoint.from_zip(path)
    except OSError as error:
        raise ToychatError("Could not read {where}: {reason}.", where=source, reason=error.strerror) from None

    local = path.parent.exists() or path.parent.name == "checkpoints" or path.suffix == ".zip"
    if isinstance(source, str) and HUB_ID.fullmatch(source) and not local:
        from toychat.hub.remote import download  # huggingface_hub is slow to import

        return download(source, revision)
    neighbours = [config.parent.name for config in path.parent.glob(f"*/{CONFIG}")]
    names = list(dict.fromkeys([*neighbours, *shipped.shipped()]))
    raise ToychatError(
        "The model {where} is missing: there is no such folder or shipped name. The nearest are: {nearest}.",
        where=source,
        nearest=", ".join(get_close_matches(path.name, names, n=3, cutoff=0)),
    )
