"""The Chat tab."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import gradio as gr

from toychat.messages import Message
from toychat.tasks.chat import Bot, Conversation
from toychat.tasks.model import check_text
from toychat.ui.chat_views import STAGES, Turn, inside, transcript
from toychat.ui.events import on
from toychat.ui.examples import first_example
from toychat.ui.language import label
from toychat.ui.markup import tag
from toychat.ui.page import Page
from toychat.ui.streams import Stream, stop_button
from toychat.ui.widgets import clicked, view

MAX_SHOWN = 40  # exchanges
IN_TURN = "all"


@dataclass
class Talk(Stream):
    """One visitor's conversation with one bot."""

    model: str = ""
    conversation: Conversation = field(default_factory=Conversation)
    turns: list[Turn] = field(default_factory=list)

    def begin(self, model: str) -> None:
        self.model, self.conversation, self.turns = model, Conversation(), []
        self.start()


def build(page: Page, tab: gr.Tab) -> None:
    intro = label(
        "This bot asks up to three stages in turn: written rules, a network that picks the best stored "
        "answer, and a small Transformer that makes a reply up. The mark under each reply tells which one "
        "spoke."
    )
    talk = gr.State(Talk())
    with page.frame("chat", intro) as picker:
        log = view(tag("div.transcript"), "log")
        with gr.Row(elem_classes="entry"):
            box = gr.Textbox(
                label=label("Message"), placeholder=label("Type a message"), container=False, max_lines=4
            )
            send = gr.Button(label("Send"), variant="primary")
        if page.serving.log_unanswered:
            told = label("Messages that the bot cannot answer are saved, for its owner to read.")
            gr.Markdown(told, elem_classes="told")
        examples, _ = page.examples(tab, picker, box)
        with gr.Row(elem_classes="actions"):
            stop = stop_button(talk, size="sm")
            again = gr.Button(label("New conversation"), size="sm")
        with gr.Accordion(label("Look inside"), open=False, visible=page.insides) as fold:
            stage = gr.Radio(_stages(list(STAGES)[:3]), value=IN_TURN, label=label("Which stage answers"))
            insides = view(name="insides")

    def bot(name: str) -> Bot:
        return page.library.get(name, "chat")

    def draw(talk: Talk, chosen: int = -1) -> dict[Any, Any]:
        turns = talk.turns
        seen = inside(bot(talk.model), turns[chosen]) if turns and page.insides else ""
        return {log: transcript(turns, page.insides, chosen), insides: seen}

    def open_bot(name: str, talk: Talk) -> Any:
        """A new conversation, with one exchange for show, which the bot neither remembers nor logs."""
        shown = replace(bot(name), log_unanswered=None)
        if name == talk.model:
            return gr.skip()
        message = first_example(page.library.entry(name))
        sample = [Turn(message, shown.reply(message), example=True)] if message and page.insides else []
        if name != talk.model:  # a message may have come in the meantime
            talk.begin(name)
            talk.turns = sample
        switch = gr.Radio(choices=_stages(shown.stages), value=IN_TURN)
        return draw(talk) | {stage: switch, stop: gr.Button(interactive=False)}

    def restart(name: str, talk: Talk) -> dict[Any, Any]:
        talk.begin(name)
        return draw(talk) | {stop: gr.Button(interactive=False)}

    def answer(name: str, alone: Any, talk: Talk, message: str, first: dict[Any, Any]) -> Iterator[Any]:
        speaker, message = bot(name), check_text(message or "").strip()
        if not message:
            yield gr.skip()
            return
        if name != talk.model:
            talk.begin(name)
        history, asked = talk.conversation.turns, alone if page.insides and alone != IN_TURN else None
        growing = list(speaker.stream(message, talk.conversation, asked))
        turn = Turn(message, growing[-1], history, speaker.notes(message) if page.insides else [])
        earlier = [turn for turn in talk.turns[1 - MAX_SHOWN :] if not turn.example]
        talk.turns, number = [*earlier, turn], talk.start()
        first, so_far = first | {stop: gr.Button(interactive=True)}, turn
        for reply in talk.paced(number, [*growing[1:-1:3], turn.reply]):
            so_far = replace(turn, reply=reply)
            yield first | {log: transcript([*earlier, so_far], page.insides, busy=True)}
            first = {}
        if number != talk.number:
            yield gr.skip()
            return
        talk.turns = [*earlier, so_far]
        yield draw(talk) | {stop: gr.Button(interactive=False)}

    def typed(name: str, alone: str, talk: Talk, message: str) -> Iterator[Any]:
        yield from answer(name, alone, talk, message, {box: ""})

    def tried(name: str, alone: str, talk: Talk, event: gr.EventData) -> Iterator[Any]:
        yield from answer(name, alone, talk, clicked(event), {})

    def look(talk: Talk, event: gr.EventData) -> Any:
        places = {str(place): place for place in range(len(talk.turns))}
        return draw(talk, places.get(clicked(event), -1)) | {fold: gr.Accordion(open=True)}

    streaming = {"outputs": [log, insides, stop, box], "trigger_mode": "multiple", "concurrency_limit": 20}
    on(
        page.opening(tab, picker),
        open_bot,
        [picker, talk],
        [log, insides, stage, stop],
        trigger_mode="always_last",
    )
    on([box.submit, send.click], typed, [picker, stage, talk, box], **streaming)
    on([examples.click, log.submit], tried, [picker, stage, talk], **streaming)
    on(again.click, restart, [picker, talk], [log, insides, stop])
    if page.insides:
        on(log.click, look, talk, [log, insides, fold])


def _stages(stages: list[Any]) -> list[tuple[str, str]]:
    captions = {IN_TURN: Message("Each in turn"), **{stage: STAGES[stage].alone for stage in stages}}
    return [(str(label(caption)), stage) for stage, caption in captions.items()]
