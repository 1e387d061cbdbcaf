"""Reads questions from a table that has a row for each."""

import re
from collections.abc import Iterator, Sequence

from tiltshot.decks import limits
from tiltshot.decks.checking import Question
from tiltshot.decks.messages import Message, location
from tiltshot.decks.readers.flash_cards import with_wrong_choices
from tiltshot.decks.readers.parsed import ParsedCard, level_named, theme_named
from tiltshot.decks.readers.tables.answer_keys import KeyedRow, choice_columns, detect_key_style, named_places
from tiltshot.decks.readers.tables.roles import ANSWER_KEY_ROLES
from tiltshot.decks.readers.tables.table import Layout, Row

_QUIZIZZ_INSTRUCTIONS = re.compile(r"Text of the question\s+\(required\)", re.I)
_LISTED = re.compile(r"""\s*+(?:"([^"]*+)"|'([^']*+)')\s*+[,\]]""")


def in_rows(layout: Layout, rows: Sequence[Row]) -> Iterator[ParsedCard]:
    """Returns the rows' questions lazily, but raises any `AmbiguousColumns` during this call."""
    question = layout.column("question")
    key = next(column for role in ANSWER_KEY_ROLES for column in layout.columns(role))
    choices, wrong = choice_columns(layout), layout.columns("wrong")
    content = layout.columns("question", "answer", "choice", "wrong", "picture")
    # Templates come with rows that are numbered, timed and otherwise empty.
    rows = [row for row in rows if any(map(row.at, content)) and not _QUIZIZZ_INSTRUCTIONS.match(row.at(question))]
    limits.at_most(2 * limits.CARDS, len(rows), "too_many_entries")
    if not choices:
        answers = layout.columns("answer")
        if not any(row.at(column) for row in rows for column in wrong):
            return with_wrong_choices(list(_questions(layout, rows, [([row.at(key)], []) for row in rows])))
        return _questions(layout, rows, [([*map(row.at, answers)], _cells(row, wrong)) for row in rows])
    named = named_places(layout, choices)
    keyed = [KeyedRow(row.number, row.at(key), _cells(row, choices), named) for row in rows]
    key_style = detect_key_style(layout, key, keyed)
    return _questions(layout, rows, [_right_and_wrong(row, key_style.right(row)) for row in keyed])


def _right_and_wrong(row: KeyedRow, right: list[int] | Message) -> tuple[list[str], list[str]] | Message:
    if isinstance(right, Message):
        return right
    return [row.choices[n] for n in right], [choice for n, choice in enumerate(row.choices) if n not in right]


def _questions(
    layout: Layout, rows: Sequence[Row], answers: Sequence[tuple[list[str], list[str]] | Message]
) -> Iterator[ParsedCard]:
    question, explanation = layout.column("question"), layout.column("explanation")
    level, picture = layout.column("level"), layout.column("picture")
    theme = next(iter([*layout.columns("theme"), *layout.columns("category")]), None)
    for row, choices in zip(rows, answers, strict=True):
        where, clue = location("row", row.number), row.at(question)
        if isinstance(choices, Message):
            yield where, choices
        else:
            right, wrong = choices
            about = row.at(explanation), theme_named(row.at(theme)), level_named(row.at(level))
            yield where, Question(clue, right, wrong, *about, illustrated=bool(row.at(picture)))


def _cells(row: Row, columns: Sequence[int | None]) -> list[str]:
    """Returns a row's choices. A single column holds them all, as "a|b|c" or as "['a', 'b', 'c']"."""
    if len(columns) != 1:
        return [row.at(column) for column in columns]
    cell = row.at(columns[0])
    if cell.startswith("[") and cell.endswith("]") and (items := _LISTED.findall(cell, 1)):
        return [double or single for double, single in items]
    separator = next((separator for separator in "\n|;" if separator in cell), ",")
    return [choice.strip() for choice in cell.split(separator, limits.COLUMNS)]
