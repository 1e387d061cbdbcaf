"""Reads categories from a table. Each category has one row, or a row for each of its answers, or one column."""

import re
from collections.abc import Iterator, Sequence

from tiltshot.decks import limits
from tiltshot.decks.cards import Category, Entry
from tiltshot.decks.entry_names import split_names
from tiltshot.decks.messages import message
from tiltshot.decks.readers.labels import Labels
from tiltshot.decks.readers.parsed import ParsedCard
from tiltshot.decks.readers.tables.marked import YES
from tiltshot.decks.readers.tables.table import Layout, Row, column_name


def entries_in(text: str) -> list[Entry]:
    """Reads a list that was typed in one cell or line, such as "pear, aubergine | eggplant".

    "|" separates the names of one entry, unless the text has no other separator and three or more parts.
    """
    separator = next((separator for separator in "\n\t;," if separator in text), None)
    parts = re.split(r"(?<!\d),|,(?!\d{3}\b)", text) if separator == "," else text.split(separator or "\n")
    limits.at_most(limits.ROWS, len(parts) + text.count("|"), "too_many_answers")
    entries = [names for names in map(split_names, parts) if names]
    if separator is None and entries and len(entries[0]) >= 3:
        return [Entry(name) for name in entries[0]]
    return [Entry(names[0], tuple(names[1:])) for names in entries]


def in_rows(layout: Layout, rows: Sequence[Row], labels: Labels) -> Iterator[ParsedCard]:
    """Rows with the same name are one category, and a row with no name continues the one above."""
    name, complete = layout.column("category"), layout.column("complete")
    theme, level = layout.column("theme"), layout.column("level")
    groups: dict[str, list[Row]] = {}
    group: list[Row] | None = None
    for row in rows:
        if row.at(name):
            group = groups.setdefault(row.at(name).casefold(), [])
        if row.hidden:
            yield layout.place_of(row), message("hidden_row")
        elif group is None:
            yield layout.place_of(row), message("no_name")
        else:
            group.append(row)
    for group in filter(None, groups.values()):
        first = group[0]
        answers = tuple(_entries(layout, group))
        is_complete = first.at(complete).casefold() in YES
        card = Category(
            first.at(name), answers, labels.theme(first.at(theme)), labels.level(first.at(level)), is_complete
        )
        yield layout.place_of(first), card


def in_columns(layout: Layout) -> Iterator[ParsedCard]:
    for column in layout.columns("list"):
        heading = layout.header[column : column + 1]
        if cells := [cell for cell in [*heading, *(row.at(column) for row in layout.rows)] if cell]:
            yield message("column", column=column_name(column)), Category(cells[0], tuple(_entry_per_cell(cells[1:])))


def first_overflow_column(layout: Layout) -> int:
    """Answers may run on to the right of the last heading. Returns the column where those start."""
    first = max(layout.columns("answer", "choice", "category")) + 1
    is_free = layout.header and not any(layout.header[first:]) and set(layout.roles[first:]) <= {"ignore"}
    return first if is_free else limits.COLUMNS


def _entries(layout: Layout, rows: Sequence[Row]) -> Iterator[Entry]:
    answers = layout.columns("answer", "choice")
    also, common = layout.column("also"), layout.column("common")
    overflow_from = first_overflow_column(layout)
    for row in rows:
        cells = [cell for cell in [*map(row.at, answers), *row.cells[overflow_from:]] if cell]
        if also is not None:
            yield from (Entry(c, tuple(split_names(row.at(also))), row.at(common).casefold() in YES) for c in cells)
        elif len(cells) == len(rows) == 1:
            yield from entries_in(cells[0])
        else:
            yield from _entry_per_cell(cells)


def _entry_per_cell(cells: Sequence[str]) -> Iterator[Entry]:
    return (Entry(names[0], tuple(names[1:])) for names in map(split_names, cells) if names)
