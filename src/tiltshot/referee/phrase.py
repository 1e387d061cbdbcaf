"""A name or an answer, with every way of writing it that means the same."""

from functools import lru_cache
from itertools import islice, product

from msgspec import Struct

from tiltshot.referee.languages import english
from tiltshot.referee.words import is_emoji, split

_MAX_FORMS = 16  # Each plural word multiplies them.


class Phrase(Struct, frozen=True, gc=False):
    """It holds only text, so the garbage collector is spared a list's thousands."""

    written: str
    """Folded, with nothing left out."""
    words: tuple[str, ...]
    """Without articles, links such as "and", and decorating emoji."""
    forms: tuple[str, ...]
    """Keys for the words as they stand and in the singular, the most literal first. Equal things share one."""

    @property
    def key(self) -> str:
        return "".join(self.words)


def parse(text: str) -> Phrase:
    return phrase_of(split(text))


def phrase_of(everything: list[str]) -> Phrase:
    written = "".join(everything)
    words = _telling(everything) if len(everything) > 1 else everything
    spellings = ("".join(choice) for choice in islice(product(*map(_variants, words)), _MAX_FORMS))
    return Phrase(written, tuple(words), tuple(dict.fromkeys((written, *spellings))))


def _telling(words: list[str]) -> list[str]:
    words = [word for word in words if not is_emoji(word)] or words
    if len(words) > 1 and words[0] in english.ARTICLES:
        words = words[1:]
    if len(words) > 2:
        words = [words[0], *(word for word in words[1:-1] if word not in english.CONNECTIVES), words[-1]]
    return words


@lru_cache(maxsize=4096)
def _variants(word: str) -> tuple[str, ...]:
    numbers = (word, *english.singulars(word))
    return tuple(dict.fromkeys((*numbers, *map(english.standard_spelling, numbers))))
