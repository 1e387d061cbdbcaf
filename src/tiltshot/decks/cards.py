"""The one card model that every reader feeds and both games deal from."""

from typing import Literal, get_args

from msgspec import Struct

Level = Literal["easy", "medium", "hard"]
Theme = Literal[
    "animals", "nature", "food", "places", "science", "people", "home", "sport",
    "arts", "words", "numbers", "history", "travel", "stories", "misc",
]  # fmt: skip
LEVELS: tuple[Level, ...] = get_args(Level)
THEMES: tuple[Theme, ...] = get_args(Theme)


class Clue(Struct, frozen=True):
    """A Best Shot card. It is dealt with its answer and two of its wrong choices."""

    clue: str
    answer: str
    wrong: tuple[str, ...]
    explanation: str = ""
    theme: Theme = "misc"
    level: Level = "medium"


class Entry(Struct, frozen=True, gc=False):
    """One distinct thing in a category, with its other names in `also`. `common` marks an obvious answer.

    An entry holds only text, so the garbage collector need not track a list's thousands.
    """

    name: str
    also: tuple[str, ...] = ()
    common: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.also)


class Category(Struct, frozen=True):
    """A Tilt card. `complete` says that its list is close enough to complete for strict play."""

    name: str
    answers: tuple[Entry, ...] = ()
    theme: Theme = "misc"
    level: Level = "medium"
    complete: bool = False


class Deck(Struct, frozen=True):
    name: str
    clues: tuple[Clue, ...] = ()
    categories: tuple[Category, ...] = ()
