"""A room with two players: one on the link under test, and a rival on a fast link with the same packet loss.

A "hand" is the simulated player's press, and a "lead" is how much sooner it comes than the rival's or than the fall.
"""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Coroutine
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Literal

from bench.rig.phone import Paused, Phone, View, stopwatch_ms
from bench.rig.proxy import Delay, delaying_proxy
from bench.rig.server import RunningServer
from tiltshot.core.fair_timing import BURST

FAST = Delay(2, 2, 1)
PONG_HELD_MS = 400
MAX_TIMING_ERROR_MS = 4
"""A busy machine can make a press late. A trial is void if its real lead is further than this from the plan."""

Scenario = Literal[
    "wrong clock", "woken", "reconnected", "just slowed", "slowed", "shared screen", "lies", "lies and stalls",
    "move lost", "first loss", "clue lost",
]  # fmt: skip


class VoidTrial(Exception):
    """The trial did not go as planned, so it does not count. This is decided without looking at its result."""

    def __init__(self, reason: Literal["hand_slipped", "rig_stalled", "server_starved", "paused"]) -> None:
        self.reason = reason


@dataclass(frozen=True)
class Trial:
    lead_ms: int
    """How far the player's hand was ahead of the rival's, or of the ball's fall. It is negative if it was behind."""
    right: bool
    right_by_arrival: bool
    warned: bool
    """Whether both the player and the host were being told that the connection is poor."""
    began: float
    """The stopwatch's reading when the clue or the tilt was sent."""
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
    scenario: Scenario | None
    rng: Random
    needs_new_room: bool = False

    @property
    def loses_moves(self) -> bool:
        return self.scenario in ("move lost", "first loss")

    async def unless_paused(self, trial: Coroutine[Any, Any, Trial]) -> Trial:
        """Runs a trial, which is void if the server pauses the game for an outage, because no ruling then comes."""
        try:
            return await self.screen.unless_paused(trial)
        except Paused:
            raise VoidTrial("paused") from None
        finally:
            self.needs_new_room = "pause" in self.screen.view["room"] or self.scenario == "first loss"

    async def start(self, game: str) -> None:
        turn = self.screen.view["turn"]
        await self.screen.send("start", game=game)
        view = await self.screen.wait_for(lambda view: view["turn"] > turn)
        if view["room"]["stage"] == "intro":
            await self.skip()

    async def skip(self) -> View:
        turn = self.screen.view["turn"]
        await self.screen.send("skip", turn=turn)
        return await self.screen.wait_for(lambda view: view["turn"] > turn)

    @property
    def warned(self) -> bool:
        told_to_host = self.screen.view["you"]["host"].get("poor", ())
        return bool(self.player.view["you"].get("poor")) and self.player.seat in told_to_host


@contextlib.asynccontextmanager
async def open_duel(site: RunningServer, link: Delay, scenario: Scenario | None, rng: Random) -> AsyncIterator[Duel]:
    http, link, rival_link = site.http, replace(link), replace(FAST, loss=link.loss)
    screen, rival = Phone(http), Phone(http)
    player = Phone(http, ahead_ms=rng.uniform(-1e8, 1e8), pace=1.001) if scenario == "wrong clock" else Phone(http)
    player.pong_delay_ms = PONG_HELD_MS if scenario == "lies and stalls" else 0
    async with (
        delaying_proxy(site.port, rival_link, rng.getrandbits(32)) as rival_port,
        delaying_proxy(site.player_port, link, rng.getrandbits(32)) as player_port,
    ):
        try:
            code = await screen.open_room(site.port)
            await screen.connect(site.port, code)
            await screen.send("configure", settings={"track": 30, "pace": "fast", "reader": "screen"})
            for phone, port, name in ((rival, rival_port, "Fast"), (player, player_port, "Slow")):
                await phone.connect(port, code)
                await phone.join(name)
            await player.wait_for(lambda _: player.pings > BURST // 2)
            yield Duel(screen, player, rival, code, player_port, link, rival_link, scenario, rng)
        finally:
            await asyncio.gather(screen.close(), player.close(), rival.close())


async def sleep_until(moment: float) -> float:
    """Waits for the stopwatch to read `moment`, and returns what it really reads by then."""
    await asyncio.sleep((moment - stopwatch_ms()) / 1000)
    return stopwatch_ms()
