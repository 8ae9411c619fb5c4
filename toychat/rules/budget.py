"""The limits on one reply. Rules can call each other, so a rule file is a program that may never stop."""

from __future__ import annotations

MAX_STEPS = 300_000  # a step is about one word read, one branch tried or one tag filled in
MAX_DEPTH = 120  # tags inside tags, counted through <srai>; well within Python's own stack
MAX_TEXT_LENGTH = 20_000


class Runaway(Exception):
    """The rules went past a limit, so the message is left to the next stage."""


class Budget:
    """The steps left for one message. Counting steps, not seconds, gives the same reply on any machine."""

    def __init__(self) -> None:
        self.steps = MAX_STEPS

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise Runaway
