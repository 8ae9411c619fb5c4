import random

import pytest

import toychat
from toychat import Conversation


def test_a_table_trains_retrieval_alone(faq, rows):
    assert faq.stages == ["retrieval"]
    for question, answer in rows.items():
        reply = faq.reply(question.upper().rstrip("?"))
        assert (reply.text, reply.stage, reply.score) == (answer, "retrieval", 1)


@pytest.mark.parametrize(
    ("message", "answer"),
    [
        ("what are yuor openign hours", "Nine to five."),
        ("when are you open", "Nine to five."),
        ("I want to return my item", "Post it back within 30 days."),
        ("how do i rteurn an item", "Post it back within 30 days."),
        ("international shipping", "Yes, to most countries."),
        ("which payment methods can I use", "Cards and cash."),
    ],
)
def test_one_question_for_each_answer_survives_typos_and_rewording(faq, message, answer):
    assert faq.reply(message).text == answer


@pytest.mark.parametrize(
    "message", ["zxqv", "?", "🙂", "what are your favourite films?", "how do I bake bread?", "Nine to five."]
)
def test_other_messages_are_refused(faq, rows, message):
    reply = faq.reply(message)
    assert reply.stage == "fallback"
    assert reply.score < reply.threshold == faq.threshold
    assert not any(answer in reply.text for answer in rows.values())
    assert faq.reply(message, stage="retrieval").text in rows.values()


@pytest.mark.parametrize(
    ("questions", "message"),
    [
        (["你们几点开门？", "怎么退货？", "可以寄到国外吗？"], "我想退貨"),
        (["ร้านเปิดกี่โมง", "คืนสินค้าได้อย่างไร", "ส่งต่างประเทศไหม"], "อยากคืนสินค้า"),
        (["Когда вы открыты?", "Как вернуть товар?", "Есть ли доставка?"], "хочу вернуть товары"),
    ],
)
def test_any_script_works(table, questions, message):
    bot = toychat.train("chat", table(zip(questions, ["open", "return", "ship"], strict=True)))
    assert bot.reply(message).text == "return"
    assert bot.reply("今天天气怎么样").text.startswith("抱歉")


def test_just_below_the_threshold_it_offers_questions(faq):
    score = faq.reply("opening times", stage="retrieval").score
    reply = faq.reply("opening times", threshold=score + 0.01)
    assert reply.stage == "fallback"
    assert reply.suggestions == ["What are your opening hours?"]
    assert reply.suggestions[0] in reply.text
    assert faq.reply("opening times", threshold=score).stage == "retrieval"
    assert faq.reply("zxqv").suggestions == []


def test_questions_that_differ_only_in_marks_or_order_keep_their_answers(table):
    questions = [
        "really?",
        "really!",
        "US",
        "us",
        "C++",
        "C#",
        "1.5",
        "1-5",
        "?",
        "!",
        "a b a c a",
        "a c a b a",
    ]
    rows = [(question, f"answer {i}") for i, question in enumerate(questions)]
    bot = toychat.train("chat", table(rows), steps=2)
    assert [(question, bot.reply(question).text) for question in questions] == rows


def test_several_answers_take_turns(table):
    bot = toychat.train("chat", table([("hi", "A"), ("hi", "B"), ("hi", "C"), ("hello", "C")]), steps=5)
    conversation = Conversation()
    replies = [bot.reply("hi", conversation).text for _ in range(6)]
    assert sorted(replies[:3]) == ["A", "B", "C"]
    assert replies[3:] == replies[:3]
    assert len({bot.reply("hi", seed=1).text for _ in range(10)}) == 1
    assert bot.reply("hello").text == "C"


@pytest.mark.parametrize(
    ("first", "second", "answer"),
    [
        ("tell me a joke", "why?", "It was thirsty."),
        ("I feel sad", "why?", "Fresh air helps."),
        ("I feel sad", "but why", "Fresh air helps."),
        ("give me a fact", "another one please", "Bees dance."),
    ],
)
def test_context_chooses_among_answers(whole, first, second, answer):
    conversation = Conversation()
    whole.reply(first, conversation)
    assert whole.reply(second, conversation).text == answer


def test_a_row_with_context_is_answered_without_it(whole):
    assert whole.reply("why?").text in ("It was thirsty.", "Fresh air helps.")


def made_up(answers, each):
    """Each answer's questions share two of its three key words, among words that all share."""
    rng = random.Random(0)

    def word():
        return "".join(rng.choices("bdfglmnprstaeiou", k=6))

    common, keys = [word() for _ in range(30)], [[word() for _ in range(3)] for _ in range(answers)]
    return [
        (" ".join(rng.sample([*rng.sample(own, 2), *rng.sample(common, 4)], 6)), f"answer {i}")
        for i, own in enumerate(keys)
        for _ in range(each)
    ]


def test_held_out_rows_are_scored_and_then_answerable(table, tmp_path):
    rows = [*made_up(10, 20), *((f"rare question {i}", f"rare answer {i}") for i in range(20))]
    toychat.train("chat", table(rows), tmp_path / "bot", holdout=0.3)
    bot = toychat.load(tmp_path / "bot")
    assert bot.about.held_out
    assert 0.7 < bot.about.scores["accuracy"] < 1  # a rare answer that was held out cannot be found
    assert bot.evaluate(table(rows)) == {"accuracy": 1}


def test_the_network_alone_learns_among_thousands_of_answers(table):
    from toychat.data.features import Bags, words

    rows = made_up(2100, 2)
    bot = toychat.train("chat", table(rows), width=32, steps=60)
    scores = (
        bot.retrieval.scorer.scores(question, Bags.of([words(question)])) for question, _ in rows[:200:2]
    )
    assert sum(each.argmax() == i for i, each in enumerate(scores)) > 80


def test_single_words_serve_as_questions(table):
    bot = toychat.train("chat", table([("hours", "A"), ("refund", "B"), ("shipping", "C")]))
    assert [bot.reply(message).text for message in ("I want a refund", "shiping")] == ["B", "C"]
    assert bot.reply("how is the parking").stage == "fallback"
