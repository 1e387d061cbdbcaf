"""Finds the lists of questions in JSON, however they are nested, and gives each question as a record."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from tiltshot.decks.readers.json_quizzes import choices
from tiltshot.decks.readers.json_quizzes.json_values import Record, role_of
from tiltshot.decks.readers.tables import headings
from tiltshot.decks.wording import asks

_MOST_FIELDS = 60
_NUMBERED = re.compile(r"(\D{2,30}?)[ _-]?(?:\d|[A-E])")


class Found(Struct, frozen=True):
    """A list of questions, and the name of the field that holds it. Slides and broken questions are among its items."""

    name: str
    items: Sequence[object]


def question_lists(documents: list[object]) -> list[Found]:
    """Looks for what is plainly a quiz, and failing that for pairs or rows of text."""
    return _within(documents, "") or list(_plain_lists(documents[0] if len(documents) == 1 else documents, ""))


def _within(value: object, name: str) -> list[Found]:
    if isinstance(value, dict) and (records := _from_parallel_lists(value) or _from_mapping(value)):
        return [Found(name, records)]
    if isinstance(value, list) and _are_rows(value) and any(asks(cell) for cell in value[-1] if isinstance(cell, str)):
        return [Found(name, value)]
    if not isinstance(value, list | dict):
        return []
    found: list[Found] = []
    items: list[object] = []
    has_question = False
    for key, item in value.items() if isinstance(value, dict) else ((name, item) for item in value):
        if inner := _within_record(item) if isinstance(item, dict) else _within(item, key):
            found += inner
        elif isinstance(item, dict) and ((has_question and isinstance(value, list)) or _is_question(item)):
            has_question = True
            items.append(item)
        elif isinstance(value, list):
            items.append(item)
    return [Found(name, items), *found] if has_question else found


def _within_record(record: Record) -> list[Found]:
    """Returns the questions that a record wraps. One that is itself a question wraps only what is in a named list."""
    if not _has_question_text(record):
        return _within(record, "")
    lists = [(name, value) for name, value in record.items() if isinstance(value, list | dict)]
    return [found for name, value in lists if _may_hold_questions(name, value) for found in _within(value, name)]


def _may_hold_questions(name: str, value: object) -> bool:
    if isinstance(value, list) and role_of(name) != "question":
        first = value[0] if value else None
        return isinstance(first, dict) and any(role_of(n) == "question" or type(v) is list for n, v in first.items())
    return role_of(name) == "question" and not (isinstance(value, dict) and _is_worded(value))


def _is_worded(value: Record) -> bool:
    return any(isinstance(item, str) for item in value.values()) and not _from_mapping(value)


def _has_question_text(record: Record) -> bool:
    for name, value in record.items():
        if isinstance(value, str):
            if role_of(name) == "question" or (asks(value) and "://" not in value):
                return True
        elif isinstance(value, dict) and role_of(name) == "question" and _is_worded(value):
            return True
    return False


def _is_question(record: Record) -> bool:
    if len(record) > _MOST_FIELDS:
        return False
    roles = headings.roles_of(list(record))
    if len(record) > 1 and any(r == "question" and v for r, v in zip(roles, record.values(), strict=True)):
        return True
    if _has_question_text(record):
        return not choices.is_flagged(record) or len(record) == 1
    if 2 <= roles.count("choice") + roles.count("wrong") < len(roles):
        return True
    return any(choices.could_be_choices(name, value, record) for name, value in record.items())


def _from_parallel_lists(value: Record) -> list[Record]:
    """Reads a list of questions that stands beside an equally long list of answers, or of lists of choices."""
    lists = {name: items for name, items in value.items() if isinstance(items, list) and len(items) > 1}
    for name, items in lists.items() if 1 < len(lists) <= _MOST_FIELDS else ():
        texts = [item for item in items if isinstance(item, str)]
        if len(texts) == len(items) and (role_of(name) == "question" or 2 * sum(map(asks, texts)) > len(texts)):
            columns = {other: cells for other, cells in lists.items() if len(cells) == len(items)}
            rows = zip(*columns.values(), strict=True) if len(columns) > 1 else ()
            return [dict(zip(columns, row, strict=True)) for row in rows]
    return []


def _from_mapping(value: Record) -> list[Record]:
    """Reads an object whose names are the questions."""
    if 2 * sum(map(asks, value)) <= len(value):
        return []
    return [_with_question(question, answer) for question, answer in value.items()]


def _with_question(question: str, value: object) -> Record:
    if isinstance(value, dict) and not choices.is_collection("", value, {}):
        return {"question": question} | value
    return {"question": question, "options" if isinstance(value, list | dict) else "answer": value}


def _are_rows(items: list[object]) -> bool:
    return bool(items) and all(isinstance(row, list) and len(row) > 1 and isinstance(row[0], str) for row in items)


def _plain_lists(value: object, name: str) -> Iterator[Found]:
    if isinstance(value, list):
        if _are_rows(value) or (value and all(map(_is_plain_card, value[:20]))):
            yield Found(name, value)
        else:
            yield from (found for item in value for found in _plain_lists(item, name))
    elif isinstance(value, dict):
        if len(value) > 2 and all(isinstance(item, str) for item in value.values()):
            yield from [] if name else [Found(name, [_with_question(*pair) for pair in value.items()])]
        else:
            yield from (found for key, item in value.items() for found in _plain_lists(item, key))


def _is_plain_card(item: object) -> bool:
    """Whether a record has just two texts, or numbered fields, or a text that repeats another as a key does."""
    if not isinstance(item, dict) or any(isinstance(value, dict) for value in item.values()):
        return False
    texts = [value for value in item.values() if isinstance(value, str) and value and not value.isdigit()]
    stems = [numbered[1] for numbered in map(_NUMBERED.fullmatch, item) if numbered]
    is_keyed = len(texts) > 3 and len(set(texts)) < len(texts)
    return (len(texts) == 2 and "://" not in "".join(texts)) or len(set(stems)) < len(stems) or is_keyed
