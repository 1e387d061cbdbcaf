"""Reads the cards in all of a file's sheets. A sheet that is left out is reported as skipped, as a row would be."""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from tiltshot.decks.errors import AmbiguousColumns, Unreadable
from tiltshot.decks.messages import Message, location, message
from tiltshot.decks.readers.parsed import ParsedCard
from tiltshot.decks.readers.tables import categories, layouts, questions
from tiltshot.decks.readers.tables.roles import ANSWER_KEY_ROLES, Role
from tiltshot.decks.readers.tables.table import Layout, Row, Table
from tiltshot.decks.readers.text import typed_list


class _Evidence(IntEnum):
    """How surely a sheet holds cards. Only a file's surest sheets are read, and the others are taken for notes."""

    ONE_COLUMN = 0
    GUESSED = 1
    SURE = 2


class _Sheet(Struct, frozen=True):
    evidence: _Evidence
    cards: Iterable[ParsedCard] = ()
    ambiguity: AmbiguousColumns | None = None


def read_tables(tables: Sequence[Table], roles: Sequence[Role] | None) -> Iterator[ParsedCard]:
    """Yields the cards of every sheet, or raises `AmbiguousColumns`.

    `roles` apply to the sheets that are ambiguous without them. If no sheet is, they apply to every sheet that is read.
    """
    tables = [table for table in tables if table.rows]
    if not tables:
        raise Unreadable(message("empty"))
    sheets = [_Sheet(_Evidence.ONE_COLUMN) if table.hidden else _read(table, None) for table in tables]
    if roles:
        any_ambiguous = any(sheet.ambiguity for sheet in sheets)
        best = max(sheet.evidence for sheet in sheets)
        sheets = [
            _read(table, roles) if (sheet.ambiguity if any_ambiguous else sheet.evidence == best) else sheet
            for table, sheet in zip(tables, sheets, strict=True)
        ]
    best = max(sheet.evidence for sheet in sheets)
    for sheet in sheets:
        if sheet.ambiguity and sheet.evidence == best:
            raise sheet.ambiguity
    for table, sheet in zip(tables, sheets, strict=True):
        name = message("sheet", sheet=table.name)
        if table.hidden:
            yield name, message("hidden_sheet")
        elif sheet.evidence < best:
            yield name, message("unheaded_sheet")
        elif len(tables) == 1:
            yield from sheet.cards
        else:
            yield from ((Message(f"sheet_{at.code}", name.values | at.values), card) for at, card in sheet.cards)


def _read(table: Table, roles: Sequence[Role] | None) -> _Sheet:
    above, layout = layouts.split_header(table.rows)
    try:
        layout = replace(layout, roles=roles) if roles else layouts.complete_roles(layout)
        if not layout.roles:
            cells = [(location("row", row.number), " ".join(filter(None, row.cells))) for row in layout.rows]
            return _Sheet(_Evidence.SURE if layout.header else _Evidence.ONE_COLUMN, typed_list.categories(cells))
        sure = roles or layout.header or "correct" in layout.roles
        cards = chain(_above_header(above, layout), _read_cards(table, layout))
        return _Sheet(_Evidence.SURE if sure else _Evidence.GUESSED, cards)
    except AmbiguousColumns as ambiguity:
        return _Sheet(_Evidence.SURE if layout.header or layout.roles else _Evidence.GUESSED, ambiguity=ambiguity)


def _above_header(rows: Sequence[Row], layout: Layout) -> Iterator[ParsedCard]:
    """Reports the rows above the header that are full enough to be cards. Titles and instructions are ignored."""
    full = min(4, sum(map(bool, layout.header)))
    return ((location("row", row.number), message("above_headings")) for row in rows if row.filled >= max(2, full))


def _read_cards(table: Table, layout: Layout) -> Iterable[ParsedCard]:
    if "list" in layout.roles:
        return categories.in_columns(layout)
    question, category = layout.column("question"), layout.column("category")
    if question is None:
        return categories.in_rows(layout, layout.rows)
    if not layout.columns(*ANSWER_KEY_ROLES):
        return ()
    # Only tiltshot's own export mixes clues and categories. Elsewhere, a category beside a question is its topic.
    mixed = category is not None and "also" in layout.roles
    last = max(column for column, role in enumerate(layout.roles) if role != "ignore")
    width = max(len(layout.header), last + 1) if table.separator in (",", ";") and layout.header else None
    if (
        width
        and "choice" in layout.roles
        and sum(any(row.cells[width:]) for row in layout.rows) > max(2, 0.7 * len(layout.rows))
    ):
        width = None  # Most rows have extra cells, so those are a column of notes with no heading.
    clue_rows: list[Row] = []
    category_rows: list[Row] = []
    shifted: list[ParsedCard] = []
    for row in layout.rows:
        if width and any(row.cells[width:]):
            reason = message("extra_cells", separator=table.separator)
            shifted.append((location("row", row.number), reason))
        else:
            (category_rows if mixed and row.at(category) and not row.at(question) else clue_rows).append(row)
    return chain(questions.in_rows(layout, clue_rows), shifted, categories.in_rows(layout, category_rows))
