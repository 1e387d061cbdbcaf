"""Reads a document that may have tables among its lines."""

from collections.abc import Iterator, Sequence
from itertools import chain

from msgspec.structs import replace

from tiltshot.decks.columns import HostChoices
from tiltshot.decks.errors import Unreadable
from tiltshot.decks.messages import message
from tiltshot.decks.readers.documents import grids
from tiltshot.decks.readers.documents.lines import Block, Grid, Line
from tiltshot.decks.readers.documents.quiz import Contents, Place, contents_of
from tiltshot.decks.readers.parsed import ParsedCard, ParsedFile, Remark
from tiltshot.decks.readers.tables.sheets import read_tables
from tiltshot.decks.wording import asks

_QUOTED_LINES = 20


def read_document(format: str, blocks: Sequence[Block], place: Place, choices: HostChoices) -> ParsedFile:
    lines, tables = _lines_and_tables(blocks)
    if not tables:
        contents = contents_of(lines, place)
        return ParsedFile(format, contents.cards, contents.title)
    quiz = _quiz_in(lines, place)
    asking = [table for table in tables if grids.holds_questions(table)]
    if quiz and sum(len(table.rows) for table in asking) < 2:
        return ParsedFile(format, [*quiz.cards, *_unused_tables(tables, place)], quiz.title)
    parsed = read_tables(format, grids.as_tables(asking or tables), choices)
    unused = _unused_tables([table for table in tables if asking and not grids.holds_questions(table)], place)
    if quiz:
        return replace(parsed, cards=chain(quiz.cards, parsed.cards, unused), title=quiz.title)
    title = lines[0].text if lines and lines[0].heading else ""
    return replace(parsed, cards=chain(_unused("unused_text", lines, place), parsed.cards, unused), title=title)


def _lines_and_tables(blocks: Sequence[Block]) -> tuple[list[Line], list[Grid]]:
    """Turns keys and mere layouts into lines, and returns the other tables apart."""
    lines: list[Line] = []
    tables: list[Grid] = []
    has_asked = False
    for block in blocks:
        if isinstance(block, Line):
            lines.append(block)
            has_asked = has_asked or asks(block.text) or bool(grids.CHOICE.match(block.text))
        elif has_asked and (key := grids.as_a_key(block)):
            lines += key
        elif grids.is_layout(block):
            lines += grids.laid_out_lines(block)
            has_asked = True
        else:
            tables.append(block)
    return lines, tables


def _quiz_in(lines: Sequence[Line], place: Place) -> Contents | None:
    """Returns the quiz in the text round a document's tables, if there is one."""
    try:
        contents = contents_of(lines, place)
    except Unreadable as refusal:
        if refusal.code.startswith("too_") or refusal.code == "unmarked_questions":
            raise
        return None
    is_a_pub_quiz = contents.kind == "flash cards" and any(asks(line.text) for line in lines)
    return contents if contents.kind == "choices" or is_a_pub_quiz else None


def _unused_tables(tables: Sequence[Grid], place: Place) -> Iterator[ParsedCard]:
    return chain.from_iterable(_unused("unused_table", grids.lines_of(table), place) for table in tables)


def _unused(code: str, lines: Sequence[Line], place: Place) -> Iterator[ParsedCard]:
    if text := " ".join(line.text for line in lines[:_QUOTED_LINES]):
        yield place(lines[0].number), Remark(message(code, text=text))
