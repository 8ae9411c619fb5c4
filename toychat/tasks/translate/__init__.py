"""Turning a word or a sentence into another."""

from toychat.tasks.translate.course import TranslateCourse
from toychat.tasks.translate.translator import Translation, Translator

__all__ = ["TranslateCourse", "Translation", "Translator"]
