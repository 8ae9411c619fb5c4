"""HTML in which text stays text: whatever `tag` did not make is escaped."""

from collections.abc import Iterable
from html import escape


class Html(str):
    pass


Content = str | Iterable["Content"] | None


def join(*parts: Content) -> Html:
    def write(part: Content) -> str:
        if isinstance(part, str):
            return part if isinstance(part, Html) else escape(part)
        return "".join(map(write, part or ()))

    return Html(write(parts))


def tag(name: str, *children: Content, **attributes: object) -> Html:
    """`tag("p.note", text, aria_label=...)`: classes follow the name, and None omits an attribute."""
    name, *classes = name.split(".")
    written = "".join(
        f' {key.replace("_", "-")}="{escape(str(value))}"'
        for key, value in {"class": " ".join(filter(None, classes)) or None, **attributes}.items()
        if value is not None
    )
    return Html(f"<{name}{written}>{join(children)}</{name}>")


def section(title: str, explanation: str, *content: Content) -> Html:
    return tag("section", tag("h3", title), tag("p.muted", explanation) if explanation else None, content)


def table(head: Iterable[Content], rows: Iterable[Iterable[Content]]) -> Html:
    top = tag("thead", tag("tr", (tag("th", cell, scope="col") for cell in head)))
    body = tag("tbody", (tag("tr", (tag("td", cell) for cell in row)) for row in rows))
    return tag("div.scroll", tag("table.data", top, body), tabindex=0)


def chip(text: Content, value: object, kind: str = "chip", **attributes: object) -> Html:
    """A button, whose value reaches the `click` handlers of the `view` that shows it."""
    return tag(f"button.{kind}", text, type="button", data_value=value, **attributes)
