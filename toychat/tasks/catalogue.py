"""The tasks by name."""

from pathlib import Path
from typing import Any

from toychat.hub.checkpoint import Checkpoint
from toychat.hub.sources import Token, find
from toychat.messages import ToychatError
from toychat.tasks.chat import Bot, ChatCourse
from toychat.tasks.course import Course
from toychat.tasks.model import Model
from toychat.tasks.nextword import NextWordCourse, Predictor
from toychat.tasks.novel import NovelCourse, Writer
from toychat.tasks.translate import TranslateCourse, Translator
from toychat.training.devices import limit_threads

MODELS: dict[str, type[Model]] = {
    "chat": Bot,
    "translate": Translator,
    "nextword": Predictor,
    "novel": Writer,
}
COURSES: dict[str, type[Course]] = {
    "chat": ChatCourse,
    "translate": TranslateCourse,
    "nextword": NextWordCourse,
    "novel": NovelCourse,
}


def load(
    source: str | Path, revision: str | None = None, task: str | None = None, token: Token = None
) -> Any:
    """A model by its shipped name, folder, zip or Hub id. With `task`, a model for another is refused.

    `token=False` is for a name that a stranger typed: it reaches public Hub repos and nothing else.
    """
    return open_checkpoint(find(source, revision, token), task)


def open_checkpoint(checkpoint: Checkpoint, task: str | None = None) -> Model:
    if task and checkpoint.config.task != task:
        raise ToychatError(
            "{where} is a {found} model, not a {wanted} model.",
            where=checkpoint.where,
            found=checkpoint.config.task,
            wanted=task,
        )
    limit_threads()
    model = MODELS[checkpoint.config.task].from_checkpoint(checkpoint)
    model.about, model.card = checkpoint.config.about, checkpoint.card
    return model
