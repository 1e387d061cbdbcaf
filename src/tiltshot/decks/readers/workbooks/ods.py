"""OpenDocument spreadsheets, which store each cell's text as the sheet shows it."""

from xml.etree.ElementTree import Element

from tiltshot.decks import limits
from tiltshot.decks.readers.safe_xml import attributes, records
from tiltshot.decks.readers.tables.table import SizeBudget, Table
from tiltshot.decks.readers.workbooks.archive import Archive

CONTENT = "content.xml"

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_GAPS = (f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break")
_VALUES = [f"{_OFFICE}{kind}value" for kind in ("", "string-", "date-", "boolean-")]


def tables(archive: Archive) -> list[Table]:
    found: list[Table] = []
    budget = SizeBudget()
    number = 1
    for element in records(archive.read(CONTENT), "table-row", opening="table"):
        if element.tag == f"{_TABLE}table":
            found.append(Table([], attributes(element).get("name", "")))
            limits.at_most(limits.SHEETS, len(found), "too_many_sheets")
            number = 1
            continue
        repeats = int(element.get(f"{_TABLE}number-rows-repeated", 1))
        if cells := _cells(element):
            limits.at_most(limits.ROWS, repeats, "too_many_rows")
            found[-1].rows.extend(budget.row(number + n, cells) for n in range(repeats))
        number += repeats
    return found


def _cells(row: Element) -> list[str]:
    cells: list[str] = []
    column = 0
    for cell in row:
        repeats = max(1, int(cell.get(f"{_TABLE}number-columns-repeated", 1)))
        if text := _shown(cell):
            limits.at_most(limits.COLUMNS, column + repeats, "too_many_columns")
            cells += [""] * (column - len(cells)) + [text] * repeats
        column += repeats
    return cells


def _shown(cell: Element) -> str:
    if paragraphs := cell.findall(f"{_TEXT}p"):
        return "\n".join(map(_text, paragraphs)).strip()
    return next(filter(None, map(cell.get, _VALUES)), "").strip()


def _text(element: Element) -> str:
    if element.tag in _GAPS:
        return " "
    text = element.text or ""
    return text + "".join(_text(child) + (child.tail or "") for child in element) if len(element) else text
