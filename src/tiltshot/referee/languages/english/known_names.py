"""The names of known things, so that "hassock" is not taken for a mistyped "haddock".

`known_names.txt` has a line for each thing in the built-in lists, with the keys of its names. To rewrite it, run
`python tests/referee/write_known_names.py`.
"""

from functools import cache
from importlib.resources import files

from tiltshot.referee.languages.english.plurals import singulars


@cache
def synonyms() -> dict[str, tuple[str, ...]]:
    """Maps each name to all the names of the things that it can mean."""
    known: dict[str, tuple[str, ...]] = {}
    file = files("tiltshot.referee.languages.english") / "known_names.txt"
    for line in file.read_text(encoding="ascii").splitlines():
        names = tuple(line.split())
        for name in names:
            known[name] = known.get(name, ()) + names
    return known


def means_another_thing(written: str, meant: str) -> bool:
    """Whether `written` is a known name, and none of the things that it names is also called `meant`."""
    same = {name for form in (written, *singulars(written)) for name in synonyms().get(form, ())}
    return bool(same) and same.isdisjoint((meant, *singulars(meant)))
