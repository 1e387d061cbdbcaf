"""Recognises the format of a text, and hands it to that format's reader."""

import re

from tiltshot.decks import limits
from tiltshot.decks.columns import HostChoices
from tiltshot.decks.errors import Unreadable
from tiltshot.decks.messages import message
from tiltshot.decks.readers.documents import other_files, typed_text
from tiltshot.decks.readers.json_quizzes import json_quiz
from tiltshot.decks.readers.parsed import ParsedFile, TextReader
from tiltshot.decks.readers.tables import delimited
from tiltshot.decks.readers.tables.sheets import read_tables
from tiltshot.decks.readers.text import anki, gift, moodle_xml, open_trivia_qa, toml, typed_list

_CODE_FENCE = re.compile(r"^```\w*$", re.M)


def read_text(text: str, choices: HostChoices) -> ParsedFile:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    limits.at_most(limits.LINES, text.count("\n"), "too_many_lines")
    if text.lstrip().startswith("```"):
        text = _CODE_FENCE.sub("", text)
    if not text.strip():
        raise Unreadable(message("empty"))
    other_files.refuse_if_known(text[:1000].encode(errors="replace"))
    if anki.recognises(text):
        return anki.read(text, choices)
    if json_quiz.recognises(text):
        return json_quiz.read(text, choices)
    # Markdown may start with a comment, as XML may.
    if text.lstrip().startswith("<!--") and "<quiz" not in text:
        return typed_text.read(text, choices)
    if reader := _first_to_recognise(text, toml, moodle_xml):
        return reader.read(text)
    if typed_text.has_text_round_a_table(text):
        return typed_text.read(text, choices)
    # A table's cells may hold text that looks like any of the formats below. Text with known column headings is
    # therefore always read as a table.
    text = delimited.with_line_breaks(text)
    dialect = delimited.sniff(text)
    if not (dialect and dialect.headings > 1):
        if open_trivia_qa.recognises(text):
            return open_trivia_qa.read(text)
        if typed_text.is_surely_a_quiz(text):
            return typed_text.read(text, choices)
        if gift.recognises(text):
            return gift.read(text)
    if not (dialect and dialect.headings):
        is_typed = (
            not dialect or typed_list.recognises(text) or typed_text.only_looks_delimited(text, dialect.separator)
        )
        if is_typed and not choices:
            return typed_text.read(text, choices)
        if dialect and dialect.separator == "," and delimited.is_loose_pairs(text):
            return read_tables("CSV", [delimited.to_table(re.sub(",(?! )", "\t", text), "\t")], choices)
    table = delimited.to_table(text, dialect.separator if dialect else "\t")
    return read_tables("TSV" if table.separator == "\t" else "CSV", [table], choices)


def _first_to_recognise(text: str, *readers: TextReader) -> TextReader | None:
    return next((reader for reader in readers if reader.recognises(text)), None)
