"""From the elements of AIML files to rules, with a warning for everything that is left out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from toychat.messages import Message, ToychatError
from toychat.rules.parsing import Element, parse
from toychat.rules.templates import NEVER_RUN, TAGS
from toychat.rules.words import pattern_keys

MAX_WARNINGS = 50  # of each kind, so that a flood of <em> cannot hide a <system>


@dataclass(frozen=True, slots=True)
class Rule:
    pattern: str
    that: str
    topic: str
    template: Element
    alone: bool
    file: str
    line: int

    def path(self) -> list[list[str]]:
        """The words to match. A `that` or topic of `*` at the end asks for nothing and is left off."""
        parts = [self.pattern, self.that, self.topic]
        while len(parts) > 1 and parts[-1] == "*":
            parts.pop()
        return [pattern_keys(part) for part in parts]


class Warnings:
    """The first few warnings of each kind, and a count of the rest."""

    def __init__(self) -> None:
        self._kept: list[Message] = []
        self._counts: Counter[str] = Counter()

    def add(self, warning: Message) -> None:
        self._counts[warning.template] += 1
        if self._counts[warning.template] <= MAX_WARNINGS:
            self._kept.append(warning)

    def messages(self) -> list[Message]:
        rest = self._counts.total() - len(self._kept)
        more = [Message("{count} more warnings about the rules are not shown.", count=rest)] if rest else []
        return self._kept + more


@dataclass
class Reader:
    """Reads the rules of one file."""

    file: str
    bot: Mapping[str, str]
    warnings: Warnings

    def read(self, data: bytes) -> Iterator[Rule]:
        root = parse(data, self.file)
        if root.tag != "aiml":
            raise ToychatError(
                "{file}, line {line}: this is not AIML. Put the rules between <aiml> and </aiml>.",
                file=self.file,
                line=root.line,
            )
        return self._group(root, topic="*")

    def _group(self, group: Element, topic: str) -> Iterator[Rule]:
        for element in group.elements():
            if element.tag == "category":
                yield from self._category(element, topic)
            elif element.tag == "topic":
                yield from self._group(element, element.attributes.get("name", "").strip() or "*")
            else:
                self._report(element)
                yield from self._group(element, topic) if element.tag not in NEVER_RUN else ()

    def _category(self, category: Element, topic: str) -> Iterator[Rule]:
        patterns, templates, that = [], [], "*"
        for element in category.elements():
            if element.tag == "pattern":
                patterns.append(element)
            elif element.tag == "template":
                templates.append(element)
                self._check(element)
            elif element.tag == "that":
                that = self._text(element)
            elif element.tag == "topic":
                topic = self._text(element)
            else:
                self._report(element)
        if not patterns or len(templates) != 1:
            self.warnings.add(
                Message(
                    "{file}, line {line}: a <category> without a <pattern> and one <template> is skipped.",
                    file=self.file,
                    line=category.line,
                )
            )
            return
        alone = category.attributes.get("alone") == "true"
        for pattern in patterns:
            yield Rule(self._text(pattern), that, topic, templates[0], alone, self.file, pattern.line)

    def _text(self, pattern: Element) -> str:
        """A pattern with its `<bot>` tags filled in. Any other tag makes it empty, which skips the rule."""
        if any(element.tag != "bot" for element in pattern.elements()):
            return ""
        parts = (
            child if isinstance(child, str) else self.bot.get(child.attributes.get("name", ""), "")
            for child in pattern.children
        )
        return " ".join("".join(parts).split())

    def _check(self, parent: Element) -> None:
        for element in parent.elements():
            if element.tag not in TAGS:
                self._report(element)
            if element.tag not in NEVER_RUN:
                self._check(element)

    def _report(self, element: Element) -> None:
        place = {"file": self.file, "line": element.line, "tag": element.tag[:40]}
        if element.tag in NEVER_RUN:
            self.warnings.add(Message("{file}, line {line}: <{tag}> is never run, for safety.", **place))
        else:
            self.warnings.add(
                Message("{file}, line {line}: the tag <{tag}> is unknown here and ignored.", **place)
            )
