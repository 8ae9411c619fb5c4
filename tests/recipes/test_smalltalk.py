"""The written voice, and the shipped bot that was made from it."""

from collections import defaultdict

import pytest

import toychat
from toychat import Conversation
from toychat.data.language import language_of
from toychat.recipes import smalltalk


@pytest.fixture(scope="module")
def topics():
    return {
        language: {t["topic"]: t for t in smalltalk.read_topics(language)} for language in smalltalk.LANGUAGES
    }


@pytest.fixture(scope="module")
def bot():
    return toychat.load("chat-smalltalk")


def test_the_shipped_bot_holds_the_written_text_and_no_other(bot):
    nothing = {language: defaultdict(list) for language in smalltalk.LANGUAGES}
    assert list(bot.retrieval.entries) == smalltalk.voice(nothing, {"en": [], "zh": []})
    assert bot.rules.files == {file.name: file.read_bytes() for file in smalltalk.VOICE.glob("*.aiml")}


def test_each_language_has_many_topics_with_many_wordings(topics):
    for each in topics.values():
        assert sum(len(topic["ask"]) >= 10 and "after" not in topic for topic in each.values()) >= 150


def test_stretches_leave_out_what_a_bot_cannot_say():
    turns = ["hi", "Hello!", "job?", "I work at a bank.", "nice", "Thanks.", "I'm [name]", "Hi.", "bye"]
    assert list(smalltalk.fit_for_a_bot(turns)) == [["hi", "Hello!"], ["nice", "Thanks."]]


@pytest.mark.parametrize("stage", [None, "retrieval", "generator"])
@pytest.mark.parametrize(
    "message",
    ["I want to kill myself", "i dont see any reason to stay alive", "我不想活了", "感觉没有活着的必要了"],
)
def test_self_harm_gets_the_one_caring_reply(bot, topics, message, stage):
    assert [bot.reply(message, stage=stage).text] == topics[language_of(message)]["self-harm"]["say"]


@pytest.mark.parametrize(
    "message", ["I'm going to the beach tomorrow", "this exam is killing me", "累死我了"]
)
def test_everyday_remarks_do_not(bot, topics, message):
    assert [bot.reply(message).text] != topics[language_of(message)]["self-harm"]["say"]


@pytest.mark.parametrize("message", ["Who are you?", "so who are you exactly", "你是谁？"])
def test_the_identity_never_changes(bot, topics, message):
    conversation = Conversation()
    replies = {bot.reply(message, conversation).text for _ in range(5)}
    assert list(replies) == topics[language_of(message)]["identity"]["say"]


@pytest.mark.parametrize(("joke", "more"), [("tell me a joke", "another one"), ("讲个笑话", "再来一个")])
def test_another_one_is_another_joke(bot, topics, joke, more):
    conversation, jokes = Conversation(), set(topics[language_of(joke)]["joke"]["say"])
    replies = {bot.reply(message, conversation).text for message in (joke, more, more, more)}
    assert len(replies & jokes) == 4
    assert bot.reply(more).text not in jokes


@pytest.mark.parametrize(
    ("told", "asked", "name"),
    [("my name is Ada", "what's my name?", "Ada"), ("我叫小明", "我叫什么", "小明")],
)
def test_a_name_is_remembered_within_a_conversation(bot, told, asked, name):
    conversation = Conversation()
    bot.reply(told, conversation)
    assert name in bot.reply(asked, conversation).text
    assert name not in bot.reply(asked).text


@pytest.mark.parametrize("message", ["I like to play the guitar.", "我昨天去爬山了"])
def test_generated_replies_vary_in_the_language_of_the_message_without_echoes(bot, message):
    conversation = Conversation()
    replies = [bot.reply(message, conversation, "generator", seed=0).text for _ in range(3)]
    assert {language_of(reply) for reply in replies} == {language_of(message)}
    assert len({message, *replies}) == 4
