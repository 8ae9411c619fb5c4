"""Starts toychat's page. This is `toychat app`, with the options of a toychat.json beside this file."""

import os
import sys
from pathlib import Path

from toychat.cli import main
from toychat.options import SERVING_FILE

if os.environ.get("SPACES_ZERO_GPU"):
    import spaces

    @spaces.GPU
    def unused() -> None:
        """A ZeroGPU Space starts only if some function asks for a GPU. toychat needs none."""


if __name__ == "__main__":
    settings = Path(__file__).with_name(SERVING_FILE)
    sys.argv[1:1] = ["app", "--settings", str(settings)] if settings.exists() else ["app"]
    main()
