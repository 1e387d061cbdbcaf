"""Keeps a laptop and its screen awake during a game, when nobody touches it because everyone is on a phone."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from wakepy import keep

from tiltshot.rooms.runtime.clock import Clock
from tiltshot.rooms.runtime.registry import RoomRegistry

log = logging.getLogger(__name__)

GLANCE_S = 1.0
LINGER_MS = 10 * 60_000
"""After a long game the system's idle time has already run out, so without this it would sleep on the results."""
CANNOT = (
    "tiltshot cannot keep this computer awake. Turn sleep off in its power settings while you play: "
    "a game pauses if the computer sleeps."
)


@asynccontextmanager
async def during_games(registry: RoomRegistry, clock: Clock) -> AsyncIterator[None]:
    task = asyncio.create_task(_follow_games(registry, clock))
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


async def _follow_games(registry: RoomRegistry, clock: Clock) -> None:
    needed_at = clock.now()  # The start counts as a game, so a failure is told while the host is at the terminal.

    def is_needed() -> bool:
        nonlocal needed_at
        if any(runner.viewers and runner.room.in_play for runner in registry.runners.values()):
            needed_at = clock.now()
        return clock.now() - needed_at < LINGER_MS

    while await _hold_while(is_needed):
        while not is_needed():  # noqa: ASYNC110
            await asyncio.sleep(GLANCE_S)
    log.warning(CANNOT)


async def _hold_while(is_needed: Callable[[], bool]) -> bool:
    """Returns False at once if the system refuses. Asking it can take seconds, so that is done in a thread."""
    release = threading.Event()
    holding = asyncio.ensure_future(asyncio.to_thread(_hold, release))
    try:
        while is_needed() and not holding.done():
            await asyncio.wait([holding], timeout=GLANCE_S)
    finally:
        release.set()
    return await holding


def _hold(release: threading.Event) -> bool:
    with keep.presenting(on_fail="pass") as mode:
        is_held = bool(mode.active)
        if is_held:
            release.wait()
    return is_held
