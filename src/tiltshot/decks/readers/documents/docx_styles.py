"""A Word document's styles: how text looks, and whether a paragraph is a heading, code or part of a list."""

import re
from functools import lru_cache
from xml.etree.ElementTree import Element

from msgspec import Struct

from tiltshot.decks import limits
from tiltshot.decks.readers.safe_xml import attributes, records

Looks = dict[str, str]
"""Maps a property of text to its style in a `Span`, or to "" where the property is switched off."""
_SWITCHES = {"b": "bold", "i": "italic", "u": "underline", "highlight": "highlight", "vanish": "hidden"}
_OFF = frozenset(["0", "false", "off", "none"])
_HEADING = re.compile(r"title|heading (\d)")
_STYLES = 10_000


class Style(Struct, frozen=True):
    id: str = ""
    looks: Looks = {}
    list_id: str = ""
    level: int = 0
    heading: int = 0
    is_code: bool = False
    is_quote: bool = False


class Styles:
    def __init__(self, xml: bytes) -> None:
        self._elements: dict[str, Element] = {}
        self._styles = {"": Style()}
        for element in records(xml, "style"):
            self._elements[attributes(element).get("styleId", "")] = element
            limits.at_most(_STYLES, len(self._elements), "too_many_items")

    def named(self, id: str, depth: int = 0) -> Style:
        if id in self._styles:
            return self._styles[id]
        if id not in self._elements or depth > limits.NESTING:
            return self._styles[""]
        element = self._elements[id]
        base = self.named(value_of(child(element, "basedOn")), depth + 1)
        name, listed = value_of(child(element, "name")).lower(), child(child(element, "pPr"), "numPr")
        heading = _HEADING.fullmatch(name)
        self._styles[id] = Style(
            id,
            base.looks | looks_in(child(element, "rPr")),
            value_of(child(listed, "numId")) or base.list_id,
            whole_number(value_of(child(listed, "ilvl")), base.level),
            1 + int(heading[1] or 0) if heading else base.heading,
            "code" in name or "preformatted" in name,
            "quote" in name,
        )
        return self._styles[id]


def looks_in(properties: Element | None) -> Looks:
    looks: Looks = {}
    for element in () if properties is None else properties:
        name = local_name(element.tag)
        if name in _SWITCHES:
            looks[name] = "" if value_of(element) in _OFF else _SWITCHES[name]
        elif name == "color":
            looks[name] = f"#{value_of(element).lower()}" if _is_colourful(value_of(element)) else ""
        elif name == "shd":
            looks[name] = "highlight" if _is_colourful(attributes(element).get("fill", "")) else ""
        elif name in ("vertAlign", "rStyle"):
            looks[name] = value_of(element)
    return looks


@lru_cache(maxsize=256)
def _is_colourful(colour: str) -> bool:
    """Text that was pasted from a web page comes in many near-blacks, on near-whites, and those mark nothing."""
    channels = bytes.fromhex(colour) if re.fullmatch(r"[\da-fA-F]{6}", colour) else b"\0"
    return max(channels) - min(channels) > 24


@lru_cache(maxsize=1024)
def local_name(tag: str) -> str:
    return tag.rpartition("}")[2]


def child(element: Element | None, name: str) -> Element | None:
    for inner in () if element is None else element:
        if local_name(inner.tag) == name:
            return inner
    return None


def value_of(element: Element | None) -> str:
    for name, value in () if element is None else element.items():
        if local_name(name) == "val":
            return value
    return ""


def whole_number(text: str, otherwise: int) -> int:
    return int(text) if text.isdecimal() and len(text) < 7 else otherwise
