"""Writes clues as documents, for the tests of the document reader, the import benchmark and the fuzzer."""

import re
from collections.abc import Callable, Iterator, Sequence
from xml.sax.saxutils import escape

from tests.decks.helpers import with_choices, zipped
from tiltshot.decks.cards import Clue

Clues = Sequence[Clue]
LETTERS = "ABCDEFGHIJKL"
_NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"'
)
QUIZ_NUMBERING = (
    '<w:abstractNum w:abstractNumId="0">'
    '<w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="decimal"/><w:lvlText w:val="%1."/></w:lvl>'
    '<w:lvl w:ilvl="1"><w:start w:val="1"/><w:numFmt w:val="lowerLetter"/><w:lvlText w:val="%2)"/></w:lvl>'
    '</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
)
"""List 1 numbers its first level and letters its second."""


def run(text: str, properties: str = "") -> str:
    """Returns a run of text in Word's XML. `properties` is XML too, such as `<w:b/>`."""
    looks = f"<w:rPr>{properties}</w:rPr>" if properties else ""
    lines = "<w:br/>".join(f'<w:t xml:space="preserve">{escape(line)}</w:t>' for line in text.split("\n"))
    return f"<w:r>{looks}{lines}</w:r>"


def paragraph(*runs: str, level: int | None = None, list_id: int = 1, style: str = "") -> str:
    """Returns a paragraph in Word's XML. With a `level`, it is an item of an automatic list."""
    styled = f'<w:pStyle w:val="{style}"/>' if style else ""
    listed = "" if level is None else f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{list_id}"/></w:numPr>'
    return f"<w:p><w:pPr>{styled}{listed}</w:pPr>{''.join(runs)}</w:p>"


def docx_of(*body: str, numbering: str = QUIZ_NUMBERING, styles: str = "") -> bytes:
    return zipped(
        {
            "word/document.xml": f"<w:document {_NAMESPACES}><w:body>{''.join(body)}</w:body></w:document>",
            "word/numbering.xml": f"<w:numbering {_NAMESPACES}>{numbering}</w:numbering>",
            "word/styles.xml": f"<w:styles {_NAMESPACES}>{styles}</w:styles>",
        }
    )


def numbered(clues: Clues) -> Iterator[tuple[int, str, list[str], int]]:
    """Yields each clue's number, text and choices, and the right one's index."""
    return ((number, *card) for number, card in enumerate(with_choices(clues), 1))


def _docx(clues: Clues) -> bytes:
    body = []
    for _, clue, choices, right in numbered(clues):
        body.append(paragraph(run(clue), level=0))
        body += [paragraph(run(text, "<w:b/>" if n == right else ""), level=1) for n, text in enumerate(choices)]
    return docx_of(*body)


def _markdown(clues: Clues) -> bytes:
    def escaped(text: str) -> str:
        return re.sub(r"([\\`*_<>\[\]&=|#])", r"\\\1", text)

    return "\n".join(
        f"## {number}. {escaped(clue)}\n\n"
        + "".join(f"- [{'x' if n == right else ' '}] {escaped(text)}\n" for n, text in enumerate(choices))
        for number, clue, choices, right in numbered(clues)
    ).encode()


def _text(clues: Clues) -> bytes:
    questions = "\n".join(
        f"{number}. {clue}\n" + "".join(f"{LETTERS[n]}) {text}\n" for n, text in enumerate(choices))
        for number, clue, choices, _ in numbered(clues)
    )
    key = "".join(f"{number}. {LETTERS[right]}\n" for number, _, _, right in numbered(clues))
    return f"{questions}\nAnswers\n{key}".encode()


DOCUMENTS: dict[str, Callable[[Clues], bytes]] = {"DOCX": _docx, "Markdown": _markdown, "Text": _text}
