"""The shipped models, used as a visitor would use them."""

import math
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest
import torch

import toychat
from toychat import ToychatError
from toychat.tasks.run import EXAMPLES

load = cache(toychat.load)


@pytest.mark.parametrize(
    ("name", "word", "translation"),
    [
        *(("translate-opposites", word, "queen") for word in ("king", "King", " king ", "ＫＩＮＧ")),
        ("translate-opposites", "man", "woman"),
        ("translate-words-en-zh", "cat", "猫"),
        ("translate-words-en-zh", "hello", "你好"),
        ("translate-words-en-zh", "hello world", "你好 世界"),
        ("translate-words-en-zh", "Hello, world!", "你好, 世界!"),
        ("translate-words-en-zh", "", ""),
        ("translate-names-en-zh", "smith", "史密斯"),
        ("translate-names-en-zh", "John", "约翰"),
    ],
)
def test_translations(name, word, translation):
    assert load(name).translate(word).text == translation


def test_many_words_stay_aligned_and_equal_single_ones():
    translator, words = load("translate-names-en-zh"), ["smith", "", "bartholomew", "🙂", "li", "smith"]
    assert [found.text for found in translator.translate_many(words)] == [
        translator.translate(w).text for w in words
    ]
    assert translator.translate_many([]) == []


def test_alternatives_attention_and_guesses():
    translator = load("translate-names-en-zh")
    known, guess = translator.translate("Smith"), translator.translate("zorblatt")
    assert (known.seen, guess.seen) == (True, False)
    probabilities = [alternative.probability for alternative in guess.alternatives]
    assert probabilities == sorted(probabilities, reverse=True)
    assert len(probabilities) == 5
    assert sum(probabilities) <= 1
    attention = translator.attention("smith")
    assert (attention.source[:5], attention.target) == (list("smith"), list("史密斯"))
    assert [sum(row) for row in attention.weights] == pytest.approx([1] * 3, abs=1e-4)


@pytest.mark.parametrize("name", ["translate-opposites", "nextword-en", "novel-sherlock"])
def test_unknown_characters_are_named_and_do_no_harm(name):
    assert load(name).sample("d你🙂")
    assert "你" in load(name).notes("d你🙂")[0]
    assert "🙂" in load(name).notes("d你🙂")[0]
    assert load(name).notes("king") == []


@pytest.mark.parametrize(
    ("name", "prompt", "better"),
    [
        ("novel-hongloumeng", "Holmes looked at me", "novel-sherlock"),
        ("novel-sherlock", "宝玉笑道：", "novel-hongloumeng"),
        ("nextword-en", "我想", "nextword-zh"),
        ("nextword-zh", "I want to", "nextword-en"),
    ],
)
def test_a_prompt_in_the_other_language_points_to_the_model_that_fits(name, prompt, better):
    assert better in load(name).notes(prompt)[-1]


@pytest.mark.parametrize(
    ("name", "text", "likely"),
    [
        ("nextword-en", "I want to", "go"),
        ("nextword-en", "Hello. how are", "you"),
        ("nextword-en", "", "I"),
        ("nextword-zh", "我想", "去"),
    ],
)
@pytest.mark.parametrize("using", ["mixture", "nnlm", "ngram"])
def test_next_words(name, text, likely, using):
    assert likely in [candidate.word for candidate in load(name).predict(text, 8, using)]


def test_the_mixture_mixes_and_never_suggests_the_unknown_token():
    predictor = load("nextword-en")
    mixture, nnlm, ngram = (
        dict(predictor.predict("my zxqv is a", 10**9, using)) for using in (None, "nnlm", "ngram")
    )
    share = predictor.settings.mixture
    assert mixture["good"] == pytest.approx(share * nnlm["good"] + (1 - share) * ngram["good"], rel=1e-4)
    assert mixture.keys() == predictor.core.vocabulary.ids.keys()
    assert 0.8 < sum(mixture.values()) < 1


def test_the_keyboard_completes_words_and_shows_its_context():
    predictor = load("nextword-en")
    assert predictor.suggest("Thank you very muc")[0].text == "Thank you very much "
    assert predictor.suggest("How are")[0].text == "How are you "
    context = predictor.context("Well I think that my zxqv is")
    assert [word.word for word in context if not word.known] == ["zxqv"]
    assert sum(word.visible for word in context) == predictor.core.shape.context
    assert "Friday" in [neighbour.word for neighbour in predictor.neighbours("monday")]
    assert predictor.neighbours("zxqv") == []


