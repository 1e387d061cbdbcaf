"""Forgiving access to JSON whose shape nobody has checked."""

from tiltshot.decks.checking import trim

Record = dict[str, object]
Fields = dict[str, list[object]]
"""Each field's value in each record."""


def text_of(value: object) -> str:
    """Returns a value as text, or "" if it has none. The decoder has already kept numbers as they were written."""
    return value if isinstance(value, str) else str(value).lower() if isinstance(value, bool) else ""


def cell_of(value: object) -> str:
    """Returns a value as a table would show it. The items of a list or an object are joined by commas."""
    if isinstance(value, str):
        return trim(value)
    if isinstance(value, bool):
        return str(value)
    return ", ".join(filter(None, map(cell_of, items_of(value))))


def list_of(value: object) -> list[object]:
    if isinstance(value, list):
        return value
    return [] if value is None else [value]


def items_of(value: object) -> list[object]:
    """Returns the items of a list or the values of an object. Any other value is its own only item."""
    return list(value.values()) if isinstance(value, dict) else list_of(value)


def lowered(value: object) -> Record:
    """Returns an object with its names in lower case. Any other value gives an empty one."""
    return {name.lower(): item for name, item in value.items()} if isinstance(value, dict) else {}
