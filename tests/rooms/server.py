"""A registry on a real SQLite store whose commits can be held up or failed, with viewers that keep what they see."""

import asyncio
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from tests.clocks import FakeClock
from tests.rooms.party import DECK, TV
from tiltshot.games.best_shot.commands import Toss
from tiltshot.games.tilt.commands import Answer, Pick
from tiltshot.rooms.model import commands as c
from tiltshot.rooms.model import record
from tiltshot.rooms.model.view import View
from tiltshot.rooms.runtime.registry import RoomRegistry
from tiltshot.rooms.runtime.runner import Runner
from tiltshot.store import stored_decks
from tiltshot.store.interface import Item, Lease, Removal, SavedRoom, StoreError
from tiltshot.store.sqlite.store import SqliteStore

OWNER = "owner"


class GatedStore(SqliteStore):
    def __init__(self, folder: Path, clock: FakeClock) -> None:
        super().__init__(folder, clock.date)
        self.gate, self.commits = asyncio.Semaphore(1_000_000), 0
        self.failure: StoreError | None = None

    def hold(self) -> None:
        """From now on, each commit waits for a `gate.release()`."""
        self.gate = asyncio.Semaphore(0)

    async def commit(self, lease: Lease, saved: SavedRoom, changes: Sequence[Item | Removal] = ()) -> None:
        await self.gate.acquire()
        if self.failure:
            raise self.failure
        await super().commit(lease, saved, changes)
        self.commits += 1

    async def renew(self, leases: Sequence[Lease]) -> list[Lease]:
        if self.failure:
            raise self.failure
        return await super().renew(leases)


class Phone:
    """Detaches as soon as it is dismissed, as a closing socket may."""

    def __init__(self, runner: Runner, device: str) -> None:
        self.frames: list[bytes] = []
        self.dismissed: str | None = None
        self.shown = asyncio.Event()
        self._runner, self._device = runner, device
        runner.attach(device, self)

    def show(self, frame: bytes) -> None:
        self.frames.append(frame)
        self.shown.set()

    def dismiss(self, code: str) -> None:
        self.dismissed = code
        self.close()

    def close(self) -> None:
        self._runner.detach(self._device, self)

    @property
    def view(self) -> Any:
        return msgspec.json.decode(self.frames[-1], type=View)


class LiveRoom:
    def __init__(self, runner: Runner, clock: FakeClock, names: Sequence[str]) -> None:
        self.runner, self.code, self._clock = runner, runner.room.code, clock
        self.tv = Phone(runner, TV)
        self.phones = {name: Phone(runner, name) for name in names}

    async def host(self, command: c.Command) -> None:
        await self.runner.handle(TV, command)
        await self.runner.saved()

    async def open_funnel(self) -> None:
        while self.game.phase != "tossing" or self.runner.room.timeline.now(self._clock.now()) < self.opens_at:
            self._clock.advance(250)
        await self.runner.saved()

    def toss(self, name: str) -> None:
        seat = next(seat for seat in self.runner.room.seats if seat.name == name)
        self._clock.advance(10)
        self.runner.apply(name, Toss(seat=seat.id, turn=self.game.turn, colour=self.game.card.correct))

    @property
    def game(self) -> Any:
        return self.runner.room.game

    @property
    def opens_at(self) -> int:
        return self.game.reading.opens_at

    @property
    def scores_shown(self) -> list[int]:
        return [marker.score for marker in self.tv.view.game.markers]


class Server:
    def __init__(self, folder: Path) -> None:
        self.clock = FakeClock()
        self.store = GatedStore(folder, self.clock)
        self.registry = RoomRegistry(self.store, self.clock)

    async def lobby(self, *names: str) -> LiveRoom:
        room = LiveRoom(await self.registry.create(OWNER, TV), self.clock, names)
        for name in names:
            room.runner.apply(name, c.Join(name))
        await room.runner.saved()
        return room

    async def best_shot(self, *names: str) -> LiveRoom:
        """On a deck of the host's own, with the funnel open."""
        await self.store.change(stored_decks.to_item(OWNER, "own", DECK))
        room = await self.lobby(*names)
        await room.host(c.Configure({"decks": ["own"], "reader": "screen"}))
        await room.host(c.Start("best-shot"))
        await room.host(c.Skip(room.runner.room.turn))
        await room.open_funnel()
        return room

    async def tilt(self, *names: str) -> LiveRoom:
        """With the ball rolling toward the first team's zone."""
        room = await self.lobby(*names)
        await room.host(c.Start("tilt"))
        await room.host(c.Skip(room.runner.room.turn))
        room.runner.apply(names[0], Pick(seat="s1", turn=room.game.turn, card=0))
        room.runner.apply(names[0], Answer(seat="s1", turn=room.game.turn))
        await room.runner.saved()
        return room

    async def history(self) -> list[record.Summary]:
        return sorted(map(record.read_summary, await self.store.labels(OWNER, "game")), key=lambda game: game.id)

    async def rejoin(self, room: LiveRoom) -> LiveRoom:
        runner = await self.registry.find(room.code)
        assert isinstance(runner, Runner)
        again = LiveRoom(runner, self.clock, list(room.phones))
        await runner.saved()
        return again

    def crash(self) -> None:
        """Whatever was only in memory is lost."""
        self.clock = FakeClock()
        self.registry = RoomRegistry(self.store, self.clock)
