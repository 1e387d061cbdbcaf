"""Guesses what the columns are for from their cells, when the headings do not say."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby
from statistics import fmean, mode

from tiltshot.decks.messages import message
from tiltshot.decks.readers.tables import headings
from tiltshot.decks.readers.tables.answer_keys import KeyedRow, named_places
from tiltshot.decks.readers.tables.categories import entries_in
from tiltshot.decks.readers.tables.roles import ROLES, Role
from tiltshot.decks.readers.tables.table import Layout, Row

_SAMPLE_ROWS = 200
_MAJORITY = 0.7
_WIDEST_QUIZ = 20
_ID = re.compile(r"[Qq#]?\d+[.)]?")
_TIME = re.compile(r"(5|10|15|20|25|30|40|45|60|90|120|180|240|300)(\.0)?( ?s\w*)?")


class _Sample:
    """The first rows of a table, with the measures of each column on which the guesses are based."""

    def __init__(self, rows: Sequence[Row]) -> None:
        rows = [row for row in rows[: 10 * _SAMPLE_ROWS] if row.filled >= 2]
        self.rows = ([row for row in rows if not _is_padding(row)] or rows)[:_SAMPLE_ROWS]
        self.width = max((len(row.cells) for row in self.rows), default=0)
        cells = {column: [row.at(column) for row in self.rows if row.at(column)] for column in range(self.width)}
        self.cells = {column: texts for column, texts in cells.items() if texts}
        self.columns = list(self.cells)
        if len(self.columns) > 2 and self._counts_rows(self.columns[0]):
            del self.columns[0]

    def _counts_rows(self, column: int) -> bool:
        cells = self.cells[column]
        return self.share(column, _ID) > _MAJORITY and len(set(cells)) > _MAJORITY * len(cells)

    def share(self, column: int, pattern: re.Pattern[str]) -> float:
        """Returns the share of a column's cells that match the pattern."""
        return fmean(bool(pattern.fullmatch(cell)) for cell in self.cells[column])

    def has_questions(self, column: int) -> bool:
        return fmean("?" in cell for cell in self.cells[column]) > 0.3

    def repeats(self, column: int) -> bool:
        """Whether a column repeats a few values, as a column of topics or tags does."""
        return len(self.cells[column]) >= 3 and len(set(self.cells[column])) <= len(self.cells[column]) / 2

    def length(self, column: int) -> float:
        return fmean(map(len, self.cells[column]))

    def question(self) -> int:
        """Returns the column that most likely holds the questions."""
        first = self.columns[:4]
        asking = [column for column in first if self.has_questions(column)]
        varied = [column for column in first if not self.repeats(column) and self.length(column) > 1]
        return (asking or (varied if len(first) > 2 else []) or first)[0]

    def roles(self, **columns: Sequence[int]) -> list[Role]:
        assigned = {column: role for role in ROLES for column in columns.get(role, ())}
        return [assigned.get(column, "ignore") for column in range(self.width)]


def _is_padding(row: Row) -> bool:
    """Whether a row is an unused row of a template, which holds only its number and a time limit."""
    return row.filled <= 3 < len(row.cells) and all(_ID.fullmatch(c) or _TIME.fullmatch(c) for c in row.cells if c)


def is_quiz(rows: Sequence[Row]) -> bool:
    sample = _Sample(rows)
    return bool(sample.rows and _quiz_roles(sample))


def guess_roles(layout: Layout) -> list[Role]:
    """Guesses the roles in a table of two or more columns, or raises `AmbiguousColumns` if several readings fit."""
    sample = _Sample(layout.rows)
    if not sample.rows:
        return []
    if roles := _quiz_roles(sample):
        return roles
    first, *rest = sample.columns
    has_questions = any(map(sample.has_questions, sample.columns))
    if not has_questions and _lists_answers(sample):
        return sample.roles(category=[first], answer=rest)
    question = sample.question()
    answer, *others = [column for column in sample.columns if column > question] or [first]
    if len(others) == 1 and sample.repeats(answer) and not sample.repeats(others[0]):
        answer, others = others[0], []  # The columns are a question, its topic and its answer.
    others = [column for column in others if not sample.repeats(column)]
    if not others:
        return sample.roles(question=[question], answer=[answer])
    guess = sample.roles(question=[question], answer=[answer], wrong=others if len(others) > 1 else [])
    raise layout.ambiguous(message("which_answer"), guess)


def find_key(layout: Layout) -> int | None:
    """Finds a column with an unknown heading that says which of the known choices is right."""
    rows = _Sample(layout.rows).rows
    choices = layout.columns("choice")
    return next((key for key in layout.columns("ignore")[:_WIDEST_QUIZ] if _is_key_column(rows, key, choices)), None)


