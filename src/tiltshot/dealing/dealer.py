"""Draws cards. None comes twice in a room until its deck is spent."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from tiltshot.dealing.card_pool import CardPool
from tiltshot.dealing.indexed_deck import FilteredDeck
from tiltshot.decks.cards import Category, Clue
from tiltshot.games.best_shot import state as best_shot
from tiltshot.games.tilt import state as tilt
from tiltshot.rooms.model import game_setup
from tiltshot.rooms.model.room import Room
from tiltshot.rooms.model.seating import roll_dice

_Card = TypeVar("_Card", bound=Clue | Category)
_BLIND_DRAWS = 8
"""Tried before a deck is searched for the cards that would do."""


def next_clue(room: Room, pool: CardPool) -> tuple[Room, best_shot.ClueCard] | None:
    room, dice = roll_dice(room)
    room, drawn = _unseen(room, game_setup.clues(room, pool), (), dice)
    if drawn is None:
        return None
    id, clue = drawn
    choices = [clue.answer, *dice.sample(clue.wrong, 2)]
    dice.shuffle(choices)
    red, green, black = choices
    correct = best_shot.COLOURS[choices.index(clue.answer)]
    card = best_shot.ClueCard(
        (red, green, black), correct, clue.clue, clue.explanation, clue.theme, dice.getrandbits(48)
    )
    return seen(room, id), card


def next_category(room: Room, game: tilt.Tilt, pool: CardPool) -> tuple[Room, tilt.CategoryCard] | None:
    """A category counts as seen only once it is turned over."""
    room, dice = roll_dice(room)
    room, drawn = _unseen(room, game_setup.categories(room, pool, game.settings.strict), game.face_down, dice)
    if drawn is None:
        return None
    id, category = drawn
    return room, tilt.CategoryCard(id, category.name, category.theme)


def seen(room: Room, id: str) -> Room:
    return replace(room, dealt=(*room.dealt, id))


def _unseen(
    room: Room, decks: Sequence[FilteredDeck[_Card]], on_table: Sequence[tilt.CategoryCard], dice: Random
) -> tuple[Room, tuple[str, _Card] | None]:
    """Spent decks are shuffled back in, keeping the latest card out if possible."""
    if drawn := _draw(decks, room.dealt, on_table, dice):
        return room, drawn
    own = [id for id in room.dealt if any(id in deck for deck in decks)]
    drawn, back = _draw(decks, own[-1:], on_table, dice) or _draw(decks, (), on_table, dice), set(own)
    return replace(room, dealt=tuple(id for id in room.dealt if id not in back)), drawn


def _draw(
    decks: Sequence[FilteredDeck[_Card]], out: Iterable[str], on_table: Sequence[tilt.CategoryCard], dice: Random
) -> tuple[str, _Card] | None:
    """Picks the deck first, so that twenty cards of one's own are not lost among the built-in hundreds.

    The card differs in theme from those on the table if it can.
    """
    barred, decks = {*out, *[card.id for card in on_table]}, [deck for deck in decks if deck]
    dice.shuffle(decks)
    for themes in ([card.theme for card in on_table], []):
        for deck in decks:
            for _ in range(_BLIND_DRAWS):
                if (id := dice.choice(deck.ids)) not in barred and deck.theme(id) not in themes:
                    return id, deck[id]
            if ids := [id for id in deck.ids_outside(themes) if id not in barred]:
                return (id := dice.choice(ids)), deck[id]
    return None
