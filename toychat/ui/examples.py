"""What a visitor can try with one click."""

from toychat.ui.language import language
from toychat.ui.library import Entry

MAX_EXAMPLES, MAX_LENGTH = 6, 80

# For the other models, the prompts on the card serve.
CHOSEN = {
    "translate-words-en-zh": ["beautiful", "cat", "hello", "friend", "water", "hello world"],
    "translate-opposites": ["king", "man", "black", "up", "mans", "ups"],
    "nextword-en": ["I want to", "Thank you for", "She is very", "i like", "i love", "i hate"],
}
SMALL_TALK = {
    "en": ["Who are you?", "hi", "how are you?", "what's your name?", "Tell me a joke", "你好"],
    "zh": ["你是谁？", "你好", "讲个笑话", "什么是注意力机制？", "hi", "how are you?"],
}


def examples(entry: Entry) -> list[str]:
    if entry.shipped and entry.task == "chat":
        return SMALL_TALK[language()]
    if entry.shipped and entry.name in CHOSEN:
        return CHOSEN[entry.name]
    prompts = dict.fromkeys(prompt for prompt, _ in entry.about.samples if 0 < len(prompt) <= MAX_LENGTH)
    return list(prompts)[:MAX_EXAMPLES]


def first_example(entry: Entry) -> str:
    return next(iter(examples(entry)), "")
