"""The cards that a room plays with."""

import contextlib
import hashlib
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import TypeVar

from tiltshot.decks.built_in import built_in
from tiltshot.decks.cards import Category, Clue, Deck, Entry, Level, Theme
from tiltshot.referee.referee import BadAnswer, Referee
from tiltshot.referee.words import fold
from tiltshot.rooms.names import tidy

_Card = TypeVar("_Card", bound=Clue | Category)


class Stack:
    """One deck, with its cards named by their content, so that overlapping decks deal a card once."""

    def __init__(self, deck: Deck) -> None:
        self.clues = {
            _name("clue", " ".join(card.clue.casefold().split()), fold(card.answer)): card for card in deck.clues
        }
        self.categories = {_name("category", fold(card.name)): card for card in deck.categories}


class Pile(dict[str, _Card]):
    """The cards of one deck that may be dealt, by name."""

    def __init__(self, cards: Iterable[tuple[str, _Card]]) -> None:
        super().__init__(cards)
        self.ids = tuple(self)


def _name(*parts: str) -> str:
    return hashlib.blake2b("\0".join(parts).encode(), digest_size=6).hexdigest()


class Box:
    """The chosen decks. Its answers never change, so the pure rules may consult it."""

    def __init__(self, stacks: Sequence[Stack]) -> None:
        self._stacks = stacks
        self._referees: dict[str, Referee] = {}
        self._sayable: dict[str, list[Entry]] = {}
        self.clues = lru_cache(maxsize=8)(self._clues)
        self.categories = lru_cache(maxsize=8)(self._categories)
        self.category = cache(self._category)

    def _clues(self, themes: tuple[Theme, ...], levels: tuple[Level, ...]) -> list[Pile[Clue]]:
        """The clues that pass the filters, deck by deck."""
        return [
            Pile((id, card) for id, card in stack.clues.items() if _passes(card, themes, levels))
            for stack in self._stacks
        ]

    def _categories(
        self, themes: tuple[Theme, ...], levels: tuple[Level, ...], listed: bool, complete: bool
    ) -> list[Pile[Category]]:
        return [
            Pile(
                (id, card)
                for id, card in stack.categories.items()
                if _passes(card, themes, levels) and (card.answers or not listed) and (card.complete or not complete)
            )
            for stack in self._stacks
        ]

    def _category(self, id: str) -> Category | None:
        """Where decks share a category, its list is all of theirs together."""
        cards = [stack.categories[id] for stack in self._stacks if id in stack.categories]
        if len(cards) < 2:
            return cards[0] if cards else None
        return Category(cards[0].name, _merged(cards), complete=any(card.complete for card in cards))

    def referee(self, id: str) -> Referee:
        return self._referees.get(id) or self._referees.setdefault(id, self._new_referee(id))

    def sayable(self, id: str) -> list[Entry]:
        """The entries that the referee takes by their main names, the common ones first."""
        if id not in self._sayable:
            # A referee that nobody else has yet, as this may be another thread.
            card, referee, entries = self.category(id), self._new_referee(id), []
            for entry in card.answers if card else ():
                with contextlib.suppress(BadAnswer):
                    if entry.name == tidy(entry.name) and referee.judge(entry.name).match == entry.name:
                        entries.append(entry)
            self._referees.setdefault(id, referee)
            self._sayable[id] = sorted(entries, key=lambda entry: not entry.common)
        return self._sayable[id]

    def is_ready(self, id: str, *, for_bots: bool) -> bool:
        return id in (self._sayable if for_bots else self._referees)

    def _new_referee(self, id: str) -> Referee:
        card = self.category(id)
        return Referee(entry.names for entry in (card.answers if card else ()))


def _merged(cards: Sequence[Category]) -> tuple[Entry, ...]:
    """Entries that share any name are one thing, which answers to all their names."""
    things: dict[str, Entry] = {}
    main_names: dict[str, str] = {}
    for entry in (entry for card in cards for entry in card.answers):
        main = next((main_names[key] for key in map(fold, entry.names) if key in main_names), entry.name)
        known = things.get(main, Entry(main))
        others = (name for name in entry.names if name != main and fold(name) not in main_names)
        things[main] = Entry(main, (*known.also, *others), known.common or entry.common)
        main_names.update((fold(name), main) for name in things[main].names)
    return tuple(things.values())


def _passes(card: Clue | Category, themes: tuple[Theme, ...], levels: tuple[Level, ...]) -> bool:
    return (not themes or card.theme in themes) and (not levels or card.level in levels)


@cache
def built_in_stack() -> Stack:
    return Stack(built_in())


@cache
def built_in_box() -> Box:
    return Box([built_in_stack()])
