"""Finds the lists of questions in JSON, however they are nested."""

from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct

from tiltshot.decks import limits
from tiltshot.decks.readers.json_quizzes import names, records, signs
from tiltshot.decks.readers.json_quizzes.json_values import Record, lowered

_QuestionTest = Callable[[object], bool]


class QuestionList(Struct, frozen=True):
    """A list of questions, and the name of the field that holds it. Slides and broken questions are among its items."""

    name: str
    items: Sequence[object]


def question_lists(documents: list[object]) -> list[QuestionList]:
    """Looks for questions, and failing that for lists of flash cards."""
    return _lists_in(documents, "", signs.may_be_a_question) or list(_lists_of_pairs(documents, ""))


def _lists_in(container: object, name: str, is_question: _QuestionTest) -> list[QuestionList]:
    """Returns the questions that are a container's own items, and then the lists that lie deeper in it."""
    if isinstance(container, list):
        limits.at_most(2 * limits.CARDS, len(container), "too_many_entries")
        children = [(name, child) for child in container]
    elif not isinstance(container, dict):
        return []
    elif questions := _from_parallel_lists(container) or _from_mapping(container):
        return [QuestionList(name, questions)]
    else:
        children = list(container.items())
    deeper: list[QuestionList] = []
    leaves: list[object] = []
    for child_name, child in children:
        if found := _lists_in_child(child, child_name, is_question):
            deeper += found
        elif isinstance(container, list) or isinstance(child, dict):
            leaves.append(child)
    if not any(map(is_question, leaves)):
        return deeper
    if isinstance(container, dict):
        leaves = _like_the_first_question(leaves, is_question)
    return [QuestionList(name, leaves), *deeper]


def _like_the_first_question(items: list[object], is_question: _QuestionTest) -> list[object]:
    """An object may hold a quiz's settings beside its questions. Those have no field in common with a question."""
    fields = lowered(next(filter(is_question, items))).keys()
    return [item for item in items if not fields.isdisjoint(lowered(item)) or is_question(item)]


def _lists_in_child(child: object, name: str, is_question: _QuestionTest) -> list[QuestionList]:
    """A round with the title "Ready?" looks like a question itself. It is a round if it holds what surely are some."""
    if not isinstance(child, dict | list):
        return []
    if not signs.may_be_a_question(child):
        return _lists_in(child, name, is_question)
    if isinstance(child, list):
        return []
    if questions := _from_parallel_lists(child):
        return [QuestionList(name, questions)]
    fields = [field for field in child if not _is_part_of_a_question(field, child[field])]
    return [found for field in fields for found in _lists_in(child[field], field, signs.is_surely_a_question)]


def _is_part_of_a_question(name: str, value: object) -> bool:
    if names.role_of(name) == "question" and isinstance(value, dict):
        has_text = any(isinstance(item, str) for item in value.values())
        return has_text and not _mostly_ask(list(value))
    return names.is_choices(name) or names.is_key(name)


def _from_parallel_lists(record: Record) -> list[Record]:
    """Reads a list of questions that stands beside an equally long list of answers, or of lists of choices."""
    lists = {name: items for name, items in record.items() if isinstance(items, list) and len(items) > 1}
    questions = next((items for name, items in lists.items() if _are_question_texts(name, items)), [])
    columns = {name: items for name, items in lists.items() if len(items) == len(questions)}
    if len(columns) < 2:
        return []
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def _are_question_texts(name: str, items: list[object]) -> bool:
    if not all(isinstance(item, str) for item in items) or names.is_choices(name):
        return False
    return names.role_of(name) == "question" or _mostly_ask(items)


def _from_mapping(record: Record) -> list[Record]:
    """Reads an object whose names are the questions."""
    if not _mostly_ask(list(record)):
        return []
    return [{"question": question} | _as_fields(answer) for question, answer in record.items()]


def _as_fields(answer: object) -> Record:
    if isinstance(answer, list) or records.is_labelled_choices("", answer):
        return {"options": answer}
    return answer if isinstance(answer, dict) else {"answer": answer}


def _mostly_ask(texts: Sequence[object]) -> bool:
    return sum(map(signs.ends_in_question_mark, texts)) > len(texts) / 2


def _lists_of_pairs(value: object, name: str) -> Iterator[QuestionList]:
    if isinstance(value, dict):
        for child_name, child in value.items():
            yield from _lists_of_pairs(child, child_name)
    elif isinstance(value, list) and len(value) > 1 and all(map(signs.is_a_pair_of_texts, value)):
        yield QuestionList(name, value)
    elif isinstance(value, list):
        for child in value:
            yield from _lists_of_pairs(child, name)
