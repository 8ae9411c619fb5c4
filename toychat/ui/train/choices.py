"""All that a visitor can choose. Nothing else reaches a run, so no option can name a path or a download."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from toychat.messages import Message, ToychatError
from toychat.options import TRAINING

AUTO = "auto"
MAX_COLUMNS = 200  # characters
TABLES = ("chat", "translate")  # the tasks that learn from pairs
YES_NO = {True: Message("yes"), False: Message("no")}


@dataclass(frozen=True, eq=False)
class Choice:
    """An option of `toychat train`, and the values on offer besides the automatic one."""

    name: str
    title: Message
    captions: Mapping[Any, str]
    tasks: tuple[str, ...] = tuple(TRAINING)

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")

    def value(self, picked: object) -> Any:
        """The value behind what the browser sent, or None for the automatic one."""
        values = {AUTO: None, **{str(value): value for value in self.captions}}
        if not isinstance(picked, str) or picked not in values:
            raise ToychatError("Choose one of the values on offer for: {title}", title=self.title)
        return values[picked]

    def caption(self, value: Any) -> str:
        return self.captions.get(value, str(value))


@dataclass(frozen=True)
class Example:
    file: str  # in toychat/examples
    title: Message
    options: Mapping[str, Any] = field(default_factory=dict)


def _numbers(*values: float) -> dict[Any, str]:
    return {value: str(value) for value in values}


ENCODING = Choice(
    "encoding",
    Message("Encoding"),
    {
        "utf-8": "UTF-8",
        "gb18030": "GBK, GB18030",
        "big5": "Big5",
        "utf-16": "UTF-16",
        "windows-1252": "Windows-1252",
        "windows-1251": "Windows-1251",
        "shift_jis": "Shift JIS",
        "euc-kr": "EUC-KR",
    },
)
READING = [ENCODING, Choice("header", Message("First row is a header"), YES_NO, TABLES)]

ARCHITECTURE = [
    Choice(
        "stages",
        Message("Stages"),
        {
            "retrieval": Message("retrieval"),
            "generator": Message("generator"),
            "retrieval,generator": Message("both"),
        },
        ("chat",),
    ),
    Choice("cell", Message("Cell"), {"rnn": "RNN", "gru": "GRU", "lstm": "LSTM"}, ("translate",)),
    Choice(
        "decoder",
        Message("Decoder"),
        {
            "initial": Message("starts from the context"),
            "constant": Message("reads only the context"),
            "both": Message("reads context and output"),
        },
        ("translate",),
    ),
    Choice("attention", Message("Attention"), YES_NO, ("translate",)),
    Choice("context", Message("Context length, in words"), _numbers(1, 2, 3, 4, 6, 8), ("nextword",)),
    Choice(
        "window", Message("Context length, in characters"), _numbers(2, 4, 8, 16, 32, 64, 128), ("novel",)
    ),
    Choice("hidden", Message("Size"), _numbers(8, 16, 32, 64, 128, 256, 512)),
    Choice("layers", Message("Layers"), _numbers(1, 2, 3), ("chat", "novel")),
    Choice("min_count", Message("Least count of a word"), _numbers(1, 2, 5), ("nextword",)),
    Choice("threshold", Message("Threshold"), _numbers(0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8), ("chat",)),
    Choice("learning_rate", Message("Learning rate"), _numbers(0.0003, 0.001, 0.003, 0.01, 0.03, 0.1)),
    Choice("holdout", Message("Held out for scoring"), {0: "0%", 0.1: "10%", 0.2: "20%"}),
]

READING_FLAGS = {"--columns", "--no-header", *(choice.flag for choice in READING)}
ARCHITECTURE_FLAGS = {choice.flag for choice in ARCHITECTURE}
FLAGS = {"--seconds", *READING_FLAGS, *ARCHITECTURE_FLAGS}

_TUTORIAL = {"preset": "tutorial"}
EXAMPLES = {
    "chat": [
        Example("shop-faq-en.csv", Message("A shop's questions, in English")),
        Example("shop-faq-zh.csv", Message("A shop's questions, in Chinese")),
        Example(
            "tutorial-chat.tsv", Message("Tutorial preset: three replies, a tiny Transformer"), _TUTORIAL
        ),
    ],
    "translate": [
        Example("plurals.tsv", Message("English plurals, learnt by heart")),
        Example("plurals.tsv", Message("English plurals, with a tenth held out"), {"holdout": 0.1}),
        Example("tutorial-translate.tsv", Message("Tutorial preset: six opposites, a plain RNN"), _TUTORIAL),
    ],
    "nextword": [
        Example("sentences.txt", Message("Simple English sentences")),
        Example("tutorial-nextword.txt", Message("Tutorial preset: four sentences, two units"), _TUTORIAL),
    ],
    "novel": [
        Example("story.txt", Message("A short story in English")),
        Example("tutorial-novel.txt", Message("Tutorial preset: a short story in Chinese"), _TUTORIAL),
    ],
}

FORMATS = {
    "chat": Message(
        "Questions and answers in two columns (CSV, Excel, JSON), conversations (YAML) or AIML rules."
    ),
    "translate": Message("Pairs in two columns, an input and its output: CSV, TSV, Excel or JSON."),
    "nextword": Message("Plain text. The more sentences, the better the suggestions."),
    "novel": Message("Plain text, such as a book. Chinese and English both work."),
}


def chosen(choices: list[Choice], task: str, picked: Mapping[str, object]) -> dict[str, Any]:
    """The options that a visitor set among those of a task."""
    values = {choice.name: choice.value(picked[choice.name]) for choice in choices if task in choice.tasks}
    return {name: value for name, value in values.items() if value is not None}


def reading(task: str, picked: Mapping[str, object]) -> dict[str, Any]:
    options, columns = chosen(READING, task, picked), str(picked["columns"] or "").strip()
    return options | ({"columns": columns[:MAX_COLUMNS]} if columns and task in TABLES else {})


def architecture(task: str, picked: Mapping[str, object]) -> dict[str, Any]:
    options = chosen(ARCHITECTURE, task, picked)
    if task == "chat" and "hidden" in options:  # the size is the retriever's too
        options["width"] = options["hidden"]
    return options
