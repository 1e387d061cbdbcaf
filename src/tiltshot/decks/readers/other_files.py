"""Refuses the kinds of file that people keep quizzes in but that cannot be read, with advice for each."""

import re

from tiltshot.decks.errors import Unreadable
from tiltshot.decks.messages import message

_SIGNATURES = {
    "pdf_file": re.compile(rb"%PDF"),
    "rtf_file": re.compile(rb"\{\\rtf"),
    "picture_file": re.compile(
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(?:hei[cx]|avif|mif1)|II\*\0", re.S
    ),
    "web_page": re.compile(rb"(?:\xef\xbb\xbf)?\s*+<(?:!doctype html|html[^<>]*+>\s*+<)", re.I),
}


def refuse_if_known(data: bytes) -> None:
    for code, signature in _SIGNATURES.items():
        if signature.match(data):
            raise Unreadable(message(code))
