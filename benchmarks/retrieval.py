"""Retrieval on CLINC150, beside ChatterBot and a linear SVM.

    pip install scikit-learn chatterbot ".[semantic]"
    python -m spacy download en_core_web_sm      # or conda-forge's spacy-model-en_core_web_sm
    python -m benchmarks.retrieval

Every bot is trained with default options on the questions of `train`, with the intent's name as the answer,
and scored on `test` and `oos_test`. The settings were chosen on `val` and `oos_val`. With few examples, all
methods get the same random draws. The 100,000 rows are English sentences from Tatoeba, each with a
different French one as its answer, and are asked with two letters swapped.
"""

from __future__ import annotations

import csv
import json
import random
import time
import zipfile
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory
from typing import Any

import toychat
from toychat.data.corpora import fetch
from toychat.tasks.chat import Bot

Rows = Sequence[Sequence[str]]  # of a question and its answer
Answer = Callable[[str], str]

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
DRAWS = 3  # of few examples; the pretrained encoder gets only the first
TIMED = 300  # questions, since ChatterBot is slow
LARGE = 100_000


def run() -> dict[str, float]:
    data = json.loads(fetch("clinc150", "data_full.json").read_bytes())
    train, test = data["train"], data["test"]
    timed = random.Random(0).sample(test, TIMED)
    return (
        all_examples(train, test, data["oos_test"], timed)
        | {"svm_accuracy": svm_accuracy(train, test)}
        | few_examples(train, test)
        | chatterbot(train, timed)
        | large()
        | pretrained(train, test)
    )


def all_examples(train: Rows, test: Rows, out_of_scope: Rows, timed: Rows) -> dict[str, float]:
    bot, seconds = trained(train)
    return {
        "train_seconds": seconds,
        "accuracy": accuracy(best_answer(bot), test),
        "threshold": bot.threshold or 0,
        "right_in_scope": accuracy(lambda question: bot.reply(question).text, test),
        "refused_out_of_scope": 100 * fmean(bot.reply(row[0]).stage == "fallback" for row in out_of_scope),
        "reply_ms": timing(lambda question: bot.reply(question).text, timed)[0],
    }


def few_examples(train: Rows, test: Rows) -> dict[str, float]:
    figures = {}
    for count in (3, 1):
        draws = [draw(train, count, seed) for seed in range(DRAWS)]
        figures[f"accuracy_with_{count}"] = fmean(
            accuracy(best_answer(trained(rows)[0]), test) for rows in draws
        )
        figures[f"svm_accuracy_with_{count}"] = fmean(svm_accuracy(rows, test) for rows in draws)
    return figures


def pretrained(train: Rows, test: Rows) -> dict[str, float]:
    sets = {"encoder_accuracy": train, "encoder_accuracy_with_3": draw(train, 3, 0)}
    return {
        name: accuracy(best_answer(trained(rows, encoder=ENCODER)[0]), test) for name, rows in sets.items()
    }


def large() -> dict[str, float]:
    with zipfile.ZipFile(fetch("tatoeba-fra", "fra-eng.zip")) as archive:
        pairs = (line.split("\t") for line in archive.read("fra-eng/fra.txt").decode().splitlines())
        by_answer = {answer: question for question, answer in dict(pair[:2] for pair in pairs).items()}
    rng = random.Random(0)
    rows = [(question, answer) for answer, question in rng.sample(list(by_answer.items()), LARGE)]
    bot, seconds = trained(rows)
    asked = [(mistyped(question, rng), answer) for question, answer in rows[:TIMED]]
    milliseconds, right = timing(lambda question: bot.reply(question).text, asked)
    return {"large_train_seconds": seconds, "large_reply_ms": milliseconds, "large_right_with_typo": right}


def chatterbot(train: Rows, timed: Rows) -> dict[str, float]:
    from chatterbot import ChatBot
    from chatterbot.conversation import Statement

    bot = ChatBot("peer", database_uri=None, read_only=True)
    # The statements that its ListTrainer would store for each pair, tagged in one batch to save minutes.
    texts = list(dict.fromkeys(text for row in train for text in row))
    keys = {document.text: document._.search_index for document in bot.tagger.as_nlp_pipeline(texts)}
    statements = []
    for question, answer in train:
        asked = {"in_response_to": question, "search_in_response_to": keys[question]}
        statements.append(Statement(question, search_text=keys[question], conversation="training"))
        statements.append(Statement(answer, search_text=keys[answer], conversation="training", **asked))
    bot.storage.create_many(statements)
    milliseconds, right = timing(lambda question: bot.get_response(question).text, timed)
    return {"chatterbot_accuracy": right, "chatterbot_reply_ms": milliseconds}


def svm_accuracy(train: Rows, test: Rows) -> float:
    """TF-IDF over words, pairs of words and runs of 2 to 5 characters."""
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.pipeline import make_pipeline, make_union
    from sklearn.svm import LinearSVC

    features = make_union(
        TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True),
        TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True),
    )
    model = make_pipeline(features, LinearSVC(random_state=0)).fit(*zip(*train, strict=True))
    return 100 * float(model.score(*zip(*test, strict=True)))


def trained(rows: Rows, **options: Any) -> tuple[Bot, float]:
    """A bot as it comes back from disk, and the seconds from reading the file to having saved it."""
    with TemporaryDirectory() as folder:
        file, out = Path(folder, "faq.csv"), Path(folder, "bot")
        with file.open("w", encoding="utf-8", newline="") as table:
            csv.writer(table).writerows([("question", "answer"), *rows])
        train, began = toychat.train, time.perf_counter()
        train("chat", file, out, **options)
        seconds = time.perf_counter() - began
        return toychat.load(out), seconds


def best_answer(bot: Bot) -> Answer:
    return lambda question: bot.reply(question, stage="retrieval").text


def draw(rows: Rows, count: int, seed: int) -> Rows:
    rng, by_answer = random.Random(seed), defaultdict(list)
    for row in rows:
        by_answer[row[1]].append(row)
    return [row for listed in by_answer.values() for row in rng.sample(listed, count)]


def mistyped(text: str, rng: random.Random) -> str:
    place = rng.choice([i for i in range(len(text) - 1) if text[i : i + 2].isalpha()] or [0])
    return text[:place] + text[place : place + 2][::-1] + text[place + 2 :]


def accuracy(answer: Answer, rows: Rows) -> float:
    return timing(answer, rows)[1]


def timing(answer: Answer, rows: Rows) -> tuple[float, float]:
    """The median milliseconds for an answer, and the percentage that are right."""
    seconds, right = [], 0
    for question, wanted in rows:
        began = time.perf_counter()
        right += answer(question) == wanted
        seconds.append(time.perf_counter() - began)
    return 1000 * median(seconds), 100 * right / len(rows)


def main() -> None:
    for name, value in run().items():
        print(f"{name:26}{round(value, 2):,}")


if __name__ == "__main__":
    main()
