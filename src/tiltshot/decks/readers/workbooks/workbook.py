"""Recognises a workbook as XLSX or ODS, and reads the cards in its sheets."""

from tiltshot.decks.columns import HostChoices
from tiltshot.decks.errors import Unreadable
from tiltshot.decks.messages import message
from tiltshot.decks.readers.parsed import ParsedFile
from tiltshot.decks.readers.tables.sheets import read_tables
from tiltshot.decks.readers.workbooks import ods, xlsx
from tiltshot.decks.readers.workbooks.archive import Archive

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def recognises(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def read(data: bytes, choices: HostChoices) -> ParsedFile:
    if data.startswith(_OLD_OFFICE):
        raise Unreadable(message("locked"))
    archive = Archive(data)
    if xlsx.WORKBOOK in archive:
        format, reader = "XLSX", xlsx.tables
    elif ods.CONTENT in archive:
        format, reader = "ODS", ods.tables
    else:
        raise Unreadable(message("not_a_spreadsheet"))
    try:
        tables = reader(archive)
    except Unreadable:
        raise
    except (LookupError, ValueError):
        raise Unreadable(message("damaged_spreadsheet")) from None
    return read_tables(format, tables, choices)
