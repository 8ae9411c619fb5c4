"""The model card. Whatever comes from a user's text is escaped or fenced, so that it stays text."""

import json
import math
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
# The commonest of the identifiers that the Hub knows. It refuses a card with one that it does not.
LICENSES = re.compile(
    r"mit|isc|unlicense|apache-2\.0|mpl-2\.0|bsd(-[23]-clause)?|gfdl|gpl(-[23]\.0)?|lgpl(-2\.1|-3\.0)?|agpl-3\.0"
    r"|odbl|odc-by|openrail|cc0-1\.0|cc-by(-nc|-nc-sa)?-[234]\.0|cc-by(-sa|-nc-nd)-[34]\.0|cc-by-nd-4\.0"
)
_TITLE = re.compile(r"^# toychat model$", re.M)
_LOAD = re.compile(r"(?<=^import toychat\n\n)model = toychat\.load\(.*\)$", re.M)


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
        "With toychat installed, give `load` this folder's path, or the model's shipped name or Hub id.",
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
    """One line that Markdown shows as it is."""
    line = re.sub(r"[\\`*_\[\]<>|#~&$]", r"\\\g<0>", _line(text))
    return re.sub(r"^(\d+(?=[.)])|(?=[-+]))", r"\1\\", line)  # it would start a list or a rule


def fence(text: str, language: str = "text") -> str:
    ticks = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{ticks}{language}\n{text}\n{ticks}"


def _line(text: str) -> str:
    return " ".join(text.split())


def _license(name: str) -> str | None:
    identifier = "-".join(name.lower().split())
    return identifier if LICENSES.fullmatch(identifier) else "other" if identifier else None


def _table(rows: Mapping[str, Mapping[str, float]]) -> str:
    columns = list(dict.fromkeys(name for scores in rows.values() for name in scores))
    lines = [["", *(SCORES.get(name, (name,))[0] for name in columns)], ["---"] * (len(columns) + 1)]
    for label, scores in rows.items():
        lines.append(
            [escape(label), *(show_score(name, scores[name]) if name in scores else "" for name in columns)]
        )
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _metadata(task: str, about: About) -> str:
    from huggingface_hub import EvalResult, ModelCardData

    pipeline = PIPELINES.get(task, "text-generation")
    results = [
        EvalResult(pipeline, "held-out", _line(about.scored_on), name, round(value, 4))
        for name, value in about.scores.items()
        if about.held_out and math.isfinite(value)
    ]
    return ModelCardData(
        language=about.languages or None,
        license=_license(about.license),
        library_name="toychat",
        pipeline_tag=pipeline,
        tags=["toychat", "conversational" if task == "chat" else task],
        model_name=f"toychat {task}",
        eval_results=results or None,
    ).to_yaml()
