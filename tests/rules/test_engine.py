from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from toychat.rules import Match, Memory, Rules
from toychat.rules.memory import MAX_VARIABLES

NAMES = {"I AM *": '<think><set name="name"><star/></set></think>OK', "WHO": 'You: <get name="name"/>'}


def test_underscore_beats_a_word_which_beats_a_star(load, say):
    best_first = ["# CAT", "_ CAT", "MY CAT", "MY *", "^ CAT", "* CAT"]
    for start, best in enumerate(best_first):
        assert say(load({pattern: pattern for pattern in best_first[start:]}), "my cat") == best


def test_star_and_underscore_need_a_word(load, say):
    assert say(load({"HI *": "star", "_ HI": "underscore"}), "hi") is None
    assert say(load({"# HI ^": "none needed"}), "hi") == "none needed"


def test_that_beats_topic_which_beats_neither(load, say):
    rules = load(
        {"YES": "plain"},
        "<category><pattern>YES</pattern><that>SOME TEA</that><template>that</template></category>"
        '<topic name="DRINKS"><category><pattern>YES</pattern><template>topic</template></category></topic>',
    )
    asked = ["Hi", "Hello! Some tea?"]
    assert say(rules, "yes", Memory({"topic": "drinks"}), asked) == "that"
    assert say(rules, "yes", Memory({"topic": "drinks"}), [*asked, "Hm", "Cake?"]) == "topic"
    assert say(rules, "yes", Memory({"topic": "cars"})) == "plain"


def test_a_rule_whose_that_does_not_fit_gives_way(load, say):
    narrow = "<category><pattern>YES</pattern><that>TEA</that><template>tea</template></category>"
    assert say(load({"*": "anything"}, narrow), "yes", history=["Hi", "Cake?"]) == "anything"


@pytest.mark.parametrize(
    ("pattern", "message", "star"),
    [
        ("我叫*", "我叫小明！", "小明"),
        ("我 叫 *", "我叫Tom。", "Tom"),
        ("我叫＊", "我 叫 小明", "小明"),
        ("*喜欢什么", "張三喜歡什麼？", "張三"),
        ("WHAT IS *", "what's ＡＩ?", "ＡＩ"),
        ("I DON'T *", "i do not know", "know"),
        ("C# *", "c# code", "code"),
        ("ASK *", "Ask Dr. Li about 3.14", "Dr. Li about 3.14"),
    ],
)
def test_spaces_case_width_script_and_punctuation_do_not_matter(load, say, pattern, message, star):
    assert say(load({pattern: "<star/>"}), message) == star


def test_each_sentence_is_answered(load, say):
    rules = load({"HI": "Hello.", "BYE": "See you.", "你好": "你好！", "再见": "再见！"})
    assert say(rules, "Hi! Nothing here. Bye") == "Hello. See you."
    assert say(rules, "你好。再见") == "你好！再见！"


def test_a_rule_marked_alone_is_the_whole_reply(load, say):
    alone = '<category alone="true"><pattern>HELP</pattern><template>Here.</template></category>'
    assert say(load({"HI": "Hello.", "SOS": "<srai>help</srai>"}, alone), "Hi. SOS! Hi.") == "Here."


@pytest.mark.parametrize("message", ["", "  ", "?!", "🙂", "hush"])
def test_no_words_or_an_empty_template_leave_it_to_the_next_stage(load, say, message):
    assert say(load({"*": "anything", "HUSH": ""}), message) is None


def test_a_match_names_the_rule_before_srai(load):
    rules = load({"HI": "Hello", "HEY *": "<srai>hi</srai>"})
    assert rules.respond("hey you", Memory()) == Match("Hello", "HEY *", "*", "*", "bot.aiml", 2)


def test_the_later_of_two_like_rules_stays(say):
    file = "<aiml><category><pattern>{}</pattern><template>{}</template></category></aiml>"
    rules = Rules({"a": file.format("HI", "old").encode(), "b": file.format("hi!", "new").encode()})
    assert (len(rules), say(rules, "hi")) == (1, "new")


@pytest.mark.parametrize(
    "templates",
    [
        {"GO": "<srai>go</srai>"},
        {"GO": "<srai>back</srai>", "BACK": "<srai>go</srai>"},
        {"GO ^": "<srai>go on <star/> <star/></srai>"},
        {"GO": "<srai>0</srai>", "40": "<think/>"} | {n: f"<srai>{n + 1}</srai>" * 2 for n in range(40)},
        {"GO": "<srai>nowhere</srai>"},
    ],
    ids=["loop", "cycle", "growing", "forking", "dead end"],
)
def test_a_runaway_srai_falls_through_and_changes_nothing(load, say, templates):
    rules = load({"START": '<set name="x">new</set><srai>go</srai>'} | templates)
    memory = Memory({"x": "old"})
    assert say(rules, "start", memory) is None
    assert memory.variables == {"x": "old"}


def test_a_long_chain_of_srai_is_no_runaway(load, say):
    assert say(load({n: f"<srai>{n + 1}</srai>" for n in range(50)} | {50: "end"}), "0") == "end"


def test_conversations_at_once_keep_separate_memories(load, say):
    rules = load(NAMES)

    def converse(number):
        memory = Memory()
        say(rules, f"I am guest{number}", memory)
        return {say(rules, "who", memory) for _ in range(50)}

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(converse, range(16))) == [{f"You: guest{number}"} for number in range(16)]
    assert say(rules, "who") == "You:"


def test_a_full_memory_forgets_the_oldest():
    memory = Memory()
    for number in range(MAX_VARIABLES + 1):
        memory.set(str(number), "x")
    assert (len(memory.variables), memory.get("0"), memory.get("1")) == (MAX_VARIABLES, "", "x")


ECHO = Rules({"a": b"<aiml><category><pattern>*</pattern><template><star/></template></category></aiml>"})


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text("aBé1'’-,<&*_#你們🙂\u0301"))
def test_a_star_quotes_the_message_as_typed(message):
    match = ECHO.respond(message, Memory())
    assert match.text in message if any(map(str.isalnum, message)) else match is None
