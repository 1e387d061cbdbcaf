"""Rewrites JSON's own ways of giving the right choice, which are flags and ids, as the letters that a table uses.

Nothing here chooses between two readings. A key that could be read in another way stays beside its letters, and the
table's reader asks the host if the two columns disagree.
"""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from tiltshot.decks.readers.json_quizzes import names
from tiltshot.decks.readers.json_quizzes.choices import LABEL, Choices, Part
from tiltshot.decks.readers.json_quizzes.json_values import Fields, cell_of, items_of, list_of, text_of
from tiltshot.decks.readers.tables.answer_keys import pointed_places
from tiltshot.decks.readers.tables.table import column_name

_HEADING = "Correct letter"
_FLAGS = {"true": True, "1": True, "false": False, "0": False}


class LetterColumn(Struct, frozen=True):
    heading: str
    cells: list[str]
    replaces: str | None = None
    """The field that it stands in for, if that field can be read in no other way."""


def letter_columns(choices: Choices, fields: Fields) -> Iterator[LetterColumn]:
    """`fields` are all but the one that holds the choices."""
    named_keys = list(filter(names.is_key, fields))
    for name in named_keys:
        if letters := _from_flags_beside(choices, fields[name]):
            yield LetterColumn(_HEADING, letters, name)
        else:
            yield from _from_ids(choices, name, fields[name], _HEADING)
    if choices.flags and uses_flags(choices, fields):
        yield LetterColumn(_HEADING, list(map(_letters, choices.flags.are_right)))
    elif not named_keys:
        # These keep their names, so the table's reader still has to decide that one is the key, and says so.
        for name in filter(names.may_be_key, fields):
            yield from _from_ids(choices, name, fields[name], name)


def uses_flags(choices: Choices, fields: Fields) -> bool:
    """Flags with an unknown name give way to a field that is named as the key."""
    return choices.flags is not None and (choices.flags.is_named_as_such or not any(map(names.is_key, fields)))


def _letters(are_right: Iterable[bool]) -> str:
    return ", ".join(column_name(place) for place, is_right in enumerate(are_right) if is_right)


def _from_flags_beside(choices: Choices, keys: Sequence[object]) -> list[str]:
    """Reads keys such as [false, true, false], which have a flag for each choice."""
    could_be_places = all(isinstance(key, list) and key in (["0", "1"], ["1", "0"]) for key in keys)
    if could_be_places:
        return []
    letters = []
    for key, texts, labels in zip(keys, choices.texts, choices.other_parts.get(LABEL, choices.texts), strict=True):
        flags = list(map(text_of, items_of(key)))
        if len(flags) != len(texts) or not all(flag in _FLAGS for flag in flags):
            return []
        is_in_another_order = isinstance(key, dict) and not all(map(str.startswith, key, labels))
        if is_in_another_order:
            return []
        letters.append(_letters(_FLAGS[flag] for flag in flags))
    return letters


def _from_ids(choices: Choices, name: str, keys: Sequence[object], heading: str) -> Iterator[LetterColumn]:
    """Yields a column for each different reading in which the keys are some part of a choice, such as its id."""
    if not choices.other_parts:
        return
    wanted = [{cell_of(item).casefold() for item in list_of(key)} - {""} for key in keys]
    readings: list[list[str]] = []
    for part in choices.other_parts.values():
        letters = _named_by(part, wanted)
        if any(letters) and letters not in readings:
            readings.append(letters)
    for letters in readings:
        fits = all(letter or not texts for letter, texts in zip(letters, choices.texts, strict=True))
        is_settled = fits and (names.is_id(name) or not _could_be_other_than_ids(choices, wanted))
        if is_settled or not _only_counts(letters, keys):
            cells = list(map(_cell, letters, keys, choices.texts))
            yield LetterColumn(heading if len(readings) == 1 else name, cells, name if is_settled else None)


def _named_by(part: Part, wanted: list[set[str]]) -> list[str]:
    return [_letters(cell.casefold() in key for cell in row) for row, key in zip(part, wanted, strict=True)]


def _could_be_other_than_ids(choices: Choices, wanted: list[set[str]]) -> bool:
    """Whether the keys could as well be the choices' texts, or their places in a list."""
    has_numbers = any(key.isdigit() for keys in wanted for key in keys)
    return (has_numbers and not choices.has_labels) or any(_named_by(choices.texts, wanted))


def _only_counts(letters: list[str], keys: Sequence[object]) -> bool:
    """Whether the letters say no more than counting the choices does, which the table's reader tries anyway."""
    pairs = [(letter, cell_of(key)) for letter, key in zip(letters, keys, strict=True) if letter]
    return any(all(pointed_places(letter) == pointed_places(key, first) for letter, key in pairs) for first in (0, 1))


def _cell(letters: str, key: object, texts: list[str]) -> str:
    """A key with no choices is the answer itself. An id that no choice has is quoted, so as not to pass for a place."""
    if letters:
        return letters
    return f"“{cell_of(key)}”" if texts and cell_of(key) else cell_of(key)
