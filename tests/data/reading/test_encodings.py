import pytest

from toychat.data.reading import decode, read_texts
from toychat.messages import ToychatError
from toychat.options import Reading

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
TABLES = [
    ("Where is the café?\tIt’s upstairs — “first door”.\nHow much is it?\tIt costs €5.\n", "windows-1252"),
    ("Where are you?\t我们在二楼，欢迎过来。\nWhen do you open?\t每天早上九点开门。\n", "gbk"),
    ("Where are you?\t我們在二樓，歡迎過來。\nWhen do you open?\t每天早上九點開門。\n", "big5"),
]
NOVEL = (
    "那天晚上下着大雨，老人一个人坐在窗前，想起了很多年以前的事情。\n他没有说话，只是看着远处的山。\n" * 40
)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("text", "legacy"), TABLES, ids=[legacy for _, legacy in TABLES])
def test_every_encoding_and_line_end_gives_the_same_examples(pairs, write, text, legacy, line_end):
    for encoding in (*UNICODE, legacy):
        data = text.replace("\n", line_end).encode(encoding)
        assert pairs("a.txt", data) == [tuple(line.split("\t")) for line in text.splitlines()], encoding
        assert read_texts([write("a.txt", data)], Reading()).texts == [text]


@pytest.mark.parametrize("text", ["a", "1,2\n3,4", "<html/>", "zxq\tqqz"])
def test_ascii_need_not_look_like_a_language(text):
    assert decode(text.encode(), "a.txt") == text


def test_the_whole_file_is_looked_at():
    text = "Plain words come first.\n" * 20_000 + "后面才是中文。"
    assert decode(text.encode(), "a.txt") == text


def test_inner_byte_order_marks_and_nuls_are_dropped():
    assert decode("\ufeffone\0\n\ufefftwo".encode(), "a.txt", "utf-8") == "one\ntwo"


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
def test_a_damaged_chinese_novel_needs_its_encoding_named(write, encoding):
    half = NOVEL.encode(encoding)
    file = write("novel.txt", half + b"\xff" + half)
    with pytest.raises(ToychatError, match=r"encoding of novel\.txt is unclear.*--encoding"):
        read_texts([file], Reading())
    result = read_texts([file], Reading(encoding=encoding))
    assert result.texts == [f"{NOVEL}\ufffd{NOVEL}"]
    assert "novel.txt has damaged bytes, read as \ufffd: 1, the first on line 81." in result.report


@pytest.mark.parametrize(
    ("encoding", "problem"),
    [("utf-8", "Much of a.txt is unreadable"), ("klingon", "not an encoding"), ("hex", "not an encoding")],
)
def test_a_wrong_encoding_is_refused(encoding, problem):
    with pytest.raises(ToychatError, match=problem):
        decode(NOVEL.encode("gbk"), "a.txt", encoding)
