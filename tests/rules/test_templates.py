import random
import time

import pytest

from toychat.rules import Memory


@pytest.mark.parametrize(
    ("template", "said", "expected"),
    [
        ("<star/>!", "New York, NY", "New York, NY!"),
        ('[<star index="2"/><star index="0"/><star index="x"/>]', "one", "[]"),
        ("<uppercase><star/></uppercase>", "quiet café", "QUIET CAFÉ"),
        ("<lowercase><star/></lowercase>", "LOUD", "loud"),
        ("<formal><star/></formal>", "ada LOVELACE", "Ada Lovelace"),
        ("<sentence>one two. three</sentence>", "it", "One two. Three"),
        ("<person/>", "I am proud of my work", "he is proud of his work"),
        ("<person>He likes me</person>", "it", "I likes him"),
        ("<person2/>", "I'm sure you are my friend", "you're sure I am your friend"),
        ("<person2/>", "我喜欢你的吉他", "你喜欢我的吉他"),
        ("<gender/>", "He gave her the theme", "She gave him the theme"),
        ("<gender/>", "他和其他人", "她和其他人"),
        ("<clause/>", "Ada, who else", "Ada"),
        ('I am <bot name="name"/><bot name="age"/>.', "it", "I am Toy."),
        ('<set name="x"><star/></set> <get name="x"/><get name="y"/>', "echo", "echo echo"),
        ('<think><set name="x">hidden</set></think>shown', "it", "shown"),
        ("<srai>ping</srai> and <sr/>", "ping", "pong and pong"),
        ("one<br/>two", "it", "one\ntwo"),
        ("\n  one\n  two ", "it", "one two"),
        ("\n  你好，\n  世界 和 平", "it", "你好，世界 和 平"),
        ("&lt;b&gt; <![CDATA[a & b]]>", "it", "<b> a & b"),
        ("<star/>", 'a <get name="x"/> b', 'a <get name="x"/> b'),
    ],
)
def test_a_tag_gives_its_text(load, say, template, said, expected):
    rules = load({"SAY *": template, "PING": "pong"}, bot={"name": "Toy"})
    assert rules.warnings == []
    assert say(rules, f"say {said}") == expected


def test_stars_are_numbered_from_the_left(load, say):
    rules = load({"_ LIKES *": '<star index="2"/> pleases <star index="1"/>'})
    assert say(rules, "Old Tom likes green tea.") == "green tea pleases Old Tom"


def test_a_star_writes_out_half_a_contraction(load, say):
    rules = load({"I *": "<star/>", "* NOT GO": "<star/>"})
    assert say(rules, "I'm sure it's fine") == "am sure it's fine"
    assert say(rules, "They don't go") == "They do"


def test_date_follows_its_format(load, say):
    before = time.strftime("%Y")
    assert say(load({"YEAR": '<date format="%Y"/>'}), "year") in (before, time.strftime("%Y"))


def test_random_picks_every_item_and_follows_the_seed(load, say):
    rules = load({"PICK": "<random> <li>a</li> <li>b</li> <li>c</li> </random>"})
    first, second = ([say(rules, "pick", rng=random.Random(seed)) for seed in range(30)] for _ in range(2))
    assert first == second
    assert set(first) == {"a", "b", "c"}


@pytest.mark.parametrize(
    "template",
    [
        '<condition name="mood" value="VERY *">yes</condition>'
        '<condition name="mood" value="calm">no</condition>',
        '<condition name="mood"><li value="VERY *">yes</li><li value="very glad">2</li><li>no</li>'
        "</condition>",
        '<condition><li name="age" value="*">2</li><li name="mood" value="VERY *">yes</li><li>no</li>'
        "</condition>",
    ],
)
def test_the_three_forms_of_condition(load, say, template):
    rules = load({"WELL": template})
    assert say(rules, "well", Memory({"mood": "very glad"})) == "yes"
    assert say(rules, "well", Memory({"mood": "Calm"})) == "no"


@pytest.mark.parametrize(
    ("tag", "expected"),
    [
        ("<input/>", "again"),
        ('<input index="2"/>', "Two. Three."),
        ('<input index="3"/>', "One"),
        ('<input index="4"/>', ""),
        ("<that/>", "B. C."),
        ('<that index="1,1"/>', "C."),
        ('<that index="1,2"/>', "B."),
        ('<that index="2"/>', "A"),
        ("<thatstar/>", "C"),
    ],
)
def test_input_and_that_count_back(load, say, tag, expected):
    history = ["One", "A", "Two. Three.", "B. C."]
    assert say(load({"AGAIN": f"[{tag}]"}), "again", history=history) == f"[{expected}]"


def test_each_part_has_its_own_stars(load, say):
    rules = load(
        more='<topic name="* FOOD"><category><pattern>YES *</pattern><that>DO * LIKE *</that><template>'
        '<star/>/<thatstar/>/<thatstar index="2"/>/<topicstar/></template></category></topic>'
    )
    reply = say(rules, "Yes, a lot", Memory({"topic": "Thai food"}), ["Hi", "Hello. Do you like rice?"])
    assert reply == "a lot/you/rice/Thai"
