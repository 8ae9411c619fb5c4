"""The Novel tab."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

import gradio as gr

from toychat.options import MAX_PROMPT, Writing
from toychat.tasks.model import check_text
from toychat.tasks.novel import Writer
from toychat.ui.drawings import SURPRISING, shaded
from toychat.ui.events import on
from toychat.ui.language import label, say
from toychat.ui.markup import section
from toychat.ui.page import Page
from toychat.ui.streams import Stream, stop_button
from toychat.ui.widgets import SCRIPT, clicked, live, notes, view

UPDATES = 50  # of the text while it is written; more for a long one
MAX_AT_ONCE = 100  # characters in one update
MAX_SHADED, RUN_UP = 600, 200  # the model reads a little more than is drawn
MAX_STORY, MEMORY = 10 * MAX_PROMPT, 2000  # of a long story, the model reads the end again
TUNED = ("temperature", "top_p")

# A Textbox's own `input` event misses pasting, deleting and Chinese input methods.
ON_EDIT = """document.addEventListener("input", ({ target }) => {
  if (target.closest(".story")) setTimeout(() => trigger("input"));
});"""


@dataclass
class Draft(Stream):
    model: str = ""  # the one that the settings are for
    sample: str = ""  # a story that the visitor had no hand in, which another model's may replace
    unfolded: bool = False  # until the insides are first opened, they are not drawn


def build(page: Page, tab: gr.Tab) -> None:
    intro = label(
        "An LSTM has read a book one character at a time, learning to guess the next. To write, it draws a "
        "character by its guess, reads that, and guesses again: the style comes through, the sense does not."
    )
    draft = gr.State(Draft())
    with page.frame("novel", intro) as picker:
        with gr.Row(elem_classes="entry"):
            box = gr.Textbox(
                page.first_example("novel"),
                label=label("Beginning"),
                placeholder=label("The first words of a story"),
                container=False,
                max_lines=4,
            )
            write = gr.Button(label("Write"), variant="primary")
        examples, opened = page.examples(tab, picker, box)
        story = gr.Textbox(
            label=label("Story"),
            placeholder=label("The story appears here. You can edit it, then continue."),
            container=False,
            interactive=True,
            lines=8,
            max_lines=16,
            elem_classes="story",
        )
        remarks = view(name="remarks")
        with gr.Row(elem_classes="actions"):
            more = gr.Button(label("Continue"), size="md")
            stop = stop_button(draft, size="md")
        with gr.Accordion(label("Look inside"), open=False, visible=page.insides) as fold:
            insides = view(name="insides", script=SCRIPT + ON_EDIT)
        with gr.Accordion(label("Settings"), open=False):
            settings = _settings()

    def stream(values: dict[Any, Any], text: str, keep: str = "", sample: bool = False) -> Iterator[Any]:
        """Continue `text`, and show it after `keep`."""
        writer, own = page.library.get(values[picker], "novel"), values[draft]
        given = {name: values[field] for name, field in settings.items() if values[field] != ""}
        tuned = {}
        if own.model != values[picker]:  # the sliders move to each model's own choice
            tuned = {settings[name]: getattr(writer.sampling, name) for name in TUNED}
            given |= dict.fromkeys(TUNED)
        options = Writing.parse(given)
        pieces = writer.stream(text, **options.model_dump(exclude_unset=True))
        own.model, number = values[picker], own.start()
        told, text = notes(writer.notes(text)), keep + text
        yield tuned | {
            story: gr.Textbox(text, interactive=False),
            stop: gr.Button(interactive=True),
            remarks: told,
        }
        size = min(MAX_AT_ONCE, options.length // UPDATES + 1)
        for chunk in own.paced(number, iter(lambda: "".join(islice(pieces, size)), "")):
            text += chunk
            own.sample = text if sample else ""
            yield {story: text}
        if number != own.number:
            yield gr.skip()
            return
        (seen,) = shade(values[picker], text, own)
        yield {story: gr.Textbox(text, interactive=True), stop: gr.Button(interactive=False), insides: seen}

    def open_writer(values: dict[Any, Any]) -> Iterator[Any]:
        own, text = values[draft], values[story] or ""
        if own.model == values[picker]:
            yield gr.skip()
        elif own.sample.startswith(text):
            yield from stream(values, values[box] or "", sample=True)
        else:
            own.model, sampling = values[picker], page.library.get(values[picker], "novel").sampling
            yield {settings[name]: getattr(sampling, name) for name in TUNED}

    def from_box(values: dict[Any, Any]) -> Iterator[Any]:
        yield from stream(values, values[box] or "")

    def from_example(values: dict[Any, Any], event: gr.EventData) -> Iterator[Any]:
        yield from stream(values, clicked(event), sample=True)

    def go_on(values: dict[Any, Any]) -> Iterator[Any]:
        text = check_text(values[story] or "", MAX_STORY)
        yield from stream(values, text[-MEMORY:], keep=text[:-MEMORY])

    def shade(name: str, text: str | None, own: Draft) -> list[Any]:
        return [_inside(page.library.get(name, "novel"), text) if text and own.unfolded else ""]

    def unfold(name: str, text: str | None, own: Draft) -> list[Any]:
        own.unfolded = True
        return shade(name, text, own)

    streaming = {
        "inputs": {picker, box, story, draft, *settings.values()},
        "outputs": [story, stop, remarks, insides, *(settings[name] for name in TUNED)],
        "trigger_mode": "multiple",
        "concurrency_limit": 20,
    }
    on(opened, open_writer, **streaming)
    on([box.submit, write.click], from_box, **streaming)
    on(examples.click, from_example, **streaming)
    on(more.click, go_on, **streaming)
    on(examples.click, clicked, None, box)
    if page.insides:
        live(fold.expand, unfold, [picker, story, draft], [insides])
        live([insides.input, picker.change], shade, [picker, story, draft], [insides])


def _settings() -> dict[str, Any]:
    """By the names of `Writing`."""
    with gr.Row():
        limit = label("Characters, up to {limit:,}.", limit=MAX_PROMPT)
        length = gr.Number(200, label=label("Length"), info=limit, step=100)
        seed = gr.Textbox(
            label=label("Seed"), info=label("The same number gives the same text."), max_lines=1
        )
    with gr.Row():
        wild = label("0 always takes the likeliest character; above 1 is wild.")
        temperature = gr.Slider(0, 2, 1, step=0.05, label=label("Temperature"), info=wild, buttons=[])
        rare = label("Leave out the rarest characters, keeping this much probability.")
        top_p = gr.Slider(0.01, 1, 1, step=0.01, label=label("Top-p"), info=rare, buttons=[])
    ending = gr.Checkbox(True, label=label("Go on to the end of the sentence"))
    return {
        "length": length,
        "seed": seed,
        "temperature": temperature,
        "top_p": top_p,
        "end_sentence": ending,
    }


def _inside(writer: Writer, text: str) -> str:
    characters = writer.explain(text[-MAX_SHADED - RUN_UP :])[-MAX_SHADED:]
    explanation = say(
        "The stronger the shade, the less the model expected a character; under {share:.0%} it is "
        "underlined. Up to {count} characters are shown, from the end.",
        share=SURPRISING,
        count=MAX_SHADED,
    )
    return section(say("How likely was each character?"), explanation, shaded(characters))
