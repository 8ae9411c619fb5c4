"""Sentences meant for users, and the one error type for their mistakes."""

from __future__ import annotations


class Message(str):
    """An English sentence that remembers its template, so that the page can say it in another language."""

    template: str
    values: dict[str, object]

    def __new__(cls, template: str, /, **values: object) -> Message:
        message = super().__new__(cls, template.format(**values))
        message.template, message.values = template, values
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, object]]:
        return (self.template,), self.values


class ToychatError(Exception):
    """A mistake that the user can mend. The command line prints it and exits 2; the page shows it."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.message = template if isinstance(template, Message) else Message(template, **values)
        super().__init__(self.message)
