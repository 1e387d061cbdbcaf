"""Rewrites JSON's own ways of giving the right choice, which are flags and ids, as the letters that a table uses."""

from collections.abc import Iterable, Mapping, Sequence

from tiltshot.decks.messages import Message, message
from tiltshot.decks.readers.json_quizzes.choices import Choices
from tiltshot.decks.readers.json_quizzes.json_values import list_of, role_of, text_of
from tiltshot.decks.readers.tables.answer_keys import pointed_places
from tiltshot.decks.readers.tables.headings import is_aside
from tiltshot.decks.readers.tables.table import column_name

_HEADING = "Correct letter"

_Fields = Mapping[str, Sequence[object]]
_Keys = dict[str, tuple[str, list[str]]]
"""Each new column's heading and cells, by the name of the field that it replaces. That is "" if it replaces none."""


def as_letters(found: Choices, fields: _Fields) -> tuple[_Keys, list[Message]]:
    """Returns the columns of letters, and what was assumed in making them."""
    named = [name for name in fields if role_of(name) in ("correct", "answer")]
    keys: _Keys = {}
    for name in named:
        if letters := _from_flags_beside(found, fields[name]) or _from_ids(found, fields[name]):
            keys[name] = _HEADING, letters
    is_plain = role_of(found.flag_name) in ("correct", "wrong")
    if found.flags and (is_plain or not named):
        keys[""] = _HEADING, list(map(_letters, found.flags))
        return keys, [] if is_plain else [message("taken_for_flag", name=found.flag_name)]
    for name in () if named else fields:
        # The field keeps its name, so the table's reader still has to decide that it is the key, and says so.
        if role_of(name) == "ignore" and not is_aside(name) and (letters := _from_ids(found, fields[name])):
            keys[name] = name, letters
    return keys, []


def has_pointers(fields: _Fields) -> bool:
    """Whether a field that is named as the key holds only numbers or letters."""
    keys = (values for name, values in fields.items() if role_of(name) in ("correct", "answer"))
    return any(all(pointed_places(text_of(value)) for value in values) for values in keys)


def _letters(flags: Iterable[bool]) -> str:
    return ", ".join(column_name(place) for place, flag in enumerate(flags) if flag)


def _from_flags_beside(found: Choices, values: Sequence[object]) -> list[str]:
    """Reads a key such as [false, true, false], which has a flag for each choice."""
    letters = []
    for value, texts in zip(values, found.texts, strict=True):
        flags = [text_of(flag) for flag in (value.values() if isinstance(value, dict) else list_of(value))]
        if len(flags) != len(texts) or not set(flags) <= {"true", "false", "0", "1"}:
            return []
        letters.append(_letters(flag in ("true", "1") for flag in flags))
    return letters


def _from_ids(found: Choices, values: Sequence[object]) -> list[str]:
    """Reads a key that names choices by their ids. It is left alone if it could as well be the choices' text."""
    keys = [{text_of(key).strip().casefold() for key in list_of(value)} - {""} for value in values]

    def named_by(labels: list[list[str]]) -> list[str]:
        return [_letters(label.casefold() in key for label in row) for row, key in zip(labels, keys, strict=True)]

    def fits(letters: list[str]) -> bool:
        return all(letter or not key for letter, key in zip(letters, keys, strict=True))

    readings = [letters for letters in map(named_by, found.ids) if any(letters)]
    if not readings:
        return []
    if fitting := [letters for letters in [*readings, named_by(found.texts)] if fits(letters)]:
        return fitting[0] if fitting.count(fitting[0]) == len(fitting) and fitting[0] in readings else []
    if len(readings) > 1 or any(key.isdigit() for each in keys for key in each):
        return []
    # An id that no choice has is a mistake in that one question, and must not then be read as a place.
    return [letter or (f"“{min(key)}”" if key else "") for letter, key in zip(readings[0], keys, strict=True)]
