"""The Novel tab."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from threading import Lock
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

UPDATES = 20  # of the text while it is written; more for a long one
MAX_AT_ONCE = 100  # characters in one update
MAX_SHADED, RUN_UP = 600, 200  # the model reads a little more than is drawn
MAX_STORY, MEMORY = 10 * MAX_PROMPT, 2000  # of a long text, the model reads only the end
TUNED = ("temperature", "top_p")

Values = dict[Any, Any]  # by component

_writing = Lock()

# A Textbox's own `input` event misses pasting, deleting and Chinese input methods.
ON_EDIT = """document.addEventListener("input", ({ target }) => {
  if (target.closest(".story")) setTimeout(() => trigger("input"));
});"""


@dataclass
class Draft(Stream):
    model: str = ""  # the one that the settings are for
    sample: str = ""  # a story that the visitor had no hand in, which another model's may replace
    notes: Sequence[str] = ()  # on the last prompt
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

    def writer(name: str) -> Writer:
        return page.library.get(name, "novel")

    def stream(
        values: Values, text: str | None, limit: int = MAX_PROMPT, sample: bool = False
    ) -> Iterator[Any]:
        text, model, own = check_text(text or "", limit), writer(values[picker]), values[draft]
        options = Writing.parse(
            {name: values[field] for name, field in settings.items() if values[field] != ""}
        )
        pieces = model.stream(text[-MEMORY:], **options.model_dump(exclude_unset=True))
        own.model, own.notes, number = values[picker], model.notes(text[-MEMORY:]), own.start()
        yield gr.Textbox(text, interactive=False), gr.Button(interactive=True)
        for chunk in own.paced(number, _chunks(pieces, min(MAX_AT_ONCE, options.length // UPDATES + 1))):
            text += chunk
            own.sample = text if sample else ""
            yield {story: text}
        ended = gr.Textbox(text, interactive=True), gr.Button(interactive=False)
        yield ended if number == own.number else gr.skip()

    def tune(name: str, own: Draft) -> Any:
        """The sliders move to each model's own choice."""
        return (
            gr.skip() if own.model == name else [getattr(writer(name).sampling, option) for option in TUNED]
        )

    def show_sample(values: Values) -> Iterator[Any]:
        own, before = values[draft], values[draft].model
        own.model = values[picker]
        if before != own.model and own.sample.startswith(values[story] or ""):
            yield from stream(values, values[box], sample=True)
        else:
            yield gr.skip()

    def from_box(values: Values) -> Iterator[Any]:
        yield from stream(values, values[box])

    def from_example(values: Values, event: gr.EventData) -> Iterator[Any]:
        yield from stream(values, clicked(event), sample=True)

    def go_on(values: Values) -> Iterator[Any]:
        yield from stream(values, values[story], MAX_STORY)

    def explain(name: str, text: str | None, own: Draft) -> list[Any]:
        return [notes(own.notes), _inside(writer(name), text) if text and own.unfolded else ""]

    def unfold(name: str, text: str | None, own: Draft) -> list[Any]:
        own.unfolded = True
        return explain(name, text, own)

    inputs, shown = (
        {picker, box, story, draft, *settings.values()},
        ([picker, story, draft], [remarks, insides]),
    )
    starts: dict[Any, Any] = {
        show_sample: on(opened, tune, [picker, draft], [settings[option] for option in TUNED]),
        from_box: [box.submit, write.click],
        from_example: examples.click,
        go_on: more.click,
    }
    for handler, triggers in starts.items():  # Gradio works on each output at each update, so these are few
        ended = on(triggers, handler, inputs, [story, stop], trigger_mode="multiple", concurrency_limit=20)
        live(ended, explain, *shown)
    on(examples.click, clicked, None, box)
    if page.insides:
        live(fold.expand, unfold, *shown)
        live(insides.input, explain, *shown)


def _chunks(pieces: Iterator[str], size: int) -> Iterator[str]:
    """Visitors take turns: side by side they would write no faster, and keep every other request waiting."""
    while True:
        with _writing:
            chunk = "".join(islice(pieces, size))
        if not chunk:
            return
        yield chunk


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
        temperature = gr.Slider(0, 2, 0.8, step=0.05, label=label("Temperature"), info=wild, buttons=[])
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
