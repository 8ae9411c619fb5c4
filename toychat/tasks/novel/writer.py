"""The model that continues a novel."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import pad

from toychat.data.language import CLOSERS, SENTENCE_ENDS
from toychat.data.reading import read_texts
from toychat.data.tokens import END, SPECIALS, START
from toychat.decoding.sampling import Piece, generate, until
from toychat.hub.checkpoint import Checkpoint
from toychat.models.lstm import CharLSTM, LSTMSteps
from toychat.options import MAX_PROMPT, LSTMShape, Reading, Sampling, Writing
from toychat.tasks.model import (
    Core,
    Files,
    Model,
    Parts,
    Scores,
    check_text,
    paths,
    read_options,
    token_scores,
)
from toychat.training.losses import score_tokens

MAX_OVERRUN = 300  # characters past the length, in search of a sentence's end
SPAN, RUN_UP = 2048, 128  # a long text is scored in spans side by side, each read from a little before it
AT_ONCE = 2048  # characters in one pass through the network


class Character(NamedTuple):
    text: str
    probability: float
    alternatives: list[tuple[str, float]]  # the likeliest characters for this place


@dataclass(eq=False, repr=False)
class Writer(Model):
    task = "novel"

    core: Core[LSTMShape, CharLSTM]
    sampling: Sampling  # the defaults

    def write(
        self,
        prompt: str = "",
        length: int = 200,
        temperature: float | None = None,
        seed: int | None = None,
        **options: Any,
    ) -> str:
        """The continuation of a prompt. Further options: top_k, top_p, no_repeat, stop and end_sentence."""
        return "".join(self.stream(prompt, length, temperature, seed, **options))

    def stream(
        self,
        prompt: str = "",
        length: int = 200,
        temperature: float | None = None,
        seed: int | None = None,
        **options: Any,
    ) -> Iterator[Piece]:
        """As `write`, but a character at a time, each with its `.probability`."""
        given = {"length": length, "temperature": temperature, "seed": seed, **options}
        writing = Writing.parse(self.sampling.model_dump(), given)
        if (writing.temperature < 1e-3 or writing.top_k == 1) and options.get("no_repeat") is None:
            writing = writing.model_copy(update={"no_repeat": 0})  # greedy is greedy, loops and all
        vocabulary = self.core.vocabulary
        prompt = check_text(prompt, MAX_PROMPT).replace("\r\n", "\n")
        *source, last = [START, *self.encode(prompt)] if prompt else [START, END, *self.encode("\n")]
        tokens = generate(LSTMSteps(self.core.network), source, writing, first=last, endless=True)
        pieces = (Piece(vocabulary.tokens[token], probability) for token, probability in tokens)
        if writing.end_sentence and writing.length:
            more = _to_sentence_end(islice(pieces, min(MAX_OVERRUN, MAX_PROMPT + 1 - writing.length)))
            return until(chain(islice(pieces, writing.length - 1), more), writing.stop)
        return until(islice(pieces, writing.length), writing.stop)

    @torch.inference_mode()
    def log_probs(self, text: str) -> list[float]:
        """The natural log of each character's probability, given those before it."""
        if not text:
            return []
        ids = torch.tensor([self.encode(text)])
        return _score_rows(self.core.network, ids)[0][0].tolist()

    @torch.inference_mode()
    def explain(self, text: str, k: int = 5) -> list[Character]:
        """Each character of a text with its probability, and the `k` that were likeliest in its place."""
        network, tokens = self.core.network, self.core.vocabulary.tokens
        ids = torch.tensor([self.encode(check_text(text, 2 * MAX_PROMPT))], dtype=torch.long)
        characters: list[Character] = []
        for features, wanted in _read(network, ids) if text else ():
            probabilities = network.output(features[0]).softmax(1)
            best, places = probabilities[:, SPECIALS:].topk(min(k, len(tokens) - SPECIALS))
            own = probabilities.gather(1, wanted.T)[:, 0]
            for probability, values, others in zip(own.tolist(), best.tolist(), places.tolist(), strict=True):
                alternatives = [
                    (tokens[i + SPECIALS], value) for i, value in zip(others, values, strict=True)
                ]
                characters.append(Character(text[len(characters)], probability, alternatives))
        return characters

    def evaluate(self, file: Files, **options: Any) -> Scores:
        return self.score(read_texts(paths(file), Reading.parse(options)).texts)

    def score(self, texts: Sequence[str]) -> Scores:
        ids = torch.tensor(self.encode("\n".join(texts)))
        scores, right = score_spans(self.core.network, ids)
        return token_scores(scores, ids, right)

    def encode(self, text: str) -> list[int]:
        vocabulary = self.core.vocabulary
        return vocabulary.encode(vocabulary.alphabet.fold(text))

    def unknown(self, text: str) -> list[str]:
        return self.core.vocabulary.alphabet.unknown(text)

    def sample(self, prompt: str) -> str:
        return self.write(prompt, 80 if len(self.core.vocabulary) > 300 else 200, seed=0)

    def parts(self) -> Parts:
        return self.core.parts(self.sampling)

    @classmethod
    def from_checkpoint(cls, checkpoint: Checkpoint) -> Writer:
        sampling = read_options(checkpoint, Sampling, checkpoint.config.settings)
        return cls(Core.read(checkpoint, LSTMShape, CharLSTM), sampling)


@torch.no_grad()
def score_spans(
    network: CharLSTM, ids: Tensor, span: int = SPAN, run_up: int = RUN_UP
) -> tuple[Tensor, Tensor]:
    """Each id's log-probability, and whether it was the likeliest, for one long text, (length,)."""
    count = max(1, int(np.ceil((len(ids) - run_up) / span)))
    width = span + run_up if count > 1 else len(ids)
    rows = pad(ids, (0, (count - 1) * span + width - len(ids))).unfold(0, width, span)
    parts = [_score_rows(network, some) for some in rows.split(64)]
    scores, right = (torch.cat(column) for column in zip(*parts, strict=True))

    def joined(values: Tensor) -> Tensor:
        return torch.cat([values[0, :run_up], values[:, run_up:].flatten()])[: len(ids)]

    return joined(scores), joined(right)


def _score_rows(network: CharLSTM, ids: Tensor) -> tuple[Tensor, Tensor]:
    parts = [score_tokens(network.output, features, wanted) for features, wanted in _read(network, ids)]
    return torch.cat([scores for scores, _ in parts], 1), torch.cat([right for _, right in parts], 1)


def _read(network: CharLSTM, ids: Tensor) -> Iterator[tuple[Tensor, Tensor]]:
    """The features that predict each of the ids, (rows, length), with those ids, a stretch at a time."""
    state, stretch = network.blank(len(ids)), AT_ONCE // len(ids)
    inputs = pad(ids, (1, -1), value=START).to(state[0].device)
    for some, wanted in zip(inputs.split(stretch, 1), ids.split(stretch, 1), strict=True):
        features, state = network(some, state)
        yield features, wanted


def _to_sentence_end(pieces: Iterator[Piece]) -> Iterator[Piece]:
    """Up to the first full stop, with any closing quotes after it."""
    text, ended = "", False
    for piece in pieces:
        if ended and piece not in CLOSERS:
            return
        text += piece
        ended = ended or (piece in SENTENCE_ENDS and not text.endswith(("Mr.", "Mrs.", "Dr.", "St.")))
        yield piece
