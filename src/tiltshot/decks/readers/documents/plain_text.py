"""Turns plain text, or a sheet's only column, into lines."""

import re
from collections.abc import Iterator, Sequence

from tiltshot.decks.readers.documents.lines import Line
from tiltshot.decks.readers.tables.table import Row

_RULE = re.compile(r"(?:[-*_=~] ?){3,}+$")
_IN_QUOTES = re.compile(r'"(?:[^"]|"")*+"')


def lines_in(text: str) -> Iterator[Line]:
    gap = 0
    for number, row in enumerate(text.split("\n"), 1):
        bare = row.strip()
        if not bare or (bare[0] in "-*=~" and _RULE.match(bare)):
            gap = min(gap + 1, 2)
            continue
        indent = len(row[: row.index(bare[0])].expandtabs(4))
        # A spreadsheet with one column puts quotation marks round a line that has commas.
        if bare[0] == '"' and "," in bare and _IN_QUOTES.fullmatch(bare):
            bare = bare[1:-1].replace('""', '"')
        yield Line(number, bare, indent=indent, gap=gap)
        gap = 0


def lines_in_column(rows: Sequence[Row]) -> Iterator[Line]:
    """Each line has the number of its row."""
    previous = 0
    for row in rows:
        indent = 4 * next((column for column, cell in enumerate(row.cells) if cell), 0)
        gap, previous = min(row.number - previous - 1, 2), row.number
        for line in lines_in(" ".join(filter(None, row.cells))):
            spans = ((0, len(line.text), "highlight"),) if row.highlighted else ()
            yield Line(
                row.number, line.text, spans=spans, indent=indent + line.indent, gap=gap, is_paragraph=line.number == 1
            )
            gap = 0
