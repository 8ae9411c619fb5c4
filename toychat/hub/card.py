"""The model card. Whatever comes from a user's text is escaped or fenced, so that it stays text."""

import json
import re
from collections.abc import Mapping

from toychat.hub.config import About

PIPELINES = {"translate": "translation"}
SCORES = {
    "loss": ("loss (nats a token)", "{:.3f}"),
    "perplexity": ("perplexity", "{:,.2f}"),
    "accuracy": ("accuracy", "{:.1%}"),
    "unknown_rate": ("unknown tokens", "{:.2%}"),
}
_TITLE = re.compile(r"^# toychat model$", re.M)
_LOAD = re.compile(r"^model = toychat\.load\(.*\)$", re.M)


def write_card(task: str, about: About, architecture: Mapping[str, object]) -> str:
    """The card of a model that has no name yet: see `named`."""
    sizes = ", ".join(f"{name} {value}" for name, value in architecture.items())
    samples = "\n\n".join(f"> {prompt}\n{output}" for prompt, output in about.samples)
    usage = f'import toychat\n\nmodel = toychat.load("my-model")\n{about.usage}'
    sections = [
        f"---\n{_metadata(task, about)}\n---",
        "# toychat model",
        escape(about.description),
        "## Use",
        "With toychat installed, give `load` this folder's path, or the model's name if it is shipped or on the Hub.",
        fence(usage, "python"),
        "## Samples",
        fence(samples),
        "## Scores",
        f"Measured on {escape(about.scored_on)}."
        + (
            ""
            if about.held_out
            else " There is no held-out score: these show recall, not skill on new input."
        ),
        _table({"this model": about.scores, **about.baselines}),
        "## Data",
        f"{escape(about.data)} {escape(about.credit)}".strip(),
        f"Licence of the model: {escape(about.license) or 'not stated'}.",
        "## Training",
        f"{about.parameters:,} parameters{f' ({sizes})' if sizes else ''}, trained for {about.steps:,} steps "
        f"in {about.seconds:,.0f} s on {about.hardware}, by:",
        fence(about.command, "sh"),
        "## Limits",
        "\n".join(f"- {escape(limit)}" for limit in about.limits),
    ]
    return "\n\n".join(sections) + "\n"


def named(card: str, name: str) -> str:
    """The card with a folder's name or a Hub id in its usage snippet, and as its title if it had none."""
    card = _TITLE.sub(lambda _: f"# {escape(name)}", card, count=1)
    return _LOAD.sub(lambda _: f"model = toychat.load({quoted(name)})", card, count=1)


def show_score(name: str, value: float) -> str:
    return SCORES.get(name, (name, "{:.3f}"))[1].format(value)


def quoted(text: str) -> str:
    """A text as a Python string."""
    return json.dumps(text, ensure_ascii=False)


def escape(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|#~&$])", r"\\\1", " ".join(text.split()))


def fence(text: str, language: str = "text") -> str:
    ticks = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{ticks}{language}\n{text}\n{ticks}"


def _table(rows: Mapping[str, Mapping[str, float]]) -> str:
    columns = list(dict.fromkeys(name for scores in rows.values() for name in scores))
    lines = [["", *(SCORES.get(name, (name,))[0] for name in columns)], ["---"] * (len(columns) + 1)]
    for label, scores in rows.items():
        lines.append([label, *(show_score(name, scores[name]) if name in scores else "" for name in columns)])
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _metadata(task: str, about: About) -> str:
    from huggingface_hub import EvalResult, ModelCardData

    pipeline = PIPELINES.get(task, "text-generation")
    results = [
        EvalResult(pipeline, "held-out", about.scored_on, name, round(value, 4))
        for name, value in about.scores.items()
        if about.held_out
    ]
    return ModelCardData(
        language=about.languages or None,
        license=about.license.lower().replace(" ", "-") or None,
        library_name="toychat",
        pipeline_tag=pipeline,
        tags=["toychat", "conversational" if task == "chat" else task],
        model_name=f"toychat {task}",
        eval_results=results or None,
    ).to_yaml()
