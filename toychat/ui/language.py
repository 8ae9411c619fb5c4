"""The page in its visitor's language, English or Simplified Chinese.

English templates stand in the code, and the files in `zh/` give the Chinese for each.
"""

import hashlib
import json
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import gradio as gr
from gradio.context import LocalContext

from toychat.messages import Message

CHINESE_LOCALES = ("zh-CN", "zh-TW")  # those that Gradio knows; head.html brings the others to the first
MAX_STORED = 500  # characters

_labels: dict[str, Message] = {}


@cache
def chinese(name: str = "*") -> Mapping[str, str]:
    files = sorted(Path(__file__).with_name("zh").glob(f"{name}.json"))
    return {english: text for file in files for english, text in json.loads(file.read_bytes()).items()}


def translate(text: str, language: str) -> str:
    """A Message in a language, with the Messages among its values. Any other text stays as it is."""
    if language == "en" or not isinstance(text, Message):
        return str(text)
    values = {
        name: translate(value, language) if isinstance(value, Message) else value
        for name, value in text.values.items()
    }
    return chinese().get(text.template, text.template).format(**values)


def language() -> str:
    """That of the visitor whose request is being handled."""
    request = LocalContext.request.get(None)
    return "zh" if request and request.headers.get("accept-language", "").lower().startswith("zh") else "en"


def say(template: str, /, **values: object) -> str:
    """In a handler: a template or a Message, in the visitor's language."""
    return translate(_message(template, values), language())


def say_stored(text: str) -> str:
    """A sentence of a model's card, which no longer knows its template, and so is matched against them."""
    if language() == "en" or len(text) > MAX_STORED:
        return text
    for english, template in chinese("cards").items():
        pattern = re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+?)", re.escape(english)).replace(
            "<count>.", r"<count>[\d,]"
        )
        if match := re.fullmatch(pattern, text):
            return template.format(**{name: say_stored(part) for name, part in match.groupdict().items()})
    return chinese("tasks").get(text, text)


def label(template: str, /, **values: object) -> Any:
    """While the page is built: a component's text, which each browser puts into its own language."""
    message = _message(template, values)
    key = "t" + hashlib.sha256(message.encode()).hexdigest()[:12]
    _labels[key] = message
    return gr.I18n()(key)


def labels() -> gr.I18n:
    """Every label made so far, for `launch`."""
    en, zh = ({key: translate(text, to) for key, text in _labels.items()} for to in ("en", "zh"))
    return gr.I18n(en=en, **dict.fromkeys(CHINESE_LOCALES, zh))


def _message(template: str, values: Mapping[str, object]) -> Message:
    return template if isinstance(template, Message) else Message(template, **values)
