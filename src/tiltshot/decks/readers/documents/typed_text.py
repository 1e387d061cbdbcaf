"""Reads a document that is plain text or Markdown."""

import re
from functools import partial

from tiltshot.decks import limits
from tiltshot.decks.columns import HostChoices
from tiltshot.decks.messages import location
from tiltshot.decks.readers.documents import markdown, plain_text
from tiltshot.decks.readers.documents.document import read_document
from tiltshot.decks.readers.documents.lines import Line
from tiltshot.decks.readers.documents.quiz import contents_of
from tiltshot.decks.readers.parsed import ParsedFile

_AIKEN_ANSWER = re.compile(
    r"^[ \t*]*+(?:correct answer|answer|ans|correct|respuesta(?: correcta)?|r[ée]ponse|antwort|resposta)"
    r"(?:\**+[^\S\n]*+[:：]|(?: [-–=])?(?= [A-F][ *]*+$))",
    re.I | re.M,
)
_AIKEN_CHOICE = re.compile(r"^[ \t]*+\(?[BВ] ?[.):]", re.I | re.M)
_STRICT_AIKEN = re.compile(r"^ANSWER: ?[A-Z] *+$", re.M)
_MARKDOWN_BLOCK = re.compile(r"^(?:#{1,6} |```|\*\*)", re.M)
_CHECK_BOX = re.compile(r"^[ \t]*+[-*] \[[xX]\] ", re.M)
_PLAIN_FORMATS = {"choices": "Text", "flash cards": "Flash cards", "categories": "List of categories"}


def is_surely_a_quiz(text: str) -> bool:
    """Whether the text has choices and answers in a form that no other format has."""
    return _is_aiken(text) or bool(_CHECK_BOX.search(text))


def starts_with_a_comment(text: str) -> bool:
    """Whether the text is Markdown that would otherwise be taken for XML."""
    return text.lstrip().startswith("<!--") and "<quiz" not in text


def has_text_round_a_table(text: str) -> bool:
    """Whether the text is Markdown with a table. A table by itself is read as delimited text."""
    return markdown.has_table(text) and any(line.strip() and "|" not in line for line in text.split("\n"))


def read(text: str, choices: HostChoices) -> ParsedFile:
    limits.at_most(2 * limits.ROWS, text.count("\n"), "too_many_lines")
    limits.at_most(limits.LIST_ITEMS, sum(map(text.count, "*_`<[|\\&")), "too_many_tags")
    place = partial(location, "line")
    is_aiken = _is_aiken(text)
    # Aiken has no markup, so the stars and angle brackets in such a file are its text.
    is_strict = is_aiken and bool(_STRICT_AIKEN.search(text)) and not _MARKDOWN_BLOCK.search(text)
    if is_strict or not markdown.recognises(text):
        contents = contents_of(list(plain_text.lines_in(text)), place, is_aiken=is_strict)
        format = "Aiken" if is_aiken and contents.kind == "choices" else _PLAIN_FORMATS[contents.kind]
        return ParsedFile(format, contents.cards, contents.title)
    blocks = markdown.blocks_in(text)
    lines = [block for block in blocks if isinstance(block, Line)]
    if len(lines) < len(blocks):
        return read_document("Markdown", blocks, place, choices)
    contents = contents_of(lines, place)
    format = _PLAIN_FORMATS["categories"] if contents.kind == "categories" else "Aiken" if is_aiken else "Markdown"
    return ParsedFile(format, contents.cards, contents.title)


def _is_aiken(text: str) -> bool:
    return bool(_AIKEN_CHOICE.search(text) and _AIKEN_ANSWER.search(text))
