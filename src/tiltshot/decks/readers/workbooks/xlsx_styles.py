"""What each cell style in an Excel workbook does: how it formats a number, and whether it stands out."""

from xml.etree.ElementTree import Element

from tiltshot.decks.readers.safe_xml import name_of, records
from tiltshot.decks.readers.workbooks.colours import is_colour
from tiltshot.decks.readers.workbooks.number_formats import BUILT_IN_FORMATS

_BLACK_OR_WHITE = {"theme": ("0", "1"), "indexed": ("0", "1", "8", "9", "64", "65")}


def read(styles: bytes) -> tuple[dict[str, str], set[str]]:
    """Returns each style's number format, and the styles that are bold, coloured or filled."""
    groups = {name_of(group): list(group) for group in records(styles, "numFmts", "fonts", "fills", "cellXfs")}
    codes = BUILT_IN_FORMATS | {int(f.attrib["numFmtId"]): f.get("formatCode", "") for f in groups.get("numFmts", [])}
    # The first font is the workbook's default, whatever it looks like.
    fonts = {str(n) for n, font in enumerate(groups.get("fonts", [])) if n and _stands_out(font)}
    fills = {str(n) for n, fill in enumerate(groups.get("fills", [])) if _is_filled(fill)}
    cells = {str(n): style for n, style in enumerate(groups.get("cellXfs", []))}
    formats = {n: codes.get(int(style.get("numFmtId", 0)), "") for n, style in cells.items()}
    return formats, {n for n, style in cells.items() if style.get("fontId") in fonts or style.get("fillId") in fills}


def _stands_out(font: Element) -> bool:
    bold = font.find("{*}b")
    return (bold is not None and bold.get("val") not in ("0", "false")) or _is_coloured(font.find("{*}color"))


def _is_filled(fill: Element) -> bool:
    pattern = fill.find("{*}patternFill")
    is_drawn = pattern is not None and pattern.get("patternType", "none") != "none"
    return is_drawn and _is_coloured(fill.find("{*}patternFill/{*}fgColor"))


def _is_coloured(colour: Element | None) -> bool:
    if colour is None:
        return False
    named = any(colour.get(kind, plain[0]) not in plain for kind, plain in _BLACK_OR_WHITE.items())
    return named or is_colour(colour.get("rgb", ""))
