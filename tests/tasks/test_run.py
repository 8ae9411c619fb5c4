"""Runs: repeatable, resumable, and never the cause of a lost or broken model."""

import errno
import json
import random
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import toychat
from toychat import Run, ToychatError
from toychat.tasks.run import EXAMPLES

DATA = {
    "chat": ("shop-faq-en.csv", {"stages": "retrieval,generator", "hidden": 16, "feedforward": 16}),
    "translate": ("plurals.tsv", {"hidden": 16, "holdout": 0.1, "ngrams": 2, "members": 2}),
    "nextword": ("sentences.txt", {"hidden": 16, "embedding": 8}),
    "novel": ("story.txt", {"hidden": 16, "embedding": 8, "ngrams": 3}),
}
each_task = pytest.mark.parametrize("task", DATA)


def start(task, out=None, **options):
    file, sizes = DATA[task]
    return Run(
        task, EXAMPLES / file, out, **{"steps": 30, "dropout": 0.1, "batch_size": 256, **sizes, **options}
    )


def weights(model):
    return {name: data for name, data in model.parts().fixed.items() if name.endswith(".safetensors")}


def stop_at(run, steps):
    return run.complete(lambda _: run.steps == steps and run.stop())


@each_task
def test_the_same_seed_and_steps_give_the_same_weights(task):
    assert (
        weights(start(task).complete())
        == weights(start(task).complete())
        != weights(start(task, seed=1).complete())
    )


@each_task
def test_a_stopped_run_loads_and_resumes_to_the_weights_of_an_unbroken_one(task, tmp_path):
    out = tmp_path / "model"
    stopped = stop_at(start(task, out), 13)
    assert weights(toychat.load(out)) == weights(stopped)
    run = start(task, out, resume=True)
    assert run.report[-1] == "resuming at step 13"
    assert weights(run.complete()) == weights(start(task).complete()) == weights(toychat.load(out))
    assert list(tmp_path.iterdir()) == [out]


