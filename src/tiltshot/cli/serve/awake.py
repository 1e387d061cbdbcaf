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

POLL_S = 1.0
LINGER_MS = 10 * 60_000
"""How long the computer is kept awake after a game.

Its idle time runs out during a long game, so it would otherwise go to sleep as soon as the results appear.
"""
CANNOT_KEEP_AWAKE = (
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
    # Start-up counts as a game, so that any failure is reported while the host is still at the terminal.
    needed_at = clock.now()

    def is_needed() -> bool:
        nonlocal needed_at
        if any(runner.viewers and runner.room.in_play for runner in registry.runners.values()):
            needed_at = clock.now()
        return clock.now() - needed_at < LINGER_MS

    while await _hold_while(is_needed):
        while not is_needed():  # noqa: ASYNC110
            await asyncio.sleep(POLL_S)
    log.warning(CANNOT_KEEP_AWAKE)


async def _hold_while(is_needed: Callable[[], bool]) -> bool:
    """Keeps the computer awake while `is_needed` returns True, or returns False at once if the system refuses.

    Asking the system can take seconds, so that is done in a thread.
    """
    release = threading.Event()
    holding = asyncio.ensure_future(asyncio.to_thread(_hold, release))
    try:
        while is_needed() and not holding.done():
            await asyncio.wait([holding], timeout=POLL_S)
    finally:
        release.set()
    return await holding


def _hold(release: threading.Event) -> bool:
    with keep.presenting(on_fail="pass") as mode:
        is_held = bool(mode.active)
        if is_held:
            release.wait()
    return is_held
