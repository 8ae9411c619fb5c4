import ast
import json
from pathlib import Path
from string import Formatter

import pytest

import toychat
from toychat.hub.shipped import shipped
from toychat.messages import Message
from toychat.ui.language import chinese, say_stored, translate

PACKAGE = Path(toychat.__file__).parent
SAYERS = {"Message", "ToychatError", "NothingYet"}


def templates():
    """Each template that the page can show, with its file. The terminal has a `say` of its own."""
    for file in sorted(PACKAGE.rglob("*.py")):
        folder = file.relative_to(PACKAGE).parts[0]
        sayers = SAYERS | {"say", "label"} if folder == "ui" else SAYERS
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in sayers and node.args:
                assert not isinstance(node.args[0], ast.JoinedStr), f"{file}:{node.lineno} is no template"
                if isinstance(node.args[0], ast.Constant):
                    yield node.args[0].value, file.name


def placeholders(template):
    return sorted({(name, spec, how or "") for _, name, spec, how in Formatter().parse(template) if name})


def test_every_template_has_its_chinese():
    assert {template: file for template, file in templates() if template not in chinese()} == {}


def test_the_shipped_models_are_described_in_chinese():
    assert [name for name, config in shipped().items() if config.about.description not in chinese()] == []


def test_no_chinese_text_is_left_over():
    used = {template for template, _ in templates()} | {
        config.about.description for config in shipped().values()
    }
    assert [english for english in chinese() if english not in {*used, *chinese("cards")}] == []


def test_the_placeholders_agree():
    assert [
        english for english, text in chinese().items() if placeholders(english) != placeholders(text)
    ] == []


def test_no_template_is_translated_in_two_ways():
    for file in (PACKAGE / "ui" / "zh").glob("*.json"):
        assert json.loads(file.read_bytes()).items() - chinese().items() == set(), file.name


def test_messages_among_the_values_are_translated_too():
    message = Message("Licence: {licence}", licence=Message("not stated"))
    assert translate(message, "zh") == "许可证：未注明"
    assert translate(message, "en") == "Licence: not stated"


@pytest.mark.parametrize("text", ["Chat", "{x}", "{0.__class__}"])
def test_a_users_text_is_neither_translated_nor_filled_in(text):
    assert translate(text, "zh") == text
    assert translate(Message("Licence: {licence}", licence=text), "zh").endswith(text)


def test_a_cards_sentences_are_matched_to_their_templates(visiting):
    text = "1,200 pairs of valid.tsv, which it did not learn from"
    with visiting("ada", "zh-CN,zh;q=0.9"):
        assert say_stored(text) == "valid.tsv 中的 1,200 对文本，均未用于训练"
        assert say_stored("some {odd} words") == "some {odd} words"
    with visiting("bob", "en-GB,zh;q=0.9"):
        assert say_stored(text) == text
