"""Reads a document that is plain text or Markdown, and tells one from delimited text."""

import re
from functools import partial

from tiltshot.decks import limits
from tiltshot.decks.columns import HostChoices
from tiltshot.decks.messages import location
from tiltshot.decks.readers.documents import markdown, plain_text, words
from tiltshot.decks.readers.documents.document import read_document
from tiltshot.decks.readers.documents.letters import LETTER
from tiltshot.decks.readers.documents.lines import Line
from tiltshot.decks.readers.documents.quiz import contents_of
from tiltshot.decks.readers.parsed import ParsedFile
from tiltshot.decks.readers.tables import delimited

_SAMPLE = 100_000
_AIKEN_ANSWER = re.compile(
    r"^[ \t*]*+(?:correct answer|answer|ans|correct|respuesta(?: correcta)?|r[ée]ponse|antwort|resposta)"
    r"(?:\**+[^\S\n]*+[:：]|(?: [-–=])?(?= [A-F][ *]*+$))",
    re.I | re.M,
)
_AIKEN_CHOICE = re.compile(r"^[ \t]*+\(?[BВ] ?[.):]", re.I | re.M)
_STRICT_AIKEN = re.compile(r"^ANSWER: ?[A-Z] *+$", re.M)
_MARKDOWN_BLOCK = re.compile(r"^(?:#{1,6} |```|\*\*)", re.M)
_CHECK_BOX = re.compile(r"^[ \t]*+[-*] \[[xX]\] ", re.M)
_PART_OF_A_QUESTION = re.compile(
    rf"[*+]?\(?{LETTER}(?:[)、]|\.(?!\w\.))|[-*+•>](?: |$)|#{{1,6}} |(?i:{words.ANSWER}|[qa]) ?[:：]"
)
_NUMBERED = re.compile(r"\d{1,5}[.)] ")
_TIGHT_SEPARATOR = re.compile(r"[,;](?![ \n\"”']|\d{3}\b|$)|[,;] ?\"[^\"\n]*+\"(?:[,;]|$)|^\"[^\"\n]*+\"[,;]", re.M)
_PLAIN_FORMATS = {"choices": "Text", "flash cards": "Flash cards", "categories": "List of categories"}


def is_surely_a_quiz(text: str) -> bool:
    """Whether the text has choices and answers in a form that no other format has."""
    return _is_aiken(text) or bool(_CHECK_BOX.search(text))


def has_text_round_a_table(text: str) -> bool:
    """Whether the text is Markdown with a table. A table by itself is read as delimited text."""
    return markdown.has_table(text) and any(line.strip() and "|" not in line for line in text.split("\n"))


def only_looks_delimited(text: str, separator: str) -> bool:
    """Whether the separators in a text are its punctuation, or the tabs that a word processor puts in lists."""
    sample = text[:_SAMPLE]
    rows = [[cell for cell in row.cells if cell] for row in delimited.to_table(sample, separator).rows]
    if separator == "\t":
        parts = sum(
            bool(_PART_OF_A_QUESTION.match(row[0])) and (len(row) <= 2 or bool(_PART_OF_A_QUESTION.match(row[1])))
            for row in rows
        )
        is_numbered = all(len(row) == 1 or (len(row) == 2 and _NUMBERED.fullmatch(f"{row[0]} ")) for row in rows)
        return is_numbered or (3 * parts > len(rows) and not all(len(row) == 2 and len(row[0]) > 2 for row in rows))
    if separator == "|":
        return False
    widths = {len(row) for row in rows}
    if 3 * sum(bool(_PART_OF_A_QUESTION.match(row[0])) for row in rows) > len(rows) and (
        len(widths) > 1 or not _TIGHT_SEPARATOR.search(sample)
    ):
        return True
    if 10 * len(_TIGHT_SEPARATOR.findall(sample)) > len(rows):
        return False
    if len(widths) == 1 and all(row[0].endswith("?") or row[0].count(" ") < 3 for row in rows) and len(rows) > 2:
        return False
    sentences = sum(row[-1].endswith((".", "?", "!", ":")) or bool(_NUMBERED.match(row[0])) for row in rows)
    is_wordy = sample.count(" ") > 8 * len(rows) and len(widths) > 1
    return (2 * sentences >= len(rows) or is_wordy) and 2 * sum(
        row[0].endswith("?") and len(row) > 1 for row in rows
    ) < len(rows)


def read(text: str, choices: HostChoices) -> ParsedFile:
    limits.at_most(2 * limits.ROWS, text.count("\n"), "too_many_lines")
    limits.at_most(limits.LIST_ITEMS, sum(map(text.count, "*_`<[|\\&")), "too_many_tags")
    place = partial(location, "line")
    is_aiken = _is_aiken(text)
    is_strict = is_aiken and bool(_STRICT_AIKEN.search(text)) and not _MARKDOWN_BLOCK.search(text)
    if is_strict or not markdown.recognises(text):
        contents = contents_of(list(plain_text.lines_in(text)), place, is_strict)
        format = "Aiken" if is_aiken and contents.kind == "choices" else _PLAIN_FORMATS[contents.kind]
        return ParsedFile(format, contents.cards, contents.title)
    blocks = list(markdown.blocks_in(text))
    lines = [block for block in blocks if isinstance(block, Line)]
    if len(lines) < len(blocks):
        return read_document("Markdown", blocks, place, choices)
    contents = contents_of(lines, place)
    format = "List of categories" if contents.kind == "categories" else "Aiken" if is_aiken else "Markdown"
    return ParsedFile(format, contents.cards, contents.title)


def _is_aiken(text: str) -> bool:
    return bool(_AIKEN_CHOICE.search(text) and _AIKEN_ANSWER.search(text))
