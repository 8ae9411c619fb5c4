"""The three translators."""

import json
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from toychat.data.corpora import credit, fetch
from toychat.recipes.recipe import TEXT, Recipe, read_rows, write_lines
from toychat.tasks.run import EXAMPLES
from toychat.tasks.translate.course import MEMBER

NOT_FOR_NEW_WORDS = (
    "It is a memorised list. For a word that is not on it, the output is a guess and almost always wrong."
)


def dictionary(folder: Path) -> Recipe:
    """Each English word gets the commonest Chinese word whose first gloss it is, unless our list has it."""
    entries = json.loads(fetch("hsk-vocabulary", "complete.min.json").read_bytes())
    words = {}
    for entry in sorted(entries, key=lambda entry: -entry["q"]):
        gloss = re.sub(r"\(.*?\)", "", entry["f"][0]["m"][0]).split(";")[0].strip().removeprefix("to ")
        if re.fullmatch("[a-z]+", gloss):
            words[gloss] = entry["s"]
    words.update(_read_pairs(TEXT / "everyday-words.tsv"))
    options = {
        "steps": 900,
        "holdout": 0,
        "description": "English words to Chinese, from a memorised dictionary of everyday words.",
        "license": "cc-by-sa-4.0",
        "credit": f"{credit('hsk-vocabulary')} Some 650 everyday words are model-written, for toychat.",
    }
    about = {
        "prompts": ["cat", "hello", "water", "friend", "beautiful", "computer"],
        "languages": ["en"],
        "limits": [NOT_FOR_NEW_WORDS, "It gives one sense of each word, and knows no grammar or word order."],
    }
    return Recipe("translate", [_table(folder / "words.tsv", sorted(words.items()))], None, options, about)


def opposites(folder: Path) -> Recipe:
    pairs = _read_pairs(EXAMPLES / "tutorial-translate.tsv") | _read_pairs(TEXT / "opposites.tsv")
    options = {
        "steps": 250,
        "description": "An English word to its opposite or counterpart, from a memorised list.",
        "license": "mit",
        "credit": "Six pairs come from the classic tutorial; the others are model-written, for toychat.",
    }
    about = {
        "prompts": ["king", "man", "black", "up", "happy", "mans"],
        "languages": ["en"],
        "limits": [NOT_FOR_NEW_WORDS],
    }
    return Recipe("translate", [_table(folder / "opposites.tsv", pairs.items())], None, options, about)


def name_pairs(part: str) -> list[tuple[str, str]]:
    """The train, valid or test part of the names corpus."""
    rows = read_rows(fetch("names-en-zh", f"{part}.tsv"))[1:]
    return [(row[0].replace(" ", ""), row[1].replace(" ", "")) for row in rows]


def names(folder: Path) -> Recipe:
    """Common first names are often asked for, so ours replace the corpus's and count four times."""
    valid, test = name_pairs("valid"), name_pairs("test")
    held = {name for name, _ in valid + test}
    first = {name: chinese for name, chinese in read_rows(TEXT / "first-names.tsv") if name not in held}
    pairs = [pair for pair in name_pairs("train") if pair[0] not in first] + 4 * list(first.items())
    _table(folder / "test.tsv", test)
    options = {
        **MEMBER,
        "members": 4,
        "steps": 4000,
        "description": "Western names to Chinese characters by sound, also for names that it never saw.",
        "license": "mit",
        "credit": f"{credit('names-en-zh')} Some 200 common first names are model-written, for toychat.",
    }
    about = {"prompts": ["smith", "john", "emma", "holmes", "watson", "gandalf"], "languages": ["en"]}
    return Recipe(
        "translate",
        [_table(folder / "names.tsv", pairs)],
        _table(folder / "valid.tsv", valid),
        options,
        about,
    )


def _read_pairs(path: Path) -> dict[str, str]:
    return {row[0]: row[1] for row in read_rows(path)}


def _table(path: Path, pairs: Iterable[Sequence[str]]) -> Path:
    return write_lines(path, map("\t".join, [("source", "target"), *pairs]))
