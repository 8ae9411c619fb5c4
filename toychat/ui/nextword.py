"""The Next word tab."""

from typing import Any

import gradio as gr

from toychat.messages import Message
from toychat.options import Using
from toychat.tasks.nextword import Predictor
from toychat.tasks.nextword.predictor import Suggestion
from toychat.ui.drawings import bars, percent, visible, word_map
from toychat.ui.events import on
from toychat.ui.language import label, say
from toychat.ui.markup import Html, chip, join, section, tag
from toychat.ui.page import Page
from toychat.ui.widgets import clicked, live, notes, view

MAX_CONTEXT = 40  # words drawn
MAX_WORD, NEIGHBOURS = 80, 12
PARTS: dict[Using, Message] = {
    "nnlm": Message("NNLM"),
    "ngram": Message("Kneser-Ney n-grams"),
    "mixture": Message("Their mixture"),
}


def build(page: Page, tab: gr.Tab) -> None:
    intro = label(
        "Bengio's neural language model, the NNLM, turns the last few words into vectors and predicts the "
        "next word from them. Mixed with a model that only counts word sequences, it makes these "
        "suggestions."
    )
    with page.frame("nextword", intro) as picker:
        box = gr.Textbox(
            page.first_example("nextword"),
            label=label("Text so far"),
            placeholder=label("Begin a sentence"),
            container=False,
            lines=3,
            max_lines=8,
            elem_classes="large",
        )
        keys = view(name="suggestions")
        examples, _ = page.examples(tab, picker, box)
        with gr.Accordion(label("Look inside"), open=False, visible=page.insides):
            insides = view(name="insides")
        with gr.Accordion(label("Similar words"), open=False, visible=page.insides):
            word = gr.Textbox(
                label=label("Find words like"), placeholder=label("The last word of your text"), max_lines=1
            )
            similar = view(name="similar")

    def draw(name: str, text: str | None, word: str | None) -> list[Any]:
        predictor, text = page.library.get(name, "nextword"), text or ""
        found = predictor.suggest(text)
        if found:  # without a last word that is only begun, which the suggestions complete
            text = min(text, found[0].text.rpartition(found[0].word)[0], key=len)
        suggested = join(_keys(found, page.insides), notes(predictor.notes(text)))
        if not page.insides:
            return [suggested, "", ""]
        return [suggested, _inside(predictor, text), _similar(predictor, text, (word or "")[:MAX_WORD])]

    def take(name: str, text: str | None, event: gr.EventData) -> Any:
        suggestions = page.library.get(name, "nextword").suggest(text or "")
        return next((found.text for found in suggestions if found.word == clicked(event)), gr.skip())

    changes = [*page.opening(tab, picker), box.change, word.change]
    live(changes, draw, [picker, box, word], [keys, insides, similar])
    on(keys.click, take, [picker, box], box)
    on(examples.click, clicked, None, box)
    on(similar.click, clicked, None, word)


def _keys(suggestions: list[Suggestion], figures: bool) -> Html:
    buttons = (
        chip([visible(word), tag("small", percent(probability)) if figures else None], word, "key")
        for word, probability, _ in suggestions
    )
    return tag("div.keys", buttons, role="group", aria_label=say("Suggestions"))


def _inside(predictor: Predictor, text: str) -> Html:
    words = [
        tag(
            f"span.word.{'seen' if word.visible else 'far'}.{'' if word.known else 'unknown'}",
            visible(word.word),
            None if word.known else tag("small", say("unknown")),
        )
        for word in predictor.context(text)[-MAX_CONTEXT:]
    ]
    reach = say(
        "The NNLM sees the last {count} words of the sentence, in boxes here. All unknown words look alike "
        "to it.",
        count=predictor.core.shape.context,
    )
    parts = {
        using: predictor.predict(text, 6, using) for using in PARTS if predictor.ngram or using == "nnlm"
    }
    full = max((found[0].probability for found in parts.values() if found), default=1)
    columns = (tag("div", tag("h4", say(PARTS[using])), bars(found, full)) for using, found in parts.items())
    mixed = say(
        "Counts are exact about what they have seen; vectors carry over to similar words. The mixture gives "
        "the NNLM a weight of {share:.0%}.",
        share=predictor.settings.mixture,
    )
    return join(
        section(
            say("What the model sees"),
            reach,
            tag("p.words", words or tag("span.word.seen", say("the start of a sentence"))),
        ),
        section(say("What it expects next"), mixed if predictor.ngram else "", tag("div.columns", columns)),
    )


def _similar(predictor: Predictor, text: str, word: str) -> Html:
    known = [found.word for found in predictor.context(text) if found.known and found.word.isalnum()]
    word = word.strip() or (known[-1] if known else "")
    if not word:
        return tag("p.muted", say("Type a word to see its neighbours."))
    if not (neighbours := predictor.neighbours(word, NEIGHBOURS)):
        return notes([Message("This model does not know: {unknown}", unknown=word)])
    buttons = (
        chip([visible(near.word), " ", tag("small", f"{near.similarity:.2f}")], near.word)
        for near in neighbours[1:]
    )
    explanation = say(
        "Words that are used alike end up with similar vectors; the figure is the cosine between them. The "
        "map keeps the two directions in which these vectors differ most."
    )
    title = say("The words nearest to “{word}”", word=neighbours[0].word)
    return section(title, explanation, tag("div.beside", word_map(neighbours), tag("div.chips", buttons)))
