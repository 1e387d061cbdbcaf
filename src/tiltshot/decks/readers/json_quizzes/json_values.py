"""Forgiving access to JSON whose shape nobody has checked."""

Record = dict[str, object]


def text_of(value: object) -> str:
    """Returns a value as text, or "" if it has none. The decoder has already kept numbers as they were written."""
    if isinstance(value, bool):
        return str(value).lower()
    return value if isinstance(value, str) else ""


def list_of(value: object) -> list[object]:
    if isinstance(value, list):
        return value
    return [] if value is None else [value]
