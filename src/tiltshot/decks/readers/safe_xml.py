"""Parses XML one record at a time. It refuses entities, and limits both depth and memory."""

from collections.abc import Iterable, Iterator
from io import BytesIO, StringIO
from itertools import chain
from typing import Any
from xml.etree.ElementTree import Element, ParseError, XMLPullParser

from defusedxml import DefusedXmlException, ElementTree

from tiltshot.decks import limits
from tiltshot.decks.errors import Unreadable
from tiltshot.decks.messages import message

_ELEMENTS_IN_A_RECORD = 100_000
_BEFORE_THE_ROOT = 64 * 1024
_CHUNK = 4 * 1024


def records(document: bytes | str, *names: str, opening: str = "") -> Iterator[Element]:
    """Yields each complete element that has one of these names, in any namespace.

    An element named `opening` is also yielded, as soon as it starts and so without its children.
    """
    try:
        # Entities are declared before the root, so the slow defused parser need read no further than that.
        next(ElementTree.iterparse(_file(document[:_BEFORE_THE_ROOT]), events=("start",)))
        yield from _records(document, names, opening)
    except DefusedXmlException:
        raise Unreadable(message("xml_entities")) from None
    except (ParseError, LookupError, ValueError) as error:
        if isinstance(error, Unreadable):
            raise
        raise Unreadable(message("damaged_xml", detail=str(error))) from None


def name_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def attributes(element: Element) -> dict[str, str]:
    """Returns an element's attributes, with the namespaces removed from their names."""
    return {name.rpartition("}")[2]: value for name, value in element.items()}


def _file(document: bytes | str) -> BytesIO | StringIO:
    return BytesIO(document) if isinstance(document, bytes) else StringIO(document)


def _events(document: bytes | str) -> Iterator[Iterable[Any]]:
    parser: XMLPullParser[Element] = XMLPullParser(("start", "end"))
    at, size = 0, _CHUNK
    while at < len(document):
        parser.feed(document[at : at + size])
        events = list(parser.read_events())
        # Expat scans an unfinished tag again with each chunk, so fixed chunks would make a huge tag quadratic.
        at, size = at + size, _CHUNK if events else min(2 * size, 1024 * _CHUNK)
        yield events
    parser.close()
    yield parser.read_events()


def _records(document: bytes | str, names: tuple[str, ...], opening: str) -> Iterator[Element]:
    ancestors: list[Element] = []
    record: Element | None = None
    depth = size = 0
    for event, element in chain.from_iterable(_events(document)):
        if event == "start":
            depth += 1
            size += 1
            if depth > limits.NESTING or size > _ELEMENTS_IN_A_RECORD:
                limits.check_nesting(depth)
                limits.at_most(_ELEMENTS_IN_A_RECORD, size, "too_many_tags_in_one")
            if record is None:
                size = 0
                name = name_of(element)
                if name in names:
                    record = element
                    continue
                ancestors.append(element)
                if name == opening:
                    yield element
            continue
        depth -= 1
        if record is None:
            ancestors.pop()
        elif element is record:
            record = None
            yield element
        else:
            continue
        if ancestors:
            del ancestors[-1][:]
