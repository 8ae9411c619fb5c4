"""`python -m benchmarks [NAME ...]` runs toychat and its peers side by side. See docs/benchmarks.md."""

import sys
from importlib import import_module

BENCHMARKS = {
    "shakespeare": "novel.shakespeare",
    "hongloumeng": "novel.hongloumeng",
    "names": "names.race",
    "shakespeare-best": "novel.shakespeare_best",
    "names-shipped": "names.shipped_score",
    "brown": "brown.run",
    "writing": "novel.writing",
    "rules": "rules.run",
    "retrieval": "retrieval.run",
    "first-messages": "first_messages.run",
    "page": "page.run",
    "scale": "scale.run",
    "names-best": "names.best",
}


def main(names: list[str]) -> None:
    if not set(names) <= BENCHMARKS.keys():
        sys.exit(f"Choose from: {', '.join(BENCHMARKS)}")
    for name in names or BENCHMARKS:
        print(name, flush=True)
        module, function = BENCHMARKS[name].split(".")
        for what, value in getattr(import_module(f"benchmarks.{module}"), function)().items():
            print(f"  {what:<52}{round(value, 4):,}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
