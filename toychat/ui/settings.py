"""Where the page's options come from. Later wins: the defaults, a JSON file, variables, flags."""

import json
import os
from pathlib import Path
from typing import Any

from toychat.messages import ToychatError
from toychat.options import Serving

ON_A_SPACE = {"max_megabytes": 20, "train_seconds": 120, "hub": False}
LOOPBACK = ("127.0.0.1", "localhost", "::1")


def read_settings(file: Path | None = None, **flags: Any) -> Serving:
    defaults = ON_A_SPACE if os.environ.get("SPACE_ID") else {}
    serving = Serving.parse(defaults, _from_file(file) if file else {}, _from_variables(), flags)
    if (log := serving.log_unanswered) and not Path(log).expanduser().parent.is_dir():
        raise ToychatError("{file} does not exist.", file=Path(log).parent)
    host = serving.host or os.environ.get("GRADIO_SERVER_NAME", LOOPBACK[0])
    return Serving.parse({"hub": host in LOOPBACK}, serving.model_dump())


def _from_file(file: Path) -> dict[str, Any]:
    """A model that the file names is looked for beside it first."""
    try:
        values = dict(json.loads(file.read_bytes()))
    except OSError as error:
        raise ToychatError("Could not read {where}: {reason}.", where=file, reason=error.strerror) from None
    except (ValueError, TypeError):
        raise ToychatError("{file} must hold one JSON object of options.", file=file) from None
    models = Serving.parse(values).models
    return values | {
        "models": [str(path) if (path := file.parent / name).exists() else name for name in models]
    }


def _from_variables() -> dict[str, Any]:
    values: dict[str, Any] = {
        name: os.environ.get(f"TOYCHAT_{name.upper()}") or None for name in Serving.model_fields
    }
    if values["models"]:
        values["models"] = [name.strip() for name in values["models"].split(",")]
    return values
