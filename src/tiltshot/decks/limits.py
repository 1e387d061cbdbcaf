"""How much a deck, a card and a file may hold."""

from tiltshot.decks.errors import Unreadable
from tiltshot.decks.messages import message

FILE_BYTES = 10 * 1024 * 1024
LARGE_FILE_BYTES = 64 * 1024 * 1024
"""This limits tiltshot's own exports, and ZIP files such as XLSX, whose pictures are never unpacked."""
DECK_BYTES = 48 * 1024 * 1024
"""This limits a stored deck's `deck_size`. The limits on files are wide enough for every export of such a deck."""
UNPACKED_BYTES = 96 * 1024 * 1024
CHARACTERS = 64_000_000
CARDS = 20_000
NESTING = 50
LINES = 1_000_000
SHEETS = 100
ROWS = 200_000
COLUMNS = 1_000
CELLS = 4_000_000
XML_TAGS = 6_000_000
LIST_ITEMS = 1_000_000

CLUE_LENGTH = 1_000
CHOICE_LENGTH = 500
EXPLANATION_LENGTH = 4_000
CHOICES = 12
NAME_LENGTH = 120
ANSWERS = 5_000
NAMES = 50
ANSWERS_IN_A_DECK = 150_000

_ESCAPES = {b"&": 4, b"<": 3, b">": 3, b"|": 2, b"\\": 1, b"_x": 6}


def at_most(limit: int, count: int, code: str) -> None:
    """Refuses the whole file, with the message that has this code, if `count` is over `limit`."""
    if count > limit:
        raise Unreadable(message(code, limit=limit))


def deck_size(as_json: bytes) -> int:
    """Returns a deck's bytes as JSON, with room for the characters that an export has to escape."""
    return len(as_json) + sum(extra * as_json.count(text) for text, extra in _ESCAPES.items())


def check_nesting(depth: int) -> None:
    if depth > NESTING:
        raise Unreadable(message("too_deep", limit=NESTING))
