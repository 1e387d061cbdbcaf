"""The decks that come with tiltshot."""

from difflib import get_close_matches
from functools import cache
from importlib.resources import files

from tiltshot.decks import deck_file
from tiltshot.decks.cards import Category, Deck


class UnknownCategory(LookupError):
    """No built-in category has the name that was asked for. The message suggests the nearest names."""


@cache
def built_in() -> Deck:
    """Returns all the built-in cards as one deck. The files are read once."""
    root = files("tiltshot.decks") / "builtin"
    decks = [
        deck_file.load(file.read_text(encoding="utf-8"))
        for folder in ("clues", "categories")
        for file in sorted((root / folder).iterdir(), key=lambda file: file.name)
        if file.name.endswith(".toml")
    ]
    return Deck(
        name="Built-in",
        clues=tuple(clue for deck in decks for clue in deck.clues),
        categories=tuple(category for deck in decks for category in deck.categories),
    )


def find_category(name: str) -> Category:
    """Returns the built-in category of this name, in any letter case."""
    by_name = {category.name.casefold(): category for category in built_in().categories}
    wanted = " ".join(name.casefold().split())
    if wanted in by_name:
        return by_name[wanted]
    containing = sorted((known for known in by_name if wanted and wanted in known), key=len)
    nearest = list(dict.fromkeys([*containing[:3], *get_close_matches(wanted, by_name, cutoff=0.5)]))[:3]
    suggestions = " or ".join(f'"{by_name[known].name}"' for known in nearest)
    advice = f"Did you mean {suggestions}?" if nearest else '"tiltshot deck show categories" lists them.'
    raise UnknownCategory(f'There is no category called "{name}". {advice}')
