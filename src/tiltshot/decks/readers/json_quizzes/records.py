"""Makes a table of JSON records, with a column for each field and for each choice."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tiltshot.decks import limits, wording
from tiltshot.decks.checking import trim
from tiltshot.decks.messages import Message
from tiltshot.decks.readers import markup
from tiltshot.decks.readers.json_quizzes import choices, keys
from tiltshot.decks.readers.json_quizzes.json_values import Record, list_of, role_of, text_of
from tiltshot.decks.readers.tables import headings
from tiltshot.decks.readers.tables.table import SizeBudget, Table

_ESCAPED_PROSE = re.compile(r"\w&(?:#0?39|apos|rsquo|[aeiou](?:acute|uml));\w|&quot;\w")
_SAYS_WRONG = re.compile(r"yanlis|salah|\bsai\b|bledn|niepoprawn|nespravn|неверн|错误|錯誤|誤答|오답")

Fields = dict[str, list[object]]
"""Each field's value in each record."""
Columns = list[tuple[str, list[str]]]


def table_of(name: str, items: Sequence[object], first: int, budget: SizeBudget) -> tuple[Table, list[Message]]:
    """Returns the table, whose rows are numbered from `first`, and what was assumed in making it."""
    rows = [item for item in items if isinstance(item, list)]
    if len(rows) == len(items) and not any(map(_has_key_or_list, rows)):
        return Table([budget.row(n, list(map(_cell, row))) for n, row in enumerate(rows, first)], name), []
    if len(rows) == len(items):
        items = _rows_as_records(rows)
    records = [dict(_flattened(item, "")) if isinstance(item, dict) else {} for item in items]
    names = list(dict.fromkeys(field for record in records for field in record))
    limits.at_most(limits.COLUMNS, len(names), "too_many_columns")
    limits.at_most(limits.CELLS, len(names) * len(records), "too_many_cells")
    columns, remarks = _columns({field: [record.get(field) for record in records] for field in names})
    if any(role_of(heading) == "question" and any(map(_ESCAPED_PROSE.search, cells)) for heading, cells in columns):
        columns = [(heading, list(map(markup.from_entities, cells))) for heading, cells in columns]
    lines = enumerate(zip(*(cells for _, cells in columns), strict=True), first)
    table = Table([budget.row(number, list(cells)) for number, cells in lines if any(cells)], name)
    return replace(table, fields=[heading for heading, _ in columns]), remarks


def _has_key_or_list(row: list[object]) -> bool:
    return any(isinstance(cell, list | dict) or (text_of(cell).isdigit() and len(text_of(cell)) == 1) for cell in row)


def _rows_as_records(rows: list[list[object]]) -> list[Record]:
    header = [cell for cell in rows[0][: limits.COLUMNS] if isinstance(cell, str)]
    if len(set(header)) == len(rows[0]) and headings.strength(header):
        return [{}, *(dict(zip(header, row, strict=False)) for row in rows[1:])]
    return [{f"Column {place}": cell for place, cell in enumerate(row, 1)} for row in rows]


def _flattened(record: Record, parent: str) -> Iterator[tuple[str, object]]:
    """Yields a record's fields, and those of the objects in it that are not choices."""
    for place, (field, value) in enumerate(record.items()):
        name = _nested_name(parent, field, place, record) if parent else field
        if isinstance(value, dict) and not choices.is_collection(field, value, record):
            yield from _flattened(value, name)
        else:
            yield name, value


def _nested_name(parent: str, field: str, place: int, record: Record) -> str:
    """Names a field of an inner object, in the way that best says what it holds."""
    joined = f"{parent[:100]} {field}"
    if role_of(field) != "ignore" and role_of(parent) in ("ignore", "question", "answer", "choice", "picture"):
        return field
    texts = (name for name in record if role_of(f"{parent} {name}") == role_of(parent))
    return parent if place == 0 and role_of(parent) != "ignore" and not any(texts) else joined


