"""Flags made from the option classes, so that no option is declared twice."""

import inspect
from collections.abc import Callable, Collection, Iterator
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

import typer

from toychat.options import Options

F = TypeVar("F", bound=Callable[..., None])

Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Source = Annotated[str | None, typer.Option("--model", help="A shipped name, a folder, a zip or a Hub id.")]


def with_flags(*kinds: type[Options], without: Collection[str] = ()) -> Callable[[F], F]:
    """Give a command's `**options` a flag for each field. One that is left out arrives as None."""

    def decorate(command: F) -> F:
        signature = inspect.signature(command)
        parameters = {name: value for name, value in signature.parameters.items() if name != "options"}
        for kind in kinds:
            for name, field in kind.model_fields.items():
                if name not in parameters and name not in without:
                    parameters[name] = _parameter(name, field.annotation, field.description)
        command.__signature__ = signature.replace(parameters=list(parameters.values()))  # type: ignore[attr-defined]
        command.__annotations__ = {name: value.annotation for name, value in parameters.items()}
        return command

    return decorate


def _parameter(name: str, annotation: Any, description: str | None) -> inspect.Parameter:
    kind, metavar = next(_members(annotation)), None
    if get_origin(kind) is Literal:  # the option class checks the value, and words the error
        kind, metavar = str, "|".join(get_args(kind))
    flags = [f"-{name}", f"--{name}"] if len(name) == 1 else []
    option = typer.Option(*flags, help=description, metavar=metavar, show_default=False)
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[kind | None, option]
    )


def _members(annotation: Any) -> Iterator[Any]:
    members = get_args(annotation) if type(None) in get_args(annotation) else [annotation]
    return (member for member in members if member is not type(None))
