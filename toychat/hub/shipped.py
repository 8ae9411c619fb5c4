"""The models that come with toychat."""

from functools import cache
from pathlib import Path

from toychat.hub.config import CONFIG, Config

DEFAULTS = {
    "chat": "chat-smalltalk",
    "translate": "translate-words-en-zh",
    "nextword": "nextword-en",
    "novel": "novel-hongloumeng",
}

PACKAGE = Path(__file__).resolve().parents[1]
# Where app.py, the requirements and the checkpoints are: in a wheel's package, or else beside the package.
HOME = PACKAGE if (PACKAGE / "requirements.txt").exists() else PACKAGE.parent
FOLDER = HOME / "checkpoints"


@cache
def shipped() -> dict[str, Config]:
    """Each shipped model's config by its name, task by task, with the default one first."""
    configs = {
        path.parent.name: Config.parse(path.read_bytes(), path.parent.name)
        for path in FOLDER.glob(f"*/{CONFIG}")
    }

    def place(name: str) -> tuple[int, bool, str]:
        return list(DEFAULTS).index(configs[name].task), name not in DEFAULTS.values(), name

    return {name: configs[name] for name in sorted(configs, key=place)}


def reads(task: str, language: str | None) -> str | None:
    """The name of a shipped model for a task that reads a language, if there is one."""
    fitting = (
        name
        for name, config in shipped().items()
        if config.task == task and language in config.about.languages
    )
    return next(fitting, None)
