"""Reads one row's answer key: the cell that says which choice is right, by its number, its letter or its text.

A "place" is the index of a choice within its row.
"""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from tiltshot.decks import limits
from tiltshot.decks.columns import Role
from tiltshot.decks.readers.tables.headings import choice_label
from tiltshot.decks.readers.tables.table import Layout, Row

_WORD = r"(?:option|opt|choice|answer|ans|opci[oó]n|respuesta|r[ée]ponse|choix|antwort):?[ _]?"
_POINTER = re.compile(rf"(?:{_WORD})?[(#]?([0-9]{{1,2}}|[a-l])(?:\.0+|[.):])?")
_BETWEEN = re.compile(r"\s*(?:[,;/|&+]|\band\b|(?<=\d)\.(?=[1-9]))\s*|(?<=\b\w)\s+(?=\w\b)")
_LABELLED = re.compile(r"\(?([a-lA-L]|[1-9](?=\))) ?(?:[.):、]|->)\s*(\S.*)", re.S)
_LABELLED_KEY = re.compile(r"\(?([a-lA-L\d])(?:[.):](?!\d)| [-–])\s*(\S.*)", re.S)
_QUOTED_ITEM = re.compile(r"""\s*+(?:"([^"]*+)"|'([^']*+)')\s*+[,\]]""")
_BETWEEN_CHOICES = {",": re.compile(r"(?<!\d),|,(?!\d{3}\b)"), "$": re.compile(r"(?<=[^\W\d])\$(?=\w)")}
"""These two separators also stand within numbers and prices."""


class KeyedRow:
    """One row's key and choices. `by_text` holds the place of the choice whose text is the key, if there is one."""

    __slots__ = ("_named", "by_text", "choices", "key", "row")

    def __init__(self, row: Row, key: str, choices: list[str], named: Mapping[str, int]) -> None:
        self._named = named.get(key.casefold())
        self.row, self.key, self.choices = row, key, without_labels(choices)
        self.by_text = _spelt_by(key, self.choices) if key else ()

    def by_position(self, first: int = 1) -> tuple[int, ...]:
        """Returns the places that the key names as numbers, letters or a heading. Numbers count from `first`."""
        places = pointed_places(self.key, first)
        if not places and self._named is not None:
            places = (self._named,)
        return places if all(0 <= place < len(self.choices) and self.choices[place] for place in places) else ()

    def right(self, role: Role) -> tuple[int, ...]:
        """Returns the right choices' places for a key column with this role, or else in another style."""
        if role != "answer":
            return self.by_position(0 if role == "index" else 1) or self.by_text
        # When the choices are numbers, a number that matches none of them is a mistake and not a position.
        if self.by_text or (self.key.isdigit() and any(choice[:1].isdigit() for choice in self.choices)):
            return self.by_text
        return self.by_position()


def keyed_rows(layout: Layout, key: int, rows: Sequence[Row]) -> list[KeyedRow]:
    columns = choice_columns(layout)
    # A key may be a choice's heading, such as "Red" or "Б".
    named = {
        layout.heading(n).casefold(): place for place, n in enumerate(columns) if n is not None and layout.heading(n)
    }
    choices_of = choice_reader(columns, rows)[0]
    return [KeyedRow(row, row.at(key), choices_of(row), named) for row in rows]


def choice_columns(layout: Layout) -> Sequence[int | None]:
    """Returns the columns of choices in the order that a key counts them.

    A key of "2" means the column headed "Answer 2", wherever that column has been moved.
    """
    columns = layout.columns("choice")
    labelled = {choice_label(layout.heading(column)): column for column in columns}
    labels = [label for label in labelled if label is not None]
    if len(labels) < max(2, len(columns)):
        return columns
    return [labelled.get(label) for label in range(min(1, *labels), max(labels) + 1)]


def choice_reader(columns: Sequence[int | None], rows: Sequence[Row]) -> tuple[Callable[[Row], list[str]], str]:
    """Returns a function that gives a row's choices, and the separator at which it splits a cell, if it does.

    A single column may hold all the choices, as "a|b|c" or as "['a', 'b', 'c']". It is split only if all its cells
    can be.
    """
    cells = [cell for row in rows if (cell := row.at(columns[0]))] if len(columns) == 1 else []
    if cells and all(cell.startswith("[") and cell.endswith("]") and _QUOTED_ITEM.match(cell, 1) for cell in cells):
        return lambda row: [double or single for double, single in _QUOTED_ITEM.findall(row.at(columns[0]), 1)], ","
    for separator in ("\n", "||", "|", ";", "$", ", ", ",") if cells else ():
        between = _BETWEEN_CHOICES.get(separator) or re.compile(re.escape(separator))
        if all(between.search(cell, 1) for cell in cells):
            return _splitter(columns[0], between), separator.replace("\n", "↵").strip()
    return lambda row: [row.at(column) for column in columns], ""


def _splitter(column: int | None, between: re.Pattern[str]) -> Callable[[Row], list[str]]:
    return lambda row: [choice.strip() for choice in between.split(row.at(column), limits.COLUMNS)]


def without_labels(choices: list[str]) -> list[str]:
    """Turns "A) Paris", "B) Rome" into "Paris", "Rome", since choices are shuffled."""
    if len(choices) < 2 or not _LABELLED.fullmatch(choices[0]):
        return choices
    labelled = [_LABELLED.fullmatch(choice) for choice in choices]
    for place, (choice, match) in enumerate(zip(choices, labelled, strict=True)):
        if choice and not (match and pointed_places(match[1]) == (place,)):
            return choices
    return [match[2] if match else "" for match in labelled]


def pointed_places(key: str, first: int = 1) -> tuple[int, ...]:
    """Returns the places that a key such as "2", "b)" or "1, 3" names, whether or not a row has so many choices."""
    return _pointed_places(key, first) if len(key) < 60 else ()


@lru_cache(maxsize=1024)
def _pointed_places(key: str, first: int) -> tuple[int, ...]:
    parts = _BETWEEN.split(unicodedata.normalize("NFKC", key).lower().strip("[] "))
    pointers = [_POINTER.fullmatch(part) for part in parts if part]
    labels = [pointer[1] for pointer in pointers if pointer]
    if len(labels) < len(pointers):
        return ()
    return tuple(int(label) - first if label.isdigit() else ord(label) - ord("a") for label in labels)


def _spelt_by(key: str, choices: list[str]) -> tuple[int, ...]:
    """Returns the place of the choice whose text is the key.

    Case, spacing and a label such as "B)" are ignored, but only if that leaves no doubt which choice is meant.
    """
    if key in choices:
        return (choices.index(key),)
    if len(key) == 1 and min(map(len, filter(None, choices)), default=3) > 2:
        return ()  # Most keys are one letter or digit beside longer choices, and need no closer comparison.
    labelled = _LABELLED_KEY.fullmatch(key)
    if labelled and labelled[2] in choices:
        return (choices.index(labelled[2]),)
    spellings = {_folded(key), _folded(labelled[2] if labelled else key)}
    matches = {choice: place for place, choice in enumerate(choices) if choice and _folded(choice) in spellings}
    return tuple(matches.values()) if len(matches) == 1 else ()


def _folded(text: str) -> str:
    return " ".join(text.casefold().split()).removesuffix(".")
