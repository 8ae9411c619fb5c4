"""Loading is strict, and a stranger's checkpoint can do no harm."""

import json
import pickle
import shutil
import tracemalloc
from pathlib import Path

import pytest
import torch
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from safetensors.torch import load, save

import toychat
from toychat import ToychatError
from toychat.hub import checkpoint as limits
from toychat.hub.config import About, Config
from toychat.hub.shipped import FOLDER, shipped

TASKS = ["chat", "translate", "nextword", "novel"]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=3,
)


def refused(source, expected):
    with pytest.raises(ToychatError, match=expected) as caught:
        toychat.load(source)
    assert "\n" not in str(caught.value)


@pytest.mark.parametrize("task", TASKS)
def test_saving_what_was_loaded_changes_no_file(task, tiny):
    tiny(task).save_pretrained("a/model")
    toychat.load("a/model").save_pretrained("b/model")
    first, second = ({path.name: path.read_bytes() for path in Path(top, "model").iterdir()} for top in "ab")
    assert json.loads(first.pop("config.json")) == json.loads(second.pop("config.json"))
    assert first == second


def test_the_shipped_models_are_whole_and_small_enough_for_a_space():
    sizes = [
        len(data) for name in shipped() for data in toychat.load(name).checkpoint(name).contents().values()
    ]
    assert max(sizes) < 10**7 and sum(sizes) < 5 * 10**7
    for name, config in shipped().items():
        assert {path.name for path in (FOLDER / name).iterdir()} == {
            "config.json",
            "README.md",
            *config.files,
        }


def test_a_vocabulary_from_another_model_is_refused_even_at_equal_size(folder):
    vocabulary = json.loads((folder / "vocab.json").read_bytes())
    vocabulary["tokens"].reverse()
    (folder / "vocab.json").write_bytes(json.dumps(vocabulary, ensure_ascii=False).encode())
    refused(folder, r"vocab\.json .* from another model")


@pytest.mark.parametrize("kept", [0, 4, 100, -1])
def test_cut_off_weights_are_named_whether_or_not_the_hash_matches(kept, folder, forge):
    data = (folder / "model.safetensors").read_bytes()[:kept]
    (folder / "model.safetensors").write_bytes(data)
    refused(folder, r"model\.safetensors .* cut off")
    forge(folder, {"model.safetensors": data})
    refused(folder, r"model\.safetensors .* cannot be used")


@pytest.mark.parametrize("name", ["config.json", "vocab.json", "model.safetensors"])
def test_a_missing_file_is_named(name, folder):
    (folder / name).unlink()
    refused(folder, name)


def test_a_newer_format_asks_for_an_upgrade_whatever_else_it_holds(folder, forge):
    forge(folder, format=3, task="poem")
    refused(folder, r"config\.json .* format 3.* Upgrade")


@pytest.mark.parametrize(
    "content",
    [b"", b"[]", b"\xff\xfe{", b'{"format": "1"}', b"[" * 10**5, b'{"format": 1, "task": "os.system"}'],
    ids=lambda content: repr(content[:20]),
)
def test_a_damaged_config_is_named(content, folder):
    (folder / "config.json").write_bytes(content)
    refused(folder, r"config\.json")


def test_a_config_saved_by_notepad_loads(folder):
    text = (folder / "config.json").read_text("utf-8")
    (folder / "config.json").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert toychat.load(folder).task == "novel"


def test_an_infinite_score_survives_saving():
    config = Config(task="novel", files={}, about=About(scores={"loss": float("inf")}))
    assert Config.parse(config.dump(), "here") == config


@pytest.mark.parametrize(
    ("sizes", "file"),
    [({"hidden": 10**9}, "config.json"), ({"hidden": 4096, "embedding": 2048, "layers": 12}, "model.safe")],
)
def test_huge_sizes_are_refused_before_any_memory_is_taken(sizes, file, folder, forge, monkeypatch):
    forge(folder, architecture=sizes)
    made, empty = [], torch.empty

    def watched(*args, **kwargs):
        made.append(empty(*args, **kwargs))
        return made[-1]

    monkeypatch.setattr(torch, "empty", watched)
    refused(folder, file)
    assert all(tensor.is_meta or tensor.numel() < 10**6 for tensor in made)


@pytest.mark.parametrize(
    "change",
    [
        lambda weights: dict(list(weights.items())[1:]),
        lambda weights: weights | {"extra": torch.zeros(1)},
        lambda weights: {name: value * torch.nan for name, value in weights.items()},
        lambda weights: {name: value.bool() for name, value in weights.items()},
    ],
    ids=["one missing", "one too many", "NaN", "no numbers"],
)
def test_weights_must_be_just_those_of_the_network(change, folder, forge, checkpoint):
    forge(folder, {"model.safetensors": save(change(load(checkpoint.files["model.safetensors"])))})
    refused(folder, r"model\.safetensors")


@pytest.mark.parametrize(
    "change",
    [
        lambda tokens: {"tokens": ["x" * 10**5, *tokens[1:]]},
        lambda tokens: {"tokens": ["\ud800", *tokens[1:]]},
        lambda tokens: {"tokens": list(range(len(tokens)))},
        lambda _: {"kind": "syllables"},
        lambda _: {"kind": "subwords"},
        lambda _: {"alphabet": [1]},
    ],
)
def test_a_forged_vocabulary_is_refused(change, folder, forge, checkpoint):
    vocabulary = json.loads(checkpoint.files["vocab.json"])
    forge(folder, {"vocab.json": json.dumps(vocabulary | change(vocabulary["tokens"])).encode()})
    refused(folder, r"vocab\.json")


