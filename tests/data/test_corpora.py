import hashlib

import pytest

from toychat import ToychatError
from toychat.data.corpora import CATALOGUE, credit, fetch


def test_a_local_copy_is_used_only_if_its_hash_is_right(tmp_path, monkeypatch):
    path = tmp_path / "sherlock" / "cano.txt"
    path.parent.mkdir()
    path.write_bytes(b"text")
    monkeypatch.setenv("TOYCHAT_DATA", str(tmp_path))
    with pytest.raises(ToychatError, match=r"cano\.txt is missing, or is not a copy"):
        fetch("sherlock", "cano.txt")
    monkeypatch.setitem(
        CATALOGUE["sherlock"]["files"]["cano.txt"], "sha256", hashlib.sha256(b"text").hexdigest()
    )
    assert fetch("sherlock", "cano.txt") == path


@pytest.mark.parametrize("name", CATALOGUE)
def test_every_corpus_is_pinned_and_credited(name):
    assert len(CATALOGUE[name]["commit"]) == 40
    assert CATALOGUE[name]["licence"] in credit(name)
