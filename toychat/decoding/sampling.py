"""Writing by drawing one token after another. It runs on NumPy, whose small operations cost far less."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
import torch

from toychat.data.tokens import END, START
from toychat.decoding.contract import Stepper
from toychat.options import Sampling


class Piece(str):
    """The text of one token, with the probability that the model gave it."""

    probability: float

    def __new__(cls, text: str, probability: float = 1.0) -> Piece:
        piece = super().__new__(cls, text)
        piece.probability = probability
        return piece

    @property
    def text(self) -> str:
        return str(self)


def draw(logits: np.ndarray, options: Sampling, rng: np.random.Generator) -> int:
    """One token, after temperature, top-k and top-p have had their say.

    Sorting the vocabulary would cost more than all the rest. So a token is drawn first, and if it proves too
    unlikely for top-k or top-p, the draw is made again among those that are likelier.
    """
    if options.temperature == 0:
        return int(logits.argmax())
    weights = np.exp((logits - logits.max()) / max(options.temperature, 1e-20))
    totals = weights.cumsum()
    room = options.top_p * totals[-1]
    while True:
        token = int(totals.searchsorted(totals.dtype.type((1 - rng.random()) * totals[-1])))
        if not options.top_k and options.top_p == 1:
            return token
        likelier = weights > weights[token]
        weights = weights * likelier
        if weights.sum() <= room and np.count_nonzero(likelier) < (options.top_k or len(weights)):
            return token
        totals = weights.cumsum()


class Repeats:
    """Knows which tokens would complete a run of `size` tokens for the second time."""

    def __init__(self, size: int) -> None:
        self.recent: deque[int] = deque(maxlen=max(size - 1, 0))
        self.followers: dict[tuple[int, ...], list[int]] = defaultdict(list)

    def add(self, token: int) -> list[int]:
        self.followers[tuple(self.recent)].append(token)
        self.recent.append(token)
        return self.followers[tuple(self.recent)]


@torch.inference_mode()
def generate(
    network: Stepper, source: Sequence[int], options: Sampling, first: int = START, endless: bool = False
) -> Iterator[tuple[int, float]]:
    """Yield each token with its probability, until END or, if `endless`, until the caller has enough."""
    rng = np.random.default_rng(options.seed)
    repeats = Repeats(options.no_repeat)
    repeating: list[int] = []
    state, token = network.start(torch.tensor([source], dtype=torch.long)), first
    while True:
        output, state = network.step(torch.from_numpy(np.array([token], np.int64)), state)
        logits = output.numpy()[0]
        weights = np.exp(logits - logits.max())
        logits[: END + endless] = -np.inf  # the other special tokens are never written
        if repeating:
            logits[repeating] -= (
                1000  # as good as a ban, yet it leaves a choice when every token would repeat
            )
        token = draw(logits, options, rng)
        if token == END:
            return
        if options.no_repeat:
            repeating = repeats.add(token)
        yield token, float(weights[token] / weights.sum())


def until(pieces: Iterable[Piece], stop: str) -> Iterator[Piece]:
    """The pieces before a stop text. Those that may be its beginning are held back until that is clear."""
    if not stop:
        yield from pieces
        return
    held: deque[Piece] = deque()
    text = ""
    for piece in pieces:
        held.append(piece)
        text += piece
        if (room := text.find(stop)) >= 0:
            for kept in held:
                if room > 0:
                    yield Piece(kept[:room], kept.probability)
                room -= len(kept)
            return
        while held and len(text) - len(held[0]) >= len(stop) - 1:
            text = text[len(held[0]) :]
            yield held.popleft()
    yield from held
