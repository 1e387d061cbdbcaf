"""Anki's text export: optional `#key:value` lines, then one note in each row, with its front before its back."""

import re
from collections.abc import Iterator

from tiltshot.decks import limits
from tiltshot.decks.checking import Question
from tiltshot.decks.columns import HostChoices
from tiltshot.decks.messages import Message, location, message
from tiltshot.decks.readers import markup
from tiltshot.decks.readers.flash_cards import with_wrong_choices
from tiltshot.decks.readers.parsed import ParsedCard, ParsedFile
from tiltshot.decks.readers.tables import delimited, headings
from tiltshot.decks.readers.tables.sheets import read_tables
from tiltshot.decks.readers.tables.table import Row, Table
from tiltshot.decks.readers.tables.unheaded import has_key

_SETTING = re.compile(r"\s*+#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)", re.I)
_MARKUP = re.compile(r"\S<br ?/?>\S|\S</(?:div|b|i|span)>|\w&nbsp;|\[sound:|<img src=|\{\{c\d::")
_SOUND = re.compile(r"\[sound:[^\][]*+\]")
_CLOZE = re.compile(r"\{\{c\d+::([^{}]*+)\}\}")
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}


def recognises(text: str) -> bool:
    """Older exports have no settings, and are told from other tables by the HTML in their fields."""
    if _SETTING.match(text):
        return True
    dialect = delimited.sniff(text) if _MARKUP.search(text, 0, 100_000) else None
    if not dialect or dialect.separator != "\t" or dialect.headings:
        return False
    return not has_key(delimited.to_table(text[:100_000], "\t").rows)


def read(text: str, choices: HostChoices) -> ParsedFile:
    settings: dict[str, str] = {}
    at = 0
    while setting := _SETTING.match(text, at):
        settings[setting[1].lower()] = setting[2].strip().lower()
        at = setting.end()
    text = "\n" * text.count("\n", 0, at) + text[at:]
    named = settings.get("separator", "")
    dialect = delimited.sniff(text)
    separator = _SEPARATORS.get(named) or (dialect.separator if dialect else "\t")
    rows = delimited.to_table(text, separator).rows
    is_html = settings.get("html") != "false"
    if choices:
        plain = [Row(row.number, [_plain(cell, is_html) for cell in row.cells]) for row in rows]
        return read_tables("Anki", [Table(plain)], choices)
    if rows and headings.roles_of(rows[0].cells)[:2] == ["question", "answer"]:
        del rows[0]
    not_fields = {column for key, column in settings.items() if key.endswith(" column")}
    return ParsedFile("Anki", with_wrong_choices(list(_notes(rows, not_fields, is_html))))


def _notes(rows: list[Row], not_fields: set[str], is_html: bool) -> Iterator[ParsedCard]:
    limits.at_most(limits.CARDS * 2, len(rows), "too_many_entries")
    for row in rows:
        fields = [cell for column, cell in enumerate(row.cells, 1) if str(column) not in not_fields]
        yield location("row", row.number), _note(*[*fields, "", ""][:2], is_html=is_html)


def _note(front: str, back: str, *, is_html: bool) -> Question | Message:
    if gaps := _CLOZE.findall(front):
        if len(gaps) > 1:
            return message("several_gaps")
        front, back = _CLOZE.sub("_____", front), gaps[0].partition("::")[0]
    clue, answer = _plain(front, is_html), _plain(back, is_html)
    if (not clue and markup.has_media(front)) or (not answer and markup.has_media(back)):
        return message("needs_picture")
    return Question(clue, [answer], [], illustrated="<img" in front)


def _plain(field: str, is_html: bool) -> str:
    field = _SOUND.sub("", field)
    return (markup.from_html(field) if is_html else field).strip()
