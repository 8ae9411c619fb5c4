"""How often the shipped bot's reply fits a first message.

    python -m benchmarks.first_messages

`en.txt` and `zh.txt` hold 100 messages each, model-written apart from the bot's text and used only for this
score; `dev-en.txt` and `dev-zh.txt` are for improving the bot. Each message opens a new conversation, with
seed 0. `verdicts.tsv` has the replies with model-labelled verdicts. A reply fits if it is in the message's
language, takes up what was said, and claims nothing false; "I cannot know that" fits only where the bot
indeed cannot. A reply that would do for any message, or that names the subject but misses the question, does
not fit. Nor does one that differs from the judged one, until it has been judged.
"""

import csv
from pathlib import Path

import toychat

FOLDER = Path(__file__).parent


def run() -> dict[str, float]:
    with (FOLDER / "verdicts.tsv").open(encoding="utf-8", newline="") as file:
        verdicts = {
            (row["message"], row["reply"]): row["fits"] for row in csv.DictReader(file, delimiter="\t")
        }
    bot, figures = toychat.load("chat-smalltalk"), {}
    for language in ("en", "zh"):
        messages = (FOLDER / f"{language}.txt").read_text(encoding="utf-8").splitlines()
        replies = [bot.reply(message, seed=0) for message in messages]
        judged = [
            verdicts.get((message, reply.text)) for message, reply in zip(messages, replies, strict=True)
        ]
        # Short messages such as "hi" are bound to be among the bot's own questions too.
        stored = [reply.stage == "retrieval" and reply.score == 1 for reply in replies]
        others = [verdict for verdict, same in zip(judged, stored, strict=True) if not same]
        figures[f"{language}_fitting"] = 100 * judged.count("yes") / len(messages)
        figures[f"{language}_same_as_stored"] = sum(stored)
        figures[f"{language}_fitting_of_others"] = 100 * others.count("yes") / len(others)
        figures[f"{language}_not_judged"] = judged.count(None)
    return figures


def main() -> None:
    for name, value in run().items():
        print(f"{name:24}{round(value, 1):g}")
