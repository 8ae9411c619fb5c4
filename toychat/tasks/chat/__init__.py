"""Conversation."""

from toychat.tasks.chat.bot import Bot
from toychat.tasks.chat.conversation import Conversation, Nearest, Reply
from toychat.tasks.chat.course import ChatCourse

__all__ = ["Bot", "ChatCourse", "Conversation", "Nearest", "Reply"]
