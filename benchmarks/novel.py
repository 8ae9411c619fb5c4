"""The novel model: time to the plain LSTM's score, the best score in three minutes, and writing speed."""

from functools import partial
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

import toychat
from benchmarks.common import Figures, fastest, time_to_reach, timed_training
from benchmarks.peers import plain_lstm
from toychat.data.corpora import fetch

SHAKESPEARE, HONGLOUMENG = ("tinyshakespeare", "input.txt"), ("hongloumeng", "hongloumeng.txt")


def _split(corpus: tuple[str, str]) -> tuple[str, str]:
    text = fetch(*corpus).read_text(encoding="utf-8-sig")
    return text[: len(text) * 9 // 10], text[len(text) * 9 // 10 :]


def _train(text: str, **options: Any) -> tuple[Any, float]:
    with TemporaryDirectory() as folder:
        (file := Path(folder, "text.txt")).write_bytes(text.encode())
        return timed_training("novel", file, **options)


def _race(corpus: tuple[str, str], epochs: int, target: float, ratios: tuple[float, ...]) -> Figures:
    """toychat must reach the peer's score, or the stated target if that is the better of the two."""
    learnt, scored = _split(corpus)
    peer_seconds, peer_score = plain_lstm.train_and_score(learnt, scored, epochs)

    def attempt(budget: float) -> tuple[float, float, bool]:
        writer, seconds = _train(learnt, seconds=budget, holdout=0)
        score = writer.score([scored])["loss"]
        return seconds, score, score <= min(peer_score, target)

    ours = time_to_reach((peer_seconds / ratio - 0.3 for ratio in ratios), attempt)
    return {
        "peer_seconds": peer_seconds,
        "peer_score": peer_score,
        **ours,
        "times_as_fast": peer_seconds / ours["seconds"],
    }


def shakespeare() -> Figures:
    return _race(SHAKESPEARE, 4, 1.555, (32, 25, 20.5, 16, 12.5, 10, 8, 5))


def hongloumeng() -> Figures:
    return _race(HONGLOUMENG, 3, 3.88, (20, 14, 10.5, 7.5, 5.2))


def shakespeare_best() -> Figures:
    """Scored as nanoGPT is: windows of 256 characters, each read from a fresh state after one given."""
    learnt, scored = _split(SHAKESPEARE)
    writer, seconds = _train(learnt, seconds=179, holdout=0)
    windows = (scored[start : start + 257] for start in range(0, len(scored) - 1, 256))
    return {
        "seconds": seconds,
        "score": -fmean(value for text in windows for value in writer.log_probs(text)[1:]),
    }


def writing() -> Figures:
    """Characters a second with the default sampling, beside a plain loop over a network of the same size."""
    figures: Figures = {}
    for name in ("novel-sherlock", "novel-hongloumeng"):
        writer = toychat.load(name)
        shape = writer.core.shape
        peer = plain_lstm.PlainLSTM(
            len(writer.core.vocabulary), shape.embedding, shape.hidden, shape.layers
        ).eval()
        ours, theirs = partial(writer.write, "", 2000), partial(plain_lstm.sample, peer, 2000)
        seconds = fastest({"toychat": ours, "peer": theirs})
        figures |= {f"{name} {who}": 2000 / value for who, value in seconds.items()}
        figures[f"{name} toychat, 20,000 at once"] = (
            20_000 / fastest({"": partial(writer.write, "", 20_000)}, 1)[""]
        )
    return figures
