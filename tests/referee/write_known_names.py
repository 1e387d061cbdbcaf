"""Rewrites the referee's `known_names.txt` from the built-in lists: python tests/referee/write_known_names.py"""

from pathlib import Path

from tiltshot.decks.built_in import built_in
from tiltshot.referee.languages.english import known_names, vocabulary
from tiltshot.referee.phrase import parse

FILE = Path(known_names.__file__).with_suffix(".txt")


def needs_listing(phrase):
    """Whether a name belongs in the file. The referee already knows that a phrase of dictionary words is no typo."""
    plain = len(phrase.words) > 1 and all(len(word) > 2 and vocabulary.is_word(word) for word in phrase.words)
    return not plain and len(phrase.key) > 2 and phrase.key.isascii() and phrase.key.isalpha()


def lines():
    entries = (entry for category in built_in().categories for entry in category.answers)
    things = {frozenset(phrase.key for phrase in map(parse, entry.names) if needs_listing(phrase)) for entry in entries}
    with_synonyms = {key for thing in things if len(thing) > 1 for key in thing}
    return sorted(" ".join(sorted(thing)) for thing in things if len(thing) > 1 or not thing <= with_synonyms)


if __name__ == "__main__":
    FILE.write_text("".join(f"{line}\n" for line in lines()), encoding="ascii", newline="\n")
