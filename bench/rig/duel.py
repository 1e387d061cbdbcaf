"""A room for two: one player on the link under test, and a rival on a fast one that loses packets as often."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Coroutine
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Literal

from bench.rig.phone import Paused, Phone, View, true_ms
from bench.rig.proxy import Delay, delaying
from bench.rig.server import Site
from tiltshot.core.fair_timing import BURST

FAST = Delay(2, 2, 1)
PONG_HELD_MS = 400
SLIP_MS = 4
"""A busy machine can move a hand late. A trial whose real lead is further than this from the plan is void."""

Twist = Literal[
    "wrong clock", "woken", "reconnected", "just slowed", "slowed", "shared screen", "lies", "lies and stalls",
    "move lost", "first loss", "clue lost",
]  # fmt: skip


class Void(Exception):
    """The trial did not go as planned, which is decided without looking at its result."""

    def __init__(self, reason: Literal["hand_slipped", "rig_stalled", "server_starved", "paused"]) -> None:
        self.reason = reason


@dataclass(frozen=True)
class Trial:
    lead_ms: int
    """How far the player's hand was ahead of the rival's, or of the ball's fall. It is negative if it was behind."""
    right: bool
    right_by_arrival: bool
    warned: bool
    """The player and the host were both being told that the connection is poor."""
    began: float
    """When the clue or the tilt set out, by the stopwatch."""
    gain_ms: float = 0
    """How much quicker the player was timed than they really were."""


@dataclass
class Duel:
    screen: Phone
    player: Phone
    rival: Phone
    code: str
    player_port: int
    link: Delay
    rival_link: Delay
    twist: Twist | None
    chance: Random
    is_spent: bool = False
    """Whether the next trial needs a new room."""

    @property
    def loses_moves(self) -> bool:
        return self.twist in ("move lost", "first loss")

    async def unless_paused(self, trial: Coroutine[Any, Any, Trial]) -> Trial:
        """The server pauses a game that an outage has touched, and the trial then has no ruling to wait for."""
        try:
            return await self.screen.unless_paused(trial)
        except Paused:
            raise Void("paused") from None
        finally:
            self.is_spent = "pause" in self.screen.view["room"] or self.twist == "first loss"

    async def start(self, game: str) -> None:
        turn = self.screen.view["turn"]
        await self.screen.send("start", game=game)
        view = await self.screen.sees(lambda view: view["turn"] > turn)
        if view["room"]["stage"] == "intro":
            await self.skip()

    async def skip(self) -> View:
        turn = self.screen.view["turn"]
        await self.screen.send("skip", turn=turn)
        return await self.screen.sees(lambda view: view["turn"] > turn)

    @property
    def warned(self) -> bool:
        told_to_host = self.screen.view["you"]["host"].get("poor", ())
        return bool(self.player.view["you"].get("poor")) and self.player.seat in told_to_host


@contextlib.asynccontextmanager
async def duelling(site: Site, link: Delay, twist: Twist | None, chance: Random) -> AsyncIterator[Duel]:
    http, link, rival_link = site.http, replace(link), replace(FAST, loss=link.loss)
    screen, rival = Phone(http), Phone(http)
    player = Phone(http, ahead_ms=chance.uniform(-1e8, 1e8), pace=1.001) if twist == "wrong clock" else Phone(http)
    player.stall_ms = PONG_HELD_MS if twist == "lies and stalls" else 0
    async with (
        delaying(site.port, rival_link, chance.getrandbits(32)) as rival_port,
        delaying(site.player_port, link, chance.getrandbits(32)) as player_port,
    ):
        try:
            code = await screen.open_room(site.port)
            await screen.connect(site.port, code)
            await screen.send("configure", settings={"track": 30, "pace": "fast", "reader": "screen"})
            for phone, port, name in ((rival, rival_port, "Fast"), (player, player_port, "Slow")):
                await phone.connect(port, code)
                await phone.join(name)
            await player.sees(lambda _: player.pings > BURST // 2)
            yield Duel(screen, player, rival, code, player_port, link, rival_link, twist, chance)
        finally:
            await asyncio.gather(screen.close(), player.close(), rival.close())


async def at(moment: float) -> float:
    """Waits for the stopwatch to read `moment`, and gives what it really reads by then."""
    await asyncio.sleep((moment - true_ms()) / 1000)
    return true_ms()
