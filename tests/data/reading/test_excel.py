import io
import zipfile
from datetime import date, datetime, time, timedelta

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from toychat.data.reading.cell_formats import as_shown
from toychat.messages import ToychatError

SHOWN = [
    *[(text, "General", text) for text in ("No", "null", "NA", "010", "1.10", "two\nlines")],
    (3, "General", "3"),
    (0.1 + 0.2, "General", "0.3"),
    (13800138000, "General", "13800138000"),
    (True, "General", "TRUE"),
    (1.1, "0.00", "1.10"),
    (2.5, "0", "3"),
    (10, "000", "010"),
    (5551234, "000-0000", "555-1234"),
    (0.125, "0.0%", "12.5%"),
    (1234.5, '"$"#,##0.00', "$1,234.50"),
    (-5, "0.00_);[Red](0.00)", "(5.00)"),
    (9.9, "0.00\\ [$€-407]", "9.90 €"),
    (12345, "0.00E+00", "1.23E+04"),
    (1.5, "# ?/?", "1 1/2"),
    (time(12, 30), "h:mm", "12:30"),
    (time(15, 5), "h:mm AM/PM", "3:05 PM"),
    (timedelta(hours=36, minutes=5), "[h]:mm", "36:05"),
    (date(2024, 3, 9), "mm-dd-yy", "2024-03-09"),
    (date(2024, 3, 9), 'yyyy"年"m"月"d"日"', "2024年3月9日"),
    (datetime(2024, 3, 9, 8, 7), "d mmm yyyy hh:mm", "9 Mar 2024 08:07"),
]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def test_cells_are_read_as_excel_shows_them(pairs):
    book = workbook(faq=[("Question", "Answer"), *(("What?", value) for value, _, _ in SHOWN)])
    for row, (_, pattern, _) in enumerate(SHOWN, 2):
        book["faq"].cell(row, 2).number_format = pattern
    assert [answer for _, answer in pairs("a.xlsx", saved(book))] == [shown for _, _, shown in SHOWN]


def test_every_visible_sheet_is_a_table(read):
    book = workbook(
        one=[
            ["Our shop"],
            [],
            [None, "序号", "答案", "问题"],
            [None, 1, "hello", "hi"],
            [None, 2, None, "lost"],
        ],
        notes=[["Nothing to learn here"]],
        two=[["bye", "see you"]],
        old=[["price", "1"]],
    )
    book["old"].sheet_state = "hidden"
    result = read("a.xlsx", saved(book))
    assert [pair[:2] for pair in result.pairs] == [("hi", "hello"), ("bye", "see you")]
    assert "a.xlsx [one]: skipped 1 (line 5): a side is empty." in result.report
    assert "a.xlsx [old] is hidden, so it is left out." in result.report


@pytest.mark.parametrize("differ", [True, False], ids=["packed", "repeated"])
def test_a_workbook_counts_unpacked(pairs, differ):
    data = saved(workbook(faq=[("What?", "x" * 1900 + str(n) * differ) for n in range(600)]))
    assert len(data) < 100_000
    with pytest.raises(ToychatError, match="limit of 1 MB"):
        pairs("a.xlsx", data, max_megabytes=1)


@pytest.mark.parametrize(
    "damage",
    [lambda xml: xml[:-40], lambda xml: b'<!DOCTYPE a [<!ENTITY e "ha">]>' + xml[xml.index(b"<worksheet") :]],
    ids=["cut off", "entities"],
)
def test_a_damaged_sheet_is_explained(pairs, damage):
    sound, data = zipfile.ZipFile(io.BytesIO(saved(workbook(faq=[("hi", "hello")])))), io.BytesIO()
    with zipfile.ZipFile(data, "w") as damaged:
        for name in sound.namelist():
            damaged.writestr(name, damage(sound.read(name)) if "sheet1" in name else sound.read(name))
    with pytest.raises(ToychatError, match=r"a\.xlsx is damaged"):
        pairs("a.xlsx", data.getvalue())


@settings(derandomize=True, max_examples=400, deadline=None)
@given(
    st.floats(allow_nan=False, allow_infinity=False) | st.integers() | st.times() | st.datetimes(),
    st.lists(st.sampled_from([*'0#?.,%/;"\\_@ ymdhs[]', "E+00", "General", "[h]"]), max_size=8).map("".join),
)
def test_no_format_makes_a_cell_unreadable(value, pattern):
    assert isinstance(as_shown(value, pattern), str)
