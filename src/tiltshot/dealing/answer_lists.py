"""Makes a category's list ready for the referee and the bots, in short steps."""

import contextlib
from collections.abc import Sequence

import msgspec
from msgspec import Struct

from tiltshot.core.jobs import Steps
from tiltshot.core.text import clean_line
from tiltshot.decks.cards import Category, Entry
from tiltshot.referee.referee import BadAnswer, Referee
from tiltshot.referee.words import fold

NAMES_A_STEP = 40
BOT_ENTRIES = 1000
"""Bots study no more of a list than this, which is also the most answers that a round can have."""


class Learnt(Struct, frozen=True):
    category: Category | None
    """None if the room's decks have lost the card."""
    referee: Referee
    sayable: list[Entry]
    """The entries that the referee takes by their main names, the common ones first."""


def learn(encoded: Sequence[bytes]) -> Steps[Learnt]:
    """Takes the category's card from each deck that has it. Its list is all of theirs together."""
    cards = []
    for card in encoded:
        cards.append(msgspec.json.decode(card, type=Category))
        yield
    category = cards[0] if cards else None
    if len(cards) > 1:
        category = Category(cards[0].name, (yield from merge(cards)), complete=any(card.complete for card in cards))
    entries = category.answers if category else ()
    referee = yield from _referee(entries)
    return Learnt(category, referee, (yield from _sayable(entries, referee)))


def merge(cards: Sequence[Category]) -> Steps[tuple[Entry, ...]]:
    """Entries that share any name are one thing, which answers to all their names."""
    things: dict[str, Entry] = {}
    main_names: dict[str, str] = {}
    for entry in (entry for card in cards for entry in card.answers):
        keys = {name: fold(name) for name in entry.names}
        main = next((main_names[key] for key in keys.values() if key in main_names), entry.name)
        known = things.get(main, Entry(main))
        others = [name for name, key in keys.items() if name != main and key not in main_names]
        things[main] = Entry(main, (*known.also, *others), known.common or entry.common)
        for key in keys.values():
            main_names.setdefault(key, main)
        yield
    return tuple(things.values())


def _referee(entries: Sequence[Entry]) -> Steps[Referee]:
    referee, batch, names = Referee([]), [], 0
    for entry in entries:
        batch.append(entry.names)
        if (names := names + len(entry.names)) >= NAMES_A_STEP:
            referee.learn(batch)
            batch, names = [], 0
            yield
    referee.learn(batch)
    return referee


def _sayable(entries: Sequence[Entry], referee: Referee) -> Steps[list[Entry]]:
    sayable = []
    for entry in sorted(entries, key=lambda entry: not entry.common)[:BOT_ENTRIES]:
        with contextlib.suppress(BadAnswer):
            if entry.name == clean_line(entry.name) and referee.judge(entry.name).match == entry.name:
                sayable.append(entry)
        yield
    return sayable
