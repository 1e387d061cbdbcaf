"""Tells whether one item of JSON is a question."""

from tiltshot.decks.readers.json_quizzes import names, records
from tiltshot.decks.readers.json_quizzes.json_values import Record, items_of
from tiltshot.decks.readers.tables import headings
from tiltshot.decks.readers.tables.answer_keys import pointed_places
from tiltshot.decks.wording import asks

_MOST_FIELDS = 60


def is_surely_a_question(item: object) -> bool:
    """Whether an item is a question, and could not be one of the choices of another."""
    if isinstance(item, list):
        is_more_than_a_pair = len(item) > 2
        return is_more_than_a_pair and any(map(ends_in_question_mark, item))
    if not isinstance(item, dict) or not 2 <= len(item) <= _MOST_FIELDS:
        return False
    has_answer = any(names.role_of(name) == "answer" for name in item)
    return _has_named_question(item) or (has_answer and _has_named_text(item)) or _has_keyed_choices(item)


def may_be_a_question(item: object) -> bool:
    if is_surely_a_question(item):
        return True
    if not isinstance(item, dict | list) or not 2 <= len(item) <= _MOST_FIELDS:
        return False
    is_keyed_text = isinstance(item, dict) and _has_named_text(item) and any(map(names.is_key, item))
    return is_keyed_text or any(map(ends_in_question_mark, items_of(item)))


def is_a_pair_of_texts(item: object) -> bool:
    """Whether an item could be a flash card that names neither of its sides."""
    if isinstance(item, dict):
        item = [value for name, value in item.items() if not headings.is_aside(name)]
    return isinstance(item, list) and len(item) == 2 and all(_is_words(side) and "://" not in side for side in item)


def ends_in_question_mark(value: object) -> bool:
    return isinstance(value, str) and asks(value.rstrip()[-1:])


def _is_words(value: object) -> bool:
    return isinstance(value, str) and bool(value) and not value.isdigit()


def _has_named_question(record: Record) -> bool:
    """The question may be an object, which has its text in several languages or beside its choices."""
    values = (record[name] for name in names.questions_among(tuple(record)))
    return any(not isinstance(value, list) and any(map(_is_words, items_of(value))) for value in values)


def _has_named_text(record: Record) -> bool:
    return any(names.is_text(name) and _is_words(value) for name, value in record.items())


def _has_keyed_choices(record: Record) -> bool:
    """Whether a record has words, choices, and something that could say which choice is right."""
    if not any(map(_is_words, record.values())):
        return False
    if sum(map(names.is_choices, record)) >= 2 and any(map(names.is_key, record)):
        return True
    keys = {name: value for name, value in record.items() if names.may_be_key(name) and isinstance(value, str)}
    has_pointer = any(names.is_key(name) or pointed_places(key) for name, key in keys.items())
    for name, value in record.items():
        is_several = records.is_labelled_choices(name, value) or (isinstance(value, list) and len(value) > 1)
        if is_several and names.may_be_choices(name):
            parts = [part for choice in items_of(value) for part in items_of(choice)]
            if has_pointer or True in parts or any(key in parts for key in keys.values()):
                return True
    return False
