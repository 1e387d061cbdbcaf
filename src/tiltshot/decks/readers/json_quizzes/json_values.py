"""Forgiving access to JSON whose shape nobody has checked."""

from functools import lru_cache

from tiltshot.decks.columns import Role
from tiltshot.decks.readers.tables import headings

Record = dict[str, object]


def text_of(value: object) -> str:
    """Returns a value as text, or "" if it has none. The decoder has already kept numbers as they were written."""
    return value if isinstance(value, str) else str(value).lower() if isinstance(value, bool) else ""


def list_of(value: object) -> list[object]:
    if isinstance(value, list):
        return value
    return [] if value is None else [value]


def lowered(value: object) -> Record:
    """Returns an object with its names in lower case. Any other value gives an empty one."""
    return {name.lower(): item for name, item in value.items()} if isinstance(value, dict) else {}


@lru_cache(maxsize=1024)
def role_of(name: str) -> Role:
    """Returns what a field's name would mean as the heading of a column."""
    # Beside these two headings, none is given another role than its own.
    return headings.roles_of([name, "wrong", "correct"])[0]
