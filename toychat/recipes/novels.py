"""The two novel models."""

import re
from pathlib import Path

from toychat.data.corpora import credit, fetch
from toychat.recipes.recipe import Recipe, write_lines

HELD_OUT = 50  # the last of every this many stretches of paragraphs is kept for scoring
STRETCH = 12


def hongloumeng(folder: Path) -> Recipe:
    text = fetch("hongloumeng", "hongloumeng.txt").read_text(encoding="utf-8-sig")
    lines = (re.sub(r"\(本章完\)|[\ue000-\uf8ff]", "", line).strip() for line in text.splitlines())
    paragraphs = [line for line in lines if line and not re.match(r"第\d+章", line)]
    options = {
        "steps": 3600,
        "hidden": 384,
        "embedding": 128,
        "ngrams": 1,
        "learning_rate": 0.012,
        "dropout": 0.25,
        "description": "Continues a text in the style of 红楼梦, the 18th-century Chinese novel.",
        "license": "mit",
        "credit": credit("hongloumeng"),
    }
    return _recipe(folder, paragraphs, options, ["宝玉笑道：", "黛玉听了，", "话说凤姐"])


def sherlock(folder: Path) -> Recipe:
    """A paragraph a line, without the contents lists and headings, which are indented more, or the footer."""
    text = fetch("sherlock", "cano.txt").read_text(encoding="utf-8", errors="ignore")
    blocks = re.split(r"\n\s*\n", text[: text.rindex("----------")])
    paragraphs = [" ".join(block.split()) for block in blocks if re.match(r" {5}\S", block)]
    options = {
        "steps": 6400,
        "hidden": 384,
        "embedding": 48,
        "ngrams": 1,
        "dropout": 0,
        "learning_rate": 0.01,
        "weight_decay": 0.07,
        "description": "Continues a text in the style of the Sherlock Holmes stories.",
        "license": "mit",
        "credit": credit("sherlock"),
    }
    return _recipe(
        folder, paragraphs, options, ["Holmes looked at me", '"My dear Watson,', "It was a cold morning"]
    )


def _recipe(folder: Path, paragraphs: list[str], options: dict[str, object], prompts: list[str]) -> Recipe:
    parts: tuple[list[str], list[str]] = [], []
    for i, paragraph in enumerate(paragraphs):
        parts[i // STRETCH % HELD_OUT == HELD_OUT - 1].append(paragraph)
    files = [write_lines(folder / "novel.txt", parts[0])]
    return Recipe("novel", files, write_lines(folder / "valid.txt", parts[1]), options, {"prompts": prompts})
