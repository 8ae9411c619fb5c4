import csv
from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from toychat import ToychatError
from toychat.tasks.chat import Reply
from toychat.tasks.encoder_decoder import Attention
from toychat.tasks.nextword.predictor import Neighbour
from toychat.tasks.novel.writer import Character
from toychat.tasks.translate import Translation
from toychat.ui import drawings
from toychat.ui.chat_views import Turn, transcript
from toychat.ui.markup import chip
from toychat.ui.streams import Stream
from toychat.ui.translate import as_csv, read_words


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.text("<>&\"'/=b ;#1", min_size=1))
def test_any_text_comes_back_as_it_went_in(text):
    parsed = Parsed(chip(text, text))
    assert parsed.text == text
    assert [(tag, attributes["data-value"]) for tag, attributes in parsed.tags] == [("button", text)]


@pytest.mark.parametrize(
    "draw",
    [
        lambda text: drawings.bars([(text, 0.5)]),
        lambda text: drawings.attention_map(Attention([text], [text], [[1.0]])),
        lambda text: drawings.word_map([Neighbour(text, 1, 0, 0)]),
        lambda text: drawings.shaded([Character(text, 0.0, [(text, 1.0)])]),
        lambda text: transcript([Turn(text, Reply(text, "rules", 1), notes=[text])], insides=True),
    ],
)
def test_no_drawing_takes_a_text_for_markup(draw):
    parsed = Parsed(draw('"><img src=x>'))
    assert '"><img src=x>' in parsed.text and "img" not in dict(parsed.tags)


def test_a_large_attention_map_is_cut_and_says_so():
    parsed = Parsed(drawings.attention_map(Attention(["a"] * 500, ["b"] * 500, [[0.002] * 500] * 500)))
    assert sum("title" in attributes for _, attributes in parsed.tags) == drawings.MAX_CELLS**2
    assert "Only the first" in parsed.text


def test_words_in_one_place_get_separate_labels():
    parsed = Parsed(drawings.word_map([Neighbour(word, 1, 0, 0) for word in ["cat", "dog", "猫", "狗"]]))
    assert len({(at["x"], at["y"]) for tag, at in parsed.tags if tag == "text"}) == 4


@pytest.mark.parametrize("cell", ["=1+1", "+1", "-1", "@a"])
def test_no_cell_of_the_csv_is_a_formula(cell):
    _, row = csv.reader(as_csv([(cell, Translation(cell))]).decode("utf-8-sig").splitlines())
    assert row[:2] == [f"'{cell}"] * 2


def test_five_hundred_words_are_the_limit():
    assert read_words("a\r\n\n b \n") == ["a", "", "b"]
    assert len(read_words("a\n" * 500)) == 500
    for text in ("a\n" * 501, " \n"):
        with pytest.raises(ToychatError):
            read_words(text)


def test_a_stream_ends_when_it_is_stopped_or_another_starts():
    stream = Stream()
    for interrupt in (stream.stop, stream.start):
        updates = stream.paced(stream.start(), range(100))
        assert next(updates) == 0
        interrupt()
        assert list(updates) == []
