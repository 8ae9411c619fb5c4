import csv
import io
import re
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from toychat.data.reading import headers
from toychat.messages import ToychatError

WORDS = [("cat", "猫"), ("dog", "狗"), ("tea", "茶")]
FAQ = [("Open?", "Yes, daily; ask us."), ("Where?", 'The "Mill"\nHigh Street'), ("Price?", "1,50")]
CREDIT = "CC-BY 2.0 (France) Attribution: tatoeba.org #1 (a) & #2 (b)"


def table(rows, separator=",", **style):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **style).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "top",
    [
        [],
        [["Question", "Answer"]],
        [["Our shop"], [], ["Question", "Answer"]],
        [["Our shop", ""], ["Exported:", "2024-05-01"], ["Question", "Answer"]],
    ],
    ids=["bare", "header", "title", "padded title"],
)
def test_separators_quotes_blank_rows_and_titles(pairs, separator, top):
    rows = [*top, FAQ[0], [], ["", ""], *FAQ[1:], []]
    for name in "a.csv", "a.txt":
        assert pairs(name, table(rows, separator)) == FAQ
        assert pairs(name, table(rows, separator, quoting=csv.QUOTE_ALL)) == FAQ


@pytest.mark.parametrize(
    "header",
    ["Question,Answer", "问题,答案", "source,target", "SRC,TRG", " Questions: , ANSWER_TEXT", "問題,回覆"],
)
def test_a_header_in_any_case_or_order(pairs, header):
    rows = [header.split(","), *WORDS]
    assert pairs("a.csv", table(rows)) == WORDS
    assert pairs("a.csv", table([row[::-1] for row in rows])) == WORDS


@pytest.mark.parametrize(
    "rows", [[("question", "问题"), *WORDS], [("hot", "cold"), ("input", "output")], [("No", "不"), *WORDS]]
)
def test_words_that_could_name_columns_stay_data(pairs, rows):
    assert pairs("a.csv", table(rows)) == rows


def test_the_header_option_overrides_the_names(pairs):
    assert pairs("a.csv", table([("front", "back"), *WORDS]), header=False) == [("front", "back"), *WORDS]
    assert pairs("a.csv", table([("animal", "动物"), *WORDS]), header=True) == WORDS


def test_the_manual_lists_every_header_name():
    manual = (Path(__file__).parents[3] / "docs" / "files.md").read_text(encoding="utf-8")
    assert set(headers.KINDS) <= set(re.findall(r"\w+", manual))


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("", "{n}\t{0}\t{1}"),
        ("", "{0}\t{1}\t" + CREDIT),
        ("", "{n}\t{0}\t9{n}\t{1}"),
        ("", "\t{0}\t{1}\t"),
        ("ID\tanimal\t动物\tnote", "{n}\t{0}\t{1}\tsmall"),
        ("answer\tsource\tquestion", "{1}\ta book\t{0}"),
        ("English\tPinyin\t中文", "{0}\tx\t{1}"),
    ],
)
def test_the_pair_is_found_among_more_columns(pairs, header, row):
    assert pairs("a.tsv", "\n".join([header, *(row.format(*w, n=n) for n, w in enumerate(WORDS))])) == WORDS


def test_ambiguous_columns_are_listed_and_can_be_picked(pairs):
    text = "cat,chat,猫\ndog,chien,狗\ntea,thé,茶"
    with pytest.raises(ToychatError, match=r"1 \(cat\), 2 \(chat\), 3 \(猫\).*--columns"):
        pairs("a.csv", text)
    assert pairs("a.csv", text, columns="1,3") == WORDS
    assert pairs("a.csv", f"Mine,Theirs,Ours\n{text}", columns="mine, OURS") == WORDS
    for columns, problem in ("1,4", "has no column 4"), ("1", "two different"), ("2,2", "two different"):
        with pytest.raises(ToychatError, match=problem):
            pairs("a.csv", text, columns=columns)


def test_the_report_says_what_was_read_and_skipped(read):
    text = 'q,a\nhi,"one\ntwo"\n\nlost,\n,lost\nq,a\nprice,1,50\nbad,"open\nbye,再见\n'
    assert sorted(read("a.csv", text).report) == [
        "Example: bye → 再见",
        "Example: hi → one two",
        "a.csv: cells are separated by commas.",
        "a.csv: pairs kept: 2.",
        "a.csv: read as UTF-8.",
        "a.csv: skipped 1 (line 7): the header again.",
        "a.csv: skipped 1 (line 8): more cells than the other rows; put quotes around a text that holds the "
        "separator.",
        "a.csv: skipped 1 (line 9): a quote is never closed.",
        "a.csv: skipped 2 (line 5, 6): a side is empty.",
        "a.csv: the input is column 1 (q), the output is column 2 (a).",
    ]


def test_repeated_sides_are_all_kept(pairs):
    rows = [("hi", "hello"), ("hi", "hey"), ("yo", "hey"), ("yo", "hey")]
    assert pairs("a.csv", table(rows)) == rows


def test_unbalanced_quotes_between_tabs_are_text(pairs):
    rows = [
        ('"Wait, he said.', "“等等。"),
        ("Go.", "走。"),
        ('Now."', "现在。”"),
        ('"Hi," I said.', '"你好"'),
    ]
    assert pairs("a.txt", "".join(f"{a}\t{b}\t{CREDIT}\n" for a, b in rows)) == rows


def test_excels_separator_line(pairs):
    assert pairs("a.csv", "sep=;\n1,5;a,b\n") == [("1,5", "a,b")]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("It was late, and dark.\nNobody came.\nShe left.\n", "holds no pairs"),
        ("question,answer\n", "holds no pairs"),
        ("question,answer\nhi,\n", r"No pair is left.*\(line 2\)"),
        ("a,b;c\nd,e;f\n", "commas or at semicolons"),
    ],
)
def test_what_is_no_table_of_pairs_is_refused(pairs, text, problem):
    with pytest.raises(ToychatError, match=problem):
        pairs("a.txt", text)


CELLS = st.text('xy猫 ,;"\n\t', min_size=1, max_size=6).map(str.strip).filter(bool)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=4), st.sampled_from(",;\t"))
def test_what_the_csv_module_writes_is_read_back(pairs, rows, separator):
    # Between tabs, a quoted cell with a tab and a line break cannot be told from two rows with stray quotes.
    assume(separator != "\t" or not any("\t" in cell and "\n" in cell for row in rows for cell in row))
    assert pairs("a.csv", table([("question", "answer"), *rows], separator), encoding="utf-8") == rows


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(st.sampled_from([*'qa1x ,,;\t"\n\n', "id", "sep="]), max_size=25).map("".join),
    st.sampled_from([None, True, False]),
    st.sampled_from([None, None, "2,1", "q,a"]),
)
def test_any_text_gives_whole_pairs_or_a_message(pairs, text, header, columns):
    try:
        found = pairs("a.csv", text, header=header, columns=columns)
    except ToychatError as error:
        assert "a.csv" in str(error)
    else:
        assert found
        assert all(side == side.strip() != "" for pair in found for side in pair)
