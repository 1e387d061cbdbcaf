"""Reads any supported file into a deck. The format is recognised from the content, never from the file's name."""

import re
from collections.abc import Iterable, Sequence
from pathlib import PureWindowsPath

import chardet
from msgspec import Struct

from tiltshot.decks import limits
from tiltshot.decks.cards import Category, Clue, Deck
from tiltshot.decks.checking import check_card, tidy
from tiltshot.decks.errors import BadCard, Unreadable
from tiltshot.decks.messages import Message, message
from tiltshot.decks.readers.json_quizzes import json_quiz
from tiltshot.decks.readers.parsed import ParsedCard, ParsedFile, TextReader
from tiltshot.decks.readers.tables import delimited
from tiltshot.decks.readers.tables.roles import Role, check_roles
from tiltshot.decks.readers.tables.sheets import read_tables
from tiltshot.decks.readers.text import aiken, anki, gift, moodle_xml, open_trivia_qa, toml, typed_list
from tiltshot.decks.readers.workbooks import workbook

# Only these encodings are considered, because with more of them a short file with one "£" or "°" is misread.
# Windows-1250 is left out for that reason: it turns "£5" into "Ł5".
_ENCODINGS = (
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be",
    "cp1252", "mac-roman", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp932", "cp949", "gb18030",
)  # fmt: skip
_CODE_FENCE = re.compile(r"^```\w*$", re.M)


class Skipped(Struct, frozen=True):
    """A place in the file that gave no card, and the reason."""

    where: Message
    reason: Message


class Reading(Struct, frozen=True):
    """The result of reading a file: its deck, the name of its format, and everything that was skipped."""

    deck: Deck
    format: str
    skipped: tuple[Skipped, ...] = ()


def read_deck(data: bytes, name: str, columns: Sequence[str] | None = None) -> Reading:
    """Reads a file, or pasted cells as UTF-8. `name`, less its extension, names a deck that does not name itself.

    Raises `Unreadable`. If that is an `AmbiguousColumns`, call again with `columns`: a `Role` for each column.
    A large file takes seconds of CPU, so a server calls this in another process.
    """
    if len(data) > limits.FILE_BYTES:
        raise Unreadable(message("too_large", limit=limits.FILE_BYTES >> 20))
    roles = check_roles(columns) if columns else None
    parsed = workbook.read(data, roles) if workbook.recognises(data) else _read_text(_decode(data), roles)
    clues, categories, skipped = check_cards(parsed.cards)
    titles = (tidy(title[: limits.NAME_LENGTH]) for title in (parsed.title, PureWindowsPath(name).stem))
    return Reading(Deck(next(filter(None, titles), "Deck"), clues, categories), parsed.format, skipped)


def _decode(data: bytes) -> str:
    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=limits.FILE_BYTES)["encoding"]
    if encoding is None:
        raise Unreadable(message("not_a_deck"))
    return data.decode(encoding, errors="replace")


def _read_text(text: str, roles: Sequence[Role] | None) -> ParsedFile:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    limits.at_most(limits.LINES, text.count("\n"), "too_many_lines")
    if text.lstrip().startswith("```"):
        text = _CODE_FENCE.sub("", text)
    if not text.strip():
        raise Unreadable(message("empty"))
    if text.startswith(("%PDF", "{\\rtf")):
        raise Unreadable(message("not_a_deck"))
    if anki.recognises(text):
        return anki.read(text, roles)
    if reader := _first_to_recognise(text, toml, json_quiz, moodle_xml):
        return reader.read(text)
    # A table's cells may hold text that looks like any of the formats below. Text with known column headings is
    # therefore always read as a table.
    text = delimited.with_line_breaks(text)
    dialect = delimited.sniff(text)
    if not (dialect and dialect.headings > 1) and (reader := _first_to_recognise(text, open_trivia_qa, aiken, gift)):
        return reader.read(text)
    if not (dialect and dialect.headings):
        if not roles and (dialect is None or typed_list.recognises(text)):
            return typed_list.read(text)
        if dialect and dialect.separator == "," and delimited.is_loose_pairs(text):
            return ParsedFile("CSV", read_tables([delimited.to_table(re.sub(",(?! )", "\t", text), "\t")], roles))
    table = delimited.to_table(text, dialect.separator if dialect else "\t")
    return ParsedFile("TSV" if table.separator == "\t" else "CSV", read_tables([table], roles))


def _first_to_recognise(text: str, *readers: TextReader) -> TextReader | None:
    return next((reader for reader in readers if reader.recognises(text)), None)


def check_cards(found: Iterable[ParsedCard]) -> tuple[tuple[Clue, ...], tuple[Category, ...], tuple[Skipped, ...]]:
    """Checks each parsed card, and returns the clues, the categories and what was skipped."""
    clues: list[Clue] = []
    categories: dict[str, Category] = {}
    skipped: list[Skipped] = []
    answers = 0
    for where, card in found:
        try:
            if isinstance(card, Message):
                raise BadCard(card)
            if isinstance(card, Category):
                answers += len(card.answers)
                limits.at_most(limits.ANSWERS_IN_A_DECK, answers, "too_many_answers")
                category = check_card(card)
                if categories.setdefault(category.name.casefold(), category) is not category:
                    raise BadCard(message("same_category", name=category.name))
            else:
                clues.append(check_card(card))
        except BadCard as bad:
            skipped.append(Skipped(where, bad.reason))
            limits.at_most(limits.CARDS, len(skipped), "too_many_skipped")
        limits.at_most(limits.CARDS, len(clues) + len(categories), "too_many_cards")
    return tuple(clues), tuple(categories.values()), tuple(skipped)
