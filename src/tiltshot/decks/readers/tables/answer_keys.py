"""Reads an answer key: the column that says which choice is right, by its number, its letter or its text.

A key of "2" beside the choices 1, 4 and 2 could mean the second choice or the third. The rest of the column decides,
and failing that the headings. A "place" is the index of a choice within its row.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from msgspec import Struct

from tiltshot.decks.messages import Message, message
from tiltshot.decks.readers.tables.headings import choice_label, words_of
from tiltshot.decks.readers.tables.roles import Role
from tiltshot.decks.readers.tables.table import Layout, column_name

_WORD = r"(?:option|opt|choice|answer|ans|opci[oó]n|respuesta|r[ée]ponse|choix|antwort):?[ _]?"
_POINTER = re.compile(rf"(?:{_WORD})?[(#]?(\d{{1,2}}|[a-l])(?:\.0+|[.):])?")
_BETWEEN = re.compile(r"\s*(?:[,;/|&+]|\band\b|(?<=\d)\.(?=[1-9]))\s*|(?<=\b\w)\s+(?=\w\b)")
_LABELLED = re.compile(r"\(?([a-lA-L])[.):]\s*(\S.*)", re.S)
_LABELLED_KEY = re.compile(r"\(?([a-lA-L\d])(?:[.):](?!\d)| [-–])\s*(\S.*)", re.S)
_SAYS_POSITION = re.compile(r"answer #|at least one|time limit|time in seconds|number|letter|option$", re.I)


class KeyedRow:
    """One row's key and choices. `by_text` holds the place of the choice whose text is the key, if there is one."""

    __slots__ = ("_named", "by_text", "choices", "key", "number")

    def __init__(self, number: int, key: str, choices: list[str], named: Mapping[str, int]) -> None:
        self._named = named.get(key.casefold())
        self.number, self.key, self.choices = number, key, _without_labels(choices)
        self.by_text = _spelt_by(key, self.choices) if key else []

    def by_position(self, first: int = 1) -> list[int]:
        """Returns the places that the key names as numbers, letters or a heading. Numbers count from `first`."""
        places = _places(self.key, first) if len(self.key) < 60 else ()
        if not places and self._named is not None:
            places = (self._named,)
        return list(places) if all(0 <= place < len(self.choices) and self.choices[place] for place in places) else []


class KeyStyle(Struct, frozen=True):
    """How a key column is written.

    `prefer` decides a key that matches one choice by text and another by position. It is "answer" to prefer the text,
    "position" or "index" to prefer the position, and "correct" to skip such a row.
    """

    prefer: Role
    first: int = 1

    def right(self, row: KeyedRow) -> list[int] | Message:
        """Returns the places of the right choices, or the reason why there are none."""
        if not row.key:
            return message("none_marked")
        text, pointer = row.by_text, row.by_position(self.first)
        if self.prefer == "answer" and row.key.isdigit() and any(choice[:1].isdigit() for choice in row.choices):
            # When the choices are numbers, a key that matches none of them is a mistake and not a position.
            pointer = []
        if text and pointer and text != pointer and self.prefer == "correct":
            return message("text_or_place", answer=row.key)
        places = (text or pointer) if self.prefer == "answer" else (pointer or text)
        if not places and all(part.strip() in row.choices for part in re.split("[,;|]", row.key) if part):
            return message("several_right")
        return places or message("not_a_choice", answer=row.key)


def detect_key_style(layout: Layout, column: int, rows: Sequence[KeyedRow]) -> KeyStyle:
    """Works out how a key column is written, or raises `AmbiguousColumns` if its rows and headings do not show it."""
    role = layout.roles[column]
    if role != "correct":
        return KeyStyle(role, first=0 if role == "index" else 1)
    rows = [row for row in rows if row.key]
    first = _counts_from(layout, column, rows)
    matches = [(row, row.by_text, row.by_position(first)) for row in rows]
    only_text = sum(bool(text and not pointer) for _, text, pointer in matches)
    only_pointer = sum(bool(pointer and not text) for _, text, pointer in matches)
    if only_text > 3 * only_pointer:
        return KeyStyle("answer", first)
    says_position = any(_SAYS_POSITION.search(heading) for heading in _hints(layout, column))
    if only_pointer > 3 * only_text or (says_position and only_pointer >= only_text):
        return KeyStyle("position", first)
    conflicting = next((row for row, text, pointer in matches if text and pointer and text != pointer), None)
    if conflicting and not only_text:
        raise layout.ambiguous(
            message(
                "text_or_number", number=str(conflicting.number), answer=conflicting.key, column=column_name(column)
            ),
            _with_role(layout.roles, column, "answer"),
        )
    return KeyStyle("correct", first)


