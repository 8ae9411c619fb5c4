import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from toychat.messages import ToychatError
from toychat.rules import Memory, Rules
from toychat.rules.templates import NEVER_RUN, TAGS

GREETING = "<aiml>\r\n<category><pattern>{}</pattern><template>{}</template></category></aiml>"


@pytest.mark.parametrize("tag", ["system", "javascript", "learn"])
def test_unsafe_tags_are_reported_and_never_run(load, say, tmp_path, tag):
    marker = tmp_path / "ran"
    rules = load({"HI": "Hello", "RUN": f'Done<{tag}>echo > {marker}<set name="x">1</set></{tag}>.'})
    memory = Memory()
    assert rules.warnings == [f"bot.aiml, line 2: <{tag}> is never run, for safety."]
    assert (say(rules, "run", memory), say(rules, "hi")) == ("Done.", "Hello")
    assert not marker.exists()
    assert not memory.variables


def test_an_unknown_tag_is_reported_and_keeps_its_words(load, say):
    rules = load({"HI": "So\n\n<em>very</em> glad"})
    assert rules.warnings == ["bot.aiml, line 3: the tag <em> is unknown here and ignored."]
    assert say(rules, "hi") == "So very glad"


def test_a_flood_of_warnings_is_cut_but_hides_no_unsafe_tag(load):
    warnings = load({"HI": "<em/>" * 1000 + "<system/>"}).warnings
    assert len(warnings) < 60
    assert "<system>" in warnings[-2]
    assert warnings[-1].startswith("950 more")


@pytest.mark.parametrize(
    "inside",
    [
        "<pattern>A</pattern>",
        "<template>a</template>",
        "<pattern>?</pattern><template>a</template>",
        "<pattern>A <set>colour</set></pattern><template>a</template>",
    ],
)
def test_a_broken_category_is_reported_and_the_rest_works(load, say, inside):
    rules = load({"HI": "Hello"}, f"<category>{inside}</category>")
    assert [warning.split(":")[0] for warning in rules.warnings] == ["bot.aiml, line 2"]
    assert (len(rules), say(rules, "hi")) == (1, "Hello")


def test_a_pattern_may_hold_the_bots_name(load, say):
    assert say(load({'HI <bot name="name"/>': "Hello"}, bot={"name": "Toy"}), "hi toy") == "Hello"


def test_namespaces_a_plain_doctype_and_upper_case_tags_are_fine(say):
    data = (
        b'<?xml version="1.0"?>\n<!DOCTYPE aiml SYSTEM "aiml.dtd">\n<a:aiml xmlns:a="urn:aiml">'
        b"<CATEGORY><a:pattern>HI</a:pattern><Template>Hello</Template></CATEGORY></a:aiml>"
    )
    match = Rules({"a.aiml": data}).respond("hi", Memory())
    assert (match.text, match.line) == ("Hello", 3)


@pytest.mark.parametrize("declared", [True, False])
@pytest.mark.parametrize(
    ("encoding", "message", "reply"),
    [
        *[(name, "你好", "你好，很高兴认识你。") for name in ("utf-8", "utf-8-sig", "utf-16", "gbk")],
        ("big5", "你好", "你好，很高興認識你。"),
        ("windows-1252", "café", "Voilà, un café crème."),
    ],
)
def test_encodings(say, encoding, message, reply, declared):
    text = f'<?xml version="1.0" encoding="{encoding}"?>' * declared + GREETING.format(message, reply)
    assert say(Rules({"a.aiml": text.encode(encoding)}), message) == reply


def test_nesting_is_limited_to_100(load, say):
    def nested(depth):  # aiml, category and template are the first three
        return {"HI": "<formal>" * (depth - 3) + "deep" + "</formal>" * (depth - 3)}

    assert say(load(nested(100)), "hi") == "Deep"
    for depth in (101, 50_000):
        with pytest.raises(ToychatError, match=r"bot\.aiml, line 1: .* more than 100 deep"):
            load(nested(depth))


def test_entities_are_refused(tmp_path):
    private = tmp_path / "private.txt"
    private.write_text("private")
    bomb = '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    for definitions in bomb, f'<!ENTITY e9 SYSTEM "{private.as_uri()}">':
        with pytest.raises(ToychatError, match=r"a\.aiml, line 1: XML entities"):
            Rules({"a.aiml": f"<!DOCTYPE aiml [{definitions}]>{GREETING.format('HI', '&e9;')}".encode()})


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "line 1: this is not well-formed"),
        (GREETING.format("HI", "salt & pepper"), "line 2: this is not well-formed"),
        ("<html/>", "line 1: this is not AIML"),
    ],
)
def test_a_bad_file_is_named_with_its_line(text, problem):
    with pytest.raises(ToychatError, match=f"a.aiml, {problem}"):
        Rules({"a.aiml": text.encode()})


def element(inside):
    return st.builds(
        "<{0} {1}>{2}</{0}>".format,
        st.sampled_from(sorted({*TAGS, *NEVER_RUN, "em"})),
        st.sampled_from(["", 'name="topic"', 'name="x" value="*"', 'index="2,1"', 'index="²"', 'format="%"']),
        st.lists(inside, max_size=3).map("".join),
    )


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.recursive(st.sampled_from(["", "a", "I'm 你", "b. "]), element, max_leaves=8), st.text(max_size=20))
def test_any_template_gives_a_reply_or_falls_through(template, message):
    rules = Rules({"a.aiml": GREETING.format("A ^", template).encode()})
    match = rules.respond(f"a {message}", Memory(), ["Hi", message], random.Random(0))
    assert match is None or match.text == match.text.strip() != ""


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.integers(0, 90), st.integers(0, 5), st.binary(max_size=4))
def test_a_damaged_file_loads_or_is_explained(at, lost, added):
    data = GREETING.format("HI *", "<star/>").encode()
    try:
        Rules({"a.aiml": data[:at] + added + data[at + lost :]})
    except ToychatError as error:
        assert "a.aiml" in str(error)
