"""Filling in a template: one small function for each tag."""

from __future__ import annotations

import random
import re
import string
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from toychat.rules import pronouns
from toychat.rules.budget import MAX_DEPTH, MAX_TEXT_LENGTH, Budget, Runaway
from toychat.rules.graph import Graph, Span, T
from toychat.rules.memory import Memory
from toychat.rules.parsing import Element
from toychat.rules.words import UNSPACED, pattern_keys, quote, sentences, word_keys

if TYPE_CHECKING:
    from toychat.rules.categories import Rule

BLANK = ("",)  # an empty that or topic counts as one word, which only a wildcard matches
NEVER_RUN = {"system", "javascript", "learn", "learnf", "gossip"}
LINE_BREAK = "\ue000"  # stands for <br/> until the end, since a line break in the file is only a space
_WIDE = f"[{UNSPACED}\u3001-\u303f\uff00-\uff60]"
_WRAP = re.compile(rf"(?<={_WIDE})[^\S\n]*\n\s*(?={_WIDE})")


class NoRule(Exception):
    """No rule fits the sentence, or the text of an `<srai>` on the way to its reply."""


class Stars(NamedTuple):
    """What the wildcards of a rule took. The words are looked up only if the template asks for them."""

    texts: Sequence[str]  # the sentence, the that and the topic
    keys: Sequence[Sequence[str]]
    spans: Sequence[Span]
    rule: Rule

    def places(self, part: int) -> list[Span]:
        size = len(self.keys[part])
        if part and (self.rule.that, self.rule.topic)[part - 1] == "*":
            return [(0, size)]
        offset = sum(map(len, self.keys[:part])) + part
        return [(start - offset, stop - offset) for start, stop in self.spans if 0 <= start - offset <= size]


