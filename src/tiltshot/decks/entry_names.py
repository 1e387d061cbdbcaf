r"""Writes and reads an entry's names as one string, separated by "|". A "|" within a name is written "\|"."""

import re
from collections.abc import Iterable

_NAME = re.compile(r"(?:\\[\\|]|[^|])++")
_ESCAPED = re.compile(r"\\([\\|])")


def split_names(text: str) -> list[str]:
    names = [_ESCAPED.sub(r"\1", name) for name in _NAME.findall(text)] if "\\" in text else text.split("|")
    return [name for name in map(str.strip, names) if name]


def join_names(names: Iterable[str]) -> str:
    return " | ".join(name.replace("\\", "\\\\").replace("|", "\\|") for name in names)
