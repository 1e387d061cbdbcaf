"""A deck, indexed for dealing.

Its cards stay encoded until they are dealt. A deck at the limits would otherwise be half a million objects, and every
room would wait while the garbage collector searched them, and again while they were freed.
"""

import hashlib
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache, cached_property
from itertools import compress
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct

from tiltshot.decks.built_in import built_in
from tiltshot.decks.cards import Category, Clue, Deck, Level, Theme
from tiltshot.referee.words import fold

_Card = TypeVar("_Card", bound=Clue | Category)


class Traits(Struct, frozen=True, eq=False, gc=False):
    """The properties of a card that filters look at. Cards with the same properties share one instance."""

    theme: Theme
    level: Level
    listed: bool
    complete: bool


_traits = cache(Traits)


class Section(Generic[_Card]):
    """A deck's clues, or its categories, by id."""

    def __init__(self, shape: type[_Card]) -> None:
        self.shape = shape
        self.encoded: dict[str, bytes] = {}
        self.traits: dict[str, Traits] = {}
        self.all_traits: set[Traits] = set()

    def put(self, id: str, encoded: bytes, traits: Traits) -> None:
        self.encoded[id], self.traits[id] = encoded, traits
        self.all_traits.add(traits)

    def card(self, id: str) -> _Card:
        return msgspec.json.decode(self.encoded[id], type=self.shape)

    def ids_with(self, wanted: Collection[Traits]) -> tuple[str, ...]:
        return tuple(compress(self.traits, map(wanted.__contains__, self.traits.values()))) if wanted else ()


class IndexedDeck:
    """One deck. A card's id is a hash of its content, so a card that is in two decks is dealt only once."""

    def __init__(self, deck: Deck | None = None) -> None:
        self.clues, self.categories = Section(Clue), Section(Category)
        for cards in (deck.clues, deck.categories) if deck else ():
            for card in cards:
                self.add(card)

    def add(self, card: Clue | Category) -> None:
        encoded = msgspec.json.encode(card)
        if isinstance(card, Clue):
            id = _id("clue", " ".join(card.clue.casefold().split()), fold(card.answer))
            self.clues.put(id, encoded, _traits(card.theme, card.level, False, False))
        else:
            traits = _traits(card.theme, card.level, bool(card.answers), card.complete)
            self.categories.put(_id("category", fold(card.name)), encoded, traits)


def _id(*parts: str) -> str:
    return hashlib.blake2b("\0".join(parts).encode(), digest_size=6).hexdigest()


class FilteredDeck(Mapping[str, _Card]):
    """The cards of one deck that may be dealt, by id."""

    def __init__(self, section: Section[_Card], passes: Callable[[Traits], bool]) -> None:
        self._section, self._passing = section, set(filter(passes, section.all_traits))
        self.ids = section.ids_with(self._passing)

    def theme(self, id: str) -> Theme:
        return self._section.traits[id].theme

    def ids_outside(self, themes: Collection[str]) -> tuple[str, ...]:
        return self._section.ids_with({traits for traits in self._passing if traits.theme not in themes})

    def __contains__(self, id: object) -> bool:
        return isinstance(id, str) and self._section.traits.get(id) in self._passing

    def __getitem__(self, id: str) -> _Card:
        if id not in self:
            raise KeyError(id)
        return self._section.card(id)

    def __iter__(self) -> Iterator[str]:
        return iter(self.ids)

    def __len__(self) -> int:
        return len(self.ids)


class FilteredDecks(list[FilteredDeck[_Card]]):
    """The cards that may be dealt from each of a room's decks."""

    @cached_property
    def card_count(self) -> int:
        return len(self[0] if len(self) == 1 else set[str]().union(*self))


@cache
def built_in_index() -> IndexedDeck:
    return IndexedDeck(built_in())
