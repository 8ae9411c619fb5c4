"""From the bytes of an XML file to a tree of elements that know their line."""

from __future__ import annotations

import re
from dataclasses import dataclass
from xml.sax import ContentHandler, SAXParseException
from xml.sax.xmlreader import AttributesImpl

from defusedxml import DefusedXmlException
from defusedxml.expatreader import DefusedExpatParser

from toychat.data.reading import decode
from toychat.data.reading.limits import MAX_NESTING
from toychat.messages import ToychatError

# Neither is needed once the text is decoded. A DOCTYPE with definitions stays, to be refused.
_HEADERS = re.compile(r"<\?xml\s[^<>]*>|<!DOCTYPE\s[^<>\[]*>")


@dataclass(slots=True)
class Element:
    tag: str
    attributes: dict[str, str]
    line: int
    children: list[Element | str]

    def elements(self, tag: str | None = None) -> list[Element]:
        """The child elements, or those with this tag."""
        return [child for child in self.children if isinstance(child, Element) and tag in (None, child.tag)]


def parse(data: bytes, file: str) -> Element:
    """The root element. Tags and attribute names are in lower case, without a namespace."""
    text = _HEADERS.sub(lambda header: "\n" * header[0].count("\n"), decode(data, file, None), count=2)
    parser = DefusedExpatParser(forbid_dtd=True)
    builder = _TreeBuilder(parser, file)
    parser.setContentHandler(builder)
    try:
        parser.feed(text)
        parser.close()
    except SAXParseException as error:
        raise ToychatError(
            "{file}, line {line}: this is not well-formed XML ({cause}). "
            "Close every tag, and write & as &amp; and < as &lt; in text.",
            file=file,
            line=error.getLineNumber(),
            cause=error.getMessage(),
        ) from None
    except DefusedXmlException:
        raise ToychatError(
            "{file}, line {line}: XML entities can grow without limit and are not read. Remove the DOCTYPE.",
            file=file,
            line=parser.getLineNumber(),
        ) from None
    return builder.open[0].elements()[0]


class _TreeBuilder(ContentHandler):
    def __init__(self, parser: DefusedExpatParser, file: str) -> None:
        super().__init__()
        self.parser, self.file = parser, file
        self.open = [Element("document", {}, 0, [])]
        self.text: list[str] = []  # the parser hands over text a line at a time

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        line = self.parser.getLineNumber() or 0
        if len(self.open) > MAX_NESTING:
            raise ToychatError(
                "{file}, line {line}: tags are nested more than {limit} deep. Flatten them.",
                file=self.file,
                line=line,
                limit=MAX_NESTING,
            )
        self._end_text()
        element = Element(_plain(name), {_plain(key): value for key, value in attrs.items()}, line, [])
        self.open[-1].children.append(element)
        self.open.append(element)

    def endElement(self, name: str) -> None:
        self._end_text()
        self.open.pop()

    def characters(self, content: str) -> None:
        self.text.append(content)

    def _end_text(self) -> None:
        if self.text:
            self.open[-1].children.append("".join(self.text))
            self.text.clear()


def _plain(name: str) -> str:
    return name.rpartition(":")[2].lower()
