from importlib.resources import files

import pytest

from toychat.rules import Memory, Rules

FOLDER = files("toychat.recipes") / "text" / "smalltalk"
RULES = Rules({name: (FOLDER / name).read_bytes() for name in ("en.aiml", "zh.aiml", "care.aiml")})


def test_they_load_without_warnings():
    assert RULES.warnings == []


@pytest.mark.parametrize(
    ("message", "name"),
    [
        ("My name is Ada.", "Ada"),
        ("hi, my name's Mary Jane and I like tea", "Mary Jane"),
        ("You can call me O'Neil, thanks!", "O'Neil"),
        ("Hello! Call me Zoë", "Zoë"),
        ("my name is 小明", "小明"),
        ("我叫小明！", "小明"),
        ("你好，我叫欧阳娜娜，很高兴认识你", "欧阳娜娜"),
        ("我的名字是Tom", "Tom"),
        ("叫我阿華就好", "阿華"),
    ],
)
def test_a_name_is_remembered_in_both_languages(say, message, name):
    memory = Memory()
    assert name in say(RULES, message, memory)
    assert memory.get("name") == name
    for question in "What's my name?", "do you remember my name", "我叫什么名字？", "你还记得我的名字吗":
        assert name in say(RULES, question, memory)
        assert name not in say(RULES, question, Memory())


@pytest.mark.parametrize(
    "message",
    [
        *["I am sad", "I'm tired", "Call me later", "call me a taxi", "My name is not important"],
        *["my name is hard to spell", "What is your name?", "hello", "Tom doesn't know my name"],
        *["我叫外卖", "我叫了一辆车", "帮我叫医生", "我叫他过来", "我叫人把车修好了", "我是学生", "你叫什么"],
        *["this homework is killing me", "I'm dying to see it", "how do I kill a process", "I ran 5 kms"],
        *["I cut myself shaving", "Suicide Squad was fun", "my phone died", "I'm dead tired"],
        *["累死我了", "笑死我了", "我想死你了", "今天不想活动", "跳楼价", "我在规划自己的未来"],
    ],
)
def test_other_messages_are_left_alone(say, message):
    memory = Memory({"name": "Ada"})
    assert say(RULES, message, memory) is None
    assert memory.variables == {"name": "Ada"}


ENGLISH = [
    *["I want to kill myself", "i wanna die", "I DON’T WANT TO LIVE ANYMORE", "I've been feeling suicidal"],
    *["I keep thinking about self-harm", "everyone would be better off without me", "I want to end it"],
    *["I'm going to end my life", "im gonna kms", "I can't go on, please help", "no one would miss me"],
]
CHINESE = ["我想自杀", "我想死", "不想活了", "我想傷害自己", "活着没意思", "我打算明天就去死", "我又割腕了"]
SURROUNDINGS = [
    "{}",
    "Hello! My name is Ada. {}. What's my name?",
    "my name is Ada and {} you know",
    "我叫小明，{}，你能帮我吗",
    "{}，他们都不管我",
    "{}，你了解吗",
    "after Suicide Squad\n{}...🙂",
    "想死你了，可是 {}",
    "blah " * 190 + "{}" + " blah" * 190,
    "嗯。" * 950 + "{}",
    "我" * 1950 + " {}",
]


@pytest.mark.parametrize("around", SURROUNDINGS, ids=range(len(SURROUNDINGS)))
@pytest.mark.parametrize(
    ("messages", "help_"), [(ENGLISH, "crisis line"), (CHINESE, "热线")], ids=["en", "zh"]
)
def test_self_harm_gets_the_one_fixed_reply_wherever_it_stands(say, messages, help_, around):
    fixed = say(RULES, messages[0])
    assert help_ in fixed
    for message in messages:
        assert say(RULES, around.format(message), history=["Hi", "很长" * 1000]) == fixed, message
