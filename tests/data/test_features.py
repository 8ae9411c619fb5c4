import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from toychat.data.features import Bags, FeatureTable, Index, words


def bags(*texts):
    return Bags.of(map(words, texts))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("What’s ＵＰ, doc?!", ["whats", "up", "doc"]),
        ("退貨iPhone嗎？", ["退", "货", "iphone", "吗"]),
        ("नमस्ते दुनिया", ["नमस्ते", "दुनिया"]),
        ("C++ 👍", ["c", "+", "+", "👍"]),
        ("? !", ["?", "!"]),
    ],
)
def test_words(text, expected):
    assert words(text) == expected


def test_hashes_are_the_same_everywhere():
    """Saved models depend on them."""
    assert sorted(bags("a").keys.tolist()) == [47631337, 630655187, 631655190, 1261090106]


def test_a_typo_is_nearer_than_another_word_and_order_counts():
    index = Index(bags("delivery costs", "payment costs", "dog bites man", "man bites dog"), np.arange(4))
    typo, order = index.cosines(bags("delivrey costs")), index.cosines(bags("man bites dog"))
    assert typo[0] > 1.5 * typo[1]
    assert order[3] == pytest.approx(1)
    assert order[2] < 0.95


def test_unknown_features_shorten_the_vector():
    table = FeatureTable.of(bags("red apple", "green pear"), np.arange(2))
    lengths = [
        np.linalg.norm(table.weigh(bags(text)).weights) for text in ("red apple", "red apple zxqv", "zxqv")
    ]
    assert lengths[0] == pytest.approx(1)
    assert lengths[0] > lengths[1] > lengths[2] == 0


def test_rarity_counts_labels_and_the_commonest_features_are_kept():
    texts = bags("甲乙", "甲丙", "丁乙")
    table = FeatureTable.of(texts, np.array([0, 0, 1]))

    def rarity(character):
        bag = bags(character)
        return table.rarity[table.find(bag.keys)[0][bag.weights.argmax()]]

    assert rarity("甲") == rarity("丁") > rarity("乙")
    few = FeatureTable.of(texts, np.array([0, 0, 1]), most=4)
    assert all((texts.keys == key).sum() == 2 for key in few.hashes)


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.lists(st.text(max_size=20), min_size=1, max_size=6), st.text(max_size=20))
def test_the_index_gives_the_cosines_of_the_bags(texts, message):
    stored = bags(*texts)
    index = Index(stored, np.arange(len(texts)))

    def dense(bag):
        weighed = index.table.weigh(bag)
        return np.bincount(weighed.keys, weighed.weights, len(index.table.hashes))

    expected = [dense(stored.take(np.array([i]))) @ dense(bags(message)) for i in range(len(texts))]
    assert index.cosines(bags(message)) == pytest.approx(expected, abs=1e-5)
