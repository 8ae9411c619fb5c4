"""The rules beside python-aiml, on the ALICE set that it ships: how fast, and how often the same reply.

    pip install python-aiml
    python -m benchmarks.rules

The messages are English sentences from Tatoeba, each the first of a new conversation. One counts only if
python-aiml answers it without a random choice. Replies are compared exactly, apart from white space.
"""

from __future__ import annotations

import random
import time
from collections.abc import Callable, Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any

from toychat.data.corpora import fetch
from toychat.data.reading import read_pairs
from toychat.options import Reading
from toychat.rules import Memory, Rules

MESSAGES = 1_000
ROUNDS = 5
BOT = {"name": "Alice"}


class Peer:
    """python-aiml, which may neither run commands nor load further files."""

    def __init__(self, paths: Sequence[Path]) -> None:
        import aiml

        self.kernel = aiml.Kernel()
        self.kernel.verbose(False)
        self.kernel.setBotPredicate("name", BOT["name"])
        self.chose_at_random = False
        self.kernel._elementProcessors.update(system=lambda *_: "", learn=lambda *_: "", random=self._random)
        for path in paths:
            self.kernel.learn(str(path))

    def _random(self, element: Any, session: str) -> str:
        self.chose_at_random = True
        return self.kernel._processRandom(element, session)

    def reply(self, message: str) -> str:
        self.chose_at_random = False
        reply = self.kernel.respond(message, "visitor")
        self.kernel._deleteSession("visitor")
        return reply


def alice_files() -> list[Path]:
    return sorted(Path(str(files("aiml")), "botdata", "alice").glob("*.aiml"))


def everyday_messages(peer: Peer, seed: int = 0) -> list[str]:
    pairs = read_pairs([fetch("tatoeba-cmn", "cmn.txt")], Reading()).pairs
    sentences = sorted({pair.source for pair in pairs})
    random.Random(seed).shuffle(sentences)
    messages: list[str] = []
    for sentence in sentences:
        if peer.reply(sentence) and not peer.chose_at_random:
            messages.append(sentence)
        if len(messages) == MESSAGES:
            break
    return messages


def milliseconds_each(reply: Callable[[str], str], messages: Sequence[str]) -> float:
    start = time.process_time()
    for message in messages:
        reply(message)
    return 1000 * (time.process_time() - start) / len(messages)


def run() -> dict[str, float]:
    """Times are processor time; a reply's is the best of a few rounds, taken in turns."""
    paths = alice_files()
    start = time.process_time()
    peer = Peer(paths)
    middle = time.process_time()
    rules = Rules({path.name: path.read_bytes() for path in paths}, BOT)
    end = time.process_time()

    def reply(message: str) -> str:
        match = rules.respond(message, Memory())
        return match.text if match else ""

    messages = everyday_messages(peer)
    same = sum(reply(message).split() == peer.reply(message).split() for message in messages)
    rounds = [[milliseconds_each(each, messages) for each in (reply, peer.reply)] for _ in range(ROUNDS)]
    ours, theirs = map(min, zip(*rounds, strict=True))
    return {
        "rules": len(rules),
        "messages": len(messages),
        "agreement": same / len(messages),
        "reply_ms": ours,
        "peer_reply_ms": theirs,
        "times_as_fast": theirs / ours,
        "load_seconds": end - middle,
        "peer_load_seconds": middle - start,
    }


def main() -> None:
    for name, value in run().items():
        print(f"{name:20}{round(value, 3):,}")


if __name__ == "__main__":
    main()
