"""The commands that use a model."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

import toychat
from toychat.cli.flags import Json, Source, with_flags
from toychat.cli.output import say, show, show_json
from toychat.hub.shipped import DEFAULTS, shipped
from toychat.messages import ToychatError
from toychat.options import Answering, Predicting, Sampling, Searching, Writing

MAX_NOTES = 10


@with_flags(Answering, Sampling)
def chat(
    message: Annotated[list[str] | None, typer.Argument(help="Leave it out for a conversation.")] = None,
    model: Source = None,
    stage: Annotated[str | None, typer.Option(help="Ask only this: rules, retrieval or generator.")] = None,
    log_unanswered: Annotated[
        Path | None, typer.Option(help="Add the messages that it has no stored answer for to this CSV file.")
    ] = None,
    as_json: Json = False,
    **options: Any,
) -> None:
    """Reply to a message, or hold a conversation."""
    bot, conversation = _load(model, "chat"), toychat.Conversation()
    bot.log_unanswered = log_unanswered
    live = not message and sys.stdin.isatty()
    if live:
        say("Type a message. Ctrl-C ends the conversation.")
    for text in [" ".join(message)] if message else _lines("you> "):
        try:
            reply = bot.reply(text, conversation, stage, **options)
        except ToychatError as error:
            if not live:
                raise
            say(str(error))
            continue
        _print(reply, f"bot> {reply.text}  [{reply.stage}]" if live else reply.text, bot.notes(text), as_json)


@with_flags(Searching)
def translate(
    words: Annotated[list[str] | None, typer.Argument(help="Leave them out to read one a line.")] = None,
    model: Source = None,
    as_json: Json = False,
    **options: Any,
) -> None:
    """Translate words, one line of output for each."""
    translator = _load(model, "translate")
    batches = (
        [words] if words else ([line] for line in _lines("> ")) if sys.stdin.isatty() else [list(_lines(""))]
    )
    for batch in batches:
        noted = 0
        for word, result in zip(batch, translator.translate_many(batch, **options), strict=True):
            notes = translator.notes(word) if as_json or noted < MAX_NOTES else []
            noted += bool(notes)
            _print(result, result.text.replace("\n", " "), notes, as_json)


@with_flags(Predicting)
def nextword(
    text: Annotated[list[str] | None, typer.Argument(help="The beginning of a sentence.")] = None,
    model: Source = None,
    as_json: Json = False,
    **options: Any,
) -> None:
    """Suggest the next word."""
    predictor, prompt = _load(model, "nextword"), " ".join(text or [])
    candidates = predictor.predict(prompt, **options)
    lines = "\n".join(f"{word}\t{probability:.3f}" for word, probability in candidates)
    _print(candidates, lines, predictor.notes(prompt), as_json)


@with_flags(Writing)
def novel(
    prompt: Annotated[list[str] | None, typer.Argument(help="The text to continue.")] = None,
    model: Source = None,
    as_json: Json = False,
    **options: Any,
) -> None:
    """Continue a text."""
    writer, text = _load(model, "novel"), " ".join(prompt or [])
    pieces = writer.stream(text, **options)
    if as_json or not sys.stdout.isatty():
        written = "".join(pieces)
        _print(written, written, writer.notes(text), as_json)
        return
    say(*writer.notes(text))
    for piece in pieces:
        show(piece, end="")
    show("")


def list_models(as_json: Json = False) -> None:
    """List the shipped models."""
    for name, config in shipped().items():
        default, description = name in DEFAULTS.values(), config.about.description
        if as_json:
            show_json({"name": name, "task": config.task, "default": default, "description": description})
        else:
            show(f"{name:<24}{config.task:<11}{description}{' (default)' * default}")


def _load(source: str | None, task: str) -> Any:
    return toychat.load(source or DEFAULTS[task], task=task)


def _print(result: Any, text: str, notes: list[str], as_json: bool) -> None:
    from toychat.tasks.records import record

    if as_json:
        show_json(record(result, notes))
    else:
        say(*notes)
        show(text)


def _lines(prompt: str) -> Iterator[str]:
    """What is typed, line by line, or the lines of what is piped in, in whichever encoding."""
    if not sys.stdin.isatty():
        from toychat.data.reading import decode

        if data := sys.stdin.buffer.read():
            yield from decode(data, "standard input").removesuffix("\n").split("\n")
        return
    try:
        while True:
            yield input(prompt)
    except (EOFError, KeyboardInterrupt):
        say("")
