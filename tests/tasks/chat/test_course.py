import json

import pytest

import toychat
from toychat import Conversation, Run, ToychatError

ENTRIES = [
    {"id": 7, "say": ["Joke A", "Joke B"], "ask": ["tell me a joke"], "learn": ["make me giggle"]},
    {"id": 3, "say": ["Joke C"], "ask": ["another one"], "after": [7], "follow_up": True},
    {"say": ["Call a doctor."], "ask": ["my chest hurts badly"], "urgent": True},
]


@pytest.fixture
def written(tmp_path):
    path = tmp_path / "answers.jsonl"
    path.write_text("\n".join(map(json.dumps, ENTRIES)), encoding="utf-8")
    return path


def test_entries_can_be_written_directly(written, tmp_path):
    toychat.train("chat", written, tmp_path / "bot")
    bot, conversation = toychat.load(tmp_path / "bot"), Conversation()
    assert bot.reply("another one").stage == "fallback"
    assert bot.reply("make me giggle", conversation).text in ("Joke A", "Joke B")
    assert bot.reply("another one", conversation).text == "Joke C"
    assert not any(b"giggle" in file.read_bytes() for file in (tmp_path / "bot").iterdir())


def test_an_urgent_entry_is_never_left_to_the_generator(written, files):
    bot = toychat.train("chat", [written, files / "talks.jsonl"], steps=30, hidden=16, feedforward=32)
    assert bot.reply("my chest really hurts", stage="generator").text == "Call a doctor."
    assert bot.reply("my chest really hurts", threshold=1).text == "Call a doctor."
    assert len(bot.retrieval.entries) == len(ENTRIES)


def test_pairs_in_a_file_of_that_name_are_still_pairs(written):
    written.write_text('{"question": "say", "answer": "ask"}', encoding="utf-8")
    assert toychat.train("chat", written, steps=1).reply("say").text == "ask"


def test_options_are_kept_in_the_folder(files, tmp_path):
    toychat.train("chat", files / "faq.csv", tmp_path / "bot", steps=1, threshold=0.9, fallback="Call us.")
    bot = toychat.load(tmp_path / "bot")
    assert (bot.threshold, bot.reply("zxqv").text) == (0.9, "Call us.")


def test_few_examples_bring_the_advice_of_an_encoder(files):
    run = Run("chat", files / "faq.csv", steps=1)
    run.complete()
    assert "--encoder sentence-transformers/paraphrase-multilingual" in run.summary[-1]


def test_rules_alone_make_a_bot_and_their_faults_are_reported(tmp_path, caplog):
    rules = "<category><pattern>{}</pattern><template>{}</template></category>"
    text = f"<aiml>{rules.format('HI', 'Hello')}\n{rules.format('RUN', '<system>ls</system>')}</aiml>"
    (tmp_path / "a.aiml").write_text(text, encoding="utf-8")
    toychat.train("chat", tmp_path / "a.aiml", tmp_path / "bot")
    bot = toychat.load(tmp_path / "bot")
    assert (bot.stages, bot.reply("hi").text, bot.reply("bye").stage) == (["rules"], "Hello", "fallback")
    assert "a.aiml, line 2" in caplog.text


@pytest.mark.parametrize(
    ("file", "options"),
    [
        ("faq.csv", {"stages": "retreival"}),
        ("faq.csv", {"stages": "rules"}),
        ("faq.csv", {"stages": "generator", "encoder": "a/b"}),
        ("faq.csv", {"learning_rate": 1e6}),
        ("my rules.aiml", {"stages": "retrieval"}),
    ],
)
def test_what_cannot_be_trained_is_refused(files, file, options):
    with pytest.raises(ToychatError):
        toychat.train("chat", files / file, **options)


def test_going_on_from_a_bot_adds_and_replaces_answers(whole, table):
    before = whole.checkpoint("bot").contents()
    file = table([("I feel sad", "Have some tea."), ("Where can I park?", "Behind the shop.")])
    bot, conversation = toychat.train("chat", file, base=whole), Conversation()
    assert bot.stages == ["rules", "retrieval"]  # a table never brings invented answers unasked
    assert {bot.reply("I feel sad").text for _ in range(10)} == {"Have some tea."}
    assert bot.reply("where do I park").text == "Behind the shop."
    bot.reply("tell me a joke please", conversation)
    assert bot.reply("why?", conversation).text == "It was thirsty."
    assert toychat.train("chat", file, base=whole, stages="retrieval", steps=1).stages == whole.stages
    assert whole.checkpoint("bot").contents() == before


def test_a_run_stopped_at_once_still_answers_its_rows(files):
    with Run("chat", files / "talks.jsonl", hidden=16, feedforward=32) as run:
        next(iter(run))
        assert run.sample()[1]
        assert run.finish().reply("I feel sad").text == "Take a walk."


def test_a_resumed_run_ends_as_an_unbroken_one(files, tmp_path):
    with Run("chat", files / "faq.csv", tmp_path / "bot", steps=20) as run:
        for progress in run:
            if progress.step == 8:
                run.stop()
        run.finish()
    resumed = toychat.train("chat", files / "faq.csv", tmp_path / "bot", resume=True)
    assert resumed.parts() == toychat.train("chat", files / "faq.csv", steps=20).parts()


def test_entries_beside_conversations_are_each_scored_as_evaluate_scores_them(written, tmp_path):
    def conversations(name, *each):
        roles = ["user", "assistant"] * 2
        lines = [
            {"messages": [{"role": r, "content": t} for r, t in zip(roles, c, strict=False)]} for c in each
        ]
        (tmp_path / name).write_text("\n".join(map(json.dumps, lines)), encoding="utf-8")
        return tmp_path / name

    learnt = conversations("learnt.jsonl", ["hi", "hello", "how are you", "fine"], ["bye", "see you"])
    turns = conversations("turns.jsonl", ["hello", "hi", "are you fine", "yes"])
    questions = conversations("questions.jsonl", ["my chest hurts", "Call a doctor."])
    bot = toychat.train("chat", [written, learnt], valid=[turns, questions], steps=20)
    assert bot.about.scores["loss"] == pytest.approx(bot.evaluate(turns)["loss"])
    assert bot.about.scores["accuracy"] == bot.evaluate(questions)["accuracy"] == 1