def choices_for(layout: Layout, key: int) -> list[int]:
    """Finds the columns with unknown headings that hold the choices to which the `key` column refers."""
    sample = _Sample(layout.rows)
    for run in _unknown_runs(layout, sample):
        choices = _choices(sample, run)
        rows = [row for row in sample.rows if row.at(key)]
        if len(choices) >= 2 and _is_key_column(rows, key, choices, named_places(layout, choices)):
            return choices
    return []


def columns_like_answer(layout: Layout, answer: int) -> list[int]:
    """Finds two or more columns with unknown headings, beside the answer's column, whose cells look like answers."""
    sample = _Sample(layout.rows)
    if answer not in sample.cells or set(map(headings.words_of, layout.header)) & headings.FLASH_CARD_NOTES:
        return []
    length, numbers = sample.length(answer), sample.share(answer, _ID)
    for run in _unknown_runs(layout, sample):
        alike = [
            column
            for column in run
            if length / 2 < sample.length(column) < 2 * length
            and abs(sample.share(column, _ID) - numbers) < 0.5
            and sample.repeats(column) <= sample.repeats(answer)
        ]
        if len(alike) >= 2 and answer in (run[0] - 1, run[-1] + 1):
            return alike
    return []


def _unknown_runs(layout: Layout, sample: _Sample) -> list[list[int]]:
    """Groups the columns with unknown headings into runs of neighbours."""
    unknown = [column for column in layout.columns("ignore") if column in sample.columns][:_WIDEST_QUIZ]
    return [[column for _, column in run] for _, run in groupby(enumerate(unknown), lambda pair: pair[1] - pair[0])]


def question_column(layout: Layout) -> int | None:
    """Returns the column with an unknown heading that has question marks, or else the longest text."""
    sample = _Sample(layout.rows)
    unknown = [column for column in layout.columns("ignore") if column in sample.columns]
    unknown = [column for column in unknown if sample.share(column, _ID) + sample.share(column, _TIME) < _MAJORITY]
    return max(unknown, key=lambda column: (sample.has_questions(column), sample.length(column)), default=None)


def _quiz_roles(sample: _Sample) -> list[Role] | None:
    """Returns the roles if the table has questions, choices and a key, in any of their usual orders."""
    question = sample.question()
    after = [column for column in sample.columns if column > question][:_WIDEST_QUIZ]
    before = [column for column in sample.columns if column < question]
    arrangements = [(key, after[:place]) for place, key in enumerate(after) if place >= 2]
    arrangements += [(key, [column for column in after if column != key]) for key in [*after[:1], *before]]
    for key, columns in arrangements:
        choices = _choices(sample, columns)
        if len(choices) >= 2 and _is_key_column(sample.rows, key, choices):
            return sample.roles(question=[question], correct=[key], choice=choices)
    return None


def _choices(sample: _Sample, columns: list[int]) -> list[int]:
    """Returns the columns without the last one, if that looks like a time limit or an explanation."""
    if len(columns) > 2:
        *others, last = columns
        numbers = all(sample.share(column, _ID) > _MAJORITY for column in others)
        is_time = sample.share(last, _TIME) > _MAJORITY and (len(others) >= 4 or not numbers or last > others[-1] + 1)
        if is_time or sample.length(last) > 20 + 2 * max(map(sample.length, others)):
            return others
    return columns


def _is_key_column(
    rows: Sequence[Row], key: int, choices: Sequence[int], named: Mapping[str, int] | None = None
) -> bool:
    """Whether, in most rows, the `key` column names one of the choices by its text or its position."""
    keyed = [KeyedRow(row.number, row.at(key), [row.at(n) for n in choices], named or {}) for row in rows]
    pointing = [row for row in keyed if row.key and (row.by_text or row.by_position() or row.by_position(0))]
    return len(pointing) > _MAJORITY * len(rows)


def _lists_answers(sample: _Sample) -> bool:
    """Whether the table holds categories with their answers.

    The signs are a name beside a list in one cell, a name repeated beside each answer, or rows of many lengths.
    """
    first, second, *rest = sample.columns
    if rest:
        widths = [row.filled for row in sample.rows]
        ragged = max(widths) - min(widths) >= 2 and widths.count(mode(widths)) <= len(widths) / 2
        return sample.length(first) < 40 and (ragged or min(widths) > 7)
    lists = [entries_in(cell) for cell in sample.cells[second]]
    short = fmean(len(entry.name) for entries in lists for entry in entries) < 20 if any(lists) else False
    return sample.repeats(first) or (short and fmean(len(entries) >= 3 for entries in lists) > _MAJORITY)
