"""Each tutorial preset learns all of the tutorial's examples, decoding from its own output."""

from itertools import product

import pytest

import toychat
from toychat.recipes.recipe import read_rows
from toychat.tasks.run import EXAMPLES

SEEDS = range(3)
WORDS = dict(read_rows(EXAMPLES / "tutorial-translate.tsv"))


@pytest.mark.parametrize("seed", SEEDS)
def test_chat(seed):
    bot, conversation = toychat.train("chat", preset="tutorial", seed=seed), toychat.Conversation()
    for message, answer in read_rows(EXAMPLES / "tutorial-chat.tsv"):
        reply = bot.reply(message, conversation)
        assert (reply.text, reply.stage) == (answer, "generator")
    assert bot.reply("Hello!").text


@pytest.mark.parametrize("seed", SEEDS)
def test_translate(seed):
    translator = toychat.train("translate", preset="tutorial", seed=seed)
    assert {word: translator.translate(word).text for word in WORDS} == WORDS
    assert translator.translate("Man").text == "women"


@pytest.mark.parametrize(
    ("cell", "context_vector", "decoder", "attention"),
    list(
        product(
            ["rnn", "gru", "lstm"],
            ["last", "transform", "mean"],
            ["initial", "constant", "both"],
            [True, False],
        )
    ),
)
def test_each_seq2seq_variant_can_learn(cell, context_vector, decoder, attention):
    variant = {"cell": cell, "context_vector": context_vector, "decoder": decoder, "attention": attention}
    translator = toychat.train("translate", preset="tutorial", hidden=32, embedding=16, **variant)
    assert [found.text for found in translator.translate_many(WORDS)] == list(WORDS.values())


@pytest.mark.parametrize("seed", range(8))
def test_nextword(seed):
    predictor = toychat.train("nextword", preset="tutorial", seed=seed)
    assert predictor.ngram is None
    for line in (EXAMPLES / "tutorial-nextword.txt").read_text(encoding="utf-8").splitlines():
        context, _, word = line.rpartition(" ")
        assert predictor.predict(context)[0].word == word


def test_novel():
    story = (EXAMPLES / "tutorial-novel.txt").read_text(encoding="utf-8").strip()
    writer = toychat.train("novel", preset="tutorial")
    assert writer.write("", len(story), temperature=0) == story
    assert writer.write(story[700:740], 100, temperature=0) == story[740:840]
