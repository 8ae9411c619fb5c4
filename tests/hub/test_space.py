"""What `toychat deploy` stages and uploads. `.ci/installs.py` starts the result."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from huggingface_hub import SpaceCard

import toychat
from toychat.hub import space
from toychat.hub.shipped import shipped
from toychat.options import Serving

ROOT = Path(__file__).parents[2]
SHOP = ["--model", "shop", "--plain", "--tabs", "chat", "--title", "Ada's *shop*: 花店"]


@pytest.fixture
def shop(tiny):
    tiny("chat", stages="retrieval").save_pretrained("shop")
    return Path("shop")


def files_in(folder):
    paths = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def folders_in(files, top):
    return {path.split("/")[1] for path in files if path.startswith(f"{top}/")}


def names_in(requirements):
    return {re.match(r"[\w-]+", line)[0] for line in requirements.splitlines() if line[:1].isalpha()}


def test_a_dry_run_writes_the_whole_page_and_asks_nothing_of_the_hub(run, hub):
    assert run("deploy", "ada/demo", "--dry-run", "staged")[0] == 0
    files = files_in("staged")
    assert not hub.requests
    assert files["app.py"] == (ROOT / "app.py").read_bytes()
    assert folders_in(files, "checkpoints") == set(shipped())
    assert {"toychat/__init__.py", "toychat/data/corpora.json", "toychat/LICENSE"} <= set(files)
    assert not [path for path in files if "__pycache__" in path or path.startswith(("tests", "docs"))]
    assert max(map(len, files.values())) < 10**7


def test_a_shop_gets_its_own_model_alone(run, shop, hub):
    status, out, err = run("deploy", "ada/shop", *SHOP)
    repo = hub.repos["spaces/ada/shop"]
    assert status == 0 and "models/shop/answers.jsonl" in out and "spaces/ada/shop, which is private" in err
    assert repo.private and not folders_in(repo.files, "checkpoints")
    assert {name: repo.files[f"models/shop/{name}"] for name in files_in(shop)} == files_in(shop)
    assert json.loads(repo.files["toychat.json"]) == {
        "models": ["models/shop"],
        "plain": True,
        "tabs": "chat",
        "title": SHOP[-1],
    }
    assert SpaceCard(repo.files["README.md"].decode()).data.title == SHOP[-1]
    assert not [path for path, data in repo.files.items() if str(Path.cwd()).encode() in data]


def test_only_the_shipped_models_of_the_chosen_tabs_come_along():
    files = space.stage({}, Serving(tabs="translate"), "cpu-basic")
    assert folders_in(files, "checkpoints") == {name for name in shipped() if name.startswith("translate")}


def test_deploying_again_serves_the_edit_clears_up_and_keeps_the_visibility(run, shop, folder, hub):
    assert run("deploy", "ada/shop", "--model", shop, "--model", folder, "--no-shipped", "--public")[0] == 0
    repo = hub.repos["spaces/ada/shop"]
    repo.commit(repo.files | {"toychat/removed.py": b"", "checkpoints/old/vocab.json": b"", "logo.png": b""})
    with (shop / "answers.jsonl").open("a", encoding="utf-8") as answers:
        answers.write('{"ask": ["When do you open?"], "say": ["At ten."]}\n')

    assert run("deploy", "ada/shop", *SHOP)[0] == run("deploy", "ada/shop", *SHOP, "--dry-run", "new")[0] == 0
    assert not repo.private
    assert repo.files == files_in("new") | {".gitattributes": b"", "logo.png": b""}
    assert toychat.load("new/models/shop").reply("When do you open?").text == "At ten."


def test_a_second_dry_run_replaces_the_first_and_nothing_else(run, shop, folder):
    assert run("deploy", "ada/shop", "--model", folder, "--plain", "--dry-run", "staged")[0] == 0
    assert run("deploy", "ada/shop", *SHOP, "--dry-run", "staged")[0] == 0
    assert folders_in(files_in("staged"), "models") == {"shop"}

    Path("staged/notes.txt").write_text("mine")
    Path("project/models").mkdir(parents=True)
    Path("project/models/mine.txt").write_text("mine")
    for taken in ("staged", "project", "shop", "staged/notes.txt"):
        before = files_in(".")
        assert run("deploy", "ada/shop", *SHOP, "--dry-run", taken)[0] == 2
        assert files_in(".") == before


def test_someone_elses_space_is_left_alone(run, shop, hub):
    repo = hub.put("ada/shop", {"app.py": b"import something_else", "README.md": b""}, kind="spaces")
    status, _, err = run("deploy", "ada/shop", *SHOP)
    assert status == 2 and "left as it is" in err and len(repo.commits) == 1


def test_a_free_account_is_led_to_zerogpu(run, shop, hub):
    hub.paid = False
    status, _, err = run("deploy", "ada/shop", *SHOP)
    assert status == 2 and "--hardware zero-a10g" in err
    assert run("deploy", "ada/shop", *SHOP, "--hardware", "zero-a10g")[0] == 0
    repo = hub.repos["spaces/ada/shop"]
    assert repo.hardware == "zero-a10g"
    assert {"torch", "spaces"} <= set(repo.files["requirements.txt"].decode().splitlines())
    assert run("deploy", "ada/shop", *SHOP)[0] == 0 and repo.hardware == "zero-a10g"


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["shop"], "not a Hub id"),
        (["ada/shop", "--model", "shpo"], "The nearest are: shop"),
        (["ada/shop", "--tabs", "chta"], "no tab 'chta'"),
        (["ada/shop", "--no-shipped"], "no model to serve"),
        (["ada/shop", "--model", "shop", "--plain", "--tabs", "chat,novel"], "novel has no model"),
        (["ada/shop", "--model", "shop", "--tabs", "novel"], "leaves that tab out"),
    ],
)
def test_a_mistake_is_found_before_the_hub_is_asked(words, expected, run, shop, hub):
    status, _, err = run("deploy", *words)
    assert status == 2 and expected in err and not hub.requests


def test_a_slip_in_an_edited_answer_does_not_reach_the_space(run, shop, hub):
    (shop / "answers.jsonl").write_text('{"ask": ["hi"], "say": ["hello"]')
    status, _, err = run("deploy", "ada/shop", *SHOP)
    assert status == 2 and "answers.jsonl, line 1" in err and not hub.requests


def test_two_models_of_one_name_are_both_served(run, shop, tiny):
    tiny().save_pretrained("other/shop")
    assert run("deploy", "a/b", "--model", shop, "--model", "other/shop", "--plain", "--dry-run", "s")[0] == 0
    assert [toychat.load(f"s/models/{name}").task for name in ("shop", "shop-2")] == ["chat", "novel"]


def test_the_semantic_extra_comes_along_when_a_model_needs_it(checkpoint):
    def requirements(model):
        return space.stage({"mine": model}, Serving(plain=True), "cpu-basic")["requirements.txt"].decode()

    config = checkpoint.config.model_copy(update={"settings": {"encoder": "ada/encoder"}})
    assert space.SEMANTIC in requirements(replace(checkpoint, config=config)).splitlines()
    assert space.SEMANTIC not in requirements(checkpoint)
    assert f'semantic = ["{space.SEMANTIC}"]' in (ROOT / "pyproject.toml").read_text("utf-8")


def test_a_space_installs_what_the_package_depends_on_and_no_more(checkpoint):
    declared = re.search(
        r"^dependencies = \[(.*?)\]", (ROOT / "pyproject.toml").read_text("utf-8"), re.M | re.S
    )
    staged = space.stage({"mine": checkpoint}, Serving(plain=True), "cpu-basic")["requirements.txt"].decode()
    assert names_in(staged) == names_in("\n".join(re.findall('"(.*)"', declared[1])))


def test_the_repository_is_a_space_like_a_staged_one(checkpoint):
    own = SpaceCard((ROOT / "README.md").read_text("utf-8")).data.to_dict()
    staged = space.stage({"mine": checkpoint}, Serving(plain=True), "cpu-basic")["README.md"].decode()
    assert SpaceCard(staged).data.to_dict().items() <= own.items()
    assert len(own["short_description"]) <= 60
    assert not re.search(r"^\s*[-./]|file:", (ROOT / "requirements.txt").read_text("utf-8"), re.M)
