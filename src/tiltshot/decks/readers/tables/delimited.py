"""Text with separators: CSV, TSV and pasted cells."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from msgspec import Struct

from tiltshot.decks import limits
from tiltshot.decks.checking import trim
from tiltshot.decks.readers.tables import headings
from tiltshot.decks.readers.tables.table import Row, SizeBudget, Table
from tiltshot.decks.spreadsheets import unescape_formula

_SEPARATORS = "\t;,|"
_HINT = re.compile(r"sep=(.)\n")
_RULE = re.compile(r"[-=_:|+]{3,}")


class Dialect(Struct, frozen=True):
    """A text's separator, and the number of its headings that are understood."""

    separator: str
    headings: int = 0


def sniff(text: str) -> Dialect | None:
    """Finds the separator that gives known headings, or else the most even rows.

    Returns None if the text is no table.
    """
    start = text[:200_000]
    samples = {separator: list(islice(_rows(start, separator), 100)) for separator in _SEPARATORS}
    headed = {separator: _header_strength(rows) for separator, rows in samples.items()}
    best = max(headed, key=headed.__getitem__)
    if headed[best][0]:
        return Dialect(best, headed[best][0])
    evenness = {separator: _evenness(rows) for separator, rows in samples.items()}
    best = "\t" if evenness["\t"] else max(evenness, key=evenness.__getitem__)
    return Dialect(best) if evenness[best] else None


def to_table(text: str, separator: str) -> Table:
    budget = SizeBudget()
    return Table([budget.row(row.number, row.cells) for row in _rows(text, separator)], separator=separator)


def with_line_breaks(text: str) -> str:
    """Puts each card on its own line if Quizlet wrote them all on one, as in "dog,perro;cat,gato;cow,vaca"."""
    if "\n" in text.strip():
        return text
    cards = text.split(";", 200)[:200]
    return text.replace(";", "\n") if sum("," in c or "\t" in c for c in cards) >= max(3, 0.7 * len(cards)) else text


def is_loose_pairs(text: str) -> bool:
    """Whether the text is Quizlet's unquoted pairs.

    In a line such as "cell,small, living unit", only the comma with no space after it is a separator.
    """
    lines = [line for line in text[:100_000].split("\n") if line.strip()]
    pairs = all(line.count(",") - line.count(", ") == 1 and '"' not in line and "\t" not in line for line in lines)
    return pairs and any(", " in line for line in lines)


def _header_strength(rows: list[Row]) -> tuple[int, int]:
    rows = [Row(row.number, row.cells[: limits.COLUMNS]) for row in rows]
    place = headings.find_header(rows)
    if place is None:
        return 0, 0
    return headings.strength(rows[place].cells), rows[place].filled


def _evenness(rows: list[Row]) -> float:
    """Returns the share of rows that have the most usual width, or 0 unless most rows have several cells."""
    # A row that holds only a number is one of a template's unfilled rows, and is not counted.
    rows = [row for row in rows if not (row.filled == 1 and row.cells[0].isdigit())]
    widths = Counter(len(row.cells) for row in rows if row.filled >= 2)
    if widths.total() <= len(rows) / 2:
        return 0
    return max(widths.values()) / len(rows)


def _rows(text: str, separator: str) -> Iterator[Row]:
    for number, cells in enumerate(_records(text[6:] if _HINT.match(text) else text, separator), 1):
        cells = [unescape_formula(cell) if "'" in cell else cell for cell in map(trim, cells)]
        if any(cells) and not all(_RULE.fullmatch(cell) for cell in cells if cell):
            yield Row(number, cells)


def _records(text: str, separator: str) -> Iterator[list[str]]:
    """Splits text into rows of cells, and keeps a stray quotation mark as text.

    The csv module would drop that mark, or would read the following rows as part of one cell.
    """
    end = re.escape(separator)
    cell = re.compile(rf'(?: *+"((?:[^"]++|"")*+)" *+|([^{end}\n]*+))([{end}\n])')
    text += "\n"
    at = 0
    while at < len(text):
        line = text[at : text.index("\n", at)]
        if '"' not in line:
            yield line.split(separator, limits.CELLS)
            at += len(line) + 1
            continue
        cells = []
        for match in islice(cell.finditer(text, at), limits.CELLS + 1):
            cells.append(match[2] if match[1] is None else match[1].replace('""', '"'))
            at = match.end()
            if match[3] == "\n":
                break
        yield cells