def choice_columns(layout: Layout) -> Sequence[int | None]:
    """Returns the columns of choices in the order that a key counts them.

    A key of "2" means the column headed "Answer 2", wherever that column has been moved.
    """
    columns = layout.columns("choice")
    labelled = {choice_label("".join(layout.header[column : column + 1])): column for column in columns}
    labels = [label for label in labelled if label is not None]
    if len(labels) < max(2, len(columns)):
        return columns
    return [labelled.get(label) for label in range(min(1, *labels), max(labels) + 1)]


def named_places(layout: Layout, columns: Sequence[int | None]) -> dict[str, int]:
    """Maps each choice's heading to its place, because a key may be a heading such as "Red" or "Б"."""
    headings = {place: layout.header[n] for place, n in enumerate(columns) if n is not None and n < len(layout.header)}
    return {heading.casefold(): place for place, heading in headings.items() if heading}


def _spelt_by(key: str, choices: list[str]) -> list[int]:
    """Returns the place of the first choice whose text is the key, ignoring case, spacing and a label such as "B)"."""
    if key in choices:
        return [choices.index(key)]
    if len(key) == 1 and min(map(len, filter(None, choices)), default=3) > 2:
        return []  # Most keys are one letter or digit beside longer choices, and need no closer comparison.
    labelled = _LABELLED_KEY.fullmatch(key)
    spellings = {_folded(key), _folded(labelled[2] if labelled else key)}
    return [place for place, choice in enumerate(choices) if choice and _folded(choice) in spellings][:1]


def _without_labels(choices: list[str]) -> list[str]:
    """Turns "A) Paris", "B) Rome" into "Paris", "Rome", since choices are shuffled."""
    if not choices or not _LABELLED.fullmatch(choices[0]):
        return choices
    labelled = [_LABELLED.fullmatch(choice) for choice in choices]
    for place, (choice, match) in enumerate(zip(choices, labelled, strict=True)):
        if choice and not (match and ord(match[1].lower()) - ord("a") == place):
            return choices
    return [match[2] if match else "" for match in labelled]


def _hints(layout: Layout, column: int) -> list[str]:
    """Returns the key's heading and any time column's, which marks the templates of Kahoot, Blooket and Quizizz."""
    return [heading for n, heading in enumerate(layout.header) if n == column or heading.lower().startswith("time")]


def _counts_from(layout: Layout, column: int, rows: Sequence[KeyedRow]) -> int:
    """Returns the number that the key gives the first choice, 0 or 1, or raises `AmbiguousColumns`."""
    numbers = Counter(row.key for row in rows if row.key.isdigit() and not row.by_text)
    last = numbers[str(max((len(row.choices) for row in rows), default=0))]
    hints = _hints(layout, column)
    says_index = any(re.search(r"\b(index|idx)\b", words_of(heading)) for heading in hints)
    if len(hints) > 1 or last > numbers["0"] or not (numbers["0"] or (says_index and numbers)):
        return 1
    if not last and numbers["0"] * 8 >= numbers.total() and (says_index or numbers["0"] > 1):
        return 0
    if last == numbers["0"] == 1:
        return 1
    raise layout.ambiguous(
        message("from_0_or_1", column=column_name(column)),
        _with_role(layout.roles, column, "index"),
    )


def _with_role(roles: Sequence[Role], column: int, role: Role) -> list[Role]:
    return [*roles[:column], role, *roles[column + 1 :]]


@lru_cache(maxsize=1024)
def _places(key: str, first: int) -> tuple[int, ...]:
    pointers = [_POINTER.fullmatch(part) for part in _BETWEEN.split(key.lower().strip("[] ")) if part]
    labels = [pointer[1] for pointer in pointers if pointer]
    if len(labels) < len(pointers):
        return ()
    return tuple(int(label) - first if label.isdigit() else ord(label) - ord("a") for label in labels)


def _folded(text: str) -> str:
    return " ".join(text.casefold().split()).removesuffix(".")
