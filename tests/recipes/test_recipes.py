import pytest

import toychat
from toychat import recipes
from toychat.hub.shipped import FOLDER, shipped
from toychat.recipes import words


def test_every_shipped_model_has_a_recipe():
    assert shipped().keys() == recipes.RECIPES.keys()
    assert len(shipped()) == 8


def test_the_checkpoints_fit_a_space():
    sizes = [path.stat().st_size for path in FOLDER.glob("*/*")]
    assert max(sizes) < 10_000_000
    assert sum(sizes) < 50_000_000


@pytest.mark.parametrize("name", shipped())
def test_a_card_has_credit_and_licence_and_a_snippet_that_runs(name, capsys):
    model = toychat.load(name)
    assert model.about.credit
    assert model.about.license
    assert model.about.command.startswith(f"toychat recipe {name}")
    exec(model.card.split("```python\n")[1].split("```")[0], {})
    assert capsys.readouterr().out.strip()


def test_a_recipe_runs_and_its_data_scores_the_shipped_model(tmp_path):
    run, about = recipes.start("translate-opposites", tmp_path / "model", steps=2)
    assert run.complete(**about).about.command.endswith("--steps 2")
    (data,) = recipes.write_data("translate-opposites", tmp_path / "data")
    model = toychat.load("translate-opposites")
    assert model.evaluate(data) == pytest.approx(model.about.scores, abs=1e-4)
    assert model.about.scores["accuracy"] >= 0.98


def test_our_first_names_stay_out_of_the_held_out_parts(tmp_path, monkeypatch):
    parts = {"train": [("smith", "甲"), ("abel", "乙")], "valid": [("john", "丙")], "test": [("tom", "丁")]}
    monkeypatch.setattr(words, "name_pairs", parts.get)
    learnt = words.names(tmp_path).files[0].read_text(encoding="utf-8").split()
    assert "emma" in learnt
    assert not {"john", "tom"} & set(learnt)
