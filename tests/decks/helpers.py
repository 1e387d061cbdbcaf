"""Short ways to make a file and see what was read from it."""

import io
import zipfile
from collections.abc import Iterable, Sequence
from xml.sax.saxutils import escape

from tiltshot.decks.cards import Clue
from tiltshot.decks.reading import Reading, read_deck


def read(file: str | bytes, columns: str = "") -> Reading:
    return read_deck(file.encode() if isinstance(file, str) else file, "quiz", columns.split(",") if columns else None)


def clues(file: str | bytes, columns: str = "") -> list[tuple[str, ...]]:
    """Returns each clue as its question, its right answer and then its wrong choices."""
    return [(clue.clue, clue.answer, *clue.wrong) for clue in read(file, columns).deck.clues]


def categories(file: str | bytes, columns: str = "") -> dict[str, list[str]]:
    return {card.name: [entry.name for entry in card.answers] for card in read(file, columns).deck.categories}


def skipped(file: str | bytes) -> dict[str, str]:
    return {str(skip.where): str(skip.reason) for skip in read(file).skipped}


def notices(file: str | bytes, columns: str = "") -> list[tuple[str, str]]:
    """Returns each notice as its place and its code."""
    return [(str(notice.where), notice.reason.code) for notice in read(file, columns).notices]


def with_choices(clues: Sequence[Clue]) -> list[tuple[str, list[str], int]]:
    """Returns each clue with its choices and the right one's index, which starts at 0 and changes from clue to clue."""
    places = (number % (len(clue.wrong) + 1) for number, clue in enumerate(clues))
    return [(c.clue, [*c.wrong[:n], c.answer, *c.wrong[n:]], n) for c, n in zip(clues, places, strict=True)]


def zipped(parts: dict[str, str | bytes]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in parts.items():
            archive.writestr(path, content)
    return file.getvalue()


def unzipped(data: bytes) -> dict[str, str | bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {path: archive.read(path) for path in archive.namelist()}


def ods_of(rows_xml: str) -> bytes:
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
    )
    table = f'<table:table table:name="Quiz">{rows_xml}</table:table>'
    body = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    return zipped({"content.xml": f"<office:document-content {spaces}>{body}</office:document-content>"})


def ods_rows(rows: Iterable[Sequence[str]]) -> str:
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    cells = ("".join(cell.format(escape(text)) for text in row) for row in rows)
    return "".join(f"<table:table-row>{row}</table:table-row>" for row in cells)
