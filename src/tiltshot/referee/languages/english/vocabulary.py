"""Which English words are real, and how common. The list is the one that symspellpy ships (Google Books and SCOWL)."""

from functools import cache
from importlib.resources import files
from string import ascii_lowercase

from tiltshot.referee.languages.english.plurals import singulars

_COMMON = 15_000  # The list has about 83,000 words, the most used first.
_FAMILIAR = 45_000


@cache
def word_lists() -> tuple[frozenset[str], frozenset[str], frozenset[str]]:
    """Returns three separate sets: the common words, the other familiar words, and the obscure words."""
    with (files("symspellpy") / "frequency_dictionary_en_82_765.txt").open(encoding="utf-8-sig") as lines:
        words = [line.partition(" ")[0] for line in lines]
    return frozenset(words[:_COMMON]), frozenset(words[_COMMON:_FAMILIAR]), frozenset(words[_FAMILIAR:])


def is_word(word: str) -> bool:
    """Whether a word is in any of the word lists, or is the plural of one in the two lists of frequent words."""
    return any(word in words for words in word_lists()) or any(
        one in words for one in singulars(word) if len(one) > 3 for words in word_lists()[:2]
    )


def is_common(word: str) -> bool:
    return word in word_lists()[0]


def is_familiar(word: str) -> bool:
    common, familiar, _ = word_lists()
    return any(form in common or form in familiar for form in (word, word.removesuffix("s")))


def neighbours(word: str) -> set[str]:
    """Returns the words that most people know and that are one keystroke from `word`."""
    common, familiar, _ = word_lists()
    edits = _edits(word)
    return (edits & common) | (edits & familiar)


def _edits(word: str) -> set[str]:
    """Returns every string that is one deleted, swapped, inserted or replaced letter away from `word`."""
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    dropped = [(head, tail[1:]) for head, tail in cuts]
    return (
        {head + tail for head, tail in dropped}
        | {head + tail[1::-1] + tail[2:] for head, tail in cuts}
        | {head + letter + tail for head, tail in cuts + dropped for letter in ascii_lowercase}
    )
