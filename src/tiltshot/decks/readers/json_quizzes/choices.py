"""Reads one field of JSON records as their choices: a list of texts, a list of objects, or an object of texts."""

import re
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from tiltshot.decks.checking import trim
from tiltshot.decks.readers.json_quizzes.json_values import Record, list_of, role_of, text_of
from tiltshot.decks.readers.tables.answer_keys import pointed_places
from tiltshot.decks.readers.tables.headings import words_of
from tiltshot.decks.readers.tables.marked import YES

_NOT_CHOICES = re.compile(
    r"\b(tags?|keywords?|topics|themes|subjects|hints?|regions|sources?|references?|links|images|authors?|skills|files"
    r"|etiquetas|etiquettes|pistas|schlagworte|accepted|acceptable|aliases|synonyms)\b"
)
_TEXT = re.compile(r"\b(text[eo]?|content|body|title|description|statement|caption)\b")
_WEAK_TEXT = re.compile(r"\b(label|value|name)\b")
_ID = re.compile(r"\b(u?u?id|key|letter|letra|index|number|no|order|position|code)\b")
_PLAYERS_PICK = re.compile(r"\b(selected|chosen|picked|clicked|disabled|visible|active|fixed)\b")
_NO = frozenset(["false", "0", "no", "n", "non", "nein", "faux", "falso", "falsch", "incorrect", "wrong", ""])
_SCORE = re.compile(r"\d+(\.\d+)?")


class Choices(Struct, frozen=True):
    """One field's choices in each record."""

    texts: list[list[str]]
    ids: list[list[list[str]]]
    """Each way in which a key could name the choices, such as the objects' ids."""
    flags: list[list[bool]] | None = None
    flag_name: str = ""
    pictured: list[bool] | None = None
    """For each record, whether a choice has a picture and no text."""


@lru_cache(maxsize=1024)
def is_never_choices(name: str) -> bool:
    role = role_of(name)
    return role not in ("choice", "wrong", "answer", "ignore") or bool(_NOT_CHOICES.search(words_of(name)))


def is_flagged(record: Record) -> bool:
    """Whether a record is no more than a text and a flag whose name says that it is right, as a choice is."""
    return len(record) <= 3 and any(type(v) is bool and role_of(n) == "correct" for n, v in record.items())


def is_collection(name: str, value: Record, record: Record) -> bool:
    """Whether an object holds choices under their labels, rather than parts of a question under their names."""
    if len(value) < 2 or any(isinstance(item, list) for item in value.values()):
        return False
    roles = set(map(role_of, value))
    if roles == {"choice"} or all(isinstance(item, bool) for item in value.values()):
        return not name or role_of(name) != "ignore" or roles == {"choice"} or list(value.values()).count(True) == 1
    if role_of(name) == "correct" and all(text_of(item) in ("true", "false") for item in value.values()):
        return True
    if not roles <= {"choice", "ignore"} or is_never_choices(name) or any(map(_is_text_name, value)):
        return False
    is_keyed = any(isinstance(key, str) and key in value for key in record.values())
    return role_of(name) != "ignore" or is_keyed or all(len(label) == 1 for label in value)


def could_be_choices(name: str, value: object, record: Record) -> bool:
    """Whether a field's name, its flags or a key beside it suggest that it holds choices."""
    if isinstance(value, dict):
        return is_collection(name, value, record) and len(record) > 1 and not any(map(_is_nested, value.values()))
    if not isinstance(value, list) or len(value) < 2 or is_never_choices(name):
        return False
    if role_of(name) in ("choice", "wrong") or "answer" in words_of(name):
        return True
    parts = [part for item in value for part in (item.values() if isinstance(item, dict) else [item])]
    texts = {part for part in parts if isinstance(part, str)}
    keys = [key for field, key in record.items() if isinstance(key, str) and not _is_id_name(field)]
    are_texts = all(isinstance(item, str) for item in value)
    return any(part is True for part in parts) or any(k in texts or (are_texts and pointed_places(k)) for k in keys)


