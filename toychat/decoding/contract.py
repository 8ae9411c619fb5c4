"""What a network must offer in order to be sampled from or searched."""

from typing import Protocol

from torch import Tensor

from toychat.models.layers import State


class Stepper(Protocol):
    def start(self, source: Tensor) -> State:
        """The state after reading sources or prompts, (batch, length)."""

    def step(self, tokens: Tensor, state: State) -> tuple[Tensor, State]:
        """Read one token for each row, (batch,). Returns the next token's logits, (batch, vocabulary)."""
