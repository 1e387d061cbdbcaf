"""Works out the labels of Word's automatic lists, which are not in a document's text."""

import re
from xml.etree.ElementTree import Element

from msgspec import Struct

from tiltshot.decks import limits
from tiltshot.decks.readers.documents.docx_styles import child, local_name, value_of, whole_number
from tiltshot.decks.readers.safe_xml import attributes, records

_LATIN, _CYRILLIC = "abcdefghijklmnopqrstuvwxyz", "абвгдежзиклмнопрстуфхцчшщэюя"
_ALPHABETS = {
    "lowerLetter": _LATIN,
    "upperLetter": _LATIN.upper(),
    "russianLower": _CYRILLIC,
    "russianUpper": _CYRILLIC.upper(),
}
_COUNTER = re.compile(r"%([1-9])")
_LEVELS = 9
_LONGEST_LABEL = 40


class _Level(Struct, frozen=True):
    format: str
    text: str
    start: int
    indent: int
    style: str


class _List(Struct):
    """Lists with the same definition share their counters. `restarts` applies when the list is first used."""

    definition: str
    levels: dict[int, _Level]
    restarts: dict[int, int]


class Numbering:
    def __init__(self, xml: bytes) -> None:
        self._definitions: dict[str, dict[int, _Level]] = {}
        self._lists: dict[str, _List] = {}
        self._counts: dict[str, dict[int, int]] = {}
        self._by_style: dict[str, str] = {}
        self._links: dict[str, str] = {}
        for element in records(xml, "abstractNum", "num"):
            if local_name(element.tag) == "abstractNum":
                id = attributes(element).get("abstractNumId", "")
                self._definitions[id] = _levels(element)
                self._by_style[value_of(child(element, "styleLink"))] = id
                if link := value_of(child(element, "numStyleLink")):
                    self._links[id] = link
            else:
                self._lists[attributes(element).get("numId", "")] = _list(element)
            limits.at_most(limits.ROWS, len(self._definitions) + len(self._lists), "too_many_items")

    def next_label(self, list_id: str, depth: int, style: str) -> tuple[str, int]:
        """Counts one more paragraph of a list, and returns its label and its indent in twips."""
        if not (listed := self._lists.get(list_id)):
            return "", 0
        definition = listed.definition
        if definition in self._links:
            definition = self._by_style.get(self._links[definition], definition)
        levels = self._definitions.get(definition, {})
        levels = levels | listed.levels if listed.levels else levels
        if style and not depth:
            depth = next((n for n, level in levels.items() if level.style == style), 0)
        if not (level := levels.get(depth)):
            return "", 0
        counts = self._counts.setdefault(definition, {})
        counts[depth] = listed.restarts.pop(depth, counts.get(depth, level.start - 1) + 1)
        for deeper in [n for n in counts if n > depth]:
            del counts[deeper]
        if level.format in ("bullet", "none"):
            return "•" if level.format == "bullet" else "", level.indent
        # Of a label such as "2.1.", only the last count tells one item from the next.
        before, *_, after = (
            _COUNTER.split(level.text) if "%" in level.text and _COUNTER.search(level.text) else ("", "")
        )
        alphabet = _ALPHABETS.get(level.format)
        count = alphabet[(counts[depth] - 1) % len(alphabet)] if alphabet else counts[depth]
        return f"{before}{count}{after.strip() or '.'}", level.indent


def _levels(element: Element) -> dict[int, _Level]:
    levels = {}
    for level in element.iter():
        if local_name(level.tag) == "lvl" and (depth := whole_number(attributes(level).get("ilvl", ""), 0)) < _LEVELS:
            margins = child(child(level, "pPr"), "ind")
            given = {} if margins is None else attributes(margins)
            levels[depth] = _Level(
                value_of(child(level, "numFmt")),
                value_of(child(level, "lvlText"))[:_LONGEST_LABEL],
                whole_number(value_of(child(level, "start")), 1),
                whole_number(given.get("left") or given.get("start", ""), 720 * (depth + 1)),
                value_of(child(level, "pStyle")),
            )
    return levels


def _list(element: Element) -> _List:
    restarts = {
        whole_number(attributes(override).get("ilvl", ""), 0): whole_number(value_of(start), 1)
        for override in element
        if (start := child(override, "startOverride")) is not None
    }
    return _List(value_of(child(element, "abstractNumId")), _levels(element), restarts)
