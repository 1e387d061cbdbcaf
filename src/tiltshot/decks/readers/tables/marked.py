"""Reads choices that carry their own marks, in place of a key: a star, a highlight, or "TRUE" in the next column."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from tiltshot.decks.readers.marks import unmarked
from tiltshot.decks.readers.tables.answer_keys import choice_reader
from tiltshot.decks.readers.tables.table import Layout, Row

YES = frozenset(
    ["yes", "y", "true", "1", "x", "sí", "si", "oui", "ja", "vrai", "wahr", "verdadero", "*", "✓", "✔", "correct"]
)
_NO = frozenset(["no", "n", "false", "0", "", "-", "non", "nein", "faux", "falsch", "falso", "incorrect", "wrong"])

MarkedChoices = list[tuple[str, bool]]
"""A row's choices, each with whether it is marked as right."""


def holds_flags(rows: Sequence[Row], column: int) -> bool:
    return all((cell := row.at(column).casefold()) in YES or cell in _NO for row in rows)


def mark_reader(layout: Layout, rows: Sequence[Row]) -> Callable[[Row], MarkedChoices]:
    """Returns the function that reads a row's marked choices. Typed marks count before highlights."""
    columns, flags = layout.columns("choice"), layout.columns("mark")

    def by_flag(row: Row) -> MarkedChoices:
        return [(row.at(choice), row.at(flag).casefold() in YES) for choice, flag in zip(columns, flags, strict=False)]

    def by_highlight(row: Row) -> MarkedChoices:
        return [(row.at(column), column in row.highlighted) for column in columns]

    return by_flag if flags else _typed_mark_reader(layout, rows) if has_typed_marks(layout, rows) else by_highlight


def has_typed_marks(layout: Layout, rows: Sequence[Row]) -> bool:
    return _mostly_marked(_typed_mark_reader(layout, rows), rows)


def has_marks(layout: Layout, rows: Sequence[Row]) -> bool:
    return _mostly_marked(mark_reader(layout, rows), rows)


def _typed_mark_reader(layout: Layout, rows: Sequence[Row]) -> Callable[[Row], MarkedChoices]:
    choices_of = choice_reader(layout.columns("choice"), rows)[0]
    return lambda row: [unmarked(choice) for choice in choices_of(row)]


def _mostly_marked(read: Callable[[Row], MarkedChoices], rows: Sequence[Row]) -> bool:
    """Whether the table marks its right choices in this way. A row with no mark is then skipped, so none is guessed."""
    return 2 * sum(sum(marked for text, marked in read(row) if text) == 1 for row in rows) >= len(rows) > 0


def joined_by_question(layout: Layout, rows: Sequence[Row]) -> list[tuple[Row, MarkedChoices]]:
    """Reads a table with a row for each choice. A row with the same question, or none, continues the one above."""
    question, choice, flag = layout.column("question"), layout.column("choice"), layout.column("mark")
    groups: list[tuple[Row, MarkedChoices]] = []
    for row in rows:
        if not groups or row.at(question) not in ("", groups[-1][0].at(question)):
            groups.append((row, []))
        first, choices = groups[-1]
        choices.append((row.at(choice), row.at(flag).casefold() in YES))
        groups[-1] = replace(first, hidden=first.hidden or row.hidden), choices
    return groups
