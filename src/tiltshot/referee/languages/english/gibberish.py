"""Tells gibberish from an answer that the referee merely does not know. It can do so only in English."""

from collections.abc import Iterable

from tiltshot.referee.languages.english import known_names, vocabulary
from tiltshot.referee.words import split

_ENGLISH_SHARE = 0.75
"""Other languages share many words with English, and English lists hold some rare names."""


def is_gibberish(answer: str, category: str, listed: Iterable[str]) -> bool:
    """Whether an answer to an English category has no English word and no known name. `listed` samples its list."""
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
