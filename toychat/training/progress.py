"""What the training loop reports after each step. Reading it takes no PyTorch."""

from typing import NamedTuple


class Progress(NamedTuple):
    lesson: str
    step: int
    fraction: float
    seconds: float
    seconds_left: float
    loss: float
    held_out: float | None  # only at the steps where it was measured
