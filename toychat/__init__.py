"""Four classic neural text models: chat, translate, nextword and novel.

Importing this package is instant: PyTorch is loaded when one of the names below is first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from toychat.messages import ToychatError

if TYPE_CHECKING:
    from toychat.tasks.catalogue import load
    from toychat.tasks.chat import Conversation
    from toychat.tasks.run import Run, train

__all__ = ["Conversation", "Run", "ToychatError", "load", "train"]

_HOMES = {"load": "catalogue", "Conversation": "chat", "Run": "run", "train": "run"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'toychat' has no attribute {name!r}")
    return getattr(import_module(f"toychat.tasks.{_HOMES[name]}"), name)
