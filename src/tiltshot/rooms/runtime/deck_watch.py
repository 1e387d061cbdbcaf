"""Tells open lobbies when their host's decks change."""

import contextlib
from collections.abc import Iterable

from tiltshot.rooms.runtime.runner import Runner
from tiltshot.store.interface import Store, StoreError


class DeckWatch:
    def __init__(self, store: Store, runners: Iterable[Runner]) -> None:
        """`runners` is a live view of the rooms in memory."""
        self._store, self._runners = store, runners
        self._labels: dict[str, set[bytes]] = {}

    def changed(self, owner: str) -> None:
        for runner in self._runners:
            if runner.room.owner == owner:
                runner.reload_decks()

    async def poll(self) -> None:
        """Finds decks that another node, or `tiltshot deck`, has changed.

        It compares their labels, which have each deck's name and its numbers of cards.
        """
        owners = {runner.room.owner for runner in self._runners if runner.viewers and runner.shows_own_decks}
        self._labels = {owner: labels for owner, labels in self._labels.items() if owner in owners}
        with contextlib.suppress(StoreError):  # If the store fails, the next poll tries again.
            for owner in owners:
                labels = set(await self._store.labels(owner, "deck"))
                if labels != self._labels.get(owner):
                    self._labels[owner] = labels
                    self.changed(owner)
