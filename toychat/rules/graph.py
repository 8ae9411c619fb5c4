"""The matcher: every pattern in one tree of words, searched depth first in order of priority.

A rule's path is its pattern, then its `that`, then its topic. Patterns that begin alike share their first
branches, so the time to match depends on the message and hardly on the number of rules.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from toychat.rules.budget import Budget

T = TypeVar("T")
Node = dict[str, Any]  # a word, a wildcard or BREAK -> the next node; VALUE -> what ends here
Span = tuple[int, int]  # the words that a wildcard took: start, stop

BREAK = "<break>"  # ends each part of a path; no wildcard reaches across it
VALUE = "<value>"
WORD = "<word>"
BRANCHES = "<branches>"  # only where a wildcard follows: the node's branches, worst first

PRIORITY = ("#", "_", WORD, "^", "*")  # best first
FEWEST_WORDS = {"#": 0, "_": 1, "^": 0, "*": 1}


class Graph(Generic[T]):
    def __init__(self) -> None:
        self._root: Node = {}
        self.size = 0

    def add(self, parts: Sequence[Sequence[str]], value: T) -> None:
        """Store a value, replacing one with the same path. Parts left off the end match anything."""
        node = self._root
        for part in parts:
            for key in (*part, BREAK):
                if key not in node:
                    node[key] = {}
                    if key in FEWEST_WORDS:
                        node[BRANCHES] = [each for each in PRIORITY[::-1] if each in node or each == WORD]
                node = node[key]
        self.size += VALUE not in node
        node[VALUE] = value

    def find(self, parts: Sequence[Sequence[str]], budget: Budget) -> tuple[T, tuple[Span, ...]] | None:
        """The best value for these words, and what its wildcards took. A BREAK counts as one place."""
        keys: list[str] = []
        for part in parts:
            keys += part
            keys.append(BREAK)
        # A state is a node, the place of the next word, the spans so far, and the wildcard that is to be
        # crossed to reach the node, if any. The best state is on top.
        stack: list[tuple[Node, int, tuple[Span, ...], str | None]] = [(self._root, 0, (), None)]
        # A wildcard's first try starts earliest and covers all others, which would take exponential time.
        tried = set()
        steps = len(keys) // 50
        while stack and steps <= budget.steps:
            steps += 1
            node, at, spans, wildcard = stack.pop()
            if wildcard:
                if id(node) not in tried:
                    tried.add(id(node))
                    end = keys.index(BREAK, at)
                    steps += (end - at) * (1 + len(spans) // 8)
                    for stop in range(end, at + FEWEST_WORDS[wildcard] - 1, -1):
                        if keys[stop] in node or BRANCHES in node:
                            stack.append((node, stop, (*spans, (at, stop)), None))
                continue
            if VALUE in node:
                if len(node) == 1:
                    budget.spend(steps)
                    return node[VALUE], spans
                stack.append(({VALUE: node[VALUE]}, at, spans, None))  # unless a that or a topic fits
            for branch in node.get(BRANCHES, (WORD,)):
                if branch != WORD:
                    stack.append((node[branch], at, spans, branch))
                elif keys[at] in node:
                    stack.append((node[keys[at]], at + 1, spans, None))
        budget.spend(steps)
        return None
