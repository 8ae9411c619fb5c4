"""Whatever happens while a model is saved, its folder gives the earlier model or the new one."""

import errno
import os
import shutil
from itertools import count
from pathlib import Path

import pytest

import toychat
from toychat import ToychatError
from toychat.hub import folders
from toychat.hub.checkpoint import Checkpoint
from toychat.hub.config import About
from toychat.hub.sources import find

STEPS = [(Path, "mkdir"), (Path, "rename"), (os, "fsync"), (os, "unlink"), (os, "rmdir")]


def model(name):
    files = {"vocab.json": name.encode(), f"{name}.txt": b"its own"}
    return Checkpoint.of("novel", {}, {}, About(), name, files, {})


OLD, NEW, NEXT = model("old"), model("new"), model("next")


def everything(top="."):
    return {path: path.is_file() and path.read_bytes() for path in Path(top).rglob("*")}


def save_with(monkeypatch, before_step):
    """Save NEW in work/model, with a call before each thing that is done to the disk."""

    def spied(step):
        def spy(*args, **kwargs):
            before_step()
            return step(*args, **kwargs)

        return spy

    with monkeypatch.context() as patch:
        for owner, name in STEPS:
            patch.setattr(owner, name, spied(getattr(owner, name)))
        folders.save(NEW, "work/model")


def check_recovery(top, earlier):
    """Returns the card of the model that was found after the accident."""
    found = find(Path(top, "model")) if earlier or folders.settled(Path(top, "model")).exists() else None
    assert found is None or found.contents() in (OLD.contents(), NEW.contents())
    folders.save(NEXT, Path(top, "model"))
    assert [path.name for path in Path(top).iterdir()] == ["model"]
    assert {path.name: data for path, data in everything(Path(top, "model")).items()} == NEXT.contents()
    return found and found.card


@pytest.mark.parametrize("earlier", [True, False])
def test_a_kill_at_each_step(earlier, monkeypatch):
    """A killed process cleans up nothing, so a copy of the disk at that step is what it leaves."""
    Path("work").mkdir()
    if earlier:
        folders.save(OLD, "work/model")
    moments = count()
    unlocked = shutil.ignore_patterns("lock")  # which Windows would not let us copy
    save_with(monkeypatch, lambda: shutil.copytree("work", f"killed-{next(moments)}", ignore=unlocked))
    found = [check_recovery(f"killed-{moment}", earlier) for moment in range(next(moments))]
    changed = found.index("new")
    assert changed > 4 and found == ["old" if earlier else None] * changed + ["new"] * (len(found) - changed)


@pytest.mark.parametrize("lasting", [True, False], ids=["full disk", "one failure"])
def test_a_failure_at_each_step(lasting, monkeypatch):
    for failing in count():
        folders.save(OLD, "work/model")
        steps = count()

        def fail(steps=steps, failing=failing):
            if (step := next(steps)) == failing or (lasting and step > failing):
                raise OSError(errno.ENOSPC, "No space left on device")

        try:
            save_with(monkeypatch, fail)
            expected = {"new"}
        except ToychatError as error:
            assert str(error) == "Could not write to work/model: No space left on device."
            expected = {"old", "new"}
        assert lasting or Path("work/model/config.json").exists()
        assert check_recovery("work", earlier=True) in expected
        if next(steps) <= failing:
            break
    assert failing > 8


def test_the_next_run_completes_a_swap_that_was_cut_short():
    folders.save(OLD, "model.partial/old")
    folders.save(NEW, "model.partial/ready")
    folders.Destination("model").close()
    assert [path.name for path in Path().iterdir()] == ["model"] and find("model").card == "new"


@pytest.mark.parametrize(
    "file", ["out", "out/thesis.docx", "out/config.json", "out/README.md", "out.partial", "out.partial/a.txt"]
)
def test_other_things_are_refused_before_training_and_left_as_they_are(file):
    Path(file).parent.mkdir(exist_ok=True)
    Path(file).write_text('{"mine": true}')
    before = everything()
    with pytest.raises(ToychatError, match="something other than a toychat model"):
        toychat.Run("novel", preset="tutorial", out="out", overwrite=True)
    assert everything() == before


def test_a_model_with_the_users_own_file_beside_it_is_not_replaced():
    folders.save(OLD, "model")
    Path("model/.DS_Store").touch()
    folders.save(NEW, "model")
    destination = folders.Destination("model")
    Path("model/notes.txt").write_text("put here during the training")
    with pytest.raises(ToychatError, match="left as it is"):
        destination.save(NEXT)
    destination.close()
    assert find("model").card == "new" and Path("model/notes.txt").exists()


@pytest.mark.parametrize("name", [".", "x" * 5000, "file/model"], ids=lambda name: name[:10])
def test_a_place_that_cannot_take_a_model_gets_a_message(name):
    Path("file").touch()
    with pytest.raises(ToychatError):
        folders.save(NEW, name)


def test_two_runs_cannot_write_to_one_folder():
    first = folders.Destination("model")
    with pytest.raises(ToychatError, match="Another run"):
        folders.save(NEW, "model")
    first.save(OLD)
    first.close()
    assert find("model").card == "old"