@pytest.mark.parametrize("change", [lambda table: table[:, None], lambda table: table * torch.nan])
def test_forged_ngram_tables_are_refused(change, tiny, forge):
    tiny("nextword", order=2).save_pretrained("model")
    tables = load(Path("model/ngram.safetensors").read_bytes())
    forge(Path("model"), {"ngram.safetensors": save({name: change(table) for name, table in tables.items()})})
    refused("model", r"ngram\.safetensors")


def test_an_empty_table_with_a_huge_shape_takes_no_memory(tiny, forge):
    tiny("translate").save_pretrained("model")
    forge(Path("model"), {"seen.safetensors": save({"hashes": torch.zeros(10**7, 0, dtype=torch.int64)})})
    assert not toychat.load("model").translate("black").seen


def test_no_pickle_and_no_code_is_run(folder, forge):
    class Marker:
        def __reduce__(self):
            return open, ("ran", "w")

    (folder / "__init__.py").write_text("open('ran', 'w')")
    (folder / "pytorch_model.bin").write_bytes(pickle.dumps(Marker()))
    forge(folder, auto_map=["__init__.Model"])
    assert toychat.load(folder).task == "novel"
    forge(folder, {"model.safetensors": pickle.dumps(Marker())})
    refused(folder, r"model\.safetensors")
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    "name",
    [
        *["../out.txt", "/out.txt", "..\\out.txt", "C:out.txt", "a/b.txt", "a.txt:stream", "a.txt\n", ".txt"],
        *["code.py", "weights.pt", "NUL.txt", "com1.json", "config.json", "Vocab.json"],
    ],
)
def test_a_config_may_only_name_plain_data_files_in_its_own_folder(name, folder, forge):
    forge(folder, files={name: None})
    refused(folder, "wrong entry: 'files'")


@pytest.mark.parametrize("name", ["config.json", "README.md", "vocab.json"])
def test_a_link_out_of_the_folder_is_not_followed(name, folder):
    outside = (folder / name).rename(folder.parent / "outside")
    try:
        (folder / name).symlink_to(outside)
    except OSError:
        pytest.skip("This user may not make links.")
    refused(folder, "link that leads out")


def test_the_size_limits_count_all_files_together_and_come_before_reading(folder, forge):
    forge(folder, {"a.txt": b"x" * 1000}, files={"b.txt": None})
    with (folder / "b.txt").open("wb") as file:
        file.truncate(limits.MAX_TEXT - 999)
    tracemalloc.start()
    try:
        refused(folder, r"b\.txt is too large")
        assert tracemalloc.get_traced_memory()[1] < limits.MAX_TEXT / 2
    finally:
        tracemalloc.stop()


def test_a_safetensors_file_of_countless_tensors_is_refused(folder, forge):
    empty = {"dtype": "F16", "shape": [0], "data_offsets": [0, 0]}
    header = json.dumps(dict.fromkeys(range(30_000), empty)).encode()
    forge(folder, {"model.safetensors": len(header).to_bytes(8, "little") + header})
    refused(folder, r"model\.safetensors is too large")


def places(value, path=()):
    """The path to every entry of some JSON, except inside lists."""
    for key, inner in value.items() if isinstance(value, dict) else ():
        yield (*path, key)
        yield from places(inner, (*path, key))


@pytest.mark.parametrize("task", TASKS)
@settings(max_examples=60, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_any_value_in_a_config_gives_a_working_model_or_a_message(task, tiny, data):
    if not Path(task).exists():
        tiny(task).save_pretrained(task)
        shutil.copy(f"{task}/config.json", "original.json")
    config = inner = json.loads(Path("original.json").read_bytes())
    *parents, key = data.draw(st.sampled_from([path for path in places(config) if path[0] != "about"]))
    for parent in parents:
        inner = inner[parent]
    inner[key] = data.draw(JSON)
    Path(task, "config.json").write_text(json.dumps(config))
    try:
        model = toychat.load(task)
    except ToychatError:
        return
    assert isinstance(model.sample("i like"), str)


@pytest.mark.parametrize(
    "source", ["checkpoints/novel-sherlok", "novel-sherlok", "./novel-sherlok", "mine/novel-sherlok"]
)
def test_a_mistyped_name_is_missing_and_is_not_sent_to_the_hub(source, hub):
    Path("mine").mkdir()
    refused(source, "is missing.* nearest are: novel-sherlock")
    assert not hub.requests


def test_the_nearest_names_include_the_neighbouring_folders(folder):
    refused(folder.with_name("tniy"), "nearest are: tiny")


@pytest.mark.parametrize(
    "source", ["", "~nobody-at-all/x", "a\0b", "x" * 5000, "a/b.zip", Path("a/b")], ids=lambda s: repr(s)[:20]
)
def test_an_odd_name_gets_a_message(source, hub):
    refused(source, r"missing|Could not read|not a toychat model")
    assert not hub.requests


def test_a_model_for_another_task_is_refused(folder):
    with pytest.raises(ToychatError, match="is a novel model, not a chat model"):
        toychat.load(folder, task="chat")
