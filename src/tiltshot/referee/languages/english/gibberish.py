"""Tells gibberish from an English answer that is merely missing from the category's list."""

from collections.abc import Iterable

from tiltshot.referee.languages.english import known_names, vocabulary
from tiltshot.referee.words import split

_ENGLISH_SHARE = 0.75
"""A text counts as English when this share of its words is known.

The share is high because other languages have many words in common with English, and below 1 because English lists hold
some rare names.
"""


def is_gibberish(answer: str, category: str, listed: Iterable[str]) -> bool:
    """Whether an answer has no English word and no known name, although its category is in English.

    `category` is the category's name, and `listed` is a sample of the names on its list.
    """
    words = split(answer)
    if not answer.isascii() or not all(map(str.isalpha, words)) or any(map(_is_known, (*words, "".join(words)))):
        return False
    return _is_english(category) and _is_english(" ".join(listed))


def _is_english(text: str) -> bool:
    words = [word for word in split(text) if not word.isdigit()]
    return sum(map(_is_known, words)) >= _ENGLISH_SHARE * len(words)


def _is_known(word: str) -> bool:
    # Among the word list's less common entries are noises such as "zzz", which have no vowel.
    is_real = vocabulary.is_word(word) and (vocabulary.is_common(word) or not set("aeiouy").isdisjoint(word))
    return is_real or word in known_names.synonyms()
