"""Names that are known to mean something, so that a hassock is not taken for a mistyped haddock.

`names.txt` is drawn from the built-in lists. It has a line for each thing, with the keys of its names.
"""

from functools import cache
from importlib.resources import files

from tiltshot.referee.languages.english.plurals import singulars


@cache
def synonyms() -> dict[str, tuple[str, ...]]:
    """For each name, all the names of the things that it can mean."""
    known: dict[str, tuple[str, ...]] = {}
    file = files("tiltshot.referee.languages.english") / "known_names.txt"
    for line in file.read_text(encoding="ascii").splitlines():
        names = tuple(line.split())
        for name in names:
            known[name] = known.get(name, ()) + names
    return known


def means_another_thing(written: str, meant: str) -> bool:
    """Whether `written` is a name, and of nothing that is also called `meant`."""
    same = {name for form in (written, *singulars(written)) for name in synonyms().get(form, ())}
    return bool(same) and same.isdisjoint((meant, *singulars(meant)))