def _columns(fields: Fields) -> tuple[Columns, list[Message]]:
    lists = {name: values for name, values in fields.items() if any(map(_is_several, values))}
    read = {name: choices.read(values) for name, values in lists.items() if not choices.is_never_choices(name)}
    ranks = {name: _rank(name, found, fields) for name, found in read.items()}
    main = max((name for name in ranks if ranks[name]), key=ranks.__getitem__, default=None)
    if main is None:
        return [(name, list(map(_cell, values))) for name, values in fields.items()], []
    found, others = read[main], {name: values for name, values in fields.items() if name != main}
    are_wrong = role_of(main) == "wrong" or bool(_SAYS_WRONG.search(headings.words_of(main).replace("ı", "i")))
    keyed, remarks = ({}, []) if are_wrong else keys.as_letters(found, others)
    columns: Columns = []
    for name, values in fields.items():
        if name == main:
            texts = _with_true_and_false(found.texts, others, are_wrong=are_wrong)
            columns += _spread("Wrong {}" if are_wrong else "Choice {}", texts, 2)
        elif name in keyed:
            columns.append(keyed.pop(name))
        elif name in lists and role_of(name) in ("correct", "answer") and are_wrong:
            columns += _spread("Correct answer", choices.read(values).texts, 1)
        else:
            columns.append((_beside_choices(name) if name in lists else name, list(map(_cell, values))))
    if found.pictured and any(found.pictured):
        columns.append(("Picture", ["…" if has_picture else "" for has_picture in found.pictured]))
    return [*columns, *keyed.values()], remarks


def _beside_choices(name: str) -> str:
    """Renames a second list that is named as choices, so that its one column is not taken for one more choice."""
    return f"{name} list" if role_of(name) in ("choice", "wrong") else name


def _is_several(value: object) -> bool:
    return isinstance(value, list | dict) and len(value) > 1


def _rank(name: str, found: choices.Choices, fields: Fields) -> int:
    """Says how surely a field holds the choices, or 0 if it does not. Tags repeat, and no key names one of them."""
    role = role_of(name)
    if role in ("choice", "wrong"):
        return 5 if role == "choice" else 4
    if found.flags or role == "answer":
        return 3
    for field, values in fields.items():
        pairs = zip(values, found.texts, strict=True)
        is_key = field != name and role_of(field) in ("correct", "answer", "ignore")
        if is_key and 2 * sum(isinstance(value, str) and value in texts for value, texts in pairs) > len(values):
            return 2
    texts = [text for row in found.texts for text in row]
    is_full = 2 * sum(len(row) > 1 for row in found.texts) > len(found.texts)
    return int(is_full and (2 * len(set(texts)) > len(texts) or keys.has_pointers(fields)))


def _with_true_and_false(texts: list[list[str]], fields: Fields, *, are_wrong: bool) -> list[list[str]]:
    """Gives its choices to a true-or-false question that has only an answer, among questions that list theirs."""
    answers = next((values for name, values in fields.items() if role_of(name) in ("correct", "answer")), None)
    filled = []
    for row, answer in zip(texts, answers or [None] * len(texts), strict=True):
        opposite = None if row else wording.opposite_of(_cell(answer))
        filled.append(row if not opposite else [opposite] if are_wrong else [_cell(answer), opposite])
    return filled


def _spread(heading: str, texts: list[list[str]], least: int) -> Columns:
    """A card with more choices than the limit is skipped, so only enough columns to show that are made."""
    width = max(least, min(2 * limits.CHOICES, max(map(len, texts))))
    return [(heading.format(n + 1), [row[n] if n < len(row) else "" for row in texts]) for n in range(width)]


def _cell(value: object) -> str:
    if isinstance(value, str):
        return trim(value)
    if isinstance(value, bool):
        return str(value)
    return ", ".join(filter(None, map(_cell, value.values() if isinstance(value, dict) else list_of(value))))
