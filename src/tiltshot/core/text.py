"""Cleans up text that a player typed, such as a name or an answer."""

import re
import unicodedata

JOINERS = "\u200c\u200d"
"""These characters are invisible, but emoji and Persian need them."""
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0"), " ")
_STACKED_MARKS = re.compile("([\u0300-\u036f]{2})[\u0300-\u036f]+")


def clean_line(text: str) -> str:
    """Makes one line, without control characters or the marks that would reverse the text around it."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    spaced = " ".join(unicodedata.normalize("NFC", text).translate(_BLANKS).split())
    shown = "".join(char for char in spaced if char in JOINERS or unicodedata.category(char) not in ("Cc", "Cf", "Cs"))
    return _STACKED_MARKS.sub(r"\1", " ".join(shown.split()))
