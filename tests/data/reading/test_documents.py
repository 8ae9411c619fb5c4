import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from toychat.data.reading import Pair
from toychat.messages import ToychatError

WORDS = [("cat", "猫"), ("dog", "狗")]
RECORDS = [{"id": n, "Answer": target, "Question": source} for n, (source, target) in enumerate(WORDS)]
AS_SEEN = ["No", "null", "NA", "1.10", "12:30", "010", "true", "~", "<b>x</b>", "2*3*4", "<unk>", "=1+1"]


def lines(values):
    return "\n".join(map(json.dumps, values))


def chat(*turns):
    return {"messages": [{"role": role, "content": content} for role, content in turns]}


@pytest.mark.parametrize(
    "document",
    [
        RECORDS,
        WORDS,
        dict(WORDS),
        {"version": 1, "data": RECORDS},
        [{source: target} for source, target in WORDS],
        [{"translation": {"en": source, "zh": target}} for source, target in WORDS],
        {"question": ["cat", "dog"], "answer": ["猫", "狗"]},
        {"question": {"0": "cat", "1": "dog"}, "answer": {"0": "猫", "1": "狗"}},
        {"columns": ["source", "target"], "index": [0, 1], "data": WORDS},
    ],
)
def test_the_usual_layouts_of_json(pairs, document):
    assert pairs("a.json", json.dumps(document, indent=1)) == WORDS


@pytest.mark.parametrize("name", ["a.jsonl", "a.json", "pasted.txt"])
def test_json_lines_under_any_name(pairs, name):
    assert pairs(name, lines(RECORDS)) == WORDS
    assert pairs(name, lines(RECORDS[:1])) == WORDS[:1]


def test_answers_stay_as_the_user_sees_them_in_every_format(pairs):
    rows = [(f"Ask {n}?", answer) for n, answer in enumerate(AS_SEEN)]
    assert pairs("a.csv", "\n".join(map(",".join, rows))) == rows
    assert pairs("a.jsonl", lines(rows)) == rows
    assert pairs("a.yml", "conversations:\n" + "".join(f"- - {q}\n  - {a}\n" for q, a in rows)) == rows
    assert pairs("a.json", '{"Which?": 1.10, "Open?": false}') == [("Which?", "1.10"), ("Open?", "false")]


def test_several_questions_and_answers_are_all_kept(pairs):
    intents = {"intents": [{"tag": "greet", "patterns": ["hi", "yo"], "responses": ["hello", "hey"]}]}
    assert pairs("a.json", json.dumps(intents)) == [(q, a) for q in ("hi", "yo") for a in ("hello", "hey")]
    assert pairs("a.json", '{"hi": "hello", "hi": "hey"}') == [("hi", "hello"), ("hi", "hey")]


def test_bad_json_lines_are_reported_and_the_rest_kept(read):
    result = read("a.jsonl", '{"q": "hi", "a": "\\ud83d"}\n\n{"q": "cut\n{"q": "hi", "a": null}\n')
    assert result.pairs == [Pair("hi", "\ufffd")]
    assert "a.jsonl: skipped 1 (line 3): not valid JSON." in result.report
    assert "a.jsonl: skipped 1 (line 4): a side is empty." in result.report


def test_messages_give_the_assistants_replies_with_their_context(read):
    blocks = [{"type": "text", "text": "d"}]
    talk = chat(
        ("system", "Be kind"), ("user", "a"), ("assistant", "b"), ("user", "c"), ("assistant", blocks)
    )
    result = read("a.jsonl", lines([talk, chat(("user", "e"), ("assistant", "f")), chat(("user", "alone"))]))
    assert result.pairs == [Pair("a", "b"), Pair("c", "d", ("a", "b")), Pair("e", "f")]
    assert result.conversations
    assert "a.jsonl: skipped 1 (line 3): no pair of texts." in result.report


