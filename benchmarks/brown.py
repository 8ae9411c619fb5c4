"""The next-word model on the Brown corpus, split and counted as in Bengio et al. (2003)."""

import re
import zipfile
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.common import Figures, timed_training
from toychat.data.corpora import fetch
from toychat.recipes.recipe import write_lines

KNESER_NEY = 329.8  # the test perplexity of a modified Kneser-Ney 5-gram model on this split


def run(seconds: float = 200) -> Figures:
    with zipfile.ZipFile(fetch("brown", "brown.zip")) as archive:
        files = sorted(name for name in archive.namelist() if re.fullmatch(r"brown/c[a-r]\d\d", name))
        words = [word.rpartition("/")[0] for name in files for word in archive.read(name).decode().split()]
    # Each word gets a plain alias, so that toychat's splitter leaves the corpus's own tokens as they are.
    aliases = {word: f"w{i}" for i, (word, count) in enumerate(Counter(words).items()) if count > 3}
    words = [aliases.get(word, "rare") for word in words]
    parts = {"train": words[:800_000], "valid": words[800_000:1_000_000], "test": words[1_000_000:]}
    with TemporaryDirectory() as folder:
        train, valid, test = (
            write_lines(Path(folder, f"{name}.txt"), [" ".join(part)]) for name, part in parts.items()
        )
        # Some of the 17,904 words are not in the training part. Listing all once gives each its own id.
        listed = write_lines(Path(folder, "words.txt"), [" ".join(sorted(set(words) - set(parts["train"])))])
        predictor, taken = timed_training(
            "nextword", [train, listed], valid=valid, seconds=seconds, min_count=1
        )
        scores = {
            using: predictor.evaluate(test, using)["perplexity"] for using in ("ngram", "nnlm", "mixture")
        }
    ratios = {f"{using} over Kneser-Ney": scores[using] / KNESER_NEY for using in ("nnlm", "mixture")}
    return {"seconds": taken, **scores, **ratios}
