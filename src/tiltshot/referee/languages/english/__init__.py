"""What the referee knows about English. The rest of the referee uses only the names that are listed here."""

from tiltshot.referee.languages.english import known_names, vocabulary
from tiltshot.referee.languages.english.gibberish import is_gibberish
from tiltshot.referee.languages.english.keyboard import ADJACENT_KEYS
from tiltshot.referee.languages.english.known_names import means_another_thing
from tiltshot.referee.languages.english.optional_words import ARTICLES, CONNECTIVES, KINDS, MODIFIERS, UNIVERSAL_KINDS
from tiltshot.referee.languages.english.plurals import PLURAL_SUFFIX, singulars
from tiltshot.referee.languages.english.pronunciation import CONFUSED_LETTERS, VOWELS, WEAK_LETTERS, sound, sounds
from tiltshot.referee.languages.english.spelling import differ_only_by_s_or_z, standard_spelling
from tiltshot.referee.languages.english.vocabulary import is_common, is_familiar, is_word, neighbours

__all__ = [
    "ADJACENT_KEYS", "ARTICLES", "CONFUSED_LETTERS", "CONNECTIVES", "KINDS", "MODIFIERS", "PLURAL_SUFFIX",
    "UNIVERSAL_KINDS", "VOWELS", "WEAK_LETTERS", "differ_only_by_s_or_z", "is_common", "is_familiar", "is_gibberish",
    "is_word", "load", "means_another_thing", "neighbours", "singulars", "sound", "sounds", "standard_spelling",
]  # fmt: skip


def load() -> None:
    """Reads the word lists into memory, which would otherwise happen while the first answer is being judged."""
    vocabulary.word_lists()
    known_names.synonyms()