def test_chatterbot_turns_answer_each_other(read):
    result = read("a.yml", "categories: [x]\nconversations:\n- [a, b, c, d, e, f]\n- [alone]\n")
    assert result.pairs[:2] == [Pair("a", "b"), Pair("b", "c", ("a",))]
    assert result.pairs[-1] == Pair("e", "f", ("b", "c", "d"))
    assert "a.yml: skipped 1 (line 4): no pair of texts." in result.report


@pytest.mark.parametrize("turn", ["Hours: 9 to 5", "[laughs]", "营业时间: 九点"])
def test_a_turn_that_yaml_takes_for_a_collection_is_text(pairs, turn):
    assert pairs("a.yml", f"# \u2028\n- - 几点?\n  - {turn}\n") == [("几点?", turn)]


def test_yaml_builds_no_objects(pairs):
    assert pairs("a.yml", "- [&hi hello, !!python/name:builtins.len text]\n- [*hi, there]") == [
        ("hello", "text"),
        ("hello", "there"),
    ]


@pytest.mark.parametrize(
    ("name", "text", "problem"),
    [
        ("a.json", '[\n{"q": "a",}\n]', "not valid JSON at line 2"),
        ("a.json", '["a", "b"]', "holds no pairs"),
        ("a.json", '{"train": [["a", "b"]], "test": [["c", "d"]]}', r"several lists \(train, test\)"),
        ("a.yml", "conversations:\n- - a\n  - *hugs*\n", "not valid YAML at line 3"),
        ("a.yml", "name: test\n", "no list named conversations"),
    ],
)
def test_a_bad_document_is_explained(pairs, name, text, problem):
    with pytest.raises(ToychatError, match=f"{name} .*{problem}"):
        pairs(name, text)


@pytest.mark.parametrize("name", ["a.json", "a.jsonl", "a.yml"])
def test_nesting_is_limited_to_100(pairs, name):
    def nested(depth):
        return '[["x", "y"], ' + "[" * (depth - 1) + "]" * depth

    assert pairs(name, nested(100)) == [("x", "y")]
    for depth in (101, 50_000):
        with pytest.raises(ToychatError, match=r"more than 100 levels|maximum nesting"):
            pairs(name, nested(depth))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yml", "- &a0 [x, y]\n" + "".join(f"- &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))),
        ("a.yml", f"- [&a [x,{' ' * 10_000}y], {'*a, ' * 1000}]"),
        ("a.json", json.dumps([{"questions": ["x"] * 2000, "answers": ["y"] * 2000}])),
    ],
    ids=["aliases of aliases", "aliases of white space", "each with each"],
)
def test_nothing_expands_past_the_size_limit(pairs, name, text):
    with pytest.raises(ToychatError, match="limit of 1 MB"):
        pairs(name, text, max_megabytes=1)


KEYS = st.sampled_from(["q", "a", "x", "messages", "role", "content", "user", "data", "columns", ""])
VALUES = st.recursive(
    KEYS | st.sampled_from([None, True, 1.5, "assistant", "conversations"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=10,
)


@settings(derandomize=True, max_examples=250, deadline=None)
@given(st.lists(VALUES, min_size=1, max_size=2), st.sampled_from([None, None, "q,x"]))
def test_any_document_gives_whole_pairs_or_a_message(pairs, values, columns):
    for name in "a.json", "a.jsonl", "a.yml":
        try:
            found = pairs(name, lines(values), columns=columns)
        except ToychatError as error:
            assert name in str(error)
        else:
            assert found
            assert all(side == side.strip() != "" for pair in found for side in pair)


SIDES = st.text(st.characters(exclude_categories=["Cs"]), min_size=1).map(str.strip).filter(bool)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.tuples(SIDES, SIDES), min_size=1, max_size=3))
def test_any_text_survives_json(pairs, rows):
    assert pairs("a.jsonl", lines({"prompt": q, "completion": a} for q, a in rows)) == rows