def test_writing_is_seeded_streamed_and_of_the_length_asked():
    writer = load("novel-hongloumeng")
    text = writer.write("宝玉笑道：", 60, seed=1)
    assert len(text) == 60
    assert text == "".join(writer.stream("寶玉笑道:", 60, seed=1)) != writer.write("宝玉笑道：", 60, seed=2)
    assert writer.write("宝玉笑道：", 60, seed=1, stop="，") == text.split("，")[0]
    assert writer.write("宝玉", 20, 0) == writer.write("宝玉", 20, 1e-8) == writer.write("宝玉", 20, top_k=1)
    assert (len(writer.write("", 5)), writer.write("宝玉", 0)) == (5, "")


def test_an_ending_at_a_sentences_end():
    text = load("novel-hongloumeng").write("宝玉笑道：", 30, seed=0, end_sentence=True)
    assert len(text) >= 30
    assert text.rstrip("”’")[-1] in "。！？"


@pytest.mark.parametrize(("name", "phrase"), [("novel-hongloumeng", 16), ("novel-sherlock", 48)])
@pytest.mark.parametrize("temperature", [None, 0.1])
def test_no_phrase_repeats_without_end(name, phrase, temperature):
    text = load(name).write("", 1000, temperature, seed=0)
    phrases = [text[i : i + phrase] for i in range(1000 - phrase)]
    assert len(set(phrases)) == len(phrases)


def test_log_probs_agree_with_streaming_explaining_and_evaluating():
    writer = load("novel-sherlock")
    pieces = list(writer.stream("Holmes 🙂", 30, seed=0))
    text = "Holmes 🙂" + "".join(pieces)
    probabilities = [math.exp(value) for value in writer.log_probs(text)]
    assert probabilities[8:] == pytest.approx([piece.probability for piece in pieces], abs=1e-4)
    assert probabilities == pytest.approx(
        [character.probability for character in writer.explain(text)], abs=1e-4
    )
    story = (EXAMPLES / "story.txt").read_text(encoding="utf-8")
    values = writer.log_probs(story)
    assert len(values) == len(story)
    assert values[:100] == pytest.approx(writer.log_probs(story[:100]), abs=1e-3)
    assert writer.evaluate(EXAMPLES / "story.txt")["loss"] == pytest.approx(
        -sum(values) / len(values), abs=0.01
    )
    assert writer.log_probs("") == writer.explain("") == []


def test_streams_share_a_model_without_mixing_or_changing_grad_mode():
    writer = load("novel-sherlock")
    stream = writer.stream("It", 40, seed=0)
    first = next(stream)
    assert torch.is_grad_enabled()
    with ThreadPoolExecutor(3) as pool:
        texts = list(pool.map(lambda _: writer.write("It", 40, seed=0), range(3)))
        assert texts == [first + pool.submit("".join, stream).result()] * 3


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"temperature": -1}, "from 0 to 100"),
        ({"temperature": math.nan}, "from 0 to 100"),
        ({"length": -1}, "from 0 to 20,000"),
        ({"length": 20_001}, "from 0 to 20,000"),
        ({"top_p": 0}, "above 0 and at most 1"),
        ({"prompt": "a" * 20_001}, "limit is 20,000"),
        ({"prompt": None}, "Expected a text"),
    ],
)
def test_a_wrong_option_gives_its_range(options, message):
    with pytest.raises(ToychatError, match=message):
        load("novel-sherlock").stream(**options)


def test_a_word_past_the_limit_is_refused():
    with pytest.raises(ToychatError, match="limit is 2,000"):
        load("translate-opposites").translate("a" * 2001)


@pytest.mark.parametrize("tokens", ["chars", "subwords"])
def test_markup_and_special_names_are_plain_text(tokens, tmp_path):
    pairs = {"<unk>": "<b>x</b>", "2*3*4": "![a](b)", "</s>": "<unk>"}
    (tmp_path / "pairs.tsv").write_text("".join(f"{a}\t{b}\n" for a, b in pairs.items()))
    translator = toychat.train("translate", tmp_path / "pairs.tsv", tokens=tokens, hidden=32)
    assert {source: translator.translate(source).text for source in pairs} == pairs


def test_a_short_story_does_better_from_the_shipped_novel_than_alone():
    story = EXAMPLES / "tutorial-novel.txt"
    alone = toychat.train("novel", story, steps=24, holdout=0.1, hidden=64)
    tuned = toychat.train("novel", story, steps=36, holdout=0.1, base="novel-hongloumeng")
    assert tuned.about.scores["loss"] < alone.about.scores["loss"] - 0.1
