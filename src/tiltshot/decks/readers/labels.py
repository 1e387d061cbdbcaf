"""Maps the topics and levels that files name to a card's theme and level."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from tiltshot.decks.cards import Level, Theme
from tiltshot.decks.messages import Message, message

_LEVEL_NAMES: dict[Level, str] = {
    "easy": "easy 1 beginner basic simple elementary low facil facile leicht einfach debutant principiante anfanger",
    "medium": "medium 2 moderate intermediate normal average medio media intermedio moyen moyenne mittel",
    "hard": "hard 3 difficult advanced expert challenging high dificil difficile schwer schwierig avanzado avance",
}
_THEME_NAMES: dict[Theme, str] = {
    "animals": "animals animal zoology pets animales animaux tiere",
    "nature": "nature plants environment weather naturaleza natur",
    "food": "food drink drinks cooking comida cocina cuisine nourriture essen",
    "places": "places geography countries capitals geografia geographie geografie erdkunde",
    "science": "science sciences biology chemistry physics astronomy space technology computers computing ciencia "
    "ciencias biologia quimica fisica biologie chimie physique chemie physik wissenschaft naturwissenschaft",
    "people": "people celebrities personas gente personnes menschen",
    "home": "home household hogar maison zuhause",
    "sport": "sport sports football deporte deportes",
    "arts": "arts art music film films movies cinema television tv entertainment arte musica cine musique kunst musik",
    "words": "words language languages grammar vocabulary spelling lengua palabras mots langue sprache worter",
    "numbers": "numbers math maths mathematics arithmetic algebra geometry matematicas numeros mathematiques nombres "
    "mathe mathematik zahlen",
    "history": "history historia histoire geschichte",
    "travel": "travel transport vehicles viajes voyages reisen",
    "stories": "stories mythology literature books literatura litterature literatur cuentos contes marchen",
    "misc": "misc miscellaneous general other mixed varios divers allgemein allgemeinwissen",
}
_LEVELS = {name: level for level, names in _LEVEL_NAMES.items() for name in names.split()}
_THEMES = {name: theme for theme, names in _THEME_NAMES.items() for name in names.split()}


@lru_cache(maxsize=1024)
def _first_name(text: str) -> str:
    """Returns the first name in a label such as "Science & Nature", in lower case and without accents."""
    letters = (c for c in unicodedata.normalize("NFKD", text[:100].casefold()) if not unicodedata.combining(c))
    return re.split(r"[:&/,]| and |\bknowledge", "".join(letters))[0].strip()


def is_theme(text: str) -> bool:
    return _first_name(text) in _THEMES


def is_level(text: str) -> bool:
    return _first_name(text) in _LEVELS


class Labels:
    """Maps one file's labels, and remembers those that it does not know so that the host can be told."""

    def __init__(self) -> None:
        self._unknown_themes: dict[str, None] = {}
        self._unknown_levels: dict[str, None] = {}

    def theme(self, text: str) -> Theme:
        if text and not is_theme(text):
            self._unknown_themes[text] = None
        return _THEMES.get(_first_name(text), "misc")

    def level(self, text: str) -> Level:
        if text and not is_level(text):
            self._unknown_levels[text] = None
        return _LEVELS.get(_first_name(text), "medium")

    def notices(self) -> Iterator[Message]:
        if self._unknown_themes:
            yield message("unknown_themes", names=", ".join(self._unknown_themes))
        if self._unknown_levels:
            yield message("unknown_levels", names=", ".join(self._unknown_levels))
