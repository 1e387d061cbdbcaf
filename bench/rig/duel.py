"""A room for two: one player on the link under test, and a rival on a fast one."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

import aiohttp

from bench.rig.phone import Phone, View, true_ms
from bench.rig.proxy import Delay, delaying
from tiltshot.timing.link import BURST

FAST = Delay(2, 2, 1)
PONG_HELD_MS = 400

Twist = Literal[
    "wrong clock", "woken", "reconnected", "just slowed", "slowed", "shared screen", "lies", "lies and stalls", "late"
]


@dataclass(frozen=True)
class Trial:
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
    twist: Twist | None
    chance: Random
    lead_ms: int = 30
    slip_ms: int = 5
    """A busy machine can move a hand late. A trial whose real lead is further than this from the plan is void."""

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
async def duelling(
    http: aiohttp.ClientSession, ports: tuple[int, int], link: Delay, twist: Twist | None, chance: Random
) -> AsyncIterator[Duel]:
    screen, rival, link = Phone(http), Phone(http), replace(link)
    player = Phone(http, ahead_ms=chance.uniform(-1e8, 1e8), pace=1.001) if twist == "wrong clock" else Phone(http)
    player.stall_ms = PONG_HELD_MS if twist == "lies and stalls" else 0
    async with (
        delaying(ports[0], FAST, chance.getrandbits(32)) as rival_port,
        delaying(ports[1], link, chance.getrandbits(32)) as player_port,
    ):
        try:
            code = await screen.open_room(ports[0])
            await screen.connect(ports[0], code)
            await screen.send("configure", settings={"track": 30, "pace": "fast", "reader": "screen"})
            for phone, port, name in ((rival, rival_port, "Fast"), (player, player_port, "Slow")):
                await phone.connect(port, code)
                await phone.join(name)
            await player.sees(lambda _: player.pings > BURST // 2)
            yield Duel(screen, player, rival, code, player_port, link, twist, chance)
        finally:
            await asyncio.gather(screen.close(), player.close(), rival.close())


async def at(moment: float) -> float:
    """Waits for the stopwatch to read `moment`, and gives what it really reads by then."""
    await asyncio.sleep((moment - true_ms()) / 1000)
    return true_ms()
