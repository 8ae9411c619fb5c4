"""Keeping part of the data aside, to score a model on what it has not learnt from."""

import zlib
from collections.abc import Callable, Sequence
from typing import TypeVar

from toychat.messages import ToychatError

T = TypeVar("T")


def hold_out(examples: Sequence[T], key: Callable[[T], str], share: float) -> tuple[list[T], list[T]]:
    """Split into a part to learn and a part to score. Examples with one key, in any case, stay together.

    The split follows from the keys alone, so runs with different seeds can be compared.
    """
    if not share:
        return list(examples), []
    marks = [zlib.crc32(key(example).strip().casefold().encode()) for example in examples]
    distinct = sorted(set(marks))
    if len(distinct) < 2:
        raise ToychatError("Holding some data out takes at least two different examples. Use --holdout 0.")
    bar = distinct[max(1, round(share * len(distinct)))]
    held = sorted(
        (mark, i) for i, mark in enumerate(marks) if mark < bar
    )  # shuffled: any start is a fair sample
    return [example for example, mark in zip(examples, marks, strict=True) if mark >= bar], [
        examples[i] for _, i in held
    ]
