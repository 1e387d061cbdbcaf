"""Writes clues as JSON of no known tool and as Anki packages, for the tests, the import benchmark and the fuzzer."""

import html
import json
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial

from tests.decks.helpers import with_choices, zipped
from tiltshot.decks.cards import Clue
from tiltshot.decks.readers.anki.database import zstd

Clues = Sequence[Clue]
ANKI_VERSIONS = ("anki2", "anki21", "anki21b")
BASIC = ("Basic", ["Front", "Back"], "{{Front}}", "{{FrontSide}}<hr id=answer>{{Back}}")


def json_with_indexes(clues: Clues) -> bytes:
    records = [{"question": clue, "options": choices, "correctIndex": n} for clue, choices, n in with_choices(clues)]
    return json.dumps({"quiz": {"questions": records}}).encode()


def json_with_flags(clues: Clues) -> bytes:
    records = [
        {"question": clue, "options": [{"text": text, "isCorrect": n == right} for n, text in enumerate(choices)]}
        for clue, choices, right in with_choices(clues)
    ]
    return json.dumps(records).encode()


def json_lines(clues: Clues) -> bytes:
    records = ({"question": clue.clue, "answer": clue.answer, "distractors": clue.wrong} for clue in clues)
    return "\n".join(map(json.dumps, records)).encode()


def anki_database(kind: tuple[str, list[str], str, str], notes: Sequence[Sequence[str]], *, has_tables: bool) -> bytes:
    """`kind` is a note type's name, its fields, and the templates of its card's front and back."""
    name, fields, front, back = kind
    with closing(sqlite3.connect(":memory:")) as database:
        database.create_collation("unicase", lambda one, other: (one > other) - (one < other))
        database.executescript(
            "CREATE TABLE col (id integer PRIMARY KEY, models text);"
            "CREATE TABLE notes (id integer PRIMARY KEY, mid integer, flds text);"
        )
        database.executemany("INSERT INTO notes VALUES (NULL, 7, ?)", [("\x1f".join(note),) for note in notes])
        if has_tables:
            database.executescript(
                "CREATE TABLE notetypes (id integer PRIMARY KEY, name text COLLATE unicase);"
                "CREATE TABLE fields (ntid, ord, name text COLLATE unicase, PRIMARY KEY (ntid, ord)) WITHOUT ROWID;"
                "CREATE TABLE templates (ntid, ord, config blob, PRIMARY KEY (ntid, ord)) WITHOUT ROWID;"
            )
            database.execute("INSERT INTO notetypes VALUES (7, ?)", [name])
            database.executemany("INSERT INTO fields VALUES (7, ?, ?)", enumerate(fields))
            database.execute("INSERT INTO templates VALUES (7, 0, ?)", [_protobuf(1, front) + _protobuf(2, back)])
        else:
            model = {"name": name, "flds": [{"name": f} for f in fields], "tmpls": [{"qfmt": front, "afmt": back}]}
            database.execute("INSERT INTO col VALUES (1, ?)", [json.dumps({"7": model})])
        database.commit()
        return database.serialize()


def _protobuf(number: int, text: str) -> bytes:
    data = text.encode()
    return bytes([number << 3 | 2, len(data) & 0x7F | 0x80, len(data) >> 7]) + data


def anki_package(version: str, kind: tuple[str, list[str], str, str], notes: Sequence[Sequence[str]]) -> bytes:
    database = anki_database(kind, notes, has_tables=version == "anki21b")
    stub = anki_database(BASIC, [["Please update to the latest Anki version.", ""]], has_tables=False)
    part = zstd.compress(database) if version == "anki21b" else database
    return zipped({"collection.anki2": stub, f"collection.{version}": part, "media": "{}"})


def _field(text: str) -> str:
    return html.escape(text).replace("\n", "<br>").replace("  ", "&nbsp;&nbsp;")


def anki_flash_cards(version: str, clues: Clues) -> bytes:
    return anki_package(version, BASIC, [[_field(clue.clue), _field(clue.answer)] for clue in clues])


def anki_multiple_choice(version: str, clues: Clues) -> bytes:
    width = 1 + max(len(clue.wrong) for clue in clues)
    fields = ["Question", *(f"Q_{n}" for n in range(1, width + 1))]
    kind = ("Multiple choice", [*fields, "Answers"], "".join(f"{{{{{name}}}}}" for name in fields), "{{Answers}}")
    notes = [
        [*map(_field, [clue, *choices, *[""] * width][: width + 1]), " ".join("01"[n == right] for n in range(width))]
        for clue, choices, right in with_choices(clues)
    ]
    return anki_package(version, kind, notes)


Writers = dict[str, Callable[[Clues], bytes]]
JSON_QUIZZES: Writers = {"indexes": json_with_indexes, "flags": json_with_flags, "lines": json_lines}
"""Each is read as the format "JSON"."""
ANKI_QUIZZES: Writers = {version: partial(anki_multiple_choice, version) for version in ANKI_VERSIONS}
"""These and the flash cards are read as the format "Anki package"."""
ANKI_FLASH_CARDS: Writers = {version: partial(anki_flash_cards, version) for version in ANKI_VERSIONS}
