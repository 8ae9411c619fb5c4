"""How each shipped checkpoint is made."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from toychat.messages import ToychatError
from toychat.recipes import novels, sentences, smalltalk, words
from toychat.recipes.recipe import Recipe
from toychat.tasks.run import Run

RECIPES: dict[str, Callable[[Path], Recipe]] = {
    "chat-smalltalk": smalltalk.smalltalk,
    "translate-words-en-zh": words.dictionary,
    "translate-opposites": words.opposites,
    "translate-names-en-zh": words.names,
    "nextword-en": sentences.english,
    "nextword-zh": sentences.chinese,
    "novel-hongloumeng": novels.hongloumeng,
    "novel-sherlock": novels.sherlock,
}


def start(name: str, out: Path | None = None, **options: Any) -> tuple[Run, dict[str, Any]]:
    """A recipe's run, and the arguments for its `finish`. A budget in `options` replaces the recipe's own."""
    options = {key: value for key, value in options.items() if value is not None}
    with TemporaryDirectory() as folder:
        recipe = _prepare(name, Path(folder))
        own = {
            key: value for key, value in recipe.options.items() if key != "steps" or "seconds" not in options
        }
        run = Run(recipe.task, recipe.files, out, valid=recipe.valid, **(own | options))
    budget = "".join(f" --{key} {options[key]:g}" for key in ("seconds", "steps") if key in options)
    return run, {"command": f"toychat recipe {name} --out {name}{budget}", **recipe.about}


def write_data(name: str, folder: Path) -> list[Path]:
    """Write the files that a recipe learns from and is scored on."""
    try:
        folder.mkdir(parents=True)
    except OSError as error:
        raise ToychatError(
            "Could not write to {folder}: {reason}.", folder=folder, reason=error.strerror
        ) from None
    _prepare(name, folder)
    return sorted(folder.iterdir())


def _prepare(name: str, folder: Path) -> Recipe:
    if name not in RECIPES:
        raise ToychatError(
            "There is no recipe {name}. Choose from: {names}.", name=name, names=", ".join(RECIPES)
        )
    return RECIPES[name](folder)
