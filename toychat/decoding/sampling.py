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


def softmax(logits: np.ndarray, temperature: float = 1.0) -> np.ndarray:
    weights = np.exp((logits - logits.max()) / max(temperature, 1e-20))
    return weights / weights.sum()


def draw(logits: np.ndarray, options: Sampling, rng: np.random.Generator) -> int:
    """One token, after temperature, top-k and top-p have had their say."""
    if options.temperature == 0:
        return int(logits.argmax())
    probabilities = softmax(logits, options.temperature)
    if options.top_k or options.top_p < 1:
        # The tokens below this bar add up to less than top-p leaves out, so they need no sorting.
        (tokens,) = np.nonzero(probabilities >= (1 - options.top_p) / len(logits))
        tokens = tokens[np.argsort(-probabilities[tokens])][: options.top_k or None]
        totals = probabilities[tokens].cumsum()
        totals = totals[: totals.searchsorted(options.top_p) + 1]
        return int(tokens[_spin(totals, rng)])
    return _spin(probabilities.cumsum(), rng)


def _spin(totals: np.ndarray, rng: np.random.Generator) -> int:
    return int(totals.searchsorted(totals.dtype.type((1 - rng.random()) * totals[-1])))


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
        probabilities = softmax(logits)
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
        yield token, float(probabilities[token])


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
