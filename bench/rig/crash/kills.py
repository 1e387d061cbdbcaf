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

from bench.rig.crash.party import Party
from bench.rig.phone import SocketClosed
from bench.rig.server import Killed, RigError, Server, session

Moment = Literal["in play", "on a result", "while recovering"]
"""When a kill comes.

"in play" is any time during play. "on a result" is the instant that a client is shown a result or a new seat. "while
recovering" is any time from launch until play resumes.
"""
MOMENTS: tuple[Moment, ...] = get_args(Moment)
PLAY_S = 2.0
STUCK_S = 120


@dataclass
class CrashCounts:
    kills: Counter[str] = field(default_factory=Counter)
    checked: Counter[str] = field(default_factory=Counter)
    """Rooms compared after a restart, by the phase that they had last shown."""
    played_on: int = 0
    lost: list[str] = field(default_factory=list)


async def crash(
    folder: Path,
    moments: Sequence[Moment],
    rooms: int,
    rng: Random,
    counts: CrashCounts,
    between_runs: Callable[[], None] = lambda: None,
) -> None:
    """Runs and kills the server once for each moment, then runs it once more to check the last kill."""
    progress, recovery_s = asyncio.Event(), 1.0
    async with contextlib.AsyncExitStack() as browsers:
        games = [("tilt", "best-shot")[number % 2] for number in range(rooms)]
        parties = [
            Party(await browsers.enter_async_context(session()), Random(rng.getrandbits(32)), game, progress.set)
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
            counts.played_on += returning
            await asyncio.sleep(share * PLAY_S if moment else 0)
            if moment == "on a result":
                progress.clear()
                await progress.wait()

        for moment in (*moments, None):
            # Squaring favours early moments, because start-up and the loading of rooms are brief beside the countdown
            # that follows them.
            share = rng.random() ** (2 if moment == "while recovering" else 1)
            with contextlib.closing(Server(folder)) as server:
                await _run(server, parties, asyncio.create_task(until(moment, share)))
            for party in parties:
                await party.after_the_crash()
            if moment:
                counts.kills[moment] += 1
                between_runs()
        for party in parties:
            counts.lost += party.lost
            counts.checked += party.checked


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
        cut_by_the_kill = moment in done and isinstance(outcome, SocketClosed | Killed | aiohttp.ClientError)
        if isinstance(outcome, Exception) and not cut_by_the_kill:
            raise RigError(f"{outcome!r}\nThe server said:\n{server.log}") from outcome
