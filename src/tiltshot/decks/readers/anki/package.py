"""Anki's .apkg and .colpkg. A note type's templates show which of its fields are the question and the answer."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from msgspec.structs import replace

from tiltshot.decks import limits
from tiltshot.decks.columns import HostChoices
from tiltshot.decks.errors import Unreadable
from tiltshot.decks.messages import location, message
from tiltshot.decks.readers import markup
from tiltshot.decks.readers.anki import collection, notes
from tiltshot.decks.readers.anki.collection import NoteType
from tiltshot.decks.readers.invented import with_invented_choices
from tiltshot.decks.readers.parsed import WHOLE_FILE, ParsedCard, ParsedFile, Remark
from tiltshot.decks.readers.tables import headings, sections
from tiltshot.decks.readers.tables.sheets import read_tables
from tiltshot.decks.readers.tables.table import SizeBudget, Table, column_name
from tiltshot.decks.readers.workbooks.archive import Archive

_FORMAT = "Anki package"
_REFERENCE = re.compile(r"\{\{([^{}#^/][^{}]*+)\}\}")
_NOT_SHOWN = ("type", "hint", "tts")
_ADD_ON_CHOICE = re.compile(r"Q_(\d\d?)")
"""The add-on "Multiple Choice for Anki" names its choices so, and has a key such as "0 1 0 0"."""
_ADD_ON_KEY = re.compile(r"[01](?: [01])++")


def recognises(archive: Archive) -> bool:
    return any(part in archive for part in collection.PARTS)


def read(archive: Archive, choices: HostChoices) -> ParsedFile:
    kinds = collection.note_types(archive)
    if not kinds:
        raise Unreadable(message("empty"))
    limits.at_most(limits.SHEETS, len(kinds), "too_many_sheets")
    tabular = [kind for kind in kinds if _has_choices(kind)] or (kinds if choices else [])
    two_sided = [kind for kind in kinds if not any(kind is other for other in tabular)]
    cards = with_invented_choices(chain.from_iterable(map(_flash_cards, two_sided)))
    if not tabular:
        return ParsedFile(_FORMAT, cards)
    budget = SizeBudget()
    parsed = read_tables(_FORMAT, [_table(kind, budget) for kind in tabular], choices)
    return replace(parsed, cards=chain(parsed.cards, cards))


def _fields_in(kind: NoteType, side: int, only: str = "") -> list[int]:
    """Returns the fields that one side of the first card shows, or those that it passes through the filter `only`."""
    places = {name: place for place, name in enumerate(kind.fields)}
    references = (
        text.strip().split(":") for text in _REFERENCE.findall(kind.templates[0][side] if kind.templates else "")
    )
    names = (
        name
        for *filters, name in references
        if (only in filters if only else not any(each.startswith(_NOT_SHOWN) for each in filters))
    )
    return list(dict.fromkeys(places[name] for name in names if name in places))


def _has_choices(kind: NoteType) -> bool:
    """Choices are shown on the front. Fields such as "Example 1" and "Example 2" on the back are not choices."""
    front = [kind.fields[place] for place in _fields_in(kind, 0)]
    roles = headings.roles_of(["Correct", "Wrong", *front])[2:]
    return "choice" in roles or "wrong" in roles or any(len(run) > 2 for run in sections.numbered_runs(front))


def _table(kind: NoteType, budget: SizeBudget) -> Table:
    names = [f"Choice {choice[1]}" if (choice := _ADD_ON_CHOICE.fullmatch(name)) else name for name in kind.fields]
    key = names.index("Answers") if names != kind.fields and "Answers" in names else None
    if key is not None:
        names[key] = "Correct letter"
    front, rows = _fields_in(kind, 0), []
    for number, fields in kind.notes:
        cells = list(map(notes.plain, fields))
        if key is not None and _ADD_ON_KEY.fullmatch(cells[key]):
            cells[key] = ", ".join(column_name(n) for n, flag in enumerate(cells[key].split()[:26]) if flag == "1")
        has_media = any(markup.has_media(fields[place]) for place in front)
        rows.append(budget.row(number, [*cells, "…" if has_media else ""]))
    return Table(rows, kind.name, fields=[*names, "Picture"] if any(row.cells[-1] for row in rows) else names)


def _flash_cards(kind: NoteType) -> Iterator[ParsedCard]:
    front, back = _sides(kind)
    for number, fields in kind.notes:
        text = "<div>".join(fields[place] for place in front)
        answer = "" if back is None else fields[back]
        yield from ((location("note", number), card) for card in notes.questions(text, answer))
    unused = [name for n, name in enumerate(kind.fields) if n not in (*front, back) and _is_filled(kind, n)]
    if unused:
        yield WHOLE_FILE, Remark(message("unused_fields", kind=kind.name, names=", ".join(unused)))
    if len(kind.templates) > 1:
        yield WHOLE_FILE, Remark(message("first_card_only", kind=kind.name))


def _sides(kind: NoteType) -> tuple[Sequence[int], int | None]:
    """Returns the fields that make the question, and the one that is the answer, or a cloze's explanation."""
    roles = headings.roles_of(kind.fields)
    front = _fields_in(kind, 0, "cloze") or _fields_in(kind, 0) or [0]
    shown = _fields_in(kind, 1) or range(len(kind.fields))
    back = [place for place in shown if place not in front and _has_words(kind, place)]
    named = [place for place in back if roles[place] == "answer" and "example" not in kind.fields[place].lower()]
    typed = [place for place in _fields_in(kind, 0, "type") if place not in front]
    others = (place for place in shown if place not in front)
    return front, next(chain(typed, named, back, others), None)


def _is_filled(kind: NoteType, place: int) -> bool:
    return any(fields[place] for _, fields in kind.notes)


def _has_words(kind: NoteType, place: int) -> bool:
    return any(notes.plain(fields[place]) for _, fields in kind.notes[:100])
