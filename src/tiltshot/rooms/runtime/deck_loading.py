"""Reads a room's chosen decks from the store, and indexes them."""

import asyncio
import hashlib
from collections.abc import Sequence
from weakref import WeakValueDictionary

import msgspec
from msgspec.structs import replace

from tiltshot.core import versioned
from tiltshot.core.jobs import Job, Steps
from tiltshot.dealing import answer_lists
from tiltshot.dealing.card_pool import CardPool, built_in_pool
from tiltshot.dealing.indexed_deck import IndexedDeck, built_in_index
from tiltshot.decks.cards import Category, Clue
from tiltshot.rooms.model.settings import BUILT_IN
from tiltshot.rooms.runtime import time_slices
from tiltshot.store.interface import Store
from tiltshot.store.stored_decks import EXTRAS, split_into_cards

_stacks: WeakValueDictionary[tuple[bytes, bool], IndexedDeck] = WeakValueDictionary()
"""The decks that some room is using, by the digest of what is stored, and whether the built-in cards are mixed in."""


async def load_pool(store: Store, owner: str, ids: Sequence[str], in_use: CardPool | None = None) -> CardPool:
    """A deck that is not this owner's, or no longer exists, adds nothing. If no card differs, `in_use` is returned."""
    stacks = []
    for id in dict.fromkeys(ids):
        if id == BUILT_IN:
            extras = await store.get(owner, "deck", EXTRAS)
            stacks.append(await _stack(extras.body, with_built_in=True) if extras else built_in_index())
        elif (id != EXTRAS or BUILT_IN not in ids) and (item := await store.get(owner, "deck", id)):
            stacks.append(await _stack(item.body, with_built_in=False))
    return next(
        (pool for pool in (built_in_pool(), in_use) if pool and pool.stacks == tuple(stacks)), None
    ) or CardPool(stacks)


async def _stack(body: bytes, *, with_built_in: bool) -> IndexedDeck:
    # hashlib lets go of the interpreter's lock, so this thread holds nothing up.
    key = (await asyncio.to_thread(hashlib.sha256, body)).digest(), with_built_in
    if stack := _stacks.get(key):
        return stack
    stack = await time_slices.run(Job(index(body)))
    return _stacks.setdefault(key, await time_slices.run(Job(_built_in_with(stack))) if with_built_in else stack)


def index(body: bytes) -> Steps[IndexedDeck]:
    deck, stack = split_into_cards(body), IndexedDeck()
    try:
        for clue in deck.clues:
            yield
            stack.add(msgspec.json.decode(clue, type=Clue))
        for category in deck.categories:
            yield
            stack.add(msgspec.json.decode(category, type=Category))
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise versioned.Unopenable(f"This saved deck is damaged: {error}", newer=False) from None
    return stack


def _built_in_with(extras: IndexedDeck) -> Steps[IndexedDeck]:
    """One stack. The dealer picks a deck first, so a second would bring back the last game's categories."""
    built_in, both = built_in_index(), IndexedDeck()
    for stack in (built_in, extras):
        for id, clue in stack.clues.encoded.items():
            both.clues.put(id, clue, stack.clues.traits[id])
            yield
        for id, category in stack.categories.encoded.items():
            if id in both.categories.encoded:
                card = both.categories.card(id)
                both.add(replace(card, answers=(yield from answer_lists.merge([card, extras.categories.card(id)]))))
            else:
                both.categories.put(id, category, stack.categories.traits[id])
            yield
    return both
