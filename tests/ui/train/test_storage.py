import os
import subprocess
import sys
import time

import pytest

from toychat.messages import ToychatError
from toychat.ui.train import storage
from toychat.ui.train.storage import Store, sweep


def file(path, content=b"text", age=0):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    os.utime(path, (time.time() - age,) * 2)
    return path


def test_files_last_as_long_as_something_refers_to_them(tmp_path):
    store = Store(1, tmp_path)
    data = store.keep_bytes(b"secret", "a.txt")
    folder, job = data.folder, [data]
    del data
    assert (folder / "a.txt").read_bytes() == b"secret"
    job.clear()
    assert not folder.exists()
    del store
    assert not list(tmp_path.iterdir())


def test_files_of_one_name_are_all_kept(tmp_path):
    files = [file(tmp_path / "1/书.txt", b"one"), file(tmp_path / "2/书.TXT", b"two")]
    store = Store(1, tmp_path)
    data = store.keep_files(files)
    assert data.names == ["书.txt", "书 (2).TXT"]
    assert [(data.folder / name).read_bytes() for name in data.names] == [b"one", b"two"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot make such files")
def test_odd_names_become_plain_ones(tmp_path):
    files = [file(tmp_path / name) for name in ("<b>:x.csv", "~root", "nul.txt", "长" * 80 + ".txt")]
    store = Store(1, tmp_path)
    assert store.keep_files(files).names == ["_b__x.csv", "_root", "_nul.txt", "长" * 50 + ".txt"]


def test_one_upload_is_bounded_in_size_and_in_number(tmp_path):
    store, half = Store(1, tmp_path / "store"), file(tmp_path / "half.txt", b"x" * 600_000)
    with pytest.raises(ToychatError, match="limit of 1 MB"):
        store.keep_files([half, half])
    with pytest.raises(ToychatError, match="at most 200 files"):
        store.keep_files([file(tmp_path / "small.txt")] * 201)
    assert not (tmp_path / "store").exists()


def test_all_uploads_together_are_bounded(tmp_path, monkeypatch):
    monkeypatch.setattr(storage, "MAX_STORED", 10)
    store = Store(1, tmp_path)
    first = store.keep_bytes(b"123456", "a.txt")
    with pytest.raises(ToychatError, match="no room"):
        store.keep_bytes(b"123456", "b.txt")
    del first
    assert store.keep_bytes(b"123456", "b.txt").size == 6


KILLED = """
import os, pathlib, sys
from toychat.ui.train.storage import Store
store = Store(1, pathlib.Path(sys.argv[1]))
data = store.keep_bytes(b"left behind", "dead.txt")
os._exit(1)
"""


def test_a_killed_servers_files_are_removed_but_not_a_living_ones(tmp_path):
    living = Store(1, tmp_path)
    data = living.keep_bytes(b"in use", "alive.txt")
    subprocess.run([sys.executable, "-c", KILLED, tmp_path], check=False)
    assert {path.name for path in tmp_path.rglob("*.txt")} == {"alive.txt", "dead.txt"}
    Store(1, tmp_path).keep_bytes(b"", "next.csv")
    assert list(tmp_path.rglob("*.txt")) == [data.folder / "alive.txt"]


def test_gradios_copies_are_swept_when_old_or_too_many(tmp_path, monkeypatch):
    monkeypatch.setattr(storage, "MAX_STORED", 2**20)
    paths = [file(tmp_path / f"{age}/a.txt", b"x" * 400_000, age) for age in (0, 1, 2)]
    uploads, stranger = set(map(str, paths)), file(tmp_path / "another app/a.txt", age=999)
    sweep(uploads)
    assert [path.parent.exists() for path in paths] == [True, True, False]
    file(paths[1], age=61)
    sweep(uploads)
    assert uploads == {str(paths[0])} and stranger.exists()
