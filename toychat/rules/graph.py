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

# The branches of a node, best first, each with the fewest words that it takes.
PRIORITY = (("#", 0), ("_", 1), (WORD, 1), ("^", 0), ("*", 1))


class Graph(Generic[T]):
    def __init__(self) -> None:
        self._root: Node = {}
        self.size = 0

    def add(self, parts: Sequence[Sequence[str]], value: T) -> None:
        """Store a value, replacing one with the same path. Parts left off the end match anything."""
        node = self._root
        for part in parts:
            for key in (*part, BREAK):
                node = node.setdefault(key, {})
        self.size += VALUE not in node
        node[VALUE] = value

    def find(self, parts: Sequence[Sequence[str]], budget: Budget) -> tuple[T, list[list[Span]]] | None:
        """The best value for these words, and what its wildcards took from each part."""
        keys = [key for part in parts for key in (*part, BREAK)]
        budget.spend(len(keys))
        # A state: the node, the next word, where the open wildcard began, and the spans so far as a chain.
        stack: list[tuple[Node, int, int | None, Any]] = [(self._root, 0, None, None)]
        tried = set()  # what failed once fails again: without this, many wildcards take exponential time
        while stack:
            budget.spend(1)
            node, at, start, chain = stack.pop()
            if at == len(keys):
                return node[VALUE], _spans(chain, parts)
            if start is not None:
                if (id(node), at) in tried:
                    continue
                tried.add((id(node), at))
                if keys[at] != BREAK:
                    stack.append((node, at + 1, start, chain))  # if stopping here fails, take one more word
                chain = (chain, start, at)
            if VALUE in node:
                stack.append((node, len(keys), None, chain))  # unless a rule with a that or a topic fits
            for branch, fewest in reversed(PRIORITY):  # the best goes on top of the stack
                if branch == WORD:
                    if keys[at] in node:
                        stack.append((node[keys[at]], at + 1, None, chain))
                elif branch in node and (fewest == 0 or keys[at] != BREAK):
                    stack.append((node[branch], at + fewest, at, chain))
        return None


def _spans(chain: Any, parts: Sequence[Sequence[str]]) -> list[list[Span]]:
    """Unwind the chain of spans, and count each from the start of its own part."""
    spans = []
    while chain:
        chain, start, stop = chain
        spans.append((start, stop))
    by_part, offset = [], 0
    for part in parts:
        end = offset + len(part)
        by_part.append([(a - offset, b - offset) for a, b in reversed(spans) if offset <= a <= end])
        offset = end + 1
    return by_part
