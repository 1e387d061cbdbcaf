"""Kills one server again and again, while its rooms play."""

import asyncio
import contextlib
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Literal, get_args

import aiohttp

from bench.rig.party import Party
from bench.rig.phone import Cut
from bench.rig.server import Killed, RigError, Server, session

Moment = Literal["in play", "on a result", "while recovering"]
"""Any time in play; the instant that a client is shown a result or a seat; any time from launch until play resumes."""
MOMENTS: tuple[Moment, ...] = get_args(Moment)
PLAY_S = 2.0
STUCK_S = 120


@dataclass
class Tally:
    kills: Counter[str] = field(default_factory=Counter)
    checked: Counter[str] = field(default_factory=Counter)
    """Rooms compared after a restart, by the phase that they had last shown."""
    played_on: int = 0
    lost: list[str] = field(default_factory=list)


async def crash(
    folder: Path,
    moments: Sequence[Moment],
    rooms: int,
    chance: Random,
    tally: Tally,
    meddle: Callable[[], None] = lambda: None,
) -> None:
    """One more run follows the last kill, to check it. `meddle` is called between runs."""
    news, recovery_s = asyncio.Event(), 1.0
    async with contextlib.AsyncExitStack() as browsers:
        games = [("tilt", "best-shot")[number % 2] for number in range(rooms)]
        parties = [
            Party(await browsers.enter_async_context(session()), Random(chance.getrandbits(32)), game, news.set)
            for game in games
        ]

        async def until(moment: Moment | None, share: float) -> None:
            nonlocal recovery_s
            if moment == "while recovering":
                await asyncio.sleep(share * recovery_s)
                return
            began, returning = time.perf_counter(), sum(bool(party.shown) for party in parties)
            for party in parties:
                await party.played_on.wait()
            recovery_s = time.perf_counter() - began
            tally.played_on += returning
            await asyncio.sleep(share * PLAY_S if moment else 0)
            if moment == "on a result":
                news.clear()
                await news.wait()

        for moment in (*moments, None):
            # Squared, as the start and the loading of rooms are brief beside the countdown that follows them.
            share = chance.random() ** (2 if moment == "while recovering" else 1)
            with contextlib.closing(Server(folder)) as server:
                await _run(server, parties, asyncio.create_task(until(moment, share)))
            for party in parties:
                await party.after_the_crash()
            if moment:
                tally.kills[moment] += 1
                meddle()
        for party in parties:
            tally.lost += party.lost
            tally.checked += party.checked


async def _run(server: Server, parties: list[Party], moment: asyncio.Task[None]) -> None:
    async def play(party: Party) -> None:
        await party.play(await server.port())

    playing = [asyncio.create_task(play(party)) for party in parties]
    moment.add_done_callback(lambda _: server.kill())
    try:
        done, _ = await asyncio.wait([moment, *playing], timeout=STUCK_S, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in (moment, *playing):
            task.cancel()
        outcomes = await asyncio.gather(moment, *playing, return_exceptions=True)
    if not done:
        stuck = [party.shown for party in parties if not party.played_on.is_set()]
        raise RigError(f"these rooms could not be played on: {stuck}")
    for outcome in outcomes:
        cut_by_the_kill = moment in done and isinstance(outcome, Cut | Killed | aiohttp.ClientError)
        if isinstance(outcome, Exception) and not cut_by_the_kill:
            raise RigError(f"{outcome!r}\nThe server said:\n{server.log}") from outcome
