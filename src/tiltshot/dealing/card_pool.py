"""The cards that a room plays with."""

from collections.abc import Collection, Sequence
from functools import cache, lru_cache, partial
from typing import TypeVar

from tiltshot.core.jobs import Job
from tiltshot.dealing.answer_lists import Learnt, learn
from tiltshot.dealing.indexed_deck import FilteredDeck, FilteredDecks, IndexedDeck, Section, Traits, built_in_index
from tiltshot.decks.cards import Category, Clue, Level, Theme
from tiltshot.referee.referee import Referee

_Card = TypeVar("_Card", bound=Clue | Category)

SHORT_LIST_BYTES = 8000
"""A list of up to this size, about 150 answers, is learnt in a few milliseconds."""


class CardPool:
    """The chosen decks. Its answers never change, so the pure rules may consult it.

    Nothing that it holds may refer back to it, or its decks would stay in memory until a full garbage collection.
    """

    def __init__(self, stacks: Sequence[IndexedDeck]) -> None:
        self.stacks = tuple(stacks)
        self._clues = lru_cache(maxsize=8)(partial(_piles, [stack.clues for stack in stacks]))
        self._categories = lru_cache(maxsize=8)(partial(_piles, [stack.categories for stack in stacks]))
        self._lessons: dict[str, Job[Learnt]] = {}

    def clues(self, themes: tuple[Theme, ...], levels: tuple[Level, ...]) -> FilteredDecks[Clue]:
        """The clues that pass the filters, deck by deck."""
        return self._clues(themes, levels, False, False)

    def categories(
        self, themes: tuple[Theme, ...], levels: tuple[Level, ...], listed: bool, complete: bool
    ) -> FilteredDecks[Category]:
        return self._categories(themes, levels, listed, complete)

    def category(self, id: str) -> Category | None:
        return self.preparation(id).finish().category

    def referee(self, id: str) -> Referee:
        return self.preparation(id).finish().referee

    def preparation(self, id: str) -> Job[Learnt]:
        """The learning of a category's list. All rooms share that of a built-in list."""
        if id not in self._lessons:
            self._lessons[id] = _built_in_lesson(id) if self._is_built_in(id) else Job(learn(self._encoded(id)))
        return self._lessons[id]

    def is_ready(self, id: str) -> bool:
        """Whether the category can be played without holding up other rooms. A built-in list is learnt only once."""
        return (
            self.preparation(id).is_done
            or self._is_built_in(id)
            or sum(map(len, self._encoded(id))) <= SHORT_LIST_BYTES
        )

    def forget_lists(self, but: Collection[str]) -> list[Job[Learnt]]:
        """Returns what it held, since freeing a long list takes time too."""
        return [self._lessons.pop(id) for id in list(self._lessons) if id not in but]

    def _encoded(self, id: str) -> list[bytes]:
        return [stack.categories.encoded[id] for stack in self.stacks if id in stack.categories.encoded]

    def _is_built_in(self, id: str) -> bool:
        return self._encoded(id) == [built_in_index().categories.encoded.get(id)]


def _piles(
    sections: Sequence[Section[_Card]],
    themes: tuple[Theme, ...],
    levels: tuple[Level, ...],
    listed: bool,
    complete: bool,
) -> FilteredDecks[_Card]:
    def passes(card: Traits) -> bool:
        chosen = (not themes or card.theme in themes) and (not levels or card.level in levels)
        return chosen and (card.listed or not listed) and (card.complete or not complete)

    return FilteredDecks(FilteredDeck(section, passes) for section in sections)


@cache
def _built_in_lesson(id: str) -> Job[Learnt]:
    return Job(learn([built_in_index().categories.encoded[id]]))


@cache
def built_in_pool() -> CardPool:
    return CardPool([built_in_index()])
