"""AIML rules: read them, find the one that fits a message, and fill in its template."""

from toychat.rules.engine import Match, Rules
from toychat.rules.memory import Memory

__all__ = ["Match", "Memory", "Rules"]
