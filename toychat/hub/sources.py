"""Finding the checkpoint that a user means: a folder, a zip, a shipped name or a Hub id."""

import re
from difflib import get_close_matches
from pathlib import Path

from toychat.hub import shipped
from toychat.hub.checkpoint import Checkpoint
from toychat.hub.config import CONFIG
from toychat.hub.folders import expanded, settled
from toychat.messages import ToychatError

Token = str | bool | None  # None is the user's own, if there is one; False is none at all

HUB_ID = re.compile(r"(?!.*(\.\.|--))[A-Za-z0-9][\w.-]{0,95}/\w([\w.-]{0,94}\w)?", re.ASCII)


def find(source: str | Path, revision: str | None = None, token: Token = None) -> Checkpoint:
    """What is on disk comes first. With a `revision`, or with `token=False`, only the Hub is asked."""
    if not revision and token is not False:
        path = expanded(source)
        try:
            if str(source) in shipped.shipped() and not (path / CONFIG).exists():
                path = shipped.FOLDER / source
            path = settled(path)
            if path.is_dir():
                return Checkpoint.from_folder(path)
            if path.is_file():
                return Checkpoint.from_zip(path)
            local = path.parent.exists() or path.parent.name == "checkpoints" or path.suffix == ".zip"
            if local or not (isinstance(source, str) and HUB_ID.fullmatch(source)):
                raise _missing(source, path)
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or error
            raise ToychatError("Could not read {where}: {reason}.", where=source, reason=reason) from None

    from toychat.hub.remote import download  # huggingface_hub is slow to import

    return download(str(source), revision or None, token)


def check_id(repo: str) -> None:
    if not HUB_ID.fullmatch(repo):
        raise ToychatError("{name} is not a Hub id, which has the form owner/name.", name=repr(repo[:200]))


def _missing(source: str | Path, path: Path) -> ToychatError:
    neighbours = [config.parent.name for config in path.parent.glob(f"*/{CONFIG}")]
    names = list(dict.fromkeys([*neighbours, *shipped.shipped()]))
    return ToychatError(
        "The model {where} is missing: there is no such folder or shipped name. The nearest are: {nearest}.",
        where=source,
        nearest=", ".join(get_close_matches(path.name, names, n=3, cutoff=0)),
    )