@dataclass
class Turn:
    """The state of one reply in the making. It changes; the rules, which threads share, do not."""

    graph: Graph[Rule]
    bot: Mapping[str, str]
    memory: Memory
    inputs: Sequence[str]  # newest first, starting with this message
    replies: Sequence[str]  # newest first
    rng: random.Random
    budget: Budget = field(default_factory=Budget)
    used: list[Rule] = field(default_factory=list)
    depth: int = 0

    def __post_init__(self) -> None:
        last_reply = sentences(self.replies[0]) if self.replies else []
        self.that = last_reply[-1] if last_reply else ""
        self.that_keys = word_keys(self.that) if self.that else BLANK

    def answer(self, text: str) -> str:
        """Find the rule for one sentence and fill in its template."""
        topic = self.memory.get("topic")
        self.budget.spend((len(text) + len(topic)) // 2)
        keys = word_keys(text) or BLANK, self.that_keys, (topic and word_keys(topic)) or BLANK
        found = self.graph.find(keys, self.budget)
        if found is None:
            raise NoRule
        rule, spans = found
        self.used.append(rule)
        return self.fill(rule.template, Stars((text, self.that, topic), keys, spans, rule)).strip()

    def fill(self, element: Element, stars: Stars) -> str:
        """The text inside an element, with each tag replaced by its result."""
        self.depth += 1
        text = ""
        for child in element.children:
            if self.depth > MAX_DEPTH:
                raise Runaway
            text += child if isinstance(child, str) else TAGS.get(child.tag, _unknown)(self, child, stars)
            if len(text) > MAX_TEXT_LENGTH:
                raise Runaway
        self.budget.spend(2 * len(element.children) + len(text) // 4)
        self.depth -= 1
        return text


def tidy(text: str) -> str:
    """Undo the file's layout: white space becomes one space, or none where a line wraps within Chinese."""
    lines = (_WRAP.sub("", text) if "\n" in text else text).split(LINE_BREAK)
    return "\n".join([" ".join(line.split()) for line in lines]).strip()


def _unknown(turn: Turn, element: Element, stars: Stars) -> str:
    """A tag such as `<em>` loses its effect and keeps its words. A script loses both."""
    return "" if element.tag in NEVER_RUN else turn.fill(element, stars)


def _star(turn: Turn, element: Element, stars: Stars) -> str:
    """`<star/>` and its kin. The empty forms `<sr/>` and `<person/>` stand for a `<star/>` inside."""
    part = {"thatstar": 1, "topicstar": 2}.get(element.tag, 0)
    turn.budget.spend(len(stars.keys[part]))
    place = _nth(stars.places(part), element.attributes.get("index", "1"))
    return quote(stars.texts[part], *place) if place else ""


def _earlier(turn: Turn, element: Element, stars: Stars) -> str:
    """`index="2"` is a whole turn, counting back; `index="2,1"` is the last sentence of that turn."""
    which_turn, _, which_sentence = element.attributes.get("index", "1").partition(",")
    text = _nth(turn.inputs if element.tag == "input" else turn.replies, which_turn) or ""
    turn.budget.spend(len(text))
    if which_sentence.strip() in ("", "*"):
        return text
    return _nth(sentences(text)[::-1], which_sentence) or ""


def _nth(items: Sequence[T], index: str) -> T | None:
    """Counting from 1. An index that is out of range, or no number, gives nothing."""
    number = int(index) if len(index) < 9 and index.strip().isdecimal() else 0
    return items[number - 1] if 0 < number <= len(items) else None


def _srai(turn: Turn, element: Element, stars: Stars) -> str:
    text = _star(turn, element, stars) if element.tag == "sr" else turn.fill(element, stars)
    turn.depth += 1
    reply = turn.answer(text) if text.strip() else ""
    turn.depth -= 1
    return reply


def _random(turn: Turn, element: Element, stars: Stars) -> str:
    turn.budget.spend(len(element.children) // 8)
    items = element.elements("li")
    return turn.fill(turn.rng.choice(items), stars) if items else ""


def _condition(turn: Turn, element: Element, stars: Stars) -> str:
    """With a value of its own it is an `if`; otherwise the first `<li>` that fits or has no value wins."""
    turn.budget.spend(len(element.children))
    for case in [element] if "value" in element.attributes else element.elements("li"):
        name = case.attributes.get("name", element.attributes.get("name", ""))
        pattern = case.attributes.get("value")
        if pattern is None or _fits(turn.memory.get(name), pattern, turn.budget):
            return turn.fill(case, stars)
    return ""


def _fits(value: str, pattern: str, budget: Budget) -> bool:
    budget.spend(len(value) + len(pattern))
    graph: Graph[bool] = Graph()
    graph.add([pattern_keys(pattern)], True)
    return graph.find([word_keys(value)], budget) is not None


def _set(turn: Turn, element: Element, stars: Stars) -> str:
    value = turn.fill(element, stars)
    turn.memory.set(element.attributes.get("name", ""), value.strip())
    return value


def _think(turn: Turn, element: Element, stars: Stars) -> str:
    turn.fill(element, stars)
    return ""


def _date(turn: Turn, element: Element, stars: Stars) -> str:
    layout = element.attributes.get("format", "%c")[:200]
    return re.sub("%[aAbBcdHIjmMpSxXyYZ%]", lambda code: time.strftime(code[0]), layout)


def _sentence_case(text: str) -> str:
    return re.sub(r"(?:^\s*|[.!?]\s+)\w", lambda start: start[0].upper(), text)


def _first_clause(text: str) -> str:
    return re.split(rf"[,;:(，、；：（…~～—]|\.\.| - |(?<=[{UNSPACED}])\s", text, maxsplit=1)[0]


Tag = Callable[[Turn, Element, Stars], str]


def _changing(change: Callable[[str], str]) -> Tag:
    """A tag that changes the text inside it, or the star if it is empty."""

    def tag(turn: Turn, element: Element, stars: Stars) -> str:
        return change(turn.fill(element, stars) if element.children else _star(turn, element, stars))

    return tag


TAGS: dict[str, Tag] = {
    "star": _star,
    "thatstar": _star,
    "topicstar": _star,
    "input": _earlier,
    "that": _earlier,
    "srai": _srai,
    "sr": _srai,
    "random": _random,
    "condition": _condition,
    "li": Turn.fill,
    "set": _set,
    "get": lambda turn, element, stars: turn.memory.get(element.attributes.get("name", "")),
    "bot": lambda turn, element, stars: turn.bot.get(element.attributes.get("name", ""), ""),
    "think": _think,
    "date": _date,
    "br": lambda turn, element, stars: LINE_BREAK,
    "person": _changing(pronouns.person),
    "person2": _changing(pronouns.person2),
    "gender": _changing(pronouns.gender),
    "uppercase": _changing(str.upper),
    "lowercase": _changing(str.lower),
    "formal": _changing(string.capwords),
    "sentence": _changing(_sentence_case),
    "clause": _changing(_first_clause),
}
