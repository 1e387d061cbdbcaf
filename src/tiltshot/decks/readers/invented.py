"""Gives wrong choices to the questions of a reader that yields them one at a time."""

from collections.abc import Iterable, Iterator
from itertools import islice

from tiltshot.decks import limits
from tiltshot.decks.readers.flash_cards import with_wrong_choices
from tiltshot.decks.readers.parsed import ParsedCard


def with_invented_choices(cards: Iterable[ParsedCard]) -> Iterator[ParsedCard]:
    """All the questions must be held at once, so a file with too many is refused before the rest are read."""
    held = list(islice(cards, 2 * limits.CARDS + 1))
    limits.at_most(2 * limits.CARDS, len(held), "too_many_entries")
    yield from with_wrong_choices(held)
