"""The types that a reader returns, and the names that files use for levels and themes."""

from collections.abc import Iterable
from typing import Protocol

from msgspec import Struct

from tiltshot.decks.cards import LEVELS, THEMES, Category, Clue, Level, Theme
from tiltshot.decks.checking import Question
from tiltshot.decks.messages import Message

ParsedCard = tuple[Message, Question | Clue | Category | Message]
"""A place in the file, with either the unchecked card that is there or the reason why there is none."""

_LEVELS: dict[str, Level] = {level: level for level in LEVELS}
_LEVELS |= dict.fromkeys(("fácil", "facil", "facile", "leicht", "einfach"), "easy")
_LEVELS |= dict.fromkeys(("difficult", "difícil", "dificil", "difficile", "schwer"), "hard")
_THEMES: dict[str, Theme] = {theme: theme for theme in THEMES}
_THEMES |= {"geography": "places", "sports": "sport", "art": "arts", "mathematics": "numbers", "maths": "numbers"}
_THEMES |= {"science & nature": "science", "mythology": "stories", "celebrities": "people", "vehicles": "travel"}


class ParsedFile(Struct, frozen=True):
    """A file's cards, the name of its format, and its title if it has one."""

    format: str
    cards: Iterable[ParsedCard]
    title: str = ""


class TextReader(Protocol):
    """A module that reads one text format."""

    def recognises(self, text: str) -> bool: ...

    def read(self, text: str) -> ParsedFile: ...


def level_named(text: str) -> Level:
    return _LEVELS.get(text.casefold(), "medium")


def theme_named(text: str) -> Theme:
    return _THEMES.get(text.casefold(), "misc")
