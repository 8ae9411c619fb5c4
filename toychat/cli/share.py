"""The commands that talk to the Hugging Face Hub."""

import re
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from toychat.cli.flags import Json, with_flags
from toychat.cli.output import say, show, show_json
from toychat.cli.serve import Models
from toychat.cli.train import Overwrite
from toychat.options import Serving

if TYPE_CHECKING:
    from toychat.hub.checkpoint import Checkpoint
    from toychat.hub.remote import Published

Repo = Annotated[str, typer.Argument(help="A Hub id: owner/name.")]
Public = Annotated[
    bool, typer.Option("--public", help="Let anyone see a new repo, and with it the text that a model holds.")
]


def pull(
    repo: Repo,
    out: Annotated[Path | None, typer.Option(help="Also save the model in this folder.")] = None,
    revision: Annotated[str | None, typer.Option(help="A branch, tag or commit.")] = None,
    overwrite: Overwrite = False,
    as_json: Json = False,
) -> None:
    """Download a model from the Hugging Face Hub, so that it also works offline."""
    from toychat.hub import folders, remote

    checkpoint = remote.download(repo, revision)
    if out:
        folders.save(checkpoint, out, overwrite)
    task, files = checkpoint.config.task, list(checkpoint.contents())
    if as_json:
        show_json({"task": task, "out": out and str(out), "files": files})
    else:
        show("\n".join(files))
        say(f"Saved in {out}." if out else f"Downloaded. Try it: toychat {task} --model {repo}")


def push(
    model: Annotated[str, typer.Argument(help="A shipped name, a folder or a zip.")],
    repo: Repo,
    public: Public = False,
    as_json: Json = False,
) -> None:
    """Upload a model to the Hugging Face Hub."""
    from toychat.hub import remote

    _report(remote.upload(_working(model), repo, public), public, as_json)


@with_flags(Serving, without=["models", "log_unanswered", "host", "port", "browser"])
def deploy(
    repo: Repo,
    model: Models = None,
    hardware: Annotated[
        Literal["cpu-basic", "zero-a10g"],
        typer.Option(help="For a new Space. cpu-basic needs a paid plan; zero-a10g is the free ZeroGPU."),
    ] = "cpu-basic",
    public: Public = False,
    dry_run: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write the Space to this folder, and upload nothing.")
    ] = None,
    as_json: Json = False,
    **options: Any,
) -> None:
    """Host the page on a Hugging Face Space, or bring one up to date."""
    from toychat.hub import sources, space

    sources.check_id(repo)
    serving = Serving.parse(options)
    models: dict[str, Checkpoint] = {}
    for source in model or []:
        stem = re.sub(r"[^\w-]+", "-", Path(source).resolve().name.removesuffix(".zip")).strip("-") or "model"
        names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        models[next(name for name in names if name not in models)] = _working(source)
    files = space.stage(models, serving, hardware)
    if not dry_run:
        _report(space.upload(files, repo, hardware, public), public, as_json)
        return
    space.write(files, dry_run)
    if as_json:
        show_json({"out": str(dry_run), "files": list(files)})
    else:
        say(f"Wrote {len(files)} files to {dry_run} and uploaded nothing. Its app.py starts the page.")


def _working(source: str) -> "Checkpoint":
    """A model's files as they are, once it is clear that they load: a slip in an edit is caught here."""
    from toychat.hub.sources import find

    checkpoint = find(source)

    from toychat.tasks.catalogue import open_checkpoint

    open_checkpoint(checkpoint)
    return checkpoint


def _report(published: "Published", public: bool, as_json: bool) -> None:
    if as_json:
        show_json(published._asdict())
        return
    code = [name for name in published.files if name.startswith("toychat/")]
    listed = [name for name in published.files if name not in code]
    show("\n".join(listed + [f"toychat/ ({len(code)} files)"] * bool(code)))
    say(f"Uploaded to {published.url}, which is {'private' if published.private else 'public'}.")
    if published.private == public:
        say("It existed before, and keeps its visibility. Change that in its settings on the Hub.")
