"""The translator on names: time to JoeyNMT's accuracy, greedy decoding speed, and the best scores."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import toychat
from benchmarks.common import Figures, fastest, time_to_reach, timed_training
from benchmarks.peers.joey import Joey
from toychat.data.reading import Pair
from toychat.recipes.recipe import write_lines
from toychat.recipes.words import name_pairs
from toychat.tasks.encoder_decoder import accuracy

TARGET, MAX_EPOCHS = 0.69, 8


def _train(seconds: float) -> tuple[Any, float]:
    with TemporaryDirectory() as folder:
        train, valid = (
            write_lines(Path(folder, f"{part}.tsv"), map("\t".join, name_pairs(part)))
            for part in ("train", "valid")
        )
        return timed_training("translate", train, valid=valid, seconds=seconds)


def race() -> Figures:
    """Both sides are scored with a beam of 5 on the test part, and neither picks its weights by it."""
    learnt, test = name_pairs("train"), name_pairs("test")
    words, pairs = [word for word, _ in test], [Pair(*pair) for pair in test]
    with TemporaryDirectory() as name:
        folder = Path(name)
        joey, peer_score = Joey(folder, learnt, test), 0.0
        while peer_score < TARGET and joey.epochs < MAX_EPOCHS:
            joey.train_epoch()
            outputs = dict(zip(words, joey.translate(beam=5), strict=True))
            peer_score = accuracy(pairs, lambda asked, outputs=outputs: [outputs[word] for word in asked])  # type: ignore[misc]
            print(f"  JoeyNMT, {joey.seconds:.0f} s: {peer_score:.4f}", flush=True)

        models = []

        def attempt(budget: float) -> tuple[float, float, bool]:
            translator, seconds = _train(budget)
            models.append(translator)
            score = translator.score(pairs)["accuracy"]
            return seconds, score, score >= TARGET

        ours = time_to_reach((joey.seconds / ratio - 0.8 for ratio in (20, 15.5, 12, 10, 8.2, 6, 4)), attempt)
        shipped = toychat.load("translate-names-en-zh")
        seconds = fastest(
            {
                "toychat": lambda: models[-1].translate_many(words, beam=1),
                "shipped": lambda: shipped.translate_many(words, beam=1),
                "peer": lambda: joey.translate(beam=1),
            }
        )
    return {
        "peer_seconds": joey.seconds,
        "peer_score": peer_score,
        **ours,
        "times_as_fast": joey.seconds / ours["seconds"],
        **{f"words a second, {who}": len(words) / value for who, value in seconds.items()},
    }


def best() -> Figures:
    translator, seconds = _train(898)
    return {"seconds": seconds, **_accuracies(translator)}


def shipped_score() -> Figures:
    return _accuracies(toychat.load("translate-names-en-zh"))


def _accuracies(translator: Any) -> Figures:
    return {
        f"{part} accuracy": translator.score([Pair(*pair) for pair in name_pairs(part)])["accuracy"]
        for part in ("valid", "test")
    }
