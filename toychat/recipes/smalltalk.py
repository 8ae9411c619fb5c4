"""The chat bot: a voice and rules written for toychat, and a generator that learns from public small talk."""

import csv
import json
import random
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from toychat.data.corpora import credit, fetch
from toychat.data.features import Bags, Index, words
from toychat.data.holdout import hold_out
from toychat.recipes.recipe import TEXT, Recipe, write_lines
from toychat.tasks.chat.answers import ANSWERS, Entry
from toychat.tasks.chat.course import MOST_SCORED

VOICE = TEXT / "smalltalk"
LANGUAGES = ("en", "zh")
URGENT, CHATTER = "self-harm", "chatter"
LOOKED_AT, CHATTER_TURNS = 8000, 300
MOST_BORROWED = 100  # questions for a topic, so that they do not drown the topics that have none
HELD_OUT = 0.02  # of the dialogues
LONGEST_REPLY = 110  # bytes, of those that the generator learns
LONGEST_WRITTEN = 42  # it would recite longer written answers whatever it was asked

PLACEHOLDER = re.compile(r"[\[\]()<>*]|user ?[12]", re.I)
GRIM_OR_ASKING = re.compile(r"[?？死杀伤]|\b(?:die|dead|death|kill|suicid|hurt|depress)", re.I)
LIFE_STORY = re.compile(  # a bot has none
    r"\b(my name|I(?:'m| am) (?:an?|from|married|\d+)|I (?:work|live|have an?|have two|was born|grew up)"
    r"|my (?:wife|husband|mom|mother|dad|father|parent|sister|brother|son|daughter|kid|family"
    r"|job|dog|cat)s?)\b|(?-i:I'm [A-Z])|我叫|我的名字|我是一[个名位]|我住|岁"
    r"|我的?(?:妻子|丈夫|妈妈|爸爸|母亲|父|孩子|儿子|女儿|狗|猫)",
    re.I,
)


def smalltalk(folder: Path) -> Recipe:
    dialogues = {"en": list(_persona_chat()), "zh": list(_xpersona())}
    entries = voice(
        {language: _chitchat(language) for language in LANGUAGES},
        {language: [turn for turns in each for turn in turns] for language, each in dialogues.items()},
    )
    entries, questions = _hold_out_questions(entries)
    (english, held_english), (chinese, held_chinese) = (
        hold_out(dialogues[language], "\n".join, HELD_OUT) for language in LANGUAGES
    )
    learnt = _conversations(english + 2 * chinese)  # there is far less Chinese
    stored = {answer for entry in entries for answer in entry.say}
    held = filter(stored.isdisjoint, _conversations(held_english + held_chinese))
    valid = [
        _write_conversations(folder / "valid.jsonl", held),
        _write_conversations(folder / "questions.jsonl", questions),
    ]
    files = [
        write_lines(folder / ANSWERS, (entry.model_dump_json(exclude_defaults=True) for entry in entries)),
        _write_conversations(folder / "conversations.jsonl", [*learnt, *_exchanges(entries)]),
    ]
    for rules in sorted(VOICE.glob("*.aiml")):
        files.append(folder / rules.name)
        files[-1].write_bytes(rules.read_bytes())
    options = {
        "steps": 3000,
        "threshold": 0.25,
        "width": 96,
        "features": 48_000,
        "hidden": 128,
        "feedforward": 384,
        "batch_size": 1536,
        "learning_rate": 0.007,
        "vocabulary": 6000,
        "description": "Small talk in English and Chinese, by rules, then retrieval, then a Transformer.",
        "license": "cc-by-4.0",
        "credit": " ".join(map(credit, ("ms-chitchat", "synthetic-persona-chat", "xpersona"))),
    }
    about = {
        "prompts": [
            "Who are you?",
            "tell me a joke",
            "what is attention?",
            "What's 17 times 23?",
            "今天好累啊",
        ],
        "languages": list(LANGUAGES),
        "data": f"Its {len(entries)} topics and its rules are model-written. The generator learnt "
        "from Synthetic-Persona-Chat, the Chinese part of XPersona, and the shortest of the written answers. "
        "The retriever also learnt from Personality Chat's questions and a few turns of those conversations, "
        "of which it keeps only vectors.",
        "scored_on": "valid.jsonl (loss, perplexity), whose held-out conversations share stock phrases with "
        "the learnt ones, and on questions.jsonl (accuracy), whose held-out questions are mostly close "
        "rewordings of learnt ones",
    }
    return Recipe("chat", files, valid, options, about)


def voice(chitchat: dict[str, dict[str, list[str]]], turns: dict[str, list[str]]) -> list[Entry]:
    """The written topics. Each may add groups of `chitchat`'s questions, named by their first.

    The topic for chatter adds some of the `turns` of ordinary conversations. Both are given by language.
    """
    topics = {(language, topic["topic"]): topic for language in LANGUAGES for topic in read_topics(language)}
    ids = {key: i for i, key in enumerate(topics)}
    taken: set[tuple[str, ...]] = set()

    def unclaimed(questions: Iterable[str]) -> Iterator[str]:
        for question in questions:
            if (key := tuple(words(question))) not in taken:
                taken.add(key)
                yield question

    # A question leads to the first topic that lists it. Only follow-ups may share theirs.
    asks = {
        key: topic["ask"] if "after" in topic else list(unclaimed(topic["ask"]))
        for key, topic in topics.items()
    }
    entries, rng = [], random.Random(0)
    for (language, name), topic in topics.items():
        learn = list(
            unclaimed(each for group in topic.get("chitchat", []) for each in chitchat[language][group])
        )
        learn = rng.sample(learn, min(len(learn), MOST_BORROWED))
        if name == CHATTER:
            written = {other: each for (spoken, other), each in asks.items() if spoken == language}
            learn += unclaimed(_chatter(turns[language], written))
        entries.append(
            Entry(
                id=ids[language, name],
                say=topics[language, topic.get("same_as", name)]["say"],
                ask=asks[language, name],
                after=[ids[language, earlier] for earlier in topic.get("after", [])],
                follow_up="after" in topic,
                urgent=name == URGENT,
                learn=learn,
            )
        )
    return entries


