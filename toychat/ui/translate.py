"""The Translate tab."""

import csv
import io
from typing import Any

import gradio as gr

from toychat.data.spreadsheets import as_text
from toychat.messages import Message, ToychatError
from toychat.options import MAX_PROMPT
from toychat.tasks.model import check_text
from toychat.tasks.translate import Translation, Translator
from toychat.ui.drawings import MAX_CELLS, attention_map, bars, percent
from toychat.ui.events import on
from toychat.ui.language import label, say
from toychat.ui.markup import Html, join, section, table, tag
from toychat.ui.page import Page
from toychat.ui.widgets import clicked, live, notes, offer, view

MAX_WORDS = 500


def build(page: Page, tab: gr.Tab) -> None:
    intro = label(
        "One recurrent network reads a word letter by letter, and a second writes the output while it looks "
        "back at those letters. It can memorise a list, or learn a pattern that carries over to words it "
        "never saw."
    )
    with page.frame("translate", intro) as picker:
        with gr.Row(elem_classes="entry"):
            box = gr.Textbox(
                page.first_example("translate"),
                label=label("Word"),
                placeholder=label("Type a word"),
                container=False,
                max_lines=1,
            )
            go = gr.Button(label("Translate"), variant="primary")
        examples, _ = page.examples(tab, picker, box)
        result = view(name="result")
        with gr.Accordion(label("Look inside"), open=False, visible=page.insides):
            insides = view(name="insides")
        with gr.Accordion(label("Many words at once"), open=False):
            _many(page, picker)

    def draw(name: str, word: str | None) -> list[Any]:
        translator, word = page.library.get(name, "translate"), word or ""
        found = translator.translate(word)
        shown = join(_result(found, page.insides) if found.text else None, notes(translator.notes(word)))
        return [shown, _inside(translator, word, found) if page.insides and found.text else ""]

    live(
        [*page.opening(tab, picker), box.change, box.submit, go.click], draw, [picker, box], [result, insides]
    )
    on(examples.click, clicked, None, box)


def _result(found: Translation, insides: bool) -> Html:
    best = tag("p.best", tag("output", found.text), _origin(found) if insides else None)
    return tag("div.panel", best, bars(found.alternatives) if insides else None)


def _origin(found: Translation) -> Html:
    if found.seen:
        return tag("span.mark.retrieval", "✓ ", say("In the training data"))
    return tag("span.mark.generator", "✦ ", say("A guess: never seen"))


def _inside(translator: Translator, word: str, found: Translation) -> Html:
    if translator.settings.single_words and not found.seen and len(word.split()) > 1:
        word = word.split()[0]  # it takes a phrase word by word, so no one map covers the whole
        found = translator.translate(word)
    attention = translator.attention(word, found.text[: 5 * MAX_CELLS])
    if attention is None:
        return tag("p.muted", say("This model has no attention: its decoder sees one summary of the input."))
    explanation = say(
        "The input runs along the top and the output down the side. The larger a square, the more the "
        "decoder looked at that part of the input."
    )
    return section(say("The attention map"), explanation, attention_map(attention))


def _many(page: Page, picker: gr.Radio) -> None:
    words = gr.Textbox(
        label=label("Words, one a line"),
        info=label("At most {limit}.", limit=MAX_WORDS),
        lines=5,
        max_lines=10,
    )
    with gr.Row(elem_classes="actions"):
        go = gr.Button(label("Translate all"), variant="primary", size="md")
        download = gr.DownloadButton(
            label("Download CSV"), size="md", interactive=False, visible=page.insides
        )
    results = view(name="many")

    def translate_all(name: str, text: str | None) -> tuple[Html, Any]:
        lines = read_words(text or "")
        pairs = list(zip(lines, page.library.get(name, "translate").translate_many(lines), strict=True))
        if not page.insides:
            return table(map(say, COLUMNS[:2]), ((word, found.text) for word, found in pairs)), gr.skip()
        rows = (
            (word, found.text, percent(_probability(found)), _origin(found)) for word, found in pairs if word
        )
        file = offer("translations.csv", as_csv(pairs))
        return table(map(say, COLUMNS), rows), gr.DownloadButton(value=file, interactive=True)

    on(
        go.click,
        translate_all,
        [picker, words],
        [results, download],
        concurrency_limit=2,
        show_progress="minimal",
    )


COLUMNS = (Message("Input"), Message("Output"), Message("Probability"), Message("Seen in training"))


def read_words(text: str) -> list[str]:
    """Blank lines between words are kept, so that the rows line up with a pasted column."""
    lines = [line.strip() for line in check_text(text, MAX_PROMPT).rstrip().splitlines()]
    count = sum(map(bool, lines))
    if count > MAX_WORDS:
        raise ToychatError(
            "These are {count:,} words; the page takes {limit} at once. The command line takes any number.",
            count=count,
            limit=MAX_WORDS,
        )
    if not count:
        raise ToychatError("Type some words first, one a line.")
    return lines


def as_csv(pairs: list[tuple[str, Translation]]) -> bytes:
    """With a byte order mark, without which Excel misreads Chinese."""
    out = io.StringIO()
    rows = csv.writer(out)
    rows.writerow(map(say, COLUMNS))
    for word, found in pairs:
        known = say("yes") if found.seen else say("no")
        rows.writerow(
            [as_text(word), as_text(found.text), f"{_probability(found):.4f}", known] if word else [""] * 4
        )
    return out.getvalue().encode("utf-8-sig")


def _probability(found: Translation) -> float:
    return found.alternatives[0].probability if found.alternatives else 0
