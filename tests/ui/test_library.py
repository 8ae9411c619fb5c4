import pytest

from toychat import ToychatError
from toychat.hub import shipped
from toychat.options import Serving
from toychat.ui import library as module
from toychat.ui.library import MAX_OWN, Library


def names(library, task=None):
    return [entry.name for entry in library.entries(task)]


def test_the_hosts_models_come_first_or_alone(tutorial, tmp_path):
    folders = [tmp_path / "a" / "mine", tmp_path / "b" / "mine"]
    for folder in folders:
        tutorial("novel").save_pretrained(folder)
    models = tuple(map(str, folders))
    assert names(Library(Serving(models=models)), "novel")[:3] == ["mine", "mine-2", "novel-hongloumeng"]
    assert names(Library(Serving(models=models, plain=True))) == ["mine", "mine-2"]


def test_a_shipped_model_is_loaded_once_and_on_first_use(monkeypatch, tutorial):
    loaded = []
    monkeypatch.setattr(module, "load", lambda source: loaded.append(source) or tutorial("novel"))
    library = Library(Serving())
    assert names(library) == list(shipped.shipped()) and not loaded
    assert library.get("novel-sherlock") is library.get("novel-sherlock")
    assert loaded == [shipped.FOLDER / "novel-sherlock"]


@pytest.mark.parametrize(
    "name", [str(shipped.FOLDER / "novel-sherlock"), "ada/bot", "nextword-en", None, [1]]
)
def test_only_a_listed_name_of_the_right_task_gives_a_model(name):
    with pytest.raises(ToychatError, match="no model"):
        Library(Serving()).get(name, "novel")


def test_a_visitor_cannot_pull_a_folder(visiting):
    with visiting("ada"), pytest.raises(ToychatError):
        Library(Serving()).pull(str(shipped.FOLDER / "novel-sherlock"))


def test_a_visitors_models_are_private_and_leave_with_them(visiting, tutorial, tmp_path):
    library = Library(Serving(shipped=False))
    with visiting("ada"):
        assert [library.add("mine", tutorial("novel")) for _ in range(2)] == ["mine", "mine-2"]
        (tmp_path / "mine.zip").touch()
        library.entry("mine").download = str(tmp_path / "mine.zip")
    with visiting("bob"):
        assert names(library) == []
        library.forget()
    with visiting("ada"):
        assert library.get("mine") is tutorial("novel")
        library.forget()
        assert names(library) == [] and not (tmp_path / "mine.zip").exists()


def test_the_oldest_models_make_room(visiting, tutorial, monkeypatch):
    library = Library(Serving(shipped=False))
    with visiting("ada"):
        added = [library.add(f"model{number}", tutorial("translate")) for number in range(MAX_OWN + 1)]
        assert names(library) == added[1:]
        monkeypatch.setattr(module, "MAX_MEMORY", 2 * library.entries()[0].memory)
    with visiting("bob"):
        library.add("mine", tutorial("translate"))
    with visiting("ada"):
        assert names(library) == added[-1:]
