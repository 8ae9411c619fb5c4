import io
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import toychat
from toychat import ToychatError
from toychat.hub.checkpoint import MAX_MEMBERS, Checkpoint
from toychat.hub.config import About


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def read(data):
    Path("model.zip").write_bytes(data)
    return Checkpoint.from_zip(Path("model.zip"))


def of_text(**files):
    texts = {f"{name}.txt": data for name, data in files.items()}
    return Checkpoint.of("novel", {}, {}, About(), "", {}, texts).contents()


def test_a_models_own_zip_loads(checkpoint):
    Path("tiny.zip").write_bytes(checkpoint.zipped())
    assert toychat.load("tiny.zip").checkpoint("tiny").contents() == checkpoint.contents()


@pytest.mark.parametrize("prefix", ["tiny/", "my models/模型/", "tiny\\"])
def test_a_folder_zipped_by_a_file_manager_loads(prefix, checkpoint):
    files = {prefix + name: data for name, data in checkpoint.contents().items()}
    assert read(zipped({"__MACOSX/._config.json": b"\0", **files})).contents() == checkpoint.contents()


def test_nothing_in_a_zip_is_written_anywhere(checkpoint, monkeypatch):
    Path("inner").mkdir()
    monkeypatch.chdir("inner")
    assert (
        read(zipped(checkpoint.contents() | {"../out.txt": b"x", "run.py": b"x"})).files == checkpoint.files
    )
    assert {path.name for path in Path("..").rglob("*")} == {"inner", "model.zip"}


def test_files_that_together_unpack_to_far_more_than_the_zip_are_refused():
    with pytest.raises(ToychatError, match="too large"):
        read(zipped(of_text(**{f"part{i}": bytes(400_000) for i in range(10)})))


def test_a_file_that_understates_its_size_is_refused():
    data = zipped(of_text(zeros=bytes(3_000_000)))
    with pytest.raises(ToychatError, match="sound zip"):
        read(data.replace((3_000_000).to_bytes(4, "little"), (10).to_bytes(4, "little")))


def test_a_method_that_unpacks_without_a_bound_is_refused():
    with pytest.raises(ToychatError, match="sound zip"):
        read(zipped(of_text(), zipfile.ZIP_BZIP2))


def test_a_zip_of_countless_files_is_refused():
    with pytest.raises(ToychatError, match="too large"):
        read(zipped(of_text() | {str(i): b"" for i in range(MAX_MEMBERS)}, zipfile.ZIP_STORED))


@pytest.mark.parametrize(
    ("data", "expected"),
    [(b"", "sound zip"), (b"%PDF", "sound zip"), (zipped({"a.txt": b""}), "no config")],
    ids=["empty", "PDF", "other"],
)
def test_another_kind_of_file_is_named(data, expected):
    with pytest.raises(ToychatError, match=f"model.zip.*{expected}"):
        read(data)


@settings(max_examples=300, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.dictionaries(st.integers(0, 999), st.integers(0, 255), min_size=1, max_size=4))
def test_a_damaged_zip_gives_the_right_content_or_a_message(damage):
    data = bytearray(zipped(of_text(story=b"once upon a time")))
    for place, value in damage.items():
        data[-1 - place % len(data)] = value
    with suppress(ToychatError):
        assert b"once upon a time".startswith(read(data).files["story.txt"])
