"""The key is the column that says which choice is right, by its number, its letter or its text.

"2" beside the choices 1, 4 and 2 could be either. The rest of the column settles it, and then the headings.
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


class Marked:
    """One row's key and choices. `by_text` is the place of the choice that the key spells, if there is one."""

    __slots__ = ("_named", "by_text", "choices", "key", "number")

    def __init__(self, number: int, key: str, choices: list[str], named: Mapping[str, int]) -> None:
        self._named = named.get(key.casefold())
        self.number, self.key, self.choices = number, key, _without_labels(choices)
        self.by_text = _spelt_by(key, self.choices) if key else []

    def by_pointer(self, first: int = 1) -> list[int]:
        places = _places(self.key, first) if len(self.key) < 60 else ()
        if not places and self._named is not None:
            places = (self._named,)
        return list(places) if all(0 <= place < len(self.choices) and self.choices[place] for place in places) else []


class Convention(Struct, frozen=True):
    """How a key column is written. `prefer` decides a row that reads both ways, and is "correct" if nothing does."""

    prefer: Role
    first: int = 1

    def right(self, row: Marked) -> list[int] | Message:
        """The places of the right choices, or the reason why there are none."""
        if not row.key:
            return message("none_marked")
        text, pointer = row.by_text, row.by_pointer(self.first)
        if self.prefer == "answer" and row.key.isdigit() and any(choice[:1].isdigit() for choice in row.choices):
            pointer = []  # Among numbers, a number that is no choice is a slip.
        if text and pointer and text != pointer and self.prefer == "correct":
            return message("text_or_place", answer=row.key)
        places = (text or pointer) if self.prefer == "answer" else (pointer or text)
        if not places and all(part.strip() in row.choices for part in re.split("[,;|]", row.key) if part):
            return message("several_right")
        return places or message("not_a_choice", answer=row.key)


def convention(layout: Layout, column: int, rows: Sequence[Marked]) -> Convention:
    """Raises `AmbiguousColumns` rather than guess."""
    role = layout.roles[column]
    if role != "correct":
        return Convention(role, first=0 if role == "index" else 1)
    rows = [row for row in rows if row.key]
    first = _first_number(layout, column, rows)
    readings = [(row, row.by_text, row.by_pointer(first)) for row in rows]
    only_text = sum(bool(text and not pointer) for _, text, pointer in readings)
    only_pointer = sum(bool(pointer and not text) for _, text, pointer in readings)
    if only_text > 3 * only_pointer:
        return Convention("answer", first)
    says_position = any(_SAYS_POSITION.search(heading) for heading in _hints(layout, column))
    if only_pointer > 3 * only_text or (says_position and only_pointer >= only_text):
        return Convention("position", first)
    torn = next((row for row, text, pointer in readings if text and pointer and text != pointer), None)
    if torn and not only_text:
        raise layout.ambiguous(
            message("text_or_number", number=str(torn.number), answer=torn.key, column=column_name(column)),
            _with(layout.roles, column, "answer"),
        )
    return Convention("correct", first)


def choice_columns(layout: Layout) -> Sequence[int | None]:
    """In the order that a key counts them: "2" is the column headed "Answer 2", wherever that has been moved."""
    columns = layout.columns("choice")
    labelled = {choice_label("".join(layout.header[column : column + 1])): column for column in columns}
    labels = [label for label in labelled if label is not None]
    if len(labels) < max(2, len(columns)):
        return columns
    return [labelled.get(label) for label in range(min(1, *labels), max(labels) + 1)]


def named_places(layout: Layout, columns: Sequence[int | None]) -> dict[str, int]:
    """A key may name a choice by its heading, such as "Red" or "Б"."""
    headings = {place: layout.header[n] for place, n in enumerate(columns) if n is not None and n < len(layout.header)}
    return {heading.casefold(): place for place, heading in headings.items() if heading}


def _spelt_by(key: str, choices: list[str]) -> list[int]:
    if key in choices:
        return [choices.index(key)]
    if len(key) == 1 and min(map(len, filter(None, choices)), default=3) > 2:
        return []  # The usual key, which is spared the work below.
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
    """The key's own heading, and the time column that marks the templates of Kahoot, Blooket and Quizizz."""
    return [heading for n, heading in enumerate(layout.header) if n == column or heading.lower().startswith("time")]


def _first_number(layout: Layout, column: int, rows: Sequence[Marked]) -> int:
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
        _with(layout.roles, column, "index"),
    )


def _with(roles: Sequence[Role], column: int, role: Role) -> list[Role]:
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
