"""A host's own decks, as they are stored."""

import asyncio
import contextlib
import hashlib
from collections.abc import Sequence
from weakref import WeakValueDictionary

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from tiltshot.core import versioned
from tiltshot.core.jobs import Job, Steps
from tiltshot.dealing import answer_lists
from tiltshot.dealing.card_pool import CardPool, built_in_pool
from tiltshot.dealing.indexed_deck import IndexedDeck, built_in_index
from tiltshot.decks.cards import Category, Clue, Deck
from tiltshot.rooms.model.settings import BUILT_IN
from tiltshot.store.interface import Item, Store

FORMAT = 1
LOCAL = "local"
"""The host who sits at the server's own machine."""
MAX_DECKS = 100
EXTRAS = "answers"
"""The id of the deck in which a host keeps more answers to built-in categories. It comes with the built-in deck."""


class DeckLabel(Struct, frozen=True):
    id: str
    name: str
    clues: int
    categories: int
    unlisted: int
    """Categories with no answer list, which bots cannot play."""


def to_item(owner: str, id: str, deck: Deck) -> Item:
    unlisted = sum(not card.answers for card in deck.categories)
    label = DeckLabel(id, deck.name, len(deck.clues), len(deck.categories), unlisted)
    return Item(owner, "deck", id, versioned.pack(label, FORMAT), versioned.pack(deck, FORMAT))


def read_label(label: bytes) -> DeckLabel:
    return versioned.unpack(label, DeckLabel, FORMAT, "deck")


def read_deck(body: bytes) -> Deck:
    return versioned.unpack(body, Deck, FORMAT, "deck")


class _Unread(Struct, frozen=True):
    name: str
    clues: tuple[Raw, ...] = ()
    categories: tuple[Raw, ...] = ()


class _Stored(Struct, frozen=True):
    format: int
    body: _Unread


def _split_into_cards(body: bytes) -> _Unread:
    """This is the one step that cannot be cut short, so it reads the text once, where `unpack` reads it twice."""
    with contextlib.suppress(msgspec.DecodeError, UnicodeDecodeError):
        if (stored := msgspec.json.decode(body, type=_Stored)).format == FORMAT:
            return stored.body
    return versioned.unpack(body, _Unread, FORMAT, "deck")  # This says what is wrong with it.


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
    stack = await Job(index(body)).run()
    return _stacks.setdefault(key, await Job(_built_in_with(stack)).run() if with_built_in else stack)


def index(body: bytes) -> Steps[IndexedDeck]:
    deck, stack = _split_into_cards(body), IndexedDeck()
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
