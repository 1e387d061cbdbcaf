"""What the worker process does with finished games."""

from collections.abc import Sequence
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from tiltshot.decks import limits
from tiltshot.decks.built_in import built_in
from tiltshot.decks.cards import Deck
from tiltshot.decks.checking import tidy
from tiltshot.decks.spreadsheets import csv_bytes, xlsx_bytes
from tiltshot.games.registry import GAMES
from tiltshot.games.shapes import part_of
from tiltshot.history import answers
from tiltshot.history.results import by_player
from tiltshot.history.sheets import SHEET_NAMES, SheetName, Sheets
from tiltshot.library import edits, jobs
from tiltshot.rooms.model import record
from tiltshot.store import stored_decks
from tiltshot.store.interface import Item


class Chosen(Struct, frozen=True, forbid_unknown_fields=True):
    answers: dict[str, frozenset[str]]
    """The answers to add, by category. Any that the game did not offer are ignored."""
    name: Annotated[str, Meta(max_length=limits.NAME_LENGTH)] = ""
    """The name for the deck of extra answers, if that deck does not exist yet."""


def decks_in_play(game: Item) -> tuple[str, ...]:
    """Returns the ids of the decks to which this game's unlisted answers may be added."""
    kept = record.read_record(game.body)
    if kept.report.unlisted_answers(kept.log) is None:
        return ()
    return tuple(dict.fromkeys((*kept.decks, stored_decks.EXTRAS)))


def review(game: Item, stored: Sequence[Item], room_open: bool) -> bytes:
    kept, decks = record.read_record(game.body), _opened(stored)
    details: dict[str, object] = {}
    for each in GAMES.values():  # Clients expect every game's fields, and those of the other games are empty.
        details |= each.report.review(part_of(kept, each.report.log_type))
    return msgspec.json.encode(
        {
            "summary": kept.summary,
            "kept_until": game.expires_at,
            "room_open": room_open,
            "players": by_player(kept),
            **details,
            "offers": answers.offers(kept, decks),
            "deck_names": {id: deck.name for id, deck in decks.items()},
        }
    )


def add_answers(game: Item, stored: Sequence[Item], body: bytes) -> list[Item]:
    """Returns the decks that have changed."""
    chosen, decks = jobs.decoded(body, Chosen), _opened(stored)
    changed: dict[str, Deck] = {}
    for offer in answers.offers(record.read_record(game.body), decks):
        if kept := tuple(text for text in offer.answers if text in chosen.answers.get(offer.category, ())):
            deck = changed.get(offer.deck) or decks.get(offer.deck) or Deck(tidy(chosen.name) or "My answers")
            changed[offer.deck] = answers.added(deck, replace(offer, answers=kept), built_in())
    return [jobs.stored(game.owner, id, edits.fitting(deck)) for id, deck in changed.items()]


def as_csv(game: Item, table: SheetName, language: str) -> bytes:
    return csv_bytes(Sheets(record.read_record(game.body), language).rows(table))


def as_xlsx(game: Item, language: str) -> bytes:
    sheets = Sheets(record.read_record(game.body), language)
    return xlsx_bytes({sheets.title(table): sheets.rows(table) for table in SHEET_NAMES})


def _opened(stored: Sequence[Item]) -> dict[str, Deck]:
    return {item.id: stored_decks.read_deck(item.body) for item in stored}
