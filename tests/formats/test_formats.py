"""Checkpoints of each format, which every later release must open. Never rebuild them or their outputs."""

import json
from pathlib import Path

import pytest

import toychat

HERE = Path(__file__).parent


def chat(bot):
    asked = [("I am Ada", None), ("how are you", None), ("what is your name", None), ("hi", "generator")]
    replies = [bot.reply(message, stage=stage) for message, stage in asked]
    return [f"{reply.stage}: {reply.text}" for reply in replies], [reply.score for reply in replies]


def translate(translator):
    found = translator.translate_many(["King", "up", "mans"])
    return [f"{one.text} {one.seen}" for one in found], [one.alternatives[0].probability for one in found]


def nextword(predictor):
    best = [predictor.predict("i love", using=using)[0] for using in ("mixture", "nnlm", "ngram")]
    return [candidate.word for candidate in best], [candidate.probability for candidate in best]


def novel(writer):
    return [writer.write("i lo", 12, temperature=0)], writer.log_probs("i do?")


@pytest.mark.parametrize(
    ("number", "use"),
    [*(("1", use) for use in (chat, translate, nextword, novel)), ("2", translate), ("2", novel)],
)
def test_it_opens_and_gives_what_it_gave(number, use):
    texts, numbers = use(toychat.load(HERE / number / use.__name__))
    expected_texts, expected_numbers = json.loads((HERE / number / "expected.json").read_bytes())[
        use.__name__
    ]
    assert texts == expected_texts
    assert numbers == pytest.approx(expected_numbers, abs=1e-3)
