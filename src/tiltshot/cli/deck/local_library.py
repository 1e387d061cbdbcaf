"""Reads and changes the decks of this computer's host, directly in the SQLite store."""

import os
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import typer

from tiltshot.cli.failure import Failure
from tiltshot.cli.folders import data_folder

if TYPE_CHECKING:
    from tiltshot.decks.cards import Deck
    from tiltshot.store.interface import Store
    from tiltshot.store.stored_decks import DeckLabel

_Result = TypeVar("_Result")


def labels(data_dir: Path | None) -> "list[DeckLabel]":
    from tiltshot.core.versioned import Unopenable
    from tiltshot.store import stored_decks
    from tiltshot.store.sqlite.store import FILE_NAME

    if not (data_folder(data_dir) / FILE_NAME).exists():
        return []
    found = []
    for label in run_in_store(data_dir, lambda store: store.labels(stored_decks.LOCAL, "deck")):
        try:
            found.append(stored_decks.read_label(label))
        except Unopenable as error:
            typer.echo(f"tiltshot: One deck is left out: {error}", err=True)
    return sorted(found, key=lambda label: (label.name.casefold(), label.id))


def find_label(labels: "list[DeckLabel]", wanted: str) -> "DeckLabel | None":
    """Finds a deck by its id or its name, in any letter case. It fails if several decks match."""
    found = [label for label in labels if wanted.casefold() in (label.id, label.name.casefold())]
    if len(found) > 1:
        raise Failure(f'Several of your decks are called "{wanted}". Their ids: {", ".join(d.id for d in found)}.')
    return found[0] if found else None


async def load_deck(store: "Store", label: "DeckLabel") -> "Deck":
    from tiltshot.store import stored_decks

    item = await store.get(stored_decks.LOCAL, "deck", label.id)
    if item is None:
        raise Failure(f'"{label.name}" has just been removed.')
    return stored_decks.read_deck(item.body)


def run_in_store(data_dir: Path | None, job: "Callable[[Store], Awaitable[_Result]]") -> _Result:
    """Opens the store without taking the server's lock, runs one job on it, and closes it."""
    import asyncio

    from tiltshot.core.versioned import Unopenable
    from tiltshot.store.interface import StoreError
    from tiltshot.store.sqlite.store import SqliteStore

    async def run() -> _Result:
        store = SqliteStore(data_folder(data_dir), for_rooms=False)
        try:
            return await job(store)
        finally:
            await store.close()

    if os.environ.get("TILTSHOT_STORE"):
        raise Failure("TILTSHOT_STORE is set, so decks are kept in Valkey. Use the server's deck page.")
    try:
        return asyncio.run(run())
    except (StoreError, Unopenable) as error:
        raise Failure(str(error)) from None
