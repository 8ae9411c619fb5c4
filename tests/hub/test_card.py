import ast
import re
import shutil
from pathlib import Path

import pytest
from huggingface_hub import ModelCard
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import toychat
from toychat.hub.card import named, write_card
from toychat.hub.config import About
from toychat.hub.shipped import FOLDER, shipped
from toychat.tasks.run import EXAMPLES

PIECES = [
    *"\n\r`*_#|-+=<>[]()!\\&~ \t1.:'\"猫",
    "```",
    "---",
    "<b>",
    "![a](b)",
    "&amp;",
    "model = toychat.load(1)",
]
TEXT = st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join).filter(str.strip)
MARKDOWN = MarkdownIt().enable(["table", "strikethrough"])


def card_with(text):
    about = About(
        **dict.fromkeys(["description", "license", "credit", "data", "scored_on", "command"], text),
        held_out=True,
        scores={"loss": 1.5},
        samples=[(text, text)],
        limits=[text],
    )
    return ModelCard(named(write_card("novel", about, {}), text))


def outline(card):
    blocks = MARKDOWN.parse(card.text)
    return [(block.type, [child.type for child in block.children or []]) for block in blocks]


def snippet(card):
    return next(block.content for block in MARKDOWN.parse(ModelCard(card).text) if block.info == "python")


@settings(max_examples=80, derandomize=True, deadline=None)
@given(TEXT)
def test_a_users_text_stays_text(text):
    card, line = card_with(text), " ".join(text.split())
    assert outline(card) == outline(card_with("plain"))
    shown = [child.content for block in MARKDOWN.parse(card.text) for child in block.children or []]
    assert shown.count(line) == 3  # as the title, the description and a limit
    assert card.data.eval_results[0].dataset_name == line
    assert ast.parse(snippet(card.content)).body[1].value.args[0].value == text


@pytest.mark.parametrize("task", ["chat", "translate", "nextword", "novel"])
def test_the_snippet_runs_and_the_metadata_parses(task, tiny, capsys):
    tiny(task).save_pretrained("我的 model")
    card = Path("我的 model/README.md").read_text("utf-8")
    exec(snippet(card), {})
    assert capsys.readouterr().out
    data = ModelCard(card).data
    assert data.library_name == "toychat" and data.pipeline_tag in ("text-generation", "translation")


@pytest.mark.parametrize("name", shipped())
def test_a_shipped_card_has_a_licence_and_a_snippet_that_runs(name, capsys):
    card = (FOLDER / name / "README.md").read_text("utf-8")
    assert ModelCard(card).data.license not in (None, "other")
    assert not re.search(r"(?<![\w.:/])/(home|tmp|root|Users|work)/", card)
    exec(snippet(card), {})
    assert capsys.readouterr().out.strip()


def test_no_file_of_a_model_holds_a_local_path(tiny, tmp_path):
    private = tmp_path / "ada-lovelace"
    tiny("translate").save_pretrained(private / "base")
    file = shutil.copy(EXAMPLES / "tutorial-translate.tsv", private)
    toychat.train("translate", file, private / "out", steps=2, valid=file, base=private / "base")
    assert not [path for path in (private / "out").iterdir() if b"ada-lovelace" in path.read_bytes()]


@pytest.mark.parametrize(
    ("given", "expected"),
    [("MIT", "mit"), ("CC BY-SA 4.0", "cc-by-sa-4.0"), ("All rights reserved", "other"), ("", None)],
)
def test_the_licence_in_the_metadata_is_one_that_the_hub_knows(given, expected):
    card = ModelCard(write_card("novel", About(license=given), {}))
    assert card.data.license == expected
    assert f"Licence of the model: {given or 'not stated'}." in card.text
