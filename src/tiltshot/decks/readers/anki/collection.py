"""Reads the notes in an Anki package. They are in an SQLite database, which is treated as untrusted."""

import json
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing
from io import BytesIO
from itertools import count

import msgspec
from msgspec import Struct

from tiltshot.decks import limits
from tiltshot.decks.errors import Unreadable
from tiltshot.decks.messages import message
from tiltshot.decks.readers.workbooks.archive import Archive

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

PARTS = ("collection.anki21b", "collection.anki21", "collection.anki2")
"""The newest comes first. An older one beside it holds only a note that says to update Anki."""

_STEPS_BETWEEN_CHECKS, _MOST_CHECKS = 10_000, 1_000
_LONGEST_VALUE = 16 * 1024 * 1024
_MOST_ROWS_OF_SETTINGS = 20_000
_DAMAGE = (sqlite3.Error, zstd.ZstdError, EOFError, ValueError, LookupError, TypeError, RecursionError, MemoryError)


class NoteType(Struct):
    """A kind of note, with the templates of each card's front and back, and its notes after their numbers."""

    name: str
    fields: list[str] = []
    templates: list[tuple[str, str]] = []
    notes: list[tuple[int, list[str]]] = []


class _Field(Struct):
    name: str


class _Template(Struct):
    qfmt: str = ""
    afmt: str = ""


class _Model(Struct):
    name: str = ""
    flds: list[_Field] = []
    tmpls: list[_Template] = []


def note_types(archive: Archive) -> list[NoteType]:
    """Returns the note types that have notes."""
    part = next(part for part in PARTS if part in archive)
    try:
        data = _decompressed(archive.read(part)) if part == PARTS[0] else archive.read(part)
        with closing(sqlite3.connect(":memory:")) as database:
            _load(database, data)
            return _with_notes(database, _from_tables(database) or _from_json(database))
    except Unreadable:
        raise
    except _DAMAGE:
        raise Unreadable(message("damaged_anki")) from None


def _decompressed(data: bytes) -> bytes:
    with zstd.ZstdFile(BytesIO(data)) as file:
        data = file.read(limits.UNPACKED_BYTES + 1)
    if len(data) > limits.UNPACKED_BYTES:
        raise Unreadable(message("too_large_unpacked", limit=limits.UNPACKED_BYTES >> 20))
    return data


def _load(database: sqlite3.Connection, data: bytes) -> None:
    # These two bytes of the header may ask for a write-ahead log, which a database in memory cannot have.
    database.deserialize(b"".join([data[:18], b"\1\1", memoryview(data)[20:]]))
    database.text_factory = lambda text: text.decode(errors="replace")
    database.create_collation("unicase", lambda one, other: (one > other) - (one < other))
    database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LONGEST_VALUE)
    database.setlimit(sqlite3.SQLITE_LIMIT_SQL_LENGTH, 100_000)
    checks = count()
    database.set_progress_handler(lambda: next(checks) > _MOST_CHECKS, _STEPS_BETWEEN_CHECKS)
    for setting in ("trusted_schema = OFF", "cell_size_check = ON", "query_only = ON"):
        database.execute(f"PRAGMA {setting}")
    for table in ("notes", "col", "notetypes", "fields", "templates"):
        # A hidden column is computed, by an expression that the file supplies, or belongs to a virtual table.
        if any(column[-1] for column in database.execute(f"PRAGMA table_xinfo({table})")):
            raise Unreadable(message("damaged_anki"))
    database.set_authorizer(_only_plain_reads)


def _only_plain_reads(action: int, _table: object, _column: object, _database: object, view: str | None) -> int:
    is_plain = action in (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ) and view is None
    return sqlite3.SQLITE_OK if is_plain else sqlite3.SQLITE_DENY


def _rows(database: sqlite3.Connection, query: str, most: int) -> Iterator[tuple[int, str | bytes]]:
    size = 0
    for number, (id, value) in enumerate(database.execute(query), 1):
        size += len(value)
        limits.at_most(most, number, "too_many_entries")
        limits.at_most(limits.CHARACTERS, size, "too_many_characters")
        yield id, value


def _from_tables(database: sqlite3.Connection) -> dict[int, NoteType]:
    """Since 2020 a collection has had tables for its note types. Each table's key keeps its rows in order."""
    if not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'notetypes'").fetchone():
        return {}
    most = _MOST_ROWS_OF_SETTINGS
    types = {id: NoteType(str(name)) for id, name in _rows(database, "SELECT id, name FROM notetypes", most)}
    for id, name in _rows(database, "SELECT ntid, name FROM fields ORDER BY ntid, ord", most):
        types.setdefault(id, NoteType("")).fields.append(str(name))
    for id, config in _rows(database, "SELECT ntid, config FROM templates ORDER BY ntid, ord", most):
        front, rest = _protobuf_text(1, config if isinstance(config, bytes) else b"")
        types.setdefault(id, NoteType("")).templates.append((front, _protobuf_text(2, rest)[0]))
    return types


def _protobuf_text(number: int, data: bytes) -> tuple[str, bytes]:
    """Returns the text of the field with this number if the data starts with it, and what follows it."""
    if data[:1] != bytes([number << 3 | 2]):
        return "", data
    end = next((at for at in range(1, 6) if data[at] < 0x80), 5) + 1
    length = sum((byte & 0x7F) << 7 * place for place, byte in enumerate(data[1:end]))
    return data[end : end + length].decode(errors="replace"), data[end + length :]


def _from_json(database: sqlite3.Connection) -> dict[int, NoteType]:
    ((_, text),) = _rows(database, "SELECT id, models FROM col", 1)
    limits.at_most(limits.LIST_ITEMS, sum(map(str(text).count, ",[{")), "too_many_items")
    return {
        int(id): NoteType(model.name, [field.name for field in model.flds], [(t.qfmt, t.afmt) for t in model.tmpls])
        for id, model in msgspec.convert(json.loads(text or "{}"), dict[str, _Model]).items()
    }


def _with_notes(database: sqlite3.Connection, types: dict[int, NoteType]) -> list[NoteType]:
    cells = 0
    for number, (id, text) in enumerate(_rows(database, "SELECT mid, flds FROM notes", 2 * limits.CARDS), 1):
        kind = types.get(id) or types.setdefault(id, NoteType("?", ["Front", "Back"]))
        cells += len(kind.fields)
        limits.at_most(limits.COLUMNS, len(kind.fields), "too_many_columns")
        limits.at_most(limits.CELLS, cells, "too_many_cells")
        fields = str(text).split("\x1f", len(kind.fields))
        kind.notes.append((number, (fields + [""] * len(kind.fields))[: len(kind.fields)]))
    return [kind for kind in types.values() if kind.notes and kind.fields]
