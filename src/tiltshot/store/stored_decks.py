"""A host's own decks, as they are stored."""

import contextlib

import msgspec
from msgspec import Raw, Struct

from tiltshot.core import versioned
from tiltshot.decks.cards import Deck
from tiltshot.store.interface import Item

FORMAT = 2
"""Format 2 allows clues with two choices, and line breaks in a clue's text.

A format 1 deck has neither, so its cards are read as they are. Its label migrates by the default of `two_choices`.
"""
LOCAL = "local"
"""The owner's name for the host who sits at the server's own machine."""
MAX_DECKS = 100
EXTRAS = "answers"
"""The id of the deck in which a host keeps extra answers for built-in categories.

It is played whenever the built-in deck is.
"""


class DeckLabel(Struct, frozen=True):
    id: str
    name: str
    clues: int
    categories: int
    unlisted: int
    """How many categories have no answer list. Bots cannot play those."""
    two_choices: int = 0
    """How many clues have only one wrong choice."""


def to_item(owner: str, id: str, deck: Deck) -> Item:
    unlisted = sum(not card.answers for card in deck.categories)
    two_choices = sum(len(card.wrong) == 1 for card in deck.clues)
    label = DeckLabel(id, deck.name, len(deck.clues), len(deck.categories), unlisted, two_choices)
    return Item(owner, "deck", id, versioned.pack(label, FORMAT), versioned.pack(deck, FORMAT))


def read_label(label: bytes) -> DeckLabel:
    return versioned.unpack(label, DeckLabel, FORMAT, "deck")


def read_deck(body: bytes) -> Deck:
    return versioned.unpack(body, Deck, FORMAT, "deck")


class UnreadDeck(Struct, frozen=True):
    name: str
    clues: tuple[Raw, ...] = ()
    categories: tuple[Raw, ...] = ()


class _Stored(Struct, frozen=True):
    format: int
    body: UnreadDeck


def split_into_cards(body: bytes) -> UnreadDeck:
    """Splits a stored deck into cards without decoding them.

    This step blocks the event loop, so it parses the JSON once, whereas `unpack` would parse it twice.
    """
    with contextlib.suppress(msgspec.DecodeError, UnicodeDecodeError):
        if (stored := msgspec.json.decode(body, type=_Stored)).format <= FORMAT:
            return stored.body
    # `unpack` raises an error that says what is wrong with the deck.
    return versioned.unpack(body, UnreadDeck, FORMAT, "deck")