def read(values: Sequence[object]) -> Choices:
    """Reads a field's value in each record."""
    lists = [_items(value) for value in values]
    names = list(dict.fromkeys(name for items in lists for item in items if isinstance(item, dict) for name in item))
    if not names:
        return Choices([[_cell(item) for item in items] for items in lists], [])
    columns = {name: [[_part(item, name) for item in items] for items in lists] for name in names[:20]}
    flags = {name: found for name, column in columns.items() if (found := _flags(name, column))}
    named = [name for name in flags if role_of(name) in ("correct", "wrong")]
    flag_name = next(iter(named), next(iter(flags)) if len(flags) == 1 else "")
    worded = [name for name in columns if name != flag_name and role_of(name) not in ("picture", "explanation")]
    text_name = max(worded, key=lambda name: _textiness(name, columns[name]), default="")
    texts = [[_part(item, text_name) if isinstance(item, dict) else _cell(item) for item in items] for items in lists]
    pictures = [columns[name] for name in columns if role_of(name) == "picture"]
    pictured = [any(p and not t for c in pictures for p, t in zip(c[n], r, strict=True)) for n, r in enumerate(texts)]
    ids = [columns[name] for name in worded if name != text_name]
    return Choices(texts, ids, flags.get(flag_name), flag_name, pictured)


def _items(value: object) -> list[object]:
    """Returns a field's choices as a list. An object's names become ids, or texts if its values are flags."""
    if not isinstance(value, dict):
        return [_from_pair(item) if isinstance(item, list) else item for item in list_of(value)]
    if all(isinstance(item, bool) for item in value.values()):
        return [{"text": text, "correct": flag} for text, flag in value.items()]
    return [{"key": key} | (item if isinstance(item, dict) else {"text": item}) for key, item in value.items()]


def _from_pair(item: list[object]) -> Record:
    return {f"part {place}": part for place, part in enumerate(item[:5], 1)}


def _part(item: object, name: str) -> str:
    return _cell(item.get(name)) if isinstance(item, dict) else ""


def _cell(value: object) -> str:
    """Of a text that is given in several languages or formats, returns the first."""
    return trim(text_of(next(iter(value.values()), "") if isinstance(value, dict) else value))


def _flags(name: str, column: list[list[str]]) -> list[list[bool]] | None:
    """Reads a part of the choices as saying which are right, if it holds only yes and no, or one score and zero."""
    role, values = role_of(name), {cell.casefold() for cells in column for cell in cells}
    yes = values - _NO - {"0.0"}
    if not yes or _PLAYERS_PICK.search(words_of(name)) or _is_id_name(name):
        return None
    is_score = len(yes) == 1 and bool(_SCORE.fullmatch(min(yes)))
    if not (yes <= YES or is_score) or (role not in ("correct", "wrong") and _is_text(name, values, yes)):
        return None
    return [[(cell.casefold() in yes) != (role == "wrong") for cell in cells] for cells in column]


def _is_text(name: str, values: set[str], yes: set[str]) -> bool:
    """Whether words such as "True" and "False" are the choices themselves."""
    return values == yes or _is_text_name(name)


def _textiness(name: str, column: list[list[str]]) -> tuple[bool, bool, bool, int]:
    """Ranks the parts of a choice. Its text is named as such, or else is not a label and is the longest."""
    cells = [cell for row in column[:200] for cell in row if cell]
    is_named = _is_text_name(name) or (role_of(name) in ("answer", "choice") and not name.startswith("part "))
    are_labels = _is_id_name(name) or all(
        pointed_places(cell) in ((place,), (place - 1,)) for row in column[:200] for place, cell in enumerate(row)
    )
    rank = 2 if "label" in words_of(name) else 1 if _WEAK_TEXT.search(words_of(name)) else 0
    return bool(cells) and not are_labels, is_named, rank == 2, rank * 10**9 + sum(map(len, cells))


def _is_nested(value: object) -> bool:
    return isinstance(value, dict) and len(value) > 3


@lru_cache(maxsize=1024)
def _is_text_name(name: str) -> bool:
    return bool(_TEXT.search(words_of(name)))


@lru_cache(maxsize=1024)
def _is_id_name(name: str) -> bool:
    return bool(_ID.search(words_of(name)))
