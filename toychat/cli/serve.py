"""The command that serves the page."""

import os
from pathlib import Path
from typing import Annotated, Any

import typer

from toychat.cli.flags import with_flags
from toychat.options import Serving

Models = Annotated[
    list[str] | None, typer.Option("--model", help="A folder, zip or Hub id to offer first; may be repeated.")
]


@with_flags(Serving, without=["models"])
def serve(
    model: Models = None,
    settings: Annotated[Path | None, typer.Option(help="A JSON file with any of these options.")] = None,
    **options: Any,
) -> None:
    """Open the page, to try the models, look inside them and train your own."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy reads it at import; requests have their own
    from toychat.ui.settings import read_settings

    serving = read_settings(settings, models=model or None, **options)

    from toychat.ui.site import launch

    launch(serving)