@pytest.mark.parametrize(
    ("characters", "options", "ngrams"),
    [(20_000, {}, 1), (400_000, {"seconds": 5}, 5), (400_000, {"seconds": 3600}, 1)],
)
def test_a_novel_gets_runs_of_characters_only_if_time_is_shorter_than_text(
    tmp_path, characters, options, ngrams
):
    (file := tmp_path / "book.txt").write_text("A cat sat on a mat. " * (characters // 20))
    assert Run("novel", file, **options).options.ngrams == ngrams
    assert Run("novel", file, preset="tutorial", **options).options.ngrams == 1


def test_a_long_word_list_gets_an_ensemble_only_with_time_to_spare(tmp_path):
    (file := tmp_path / "words.tsv").write_text("".join(f"word{i}\tterm{i}\n" for i in range(9000)))
    budgets = [{}, {"seconds": 900}, {"seconds": 900, "members": 1}, {"seconds": 900, "preset": "tutorial"}]
    assert [Run("translate", file, **budget).options.members for budget in budgets] == [1, 4, 1, 1]


def test_a_model_gives_the_same_output_in_another_process(tmp_path):
    models = {task: start(task, tmp_path / task).complete() for task in DATA}
    code = (
        "import json, sys, toychat; print(json.dumps([toychat.load(f).sample('the') for f in sys.argv[1:]]))"
    )
    printed = subprocess.check_output([sys.executable, "-c", code, *(tmp_path / task for task in DATA)])
    assert json.loads(printed) == [model.sample("the") for model in models.values()]


@each_task
def test_the_card_gives_the_scores_of_the_stored_weights(task, tmp_path):
    valid = tmp_path / "valid.txt"
    pairs = task in ("chat", "translate")
    valid.write_text("boat\tboats\nwhen do you open\tsoon\n" if pairs else "The cat sat. A zebra ran far.")
    start(
        task, tmp_path / "model", valid=valid, holdout=None, license="mit", credit="By the shop."
    ).complete()
    model = toychat.load(tmp_path / "model")
    assert model.about.held_out
    assert model.evaluate(valid) == pytest.approx(model.about.scores)
    assert "license: mit" in model.card
    assert "By the shop." in model.card


def test_ctrl_c_saves_the_best_so_far(tmp_path):
    run = start("novel", tmp_path / "model")
    run.complete(lambda progress: progress.step == 5 and signal.raise_signal(signal.SIGINT))
    assert toychat.load(tmp_path / "model").about.steps == 5
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


KILLED = """
import os, sys, toychat, toychat.tasks.run
toychat.tasks.run.SAVE_EVERY = 0
left = int(sys.argv[3])

def die_at_a_write(event, arguments):
    global left
    if event in ("open", "os.rename", "os.remove") and ".partial" in str(arguments[0]) + str(arguments[1]):
        left -= 1
        if not left:
            os._exit(9)

sizes = dict(steps=30, dropout=0.1, batch_size=256, hidden=16, embedding=8, ngrams=3)
run = toychat.Run("novel", sys.argv[1], sys.argv[2], resume=True, **sizes)
if left > 0:
    sys.addaudithook(die_at_a_write)
for progress in run:
    pass
if left < 0:
    left = -left
    sys.addaudithook(die_at_a_write)
run.finish()
"""


@pytest.mark.parametrize("earlier", [False, True])
def test_a_run_killed_at_any_moment_leaves_a_whole_model_or_none_and_resumes(tmp_path, earlier):
    out, unbroken = tmp_path / "model", weights(start("novel").complete())
    allowed = [unbroken, weights(start("novel", out, steps=1).complete()) if earlier else None]
    for moment in (
        (4, -2, -7) if earlier else (2, 3, -5)
    ):  # the nth write in training, or in saving if negative
        killed = subprocess.run(
            [sys.executable, "-c", KILLED, EXAMPLES / "story.txt", out, str(moment)], check=False
        )
        assert killed.returncode == 9
        assert (weights(toychat.load(out)) if earlier or out.exists() else None) in allowed
    assert weights(start("novel", out, resume=True).complete()) == unbroken


def test_a_full_disk_keeps_the_earlier_model_and_the_run(tmp_path, monkeypatch):
    out = tmp_path / "model"
    earlier = weights(stop_at(start("novel", out), 10))

    def full(path, data):
        with path.open("wb") as file:
            file.write(data[:100])
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", full)
        with pytest.raises(ToychatError, match="No space left"):
            stop_at(start("novel", out, resume=True), 20)
    assert weights(toychat.load(out)) == earlier
    assert weights(start("novel", out, resume=True).complete()) == weights(start("novel").complete())


@each_task
@pytest.mark.parametrize("steps", [1, 30])
def test_a_loss_that_blows_up_saves_nothing(task, steps, tmp_path):
    with pytest.raises(ToychatError, match="learning-rate"):
        start(task, tmp_path / "model", learning_rate=1e6, steps=steps).complete()
    assert not list(tmp_path.iterdir())


def test_an_existing_model_is_replaced_only_when_asked(tmp_path):
    out = tmp_path / "model"
    first = weights(start("novel", out, steps=1, resume=True).complete())
    with pytest.raises(ToychatError, match="--overwrite"):
        start("novel", out)
    assert weights(toychat.load(out)) == first
    start("novel", out, steps=2, overwrite=True).complete()
    assert weights(toychat.load(out)) != first


@pytest.mark.parametrize("flag", ["overwrite", "resume"])
def test_a_folder_of_other_things_is_never_touched(tmp_path, flag):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(ToychatError, match="other than a toychat model"):
        start("novel", tmp_path, **{flag: True})
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_an_unfinished_run_is_not_dropped_or_mixed_with_another(tmp_path):
    out = tmp_path / "model"
    stop_at(start("novel", out), 5)
    with pytest.raises(ToychatError, match="unfinished run"):
        start("novel", out)
    with pytest.raises(ToychatError, match="has hidden 16"):
        start("novel", out, resume=True, hidden=32)
    with pytest.raises(ToychatError, match="other data"):
        Run("novel", EXAMPLES / "sentences.txt", out, resume=True)
    assert Run("novel", EXAMPLES / "story.txt", out, resume=True, steps=8).complete().about.steps == 8


@pytest.mark.parametrize(
    ("task", "text"),
    [
        ("chat", "hi\thello"),
        ("translate", "cat\t猫"),
        ("nextword", "hello"),
        ("novel", "One line."),
        ("novel", "x"),
    ],
)
def test_the_smallest_files_train(task, text, tmp_path):
    (tmp_path / "data.txt").write_text(text, encoding="utf-8")
    model = toychat.train(task, tmp_path / "data.txt", steps=3)
    assert "There is no held-out score" in model.card


def test_a_long_list_gets_a_held_out_part_unless_told_not_to(tmp_path):
    rng = random.Random(0)
    words = ["".join(rng.choices("abcdef", k=5)) for _ in range(5000)]
    (tmp_path / "words.tsv").write_text("".join(f"{word}\t{word[::-1]}\n" for word in words))
    course = Run("translate", tmp_path / "words.tsv").course
    assert course.held
    assert not {pair.source for pair in course.held} & {pair.source for pair in course.pairs}
    assert not Run("translate", tmp_path / "words.tsv", holdout=0).course.held


@pytest.mark.parametrize(
    ("task", "text", "prompt"),
    [("translate", "猫\t狗\n", "猫"), ("nextword", "猫 喜欢 鱼\n", "猫"), ("novel", "猫喜欢鱼。" * 40, "猫")],
)
def test_going_on_from_a_model_grows_its_vocabulary_and_leaves_it_alone(task, text, prompt, tmp_path):
    base = start(task).complete()
    before = weights(base)
    (tmp_path / "new.txt").write_text(text, encoding="utf-8")
    model = toychat.train(task, tmp_path / "new.txt", base=base, steps=2)
    assert base.unknown(prompt) == [prompt]
    assert model.unknown(prompt + " the") == []
    assert weights(base) == before
    with pytest.raises(ToychatError, match="hidden cannot change"):
        Run(task, tmp_path / "new.txt", base=base, hidden=64)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"seconds": -1}, "above 0"),
        ({"steps": 1.5}, "whole number from 1"),
        ({"hiden": 5}, "nearest are: hidden"),
        ({"cell": "gru"}, "no option cell"),
        ({"hidden": 4096, "layers": 12}, "past the limit"),
        ({"tokens": "words"}, "must be chars"),
        ({"preset": "best"}, "no preset best"),
    ],
)
def test_a_wrong_option_is_explained_and_leaves_nothing(options, message, tmp_path):
    with pytest.raises(ToychatError, match=message):
        start("novel", tmp_path / "model", **options)
    assert not list(tmp_path.iterdir())


def test_a_long_text_without_sentences_still_gets_a_held_out_part(tmp_path):
    words = random.Random(0).choices(["cat", "dog", "sat", "ran"], k=60_000)
    (tmp_path / "words.txt").write_text(" ".join(words))
    course = Run("nextword", tmp_path / "words.txt").course
    assert 0 < course.size == len(words) - len(" ".join(course.held).split()) < len(words)


def test_a_mark_that_the_inputs_have_is_part_of_a_word(tmp_path):
    (tmp_path / "times.tsv").write_text("1:30\thalf past one\n2:00\ttwo\n")
    translator = toychat.train("translate", tmp_path / "times.tsv", hidden=16)
    assert ":" not in translator.translate("2:30").text
