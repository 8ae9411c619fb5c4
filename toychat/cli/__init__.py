"""The `toychat` command. Each command imports PyTorch only when it runs, so `--help` is instant."""

import io
import os
import sys
from collections.abc import Callable

import typer

from toychat.cli import serve, share, train, use
from toychat.cli.output import say
from toychat.messages import ToychatError

app = typer.Typer(
    help="Four classic neural text models to try, look inside and train on your own file.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

COMMANDS: dict[str, Callable[..., None]] = {
    "app": serve.serve,
    "chat": use.chat,
    "translate": use.translate,
    "nextword": use.nextword,
    "novel": use.novel,
    "list": use.list_models,
    "train": train.train,
    "eval": train.evaluate,
    "recipe": train.recipe,
    "pull": share.pull,
    "push": share.push,
    "deploy": share.deploy,
}
for name, command in COMMANDS.items():
    app.command(name)(command)


def main() -> None:
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")  # its retries would bury the one line that matters
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a pipe on Windows would otherwise choke on Chinese
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(prog_name="toychat")
    except ToychatError as error:
        say(f"toychat: {error}")
        sys.exit(2)
