import csv
import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

import toychat
from toychat import Conversation, ToychatError


def test_stages_answer_in_order(whole):
    assert whole.stages == ["rules", "retrieval", "generator"]
    messages = ["my name is Ada", "tell me a joke", "zxqv", "loop"]
    stages = [whole.reply(message, seed=0).stage for message in messages]
    assert stages == ["rules", "retrieval", "generator", "generator"]


def test_a_stage_can_be_asked_alone(whole, faq):
    conversation = Conversation()
    assert whole.reply("my name is Ada", conversation, "retrieval").stage == "retrieval"
    assert conversation.memory.variables == {}
    assert whole.reply("tell me a joke", stage="generator").stage == "generator"
    assert whole.reply("tell me a joke", stage="rules").stage == "fallback"
    with pytest.raises(ToychatError, match="no stage generator"):
        faq.reply("hi", stage="generator")


@pytest.mark.parametrize("stage", [None, "rules", "retrieval", "generator"])
def test_a_rule_that_stands_alone_holds_in_every_stage(whole, stage):
    assert whole.reply("My name is Ada. There is a fire here", stage=stage).text == "Get out now."


def test_conversations_never_mix(whole):
    def talk(number):
        conversation, opening = Conversation(), ["tell me a joke", "I feel sad"][number % 2]
        messages = [f"my name is N{number}", opening, "why?", "who am I"]
        return [whole.reply(message, conversation).text for message in messages][2:]

    with ThreadPoolExecutor(8) as pool:
        talks = list(pool.map(talk, range(40)))
    assert talks == [[["It was thirsty.", "Fresh air helps."][i % 2], f"You are N{i}."] for i in range(40)]


def test_it_learns_nothing_from_visitors(faq):
    before, conversation = faq.checkpoint("bot").contents(), Conversation()
    for message in ["zxqv", "a secret", "zxqv"]:
        assert faq.reply(message, conversation).stage == "fallback"
    assert faq.checkpoint("bot").contents() == before


def test_an_empty_message_gets_an_empty_text(faq):
    conversation = Conversation()
    assert faq.reply("  ", conversation).text == ""
    assert conversation.turns == []


@pytest.mark.parametrize("options", [{"threshold": 2}, {"temperature": -1}, {"treshold": 0.5}])
def test_bad_options_are_refused(faq, options):
    with pytest.raises(ToychatError):
        faq.reply("hi", **options)


def test_the_fallback_follows_the_language_unless_it_is_given(faq):
    conversation = Conversation()
    assert faq.reply("zxqv").text.startswith("Sorry")
    assert faq.reply("你好", conversation).text.startswith("抱歉")
    assert faq.reply("123", conversation).text.startswith("抱歉")
    assert faq.reply("zxqv", fallback="Call {us}.").text == "Call {us}."


def test_unknown_characters_are_named_only_without_an_answer(faq):
    assert "你" in faq.notes("d你🙂")[0]
    assert faq.notes("What are your opening hours 🙂") == []


def test_the_log_holds_what_went_unanswered_as_text(faq, tmp_path):
    bot = replace(faq, log_unanswered=tmp_path / "log.csv")
    for message in ["What are your opening hours?", "=SUM(A1)", '你好,\n"x"']:
        bot.reply(message)
    with bot.log_unanswered.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    assert [row[0] for row in rows] == ["message", "'=SUM(A1)", '你好,\n"x"']
    assert rows[1][1].endswith("?")
    assert float(rows[1][2]) < faq.threshold
    assert "log.csv" not in bot.checkpoint("bot").config.model_dump_json()
    with pytest.raises(ToychatError, match="Could not write"):
        replace(faq, log_unanswered=tmp_path / "missing" / "log.csv").reply("zxqv")


def test_evaluate_counts_a_refusal_as_wrong(faq, table):
    file = table([("when are you open", "Nine to five."), ("what are your favourite films", "Nine to five.")])
    assert faq.evaluate(file, stage="retrieval")["accuracy"] >= faq.evaluate(file)["accuracy"] == 0.5


def test_a_saved_bot_replies_alike(whole, tmp_path):
    whole.save_pretrained(tmp_path / "bot")
    loaded = toychat.load(tmp_path / "bot")
    for message in ["my name is Ada", "tell me a jok", "zxqv"]:
        assert loaded.reply(message, seed=0) == whole.reply(message, seed=0)


def test_the_owner_can_edit_reorder_remove_and_add_entries(folder):
    file = folder / "answers.jsonl"
    lines = file.read_text(encoding="utf-8").replace("Nine to five.", "九点到六点").splitlines()
    added = json.dumps({"say": ["Behind the shop."], "ask": ["Where can I park my car?"]})
    file.write_bytes("\r\n".join([added, *lines[2::-1]]).encode("utf-8-sig"))
    bot = toychat.load(folder)
    assert bot.reply("opening hours").text == "九点到六点"
    assert bot.reply("return an item").text == "Post it back within 30 days."
    assert bot.reply("where can I park").text == "Behind the shop."
    assert bot.reply("What payment methods do you accept?").stage == "fallback"


@pytest.mark.parametrize(
    "line", ["{", "[]", '{"say": [], "ask": ["a"]}', '{"say": [1], "ask": ["a"]}', "[" * 5000]
)
def test_a_broken_entry_is_named_by_its_line(folder, line):
    with (folder / "answers.jsonl").open("a", encoding="utf-8") as file:
        file.write(line)
    with pytest.raises(ToychatError, match=r"answers\.jsonl, line 5"):
        toychat.load(folder)


@pytest.mark.parametrize(
    "settings",
    [
        {"retriever": {"answers": 10**8, "width": 1024}},
        {"retriever": []},
        {"threshold": "high"},
        {"generator": {}},
        {"encoder": "../bot"},
        {"encoder": "/some/folder"},
        {"encoder": "."},
        {"encoder": "C:\\models"},
        {"encoder": {"name": 1}},
    ],
)
def test_a_strange_config_is_refused(folder, settings):
    config = json.loads((folder / "config.json").read_bytes())
    config["settings"] |= settings
    (folder / "config.json").write_text(json.dumps(config), encoding="utf-8")
    with pytest.raises(ToychatError, match=r"config\.json|must be a Hub id"):
        toychat.load(folder)
