"""Anki's text export: optional `#key:value` lines, then one note in each row, with its front before its back."""

import re
from collections.abc import Iterator

from tiltshot.decks.columns import HostChoices
from tiltshot.decks.messages import location, message
from tiltshot.decks.readers.anki import notes
from tiltshot.decks.readers.invented import with_invented_choices
from tiltshot.decks.readers.parsed import ParsedCard, ParsedFile, Remark
from tiltshot.decks.readers.tables import delimited, headings
from tiltshot.decks.readers.tables.sheets import read_tables
from tiltshot.decks.readers.tables.table import Row, Table, column_name
from tiltshot.decks.readers.tables.unheaded import has_key

_NAMES = r"(?:separator|html|tags|columns|notetype|deck|if matches|\w++ column):"
_COMMENTS = re.compile(rf"(?:\s*+#(?!{_NAMES})[^\t\n]*+(?=\n))*+", re.I)
_SETTING = re.compile(rf"{_COMMENTS.pattern}\s*+#({_NAMES})(.*)", re.I)
_MARKUP = re.compile(r"\S<br ?/?>\S|\S</(?:div|b|i|span)>|\w&nbsp;|\[sound:|<img src=|\{\{c\d::|\[\.\.\.\]")
_SAMPLE_LENGTH = 100_000
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}


def recognises(text: str) -> bool:
    """Older exports have no settings, and are told from other tables by the HTML in their fields."""
    if _SETTING.match(text):
        return True
    dialect = delimited.sniff(text) if _MARKUP.search(text, 0, _SAMPLE_LENGTH) else None
    if not dialect or dialect.separator != "\t" or dialect.headings:
        return False
    return not has_key(delimited.to_table(text[:_SAMPLE_LENGTH], "\t").rows)


def read(text: str, choices: HostChoices) -> ParsedFile:
    settings, text = _split_settings(text)
    named = settings.get("separator", "")
    dialect = delimited.sniff(text)
    separator = _SEPARATORS.get(named) or (dialect.separator if dialect else "\t")
    rows = delimited.to_table(text, separator).rows
    is_html = settings.get("html") != "false"
    if choices:
        plain = [Row(row.number, [notes.plain(cell, is_html=is_html) for cell in row.cells]) for row in rows]
        return read_tables("Anki", [Table(plain)], choices)
    if rows and headings.roles_of(rows[0].cells)[:2] == ["question", "answer"]:
        del rows[0]
    not_fields = {column for key, column in settings.items() if key.endswith(" column")}
    return ParsedFile("Anki", with_invented_choices(_notes(rows, not_fields, is_html)))


def _split_settings(text: str) -> tuple[dict[str, str], str]:
    """The settings leave empty lines in the text, so that the rows keep their numbers."""
    settings: dict[str, str] = {}
    at = 0
    while setting := _SETTING.match(text, at):
        settings[setting[1].lower().removesuffix(":")] = setting[2].strip().lower()
        at = setting.end()
    if settings and (comments := _COMMENTS.match(text, at)):
        at = comments.end()
    return settings, "\n" * text.count("\n", 0, at) + text[at:]


def _notes(rows: list[Row], not_fields: set[str], is_html: bool) -> Iterator[ParsedCard]:
    width = max((len(row.cells) for row in rows), default=0)
    front, back, *others = [
        column for column in range(width + len(not_fields) + 2) if str(column + 1) not in not_fields
    ]
    for row in rows:
        for question in notes.questions(row.at(front), row.at(back), is_html=is_html):
            yield location("row", row.number), question
    unused = {column: cell for row in reversed(rows) for column, cell in enumerate(row.cells) if cell}
    for column in filter(unused.__contains__, others):
        yield message("column", column=column_name(column)), Remark(message("unused_column", text=unused[column]))
