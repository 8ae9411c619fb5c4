"""Continuing a text, character by character."""

from toychat.tasks.novel.course import NovelCourse
from toychat.tasks.novel.writer import Writer

__all__ = ["NovelCourse", "Writer"]
