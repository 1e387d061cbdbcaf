"""Reads a Word document's paragraphs and tables."""

from collections.abc import Iterator
from functools import partial
from xml.etree.ElementTree import Element

from tiltshot.decks import limits
from tiltshot.decks.columns import HostChoices
from tiltshot.decks.messages import location
from tiltshot.decks.readers.documents.document import read_document
from tiltshot.decks.readers.documents.docx_numbering import Numbering
from tiltshot.decks.readers.documents.docx_runs import Runs
from tiltshot.decks.readers.documents.docx_styles import Styles, child, local_name, value_of, whole_number
from tiltshot.decks.readers.documents.lines import Block, Grid, Line
from tiltshot.decks.readers.parsed import ParsedFile
from tiltshot.decks.readers.safe_xml import attributes, records
from tiltshot.decks.readers.workbooks.archive import Archive

_DOCUMENTS = ("word/document.xml", "word/document2.xml")
_TWIPS_IN_A_SPACE = 90


def recognises(archive: Archive) -> bool:
    return any(path in archive for path in _DOCUMENTS)


def read(archive: Archive, choices: HostChoices) -> ParsedFile:
    styles, numbering = (
        archive.read(p) if p in archive else b"<none/>" for p in ("word/styles.xml", "word/numbering.xml")
    )
    body = _Body(Styles(styles), Numbering(numbering))
    document = archive.read(next(path for path in _DOCUMENTS if path in archive))
    return read_document("DOCX", list(body.blocks(document)), partial(location, "paragraph"), choices)


class _Body:
    def __init__(self, styles: Styles, numbering: Numbering) -> None:
        self._styles, self._numbering = styles, numbering
        self._paragraphs = self._lines = self._gap = 0

    def blocks(self, document: bytes) -> Iterator[Block]:
        grid = Grid([])
        for element in records(document, "p", "tr", opening="tbl"):
            name = local_name(element.tag)
            if name != "tr" and grid.rows:
                yield grid
                grid = Grid([])
            if name == "p":
                yield from self._paragraph(element)
            elif name == "tr" and child(child(element, "trPr"), "del") is None:
                grid.rows.append(
                    [
                        [line for p in _within(cell, "p") for line in self._paragraph(p)]
                        for cell in _within(element, "tc")
                    ]
                )
                limits.at_most(limits.ROWS, len(grid.rows), "too_many_rows")
        if grid.rows:
            yield grid

    def _paragraph(self, paragraph: Element) -> list[Line]:
        self._paragraphs += 1
        settings = (
            {local_name(e.tag): e for e in paragraph[0]} if len(paragraph) and paragraph[0].tag.endswith("}pPr") else {}
        )
        style = self._styles.named(value_of(settings.get("pStyle")))
        list_id, level, indent = style.list_id, style.level, 0
        if (listed := settings.get("numPr")) is not None:
            list_id = value_of(child(listed, "numId")) or list_id
            level = whole_number(value_of(child(listed, "ilvl")), level)
        runs = Runs(self._styles, style.looks)
        runs.add(paragraph)
        mark = settings.get("rPr")
        label = ""
        if list_id and (runs.has_text or child(mark, "del") is None):
            label, indent = self._numbering.next_label(list_id, level, style.id)
        if (margins := settings.get("ind")) is not None:
            given = attributes(margins)
            indent = whole_number(given.get("left") or given.get("start", ""), indent)
        lines = []
        for text, spans, has_picture in runs.lines(f"{label} " if label else ""):
            bare = text.strip()
            if not bare and not has_picture:
                self._gap = min(self._gap + 1, 2)
                continue
            margin = len(text) - len(text.lstrip())
            if margin:
                spans = tuple((start - margin, end - margin, look) for start, end, look in spans)
            depth = indent // _TWIPS_IN_A_SPACE + len(text[:margin].expandtabs(4))
            line = Line(
                self._paragraphs, bare, spans, depth, self._gap, style.heading, False, style.is_quote, True, has_picture
            )
            if style.is_code:
                line.text, line.is_code = text.rstrip(), True
            lines.append(line)
            self._gap = 0
        self._lines += len(lines)
        limits.at_most(limits.ROWS, self._lines, "too_many_lines")
        for box in runs.text_boxes:
            lines += (line for inner in _within(box, "p") for line in self._paragraph(inner))
        return lines


def _within(element: Element, name: str) -> Iterator[Element]:
    """Yields the outermost elements that have this name."""
    for inner in element:
        if local_name(inner.tag) == name:
            yield inner
        else:
            yield from _within(inner, name)
