"""A conversation, and why the bot said what it did."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from toychat.messages import Message
from toychat.rules import Match
from toychat.tasks.chat import Bot, Nearest, Reply
from toychat.ui.drawings import attention_map, bar, percent
from toychat.ui.language import say
from toychat.ui.markup import Content, Html, chip, join, section, tag
from toychat.ui.widgets import notes


class StageNames(NamedTuple):
    sign: str
    mark: Message
    alone: str = ""  # in the switch


STAGES = {
    "rules": StageNames("§", Message("Rule"), Message("Rules alone")),
    "retrieval": StageNames("≡", Message("Stored answer"), Message("Retrieval alone")),
    "generator": StageNames("✦", Message("Made up"), Message("Generator alone")),
    "fallback": StageNames("?", Message("No answer")),
}


@dataclass
class Turn:
    message: str
    reply: Reply
    history: Sequence[str] = ()  # what the bot remembered before the message
    notes: Sequence[str] = ()
    example: bool = False


def transcript(turns: Sequence[Turn], insides: bool, chosen: int = -1, busy: bool = False) -> Html:
    """A plain page marks only the replies that were made up."""

    def exchange(place: int, turn: Turn) -> Html:
        stage, names = turn.reply.stage, STAGES[turn.reply.stage]
        words = [tag("span", names.sign, aria_hidden="true"), " ", say(names.mark)]
        if insides:
            current = "true" if turn is turns[chosen] else None
            mark: Content = chip(
                words, place, f"mark.{stage}", title=say("Look inside"), aria_current=current
            )
        else:
            mark = tag("span.mark.generator", words) if stage == "generator" else None
        return join(
            tag("p.muted.caption", say("An example")) if turn.example else None,
            tag("div.said.user", turn.message),
            tag(f"div.said.bot.{stage}", _text(turn.reply)),
            mark,
            notes(turn.notes),
        )

    said = [exchange(place, turn) for place, turn in enumerate(turns)]
    inner = (
        tag("div.exchanges", said)
        if said
        else tag("p.muted.caption.empty", say("Ask something, or try an example below."))
    )
    return tag("div.transcript", inner, role="log", tabindex=0, aria_busy=str(busy).lower())


def _text(reply: Reply) -> Iterator[str]:
    """A question that the bot offers, on a line of its own, can be asked with a click."""
    for line in reply.text.splitlines(keepends=True):
        question = line.removeprefix("• ").rstrip("\n")
        yield chip(question, question, data_event="submit") if question in reply.suggestions else line


def inside(bot: Bot, turn: Turn) -> Html:
    reply = turn.reply
    return join(
        tag("p.about", say("The reply to “{message}”", message=turn.message[:80])),
        _rule(reply.rule) if reply.rule else None,
        _nearest(reply.nearest, reply.threshold or 0) if reply.nearest else None,
        _generated(bot, turn) if reply.stage == "generator" else None,
        None
        if reply.stage != "fallback" or reply.nearest
        else tag("p", say("No rule matched this message.")),
    )


def _rule(rule: Match) -> Html:
    conditions = {"pattern": rule.pattern, "that": rule.that, "topic": rule.topic}
    lines = [
        f"<{name}>{text}</{name}>" for name, text in conditions.items() if text != "*" or name == "pattern"
    ]
    where = say(
        "From {file}, line {line}. In a pattern, * _ # and ^ stand for any words.",
        file=rule.file,
        line=rule.line,
    )
    return section(say("The rule that matched"), where, tag("pre", "\n".join(lines)))


def _nearest(nearest: Sequence[Nearest], threshold: float) -> Html:
    rows = (
        tag(
            "li",
            tag("span.texts", tag("strong", near.question), tag("span.muted", near.answer)),
            bar(near.score, threshold),
            tag("span.figure", f"{near.score:.2f} ", "✓" if near.score >= threshold else "✗"),
        )
        for near in nearest
    )
    explanation = say(
        "The best is given if its score reaches the threshold of {threshold:.2f}, the upright line.",
        threshold=threshold,
    )
    return section(say("The nearest stored answers"), explanation, tag("ol.bars.nearest", rows))


def _generated(bot: Bot, turn: Turn) -> Html:
    attention = bot.attention(turn.message, turn.reply.text, turn.history)
    explanation = say(
        "It wrote one token a row, with a mean probability of {probability}. The larger a square, the more "
        "it looked at that token of the conversation.",
        probability=percent(turn.reply.score),
    )
    return section(say("The generator's attention"), explanation, attention and attention_map(attention))
