"""The commands that make and score a model."""

import os
import shlex
import subprocess
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import toychat
from toychat.cli.flags import Json, with_flags
from toychat.cli.output import say, show, show_json
from toychat.hub.card import show_score
from toychat.messages import ToychatError
from toychat.options import TRAINING, Budget, Credits, Predicting, Reading, Training

if TYPE_CHECKING:
    from toychat.tasks.run import Run
    from toychat.training.loop import Progress

INTERRUPTED = 130  # the usual exit status after Ctrl-C

Out = Annotated[Path, typer.Option(help="The folder to save the model in.")]
Resume = Annotated[bool, typer.Option("--resume", help="Go on with an unfinished run, if there is one.")]
Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace the model in the folder.")]


@with_flags(Budget, Reading, Credits, Training, *TRAINING.values())
def train(
    task: Annotated[str, typer.Argument(help="chat, translate, nextword or novel.")],
    out: Out,
    files: Annotated[list[Path] | None, typer.Argument(help="Files, or folders of them.")] = None,
    valid: Annotated[list[Path] | None, typer.Option(help="A file to score on, and not learn from.")] = None,
    preset: Annotated[
        str | None, typer.Option(help="tutorial: the classic tutorial's sizes and data.")
    ] = None,
    base: Annotated[str | None, typer.Option("--from", help="A trained model to go on from.")] = None,
    resume: Resume = False,
    overwrite: Overwrite = False,
    as_json: Json = False,
    **options: Any,
) -> None:
    """Train a model on your own files. Whatever you leave out is fitted to the data."""
    run = toychat.Run(
        task, files, out, valid=valid, preset=preset, base=base, resume=resume, overwrite=overwrite, **options
    )
    _watch(run, out, as_json)


@with_flags(Budget)
def recipe(
    name: Annotated[str, typer.Argument(help="A shipped model's name.")],
    out: Annotated[Path | None, typer.Option(help="The folder to save the model in.")] = None,
    data: Annotated[
        Path | None, typer.Option(help="Write the recipe's data files to this new folder.")
    ] = None,
    resume: Resume = False,
    overwrite: Overwrite = False,
    as_json: Json = False,
    **options: Any,
) -> None:
    """Rebuild a shipped model from public corpora."""
    from toychat import recipes

    if not out and not data:
        raise ToychatError("Give --out to train the model, or --data to see what it learns from.")
    if data:
        say(*map(str, recipes.write_data(name, data)))
    if out:
        run, about = recipes.start(name, out, resume=resume, overwrite=overwrite, **options)
        _watch(run, out, as_json, **about)


@with_flags(Predicting, Reading, without={"k"})
def evaluate(
    model: Annotated[str, typer.Argument(help="A shipped name, a folder, a zip or a Hub id.")],
    files: Annotated[list[Path], typer.Argument(help="Files of the kind that it learns from.")],
    as_json: Json = False,
    **options: Any,
) -> None:
    """Score a model on a file."""
    scores = toychat.load(model).evaluate(files, **options)
    if as_json:
        show_json(scores)
    else:
        show("\n".join(f"{name}\t{show_score(name, value)}" for name, value in scores.items()))


def _watch(run: "Run", out: Path, as_json: bool, **about: Any) -> None:
    """Complete a run behind a progress bar. Where there is no terminal, print a line for each check."""
    from rich.console import Console
    from rich.progress import BarColumn, TextColumn
    from rich.progress import Progress as Bar

    say(*run.report)
    console, held_out = Console(stderr=True), ""
    bar = Bar(
        BarColumn(20), TextColumn("{task.description}"), console=console, disable=not console.is_terminal
    )
    row, twelfths = bar.add_task("", total=1), 0

    def watch(progress: "Progress") -> None:
        nonlocal held_out, twelfths
        if progress.held_out is not None:
            held_out = f", held-out {progress.held_out:.3f}"
        line = f"{progress.lesson}: step {progress.step}, loss {progress.loss:.3f}{held_out}"
        line += f", {progress.seconds_left:.0f} s left"
        bar.update(row, completed=progress.fraction, description=line)
        if not console.is_terminal and int(progress.fraction * 12) != twelfths:
            say(line)
        twelfths = int(progress.fraction * 12)

    with bar:
        model = run.complete(watch, **about)
    if as_json:
        show_json(
            {
                "out": str(out),
                "steps": model.about.steps,
                "held_out": model.about.held_out,
                **model.about.scores,
            }
        )
    else:
        samples = [f"  {prompt} → {output}".replace("\n", " ") for prompt, output in model.about.samples]
        attempt = ["toychat", run.task, model.about.samples[0][0], "--model", out.as_posix()]
        join = subprocess.list2cmdline if os.name == "nt" else shlex.join
        show(
            "\n".join([*run.summary, "Samples:", *samples, f"Saved in {out}. Try it:", f"  {join(attempt)}"])
        )
    if run.stopped:
        say("Stopped early, with the best model so far. Add --resume to the same command to go on.")
        raise typer.Exit(INTERRUPTED)
