"""Reads tiltshot's own CSV and TOML exports, which may be larger than other text and need nothing to be guessed."""

import re

from tiltshot.decks import limits
from tiltshot.decks.columns import HostChoices
from tiltshot.decks.readers.parsed import ParsedFile
from tiltshot.decks.readers.tables import delimited
from tiltshot.decks.readers.tables.sheets import read_tables
from tiltshot.decks.readers.text import toml

_CSV = re.compile(rb"\xef\xbb\xbf(?:clue,answer,wrong 1,wrong 2,wrong 3,|category,answer,other names,common,complete,)")
_TOML = re.compile(rb'format = \d++\r?\nname = "')
_QUOTED = re.compile(r'"[^"]*+"')


def read(data: bytes, choices: HostChoices) -> ParsedFile | None:
    """Returns None unless the file starts as an export does, and is still in UTF-8."""
    is_csv = _CSV.match(data)
    if not (is_csv or _TOML.match(data)):
        return None
    try:
        text = data.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError:
        return None
    if not is_csv:
        return toml.read(text)
    if text.count("\n") > limits.LINES:
        limits.at_most(limits.LINES, _QUOTED.sub("", text, limits.CELLS).count("\n"), "too_many_lines")
    return read_tables("CSV", [delimited.to_table(text, ",")], choices)
