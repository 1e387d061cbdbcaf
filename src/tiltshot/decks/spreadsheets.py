"""Rows to spreadsheet files in which text stays text, and never becomes a formula."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

import xlsxwriter  # type: ignore[import-untyped]

Cell = str | int | float | None
Rows = Iterable[Sequence[Cell]]

# Text that already starts with apostrophes gets one more, so that `unguard` can always take exactly one off.
_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]|'*[\t\r]")


def guard(text: str) -> str:
    """CSV has no types, so an apostrophe is the only way to tell a spreadsheet that "=1+1" is text."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def csv_bytes(rows: Rows) -> bytes:
    """UTF-8 with a byte-order mark, without which Excel garbles accents."""
    file = io.StringIO()
    csv.writer(file).writerows([guard(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return file.getvalue().encode("utf-8-sig")


def xlsx_bytes(sheets: Mapping[str, Rows]) -> bytes:
    """A sheet for each name, whose first row is its headings. Names are the program's own, not users' text."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        heading = book.add_format({"bold": True, "num_format": "@"})
        text = book.add_format({"num_format": "@"})
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            sheet.freeze_panes(1, 0)
            widths: dict[int, int] = {}
            for y, row in enumerate(rows):
                for x, cell in enumerate(row):
                    if isinstance(cell, int | float):
                        sheet.write_number(y, x, cell)
                    elif cell:
                        _write_text(sheet, y, x, cell, text if y else heading)
                        widths[x] = max(widths.get(x, 10), len(cell))
            for x, width in widths.items():
                sheet.set_column(x, x, min(width + 2, 60), text)
    return file.getvalue()


def _write_text(sheet: xlsxwriter.worksheet.Worksheet, y: int, x: int, text: str, style: object) -> None:
    if text.startswith("<r>") and text.endswith("</r>"):
        # XlsxWriter takes such a string for rich text of its own making, and would write it unescaped.
        sheet.write_rich_string(y, x, text[0], text[1], text[2:], style)
    else:
        sheet.write_string(y, x, text, style)
