import csv
import json

import pytest

import toychat

FAQ = {
    "What are your opening hours?": "Nine to five.",
    "How do I return an item?": "Post it back within 30 days.",
    "Do you ship internationally?": "Yes, to most countries.",
    "What payment methods do you accept?": "Cards and cash.",
}
TALKS = [
    [
        "tell me a joke",
        "A duck walks into a bar.",
        "why?",
        "It was thirsty.",
        "another one",
        "A bar walks off.",
    ],
    ["I feel sad", "Take a walk.", "why?", "Fresh air helps."],
    ["a riddle please", "What has keys?", "another one", "What has a neck?"],
    ["give me a fact", "Owls blink slowly.", "another one", "Bees dance."],
]
RULES = """<aiml>
<category><pattern>MY NAME IS *</pattern><template>Hi, <set name="name"><star/></set>.</template></category>
<category><pattern>WHO AM I</pattern><template>You are <get name="name"/>.</template></category>
<category><pattern>LOOP</pattern><template><srai>LOOP</srai></template></category>
<category alone="true"><pattern># FIRE ^</pattern><template>Get out now.</template></category>
</aiml>"""


def _table(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("question", "answer"), *rows])
    return path


@pytest.fixture
def table(tmp_path):
    return lambda rows, name="faq.csv": _table(tmp_path / name, rows)


@pytest.fixture(scope="session")
def rows():
    return FAQ


@pytest.fixture(scope="session")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("chat")
    _table(folder / "faq.csv", FAQ.items())
    roles = ("user", "assistant")
    talks = [
        {"messages": [{"role": roles[i % 2], "content": t} for i, t in enumerate(talk)]} for talk in TALKS
    ]
    (folder / "talks.jsonl").write_text("\n".join(map(json.dumps, talks)), encoding="utf-8")
    (folder / "my rules.aiml").write_text(RULES, encoding="utf-8")
    return folder


@pytest.fixture(scope="session")
def faq(files):
    return toychat.train("chat", files / "faq.csv")


@pytest.fixture(scope="session")
def whole(files):
    """A bot with all three stages."""
    sizes = {"hidden": 16, "feedforward": 32, "layers": 1}
    return toychat.train(
        "chat", [files / "talks.jsonl", files / "my rules.aiml"], steps=60, learning_rate=0.03, **sizes
    )


@pytest.fixture
def folder(faq, tmp_path):
    faq.save_pretrained(tmp_path / "bot")
    return tmp_path / "bot"
