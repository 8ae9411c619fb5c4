import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from toychat.data.alphabet import Alphabet
from toychat.data.language import language_of, split_sentences, split_words
from toychat.data.tokens import END, SPECIALS, UNKNOWN
from toychat.data.vocabulary import Vocabulary
from toychat.options import Training

quick = settings(derandomize=True, deadline=None, max_examples=40)
TEXTS = [
    "the cat sat on the mat.",
    "the dog,  too!",
    "<unk> <s> </s> <pad>",
    "猫坐在垫子上。",
    "two\nlines\tand a tab",
]


def learn(texts, base=None, **options):
    return Vocabulary.learn(texts, Training(**options), base)


@pytest.mark.parametrize("tokens", ["chars", "subwords"])
def test_texts_come_back_exactly(tokens):
    vocabulary, encoded = learn(TEXTS, tokens=tokens, vocabulary=200)
    assert [vocabulary.decode(vocabulary.encode(text)) for text in TEXTS] == TEXTS
    assert encoded.ids.tolist() == vocabulary.encode_all(TEXTS).ids.tolist()


@quick
@given(st.lists(st.text(min_size=1), min_size=1))
def test_no_text_becomes_a_special_token(texts):
    vocabulary, encoded = learn(texts)
    assert (encoded.ids == END).sum() == len(texts) == (encoded.ids < SPECIALS).sum()
    assert [vocabulary.decode(vocabulary.encode(text)) for text in texts] == texts


def test_ids_follow_frequency_and_not_the_order_of_the_texts():
    assert learn(["abb", "ccc"])[0].ids == learn(["ccc", "bba"])[0].ids == {"c": 4, "b": 5, "a": 6}


def test_rare_words_are_unknown_unless_they_have_a_twin_in_case():
    vocabulary, _ = learn(["the cat", "the dog", "The end"], tokens="words", min_count=2)
    assert vocabulary.encode("The cat") == [vocabulary.ids["the"], UNKNOWN]


@pytest.mark.parametrize("tokens", ["chars", "words", "subwords"])
def test_growing_keeps_every_old_id(tokens):
    old, _ = learn(TEXTS[:2], tokens=tokens)
    new, encoded = learn(TEXTS[3:4], old, tokens=tokens)
    assert new.tokens[: len(old)] == old.tokens
    assert new.decode(encoded.ids) == TEXTS[3]


@pytest.mark.parametrize(
    ("known", "text", "folded"),
    [
        ("king", "King ＫＩＮＧ", "king king"),
        ("Kking", "King", "King"),
        ("宝玉笑道：，", "寶玉笑道:,", "宝玉笑道：，"),
        ("寶", "宝", "寶"),
        ("\"'a", "“a’", "\"a'"),
        ("“”好", '"好""好', "“好”“好"),
        ("‘’its", "it's", "it’s"),
        ("d", "d你🙂", "d你🙂"),
    ],
)
def test_a_lacking_character_is_read_as_its_twin(known, text, folded):
    assert Alphabet(known).fold(text) == folded


@quick
@given(st.text(), st.text())
def test_folding_keeps_the_length_and_the_known_characters(known, text):
    folded = Alphabet(known).fold(text)
    assert all(
        after == before or (before not in known and after in known)
        for before, after in zip(text, folded, strict=True)
    )


def test_words_in_both_languages():
    assert split_words("Mr. Holmes didn't pay 3.50, 我们喜欢AI。") == [
        "Mr.",
        "Holmes",
        "didn't",
        "pay",
        "3.50",
        ",",
        "我们",
        "喜欢",
        "AI",
        "。",
    ]


@quick
@given(st.text("ab 猫狗.!。”\n'-"))
def test_splitting_loses_only_white_space(text):
    assert (
        "".join(split_words(text)) == "".join(text.split()) == "".join("".join(split_sentences(text)).split())
    )


def test_sentences_end_at_stops_and_short_lines_but_not_at_wraps():
    wrapped = "It was a dark and stormy night, and the rain fell down in\ntorrents."
    found = [
        sentence.strip() for sentence in split_sentences(f'"Go!" Dr. No went. 好。走\ni like dog\n{wrapped}')
    ]
    assert found == ['"Go!"', "Dr. No went.", "好。", "走", "i like dog", wrapped.replace("\n", " ")]


def test_language_of():
    assert [language_of(text) for text in ("hello", "什么是LSTM", "what is 猫 here", "123")] == [
        "en",
        "zh",
        "en",
        None,
    ]
