"""The two next-word models, from Tatoeba's everyday sentences."""

import zipfile
from collections.abc import Iterable
from pathlib import Path

from toychat.data.alphabet import simplified
from toychat.data.corpora import credit, fetch
from toychat.data.holdout import hold_out
from toychat.recipes.recipe import Recipe, read_rows, write_lines


def english(folder: Path) -> Recipe:
    with zipfile.ZipFile(fetch("tatoeba-fra", "fra-eng.zip")) as archive:
        lines = archive.read("fra-eng/fra.txt").decode().splitlines()
    options = {
        "steps": 3000,
        "order": 3,
        "context": 5,
        "description": "Suggests the next word of an everyday English sentence.",
        "license": "cc-by-2.0",
        "credit": credit("tatoeba-fra"),
    }
    prompts = ["I want to", "How are", "She is very", "Thank you for", "i like"]
    return _recipe(folder, (line.split("\t")[0] for line in lines), options, prompts)


def chinese(folder: Path) -> Recipe:
    options = {
        "steps": 700,
        "order": 3,
        "dropout": 0.3,
        "description": "Suggests the next word of an everyday Chinese sentence.",
        "license": "cc-by-2.0",
        "credit": credit("tatoeba-cmn"),
    }
    sentences = (simplified(row[1]) for row in read_rows(fetch("tatoeba-cmn", "cmn.txt")))
    return _recipe(folder, sentences, options, ["我想", "今天天气", "你喜欢", "他是一个", "谢谢你的"])


def _recipe(folder: Path, sentences: Iterable[str], options: dict[str, object], prompts: list[str]) -> Recipe:
    learnt, held = hold_out(list(dict.fromkeys(sentences)), lambda sentence: sentence, 0.03)
    files = [write_lines(folder / "sentences.txt", learnt)]
    return Recipe("nextword", files, write_lines(folder / "valid.txt", held), options, {"prompts": prompts})