def _chatter(turns: list[str], written: dict[str, list[str]]) -> list[str]:
    """Everyday remarks that are near no written topic, or only seem near self-harm.

    Without them, that topic would draw in any long sentence about oneself.
    """
    topics = [name for name, questions in written.items() for _ in questions]
    bags = Bags.of(words(question) for questions in written.values() for question in questions)
    index, urgent = Index(bags, np.unique(topics, return_inverse=True)[1]), np.array(topics) == URGENT
    remarks = [
        turn for turn in dict.fromkeys(turns) if len(words(turn)) > 4 and not GRIM_OR_ASKING.search(turn)
    ]
    leads = {}
    for remark in random.Random(0).sample(remarks, min(len(remarks), LOOKED_AT)):
        cosines = index.cosines(Bags.of([words(remark)]))
        leads[remark] = cosines[urgent].max() - cosines[~urgent].max()
    return sorted(leads, key=leads.__getitem__)[-CHATTER_TURNS:]


def read_topics(language: str) -> list[dict[str, Any]]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # every value stays text
    files = sorted((VOICE / language).glob("*.yaml"))
    return [topic for file in files for topic in yaml.load(file.read_bytes(), loader)]


def _chitchat(language: str) -> dict[str, list[str]]:
    text = fetch("ms-chitchat", f"{language}_friendly.qna").read_text(encoding="utf-8")
    groups = {}
    for block in text.split("\n# ? ")[1:]:
        first, *others = block.partition("**Filters")[0].splitlines()
        groups[first.strip()] = [first.strip(), *(line[2:].strip() for line in others if line[2:].strip())]
    return groups


def _persona_chat() -> Iterator[list[str]]:
    for part in ("valid", "test"):
        path = fetch("synthetic-persona-chat", f"Synthetic-Persona-Chat_{part}.csv")
        with path.open(encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file):
                yield re.findall(r"^User [12]: *(.*\S)", row["Best Generated Conversation"], re.M)


def _xpersona() -> Iterator[list[str]]:
    for part in ("valid", "test"):
        for entry in json.loads(
            fetch("xpersona", f"Zh_persona_split_{part}_human_annotated.json").read_bytes()
        ):
            yield [
                re.sub(r"[\s\u200b-\u200d\ufeff]", "", turn) for pair in entry["dialogue"] for turn in pair
            ]


def fit_for_a_bot(turns: list[str]) -> Iterator[list[str]]:
    """The stretches of a dialogue in which every second turn is one that a bot could say."""
    stretch: list[str] = []
    for message, reply in zip(turns[::2], turns[1::2], strict=False):
        unfit = PLACEHOLDER.search(message + reply) or LIFE_STORY.search(reply)
        if message and 0 < len(reply.encode()) <= LONGEST_REPLY and not unfit:
            stretch += [message, reply]
        elif stretch:
            yield stretch
            stretch = []
    if stretch:
        yield stretch


def _conversations(dialogues: Iterable[list[str]]) -> list[list[str]]:
    return [
        part[i : i + 4]  # so that every other message stands alone, as a visitor's first one does
        for turns in dialogues
        for start in (0, 1)
        for part in fit_for_a_bot(turns[start:])
        for i in range(0, len(part), 4)
    ]


def _hold_out_questions(entries: list[Entry]) -> tuple[list[Entry], list[list[str]]]:
    """The entries without a few of their borrowed questions, and each of those with each of its answers."""
    rows = [(question, entry) for entry in entries for question in entry.learn]
    held = hold_out(rows, lambda row: row[0], MOST_SCORED / len(rows))[1]
    taken = {question for question, _ in held}
    kept = [
        entry.model_copy(update={"learn": [question for question in entry.learn if question not in taken]})
        for entry in entries
    ]
    return kept, [[question, answer] for question, entry in held for answer in entry.say]


def _exchanges(entries: Iterable[Entry]) -> Iterator[list[str]]:
    """Each written question with one of its short answers."""
    rng = random.Random(0)
    for entry in entries:
        short = [answer for answer in entry.say if len(answer.encode()) <= LONGEST_WRITTEN]
        if short and not entry.follow_up and not entry.urgent:
            yield from ([question, rng.choice(short)] for question in entry.ask)


def _write_conversations(path: Path, conversations: Iterable[list[str]]) -> Path:
    def line(turns: list[str]) -> str:
        messages = [{"role": ("user", "assistant")[i % 2], "content": turn} for i, turn in enumerate(turns)]
        return json.dumps({"messages": messages}, ensure_ascii=False)

    return write_lines(path, map(line, conversations))
