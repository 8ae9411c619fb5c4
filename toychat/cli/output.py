"""Results go to standard output; everything else goes to standard error."""

import json
import re
import sys
from typing import Any

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")  # a model's text must not steer the terminal


def show(text: str, end: str = "\n") -> None:
    print(_CONTROLS.sub(" ", text) if sys.stdout.isatty() else text, end=end, flush=True)


def show_json(value: Any) -> None:
    print(json.dumps(value, ensure_ascii=False), flush=True)


def say(*lines: str) -> None:
    for line in lines:
        print(_CONTROLS.sub(" ", line), file=sys.stderr, flush=True)
