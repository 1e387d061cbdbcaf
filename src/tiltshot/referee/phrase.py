"""A name or an answer, with every way of writing it that means the same."""

from functools import lru_cache
from itertools import islice, product

from msgspec import Struct

from tiltshot.referee.languages import english
from tiltshot.referee.words import is_emoji, split

_MAX_FORMS = 16  # The number of forms would otherwise multiply with each plural word.


class Phrase(Struct, frozen=True, gc=False):
    """A parsed name or answer. It holds only text, so the garbage collector need not track a list's thousands."""

    written: str
    """All the words, as `words.fold` gives them."""
    words: tuple[str, ...]
    """The words, without articles, connectives such as "and", and decorative emoji."""
    forms: tuple[str, ...]
    """Lookup keys, the most literal first, with singulars and standard spellings. Phrases that share one are equal."""

    @property
    def key(self) -> str:
        return "".join(self.words)


def parse(text: str) -> Phrase:
    return phrase_of(split(text))


def phrase_of(all_words: list[str]) -> Phrase:
    written = "".join(all_words)
    words = _significant(all_words) if len(all_words) > 1 else all_words
    spellings = ("".join(choice) for choice in islice(product(*map(_variants, words)), _MAX_FORMS))
    return Phrase(written, tuple(words), tuple(dict.fromkeys((written, *spellings))))


def _significant(words: list[str]) -> list[str]:
    """Drops emoji that stand beside words, an article at the start, and connectives in the middle."""
    words = [word for word in words if not is_emoji(word)] or words
    if len(words) > 1 and words[0] in english.ARTICLES:
        words = words[1:]
    if len(words) > 2:
        words = [words[0], *(word for word in words[1:-1] if word not in english.CONNECTIVES), words[-1]]
    return words


@lru_cache(maxsize=4096)
def _variants(word: str) -> tuple[str, ...]:
    """Returns the word, its possible singulars, and the standard spelling of each."""
    forms = (word, *english.singulars(word))
    return tuple(dict.fromkeys((*forms, *map(english.standard_spelling, forms))))
