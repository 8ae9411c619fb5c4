"""Small pictures of what a model computed. Each gives its numbers too, so none relies on colour."""

import math
from collections.abc import Iterable, Sequence

from toychat.tasks.encoder_decoder import Attention
from toychat.tasks.nextword.predictor import Neighbour
from toychat.tasks.novel.writer import Character
from toychat.ui.language import say
from toychat.ui.markup import Content, Html, chip, join, tag

MAX_CELLS = 40  # along each side of an attention map
SURPRISING = 0.05
MAP_WIDTH, MAP_HEIGHT, MAP_MARGIN, MAP_TYPE = 360, 260, 30, 13


def percent(probability: float) -> str:
    return "<0.1%" if probability < 0.001 else f"{probability:.{0 if probability >= 0.1 else 1}%}"


def visible(token: str) -> str:
    return token.replace("\n", "↵") if token.strip(" ") else "␣"


def bar(share: float, mark: float | None = None) -> Html:
    """`mark` is a place on the same scale, such as a threshold."""
    tick = None if mark is None else tag("span.tick", style=f"left:{mark:.1%}")
    return tag("span.track", tag("span.fill", style=f"width:{max(0, share):.1%}"), tick, aria_hidden="true")


def bars(entries: Iterable[tuple[str, float]], full: float = 1) -> Html:
    """A bar for each text's probability. One of `full` fills the width."""
    rows = (
        tag("li", tag("span.name", visible(text), title=text), bar(p / full), tag("span.figure", percent(p)))
        for text, p in entries
    )
    return tag("ol.bars", rows)


def attention_map(attention: Attention) -> Html:
    """A row for each token written and a column for each token read. A square grows with its weight."""

    def row(written: str, weights: list[float]) -> Html:
        cells = (
            tag(
                "td",
                tag("span", style=f"scale:{math.sqrt(weight / largest):.2f}"),
                title=f"{visible(written)} ← {visible(read)}: {percent(weight)}",
            )
            for read, weight in zip(source, weights, strict=False)
        )
        return tag("tr", tag("th", visible(written), scope="row"), cells)

    source = attention.source[:MAX_CELLS]
    largest = max(map(max, attention.weights), default=1)
    head = tag("tr", tag("td"), (tag("th", visible(read), scope="col") for read in source))
    grid = tag("table.attention", head, map(row, attention.target[:MAX_CELLS], attention.weights))
    cut = max(len(attention.source), len(attention.target)) > MAX_CELLS
    note = tag("p.muted", say("Only the first {count} tokens are drawn.", count=MAX_CELLS)) if cut else None
    return join(tag("div.scroll", grid, tabindex=0), note)


def word_map(neighbours: Sequence[Neighbour]) -> Html:
    """Each word as a dot, with its name at the nearest place where no other is in the way."""
    across = _spread([near.x for near in neighbours], MAP_WIDTH)
    down = _spread([near.y for near in neighbours], MAP_HEIGHT)
    taken = [(x - 3, x + 3, y) for x, y in zip(across, down, strict=True)]  # left, right, middle
    marks = []
    for near, x, y in zip(neighbours, across, down, strict=True):
        width = MAP_TYPE * sum(0.58 if char.isascii() else 1 for char in near.word)
        places = [
            (left, left + width, y + shift)
            for shift in (0, -7, 7, -14, 14, -21, 21, -28, 28)
            for left in (x + 7, x - 7 - width)
            if 0 <= left <= MAP_WIDTH - width
        ] or [(0, width, y)]
        place = min(places, key=lambda place: sum(_overlap(place, other) for other in taken))
        taken.append(place)
        line = tag(
            "line", x1=f"{x:.0f}", y1=f"{y:.0f}", x2=f"{place[place[0] < x]:.0f}", y2=f"{place[2]:.0f}"
        )
        dot = tag("circle", cx=f"{x:.0f}", cy=f"{y:.0f}", r=3)
        name = tag("text", near.word, x=f"{place[0]:.0f}", y=f"{place[2] + 4:.0f}")
        marks.append(tag("g.own" if near is neighbours[0] else "g", line, dot, name))
    about = say("A map of the words around {word}", word=neighbours[0].word)
    return tag("svg.map", marks, viewBox=f"0 0 {MAP_WIDTH} {MAP_HEIGHT}", role="img", aria_label=about)


def _spread(values: list[float], size: int) -> list[float]:
    low, extent = min(values), max(values) - min(values)
    return [
        MAP_MARGIN + (size - 2 * MAP_MARGIN) * ((value - low) / extent if extent else 0.5) for value in values
    ]


def _overlap(a: tuple[float, float, float], b: tuple[float, float, float]) -> bool:
    return a[0] < b[1] and b[0] < a[1] and abs(a[2] - b[2]) < MAP_TYPE


def shaded(characters: Iterable[Character]) -> Html:
    """A text, darker where it was less expected. view.js shows a character's odds when it is pointed at."""

    def span(character: Character) -> Html:
        own = f"{visible(character.text)} {percent(character.probability)}"
        others = "\t".join(f"{visible(text)} {percent(p)}" for text, p in character.alternatives)
        surprise = min(1, -math.log10(max(character.probability, 1e-9)) / 3)
        kind = "span.surprising" if character.probability < SURPRISING else "span"
        return tag(kind, character.text, style=f"--surprise:{surprise:.2f}", data_own=own, data_odds=others)

    text = tag("div.shaded", map(span, characters), tabindex=0, role="group", aria_label=say("Shaded text"))
    hint = tag("span.muted", say("Point at a character, or use the arrow keys, to see the alternatives."))
    return join(text, tag("p.readout", hint, aria_live="polite", data_likeliest=say("Likeliest here:")))


def chips(title: str, texts: Iterable[str]) -> Content:
    buttons = [chip(text, text) for text in texts]
    return tag("div.chips", tag("span.muted", title), buttons) if buttons else ""
