"""Recognises the format of a text, and hands it to that format's reader."""

import re

from tiltshot.decks import limits
from tiltshot.decks.columns import HostChoices
from tiltshot.decks.errors import Unreadable
from tiltshot.decks.messages import message
from tiltshot.decks.readers.documents import separators, typed_text
from tiltshot.decks.readers.json_quizzes import json_quiz
from tiltshot.decks.readers.parsed import ParsedFile
from tiltshot.decks.readers.tables import delimited
from tiltshot.decks.readers.tables.sheets import read_tables
from tiltshot.decks.readers.text import anki, gift, moodle_xml, open_trivia_qa, toml, typed_list

_CODE_FENCE = re.compile(r"^```\w*$", re.M)
_TIGHT_COMMA = re.compile(",(?! )")


def read_text(text: str, choices: HostChoices) -> ParsedFile:
    """The formats that announce themselves come first, and those that are known only by their shape come last."""
    text = _cleaned(text)
    if anki.recognises(text):
        return anki.read(text, choices)
    if json_quiz.recognises(text):
        return json_quiz.read(text, choices)
    if typed_text.starts_with_a_comment(text):
        return typed_text.read(text, choices)
    if toml.recognises(text):
        return toml.read(text)
    if moodle_xml.recognises(text):
        return moodle_xml.read(text)
    if typed_text.has_text_round_a_table(text):
        return typed_text.read(text, choices)
    return _read_by_shape(delimited.with_line_breaks(text), choices)


def _read_by_shape(text: str, choices: HostChoices) -> ParsedFile:
    dialect = delimited.sniff(text)
    # A table's cells may hold text that looks like any other format, so two known headings settle the matter.
    if dialect and dialect.headings > 1:
        return _read_table(text, dialect.separator, choices)
    if open_trivia_qa.recognises(text):
        return open_trivia_qa.read(text)
    if typed_text.is_surely_a_quiz(text):
        return typed_text.read(text, choices)
    if gift.recognises(text):
        return gift.read(text)
    if not dialect:
        return _read_table(text, "\t", choices) if choices else typed_text.read(text, choices)
    if dialect.headings:
        return _read_table(text, dialect.separator, choices)
    if not choices and (typed_list.recognises(text) or separators.are_punctuation(text, dialect.separator)):
        return typed_text.read(text, choices)
    if dialect.separator == "," and delimited.is_loose_pairs(text):
        return read_tables("CSV", [delimited.to_table(_TIGHT_COMMA.sub("\t", text), "\t")], choices)
    return _read_table(text, dialect.separator, choices)


def _read_table(text: str, separator: str, choices: HostChoices) -> ParsedFile:
    return read_tables("TSV" if separator == "\t" else "CSV", [delimited.to_table(text, separator)], choices)


def _cleaned(text: str) -> str:
    """Evens out the line endings, and removes the fence that a chatbot puts round a file."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    limits.at_most(limits.LINES, text.count("\n"), "too_many_lines")
    if text.lstrip().startswith("```"):
        text = _CODE_FENCE.sub("", text)
    if not text.strip():
        raise Unreadable(message("empty"))
    return text
