"""The one training loop. It knows no task: a `Lesson` tells it what to learn."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import torch
from torch import Tensor, nn

from toychat.messages import ToychatError
from toychat.training.devices import has_bfloat16
from toychat.training.optimiser import Optimiser, schedule
from toychat.training.progress import Progress

CHECKS = 12  # evenly spread over a lesson
PATIENCE = 4  # checks without a new best held-out score, after which a lesson ends
DIVERGED = 200  # nats; guessing among a million tokens costs only 14
BFLOAT16_ABOVE = 100_000  # weights in hidden matrices; looking up embeddings gains nothing


class Check(NamedTuple):
    """How a network is doing."""

    error: float  # the weights with the lowest are kept
    held_out: float | None = None  # the loss on held-out data
    learnt: bool = False  # nothing is left to learn


@dataclass
class Lesson:
    name: str
    network: nn.Module
    loss: Callable[[int], Tensor]  # of the batch for a step
    check: Callable[[], Check] | None
    enough: int  # steps, after which more would not help
    learning_rate: float
    weight_decay: float
    patience: int = PATIENCE
    share: float = 1.0  # of the time, against the run's other lessons
    carry: dict[str, Tensor] = field(default_factory=dict)  # whatever `loss` keeps from one step to the next


@dataclass
class Tally:
    """Where a lesson stands. With the tensors of `Trainer.tensors`, it is all that resuming needs."""

    step: int = 0
    seconds: float = 0.0
    loss: float = 0.0  # smoothed
    checks: int = 0
    stale: int = 0
    best: float = math.inf
    ended: Literal["", "time", "steps", "learnt"] = ""


class Trainer:
    def __init__(self, lesson: Lesson, device: torch.device, seed: int) -> None:
        self.lesson, self.device, self.seed = lesson, device, seed
        self.network = lesson.network.to(device).eval()
        self.optimiser = Optimiser(self.network, lesson.weight_decay)
        self.tally = Tally()
        self.best: dict[str, Tensor] = {}
        matrices = map(self.network.get_parameter, self.optimiser.whitened)
        large = sum(matrix.numel() for matrix in matrices) > BFLOAT16_ABOVE
        self.bfloat16 = large and device.type == "cpu" and has_bfloat16()

    def train(self, seconds: float | None, steps: int | None) -> Iterator[Progress]:
        """Yield after every step. Given `steps` it takes them all; otherwise it may end sooner."""
        tally, began = self.tally, time.perf_counter() - self.tally.seconds

        def by_steps() -> float:
            return tally.step / (steps or self.lesson.enough)

        def fraction() -> float:
            return min(1.0, max(by_steps(), tally.seconds / (seconds or math.inf)))

        while not tally.ended:
            self._step(self.lesson.learning_rate * schedule(tally.step, fraction()))
            tally.seconds = time.perf_counter() - began
            done, check = fraction(), None
            if int(done * CHECKS) > tally.checks:
                tally.checks = int(done * CHECKS)
                check = self._check()
            if (
                not steps
                and check
                and (check.learnt or (check.held_out and tally.stale >= self.lesson.patience))
            ):
                tally.ended, done = "learnt", 1.0
            elif done == 1:
                tally.ended = "steps" if by_steps() >= 1 else "time"
            left = tally.seconds * (1 - done) / done
            held_out = check.held_out if check else None
            yield Progress(self.lesson.name, tally.step, done, tally.seconds, left, tally.loss, held_out)

    def _step(self, rate: float) -> None:
        tally = self.tally
        seed = (self.seed * 1_000_003 + tally.step) % 2**32  # so a resumed run draws the same dropout
        (torch.default_generator if self.device.type == "cpu" else torch).manual_seed(seed)
        self.network.train()
        with torch.enable_grad(), torch.autocast("cpu", torch.bfloat16, enabled=self.bfloat16):
            loss = self.lesson.loss(tally.step)
        self.network.eval()
        if not (value := loss.item()) < DIVERGED:
            raise diverged()
        loss.backward()
        self.optimiser.step(tally.step, rate)
        tally.step += 1
        tally.loss += (value - tally.loss) / min(tally.step, 20)

    @torch.no_grad()
    def _check(self) -> Check | None:
        if self.lesson.check is None:
            return None
        check = self.lesson.check()
        self.tally.stale += 1
        if check.error <= self.tally.best or check.learnt:
            self.tally.best, self.tally.stale = check.error, 0
            self.best = {name: value.clone() for name, value in self.network.named_parameters()}
        return check

    @torch.no_grad()
    def keep_best(self) -> None:
        """Leave the best weights in the network, on the CPU, and rounded as they will be on disk."""
        if not self.tally.ended:
            self._check()
        for name, value in self.network.cpu().named_parameters():
            value.copy_(self.best.get(name, value).half())
            if not value.isfinite().all():
                raise diverged()

    def _groups(self) -> dict[str, dict[str, Tensor]]:
        return {"best": self.best, "optimiser": self.optimiser.state, "carry": self.lesson.carry}

    def tensors(self) -> dict[str, Tensor]:
        groups = self._groups()
        groups["network"] = dict(self.network.named_parameters())
        return {
            f"{group}/{name}": value for group, values in groups.items() for name, value in values.items()
        }

    @torch.no_grad()
    def restore(self, tensors: dict[str, Tensor], tally: Tally) -> None:
        self.tally = tally
        for key, value in tensors.items():
            group, name = key.split("/")
            if group == "network":
                self.network.get_parameter(name).copy_(value)
            else:
                self._groups()[group][name] = value.to(self.device, copy=True)


def diverged() -> Diverged:
    return Diverged("The loss blew up (too large, or NaN), so no model was saved. Lower --learning-rate.")


class Diverged(ToychatError):
    pass
