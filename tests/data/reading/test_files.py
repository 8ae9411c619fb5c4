import pytest

from toychat.data.reading import MAX_SIDE, read_pairs, read_texts
from toychat.messages import ToychatError
from toychat.options import Reading

both_readers = pytest.mark.parametrize("reader", [read_texts, read_pairs])


def fill(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def test_a_folder_of_texts_is_read_in_natural_order(tmp_path):
    files = {"ch10.txt": "Ten.", "ch2.TXT": "Two.", "more/end.md": "End."}
    fill(tmp_path, files | {".hidden.txt": "no", "cover.png": "no", "empty.txt": ""})
    result = read_texts([tmp_path], Reading())
    assert result.texts == ["Two.", "Ten.", "End."]
    assert any("3 (.hidden.txt, cover.png, empty.txt)" in line for line in result.report)


def test_several_texts_keep_their_order_and_layout(write):
    result = read_texts([write("b.txt", "  Once,\n\nupon"), write("a.txt", "从前有座山。")], Reading())
    assert result.texts == ["  Once,\n\nupon", "从前有座山。"]
    assert result.report[1:] == [
        "a.txt: UTF-8, 6 characters.",
        "In all: 2 files, 19 characters.",
        "It begins: Once, upon",
    ]


def test_a_folder_may_mix_formats_and_rules(tmp_path):
    fill(tmp_path, {"a.csv": "hi,hello", "b.yml": "- [bye, later]", "c.aiml": "<aiml/>", "d.txt": "Read me"})
    chat = read_pairs([tmp_path], Reading(), dialogue=True)
    assert [pair.source for pair in chat.pairs] == ["hi", "bye"]
    assert (chat.conversations, chat.rules) == (True, [tmp_path / "c.aiml"])
    table = read_pairs([tmp_path], Reading())
    assert (len(table.pairs), table.conversations, table.rules) == (1, False, [])
    for name in "b.yml", "c.aiml":
        with pytest.raises(ToychatError, match="only chat learns"):
            read_pairs([tmp_path / name], Reading())


@both_readers
@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b"", "is empty"),
        ("a.csv", b" \r\n\n", "is empty"),
        ("a.pdf", b"%PDF-1.7\n1 0 obj", "is a PDF"),
        ("a.docx", b"PK\x03\x04\x14\x00", "an office document"),
        ("a.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0", "does not look like text"),
        ("a.xlsx", b"not a workbook", "spreadsheet|no Excel workbook"),
    ],
)
def test_an_unusable_file_gets_one_line_with_its_name_and_the_cause(write, reader, name, content, cause):
    with pytest.raises(ToychatError, match=rf"\A{name} .*({cause}).*\Z"):
        reader([write(name, content)], Reading())


@both_readers
def test_a_wrong_path_and_a_folder_with_no_text(tmp_path, reader):
    with pytest.raises(ToychatError, match=r"missing\.txt does not exist"):
        reader([tmp_path / "missing.txt"], Reading())
    fill(tmp_path, {"photos/a.jpg": "x", "photos/b.txt": ""})
    with pytest.raises(ToychatError, match="The folder photos holds no text"):
        reader([tmp_path / "photos"], Reading())


@both_readers
def test_all_files_share_the_size_limit_which_is_checked_first(write, reader):
    files = [write("a.pdf", b"%PDF-" + b"x" * 600_000), write("b.txt", "a\tb\n" * 150_000)]
    with pytest.raises(ToychatError, match=r"b\.txt .* limit of 1 MB"):
        reader(files, Reading(max_megabytes=1))


def test_a_side_has_a_longest_length(read):
    result = read("a.tsv", f"fits\t{'字' * MAX_SIDE}\nover\t{'x' * (MAX_SIDE + 1)}")
    assert [pair.source for pair in result.pairs] == ["fits"]
    assert "a.tsv: skipped 1 (line 2): a side is longer than 2,000 characters." in result.report


def test_a_report_stays_short_and_printable(tmp_path):
    fill(tmp_path, {f"{n}.tsv": f"q\ta\n\x1b[2J{'x' * 500}\ty\n" + "half\t\n" * 50 for n in range(30)})
    report = read_pairs([tmp_path], Reading()).report
    assert len(report) < 50
    assert all(line.isprintable() and len(line) < 120 for line in report)
    assert "In all: 30 kept, 1,500 skipped." in report
