"""Predicting the next word."""

from toychat.tasks.nextword.course import NextWordCourse
from toychat.tasks.nextword.predictor import Candidate, Predictor

__all__ = ["Candidate", "NextWordCourse", "Predictor"]
