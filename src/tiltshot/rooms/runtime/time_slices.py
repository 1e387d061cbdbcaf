"""Runs long jobs on the event loop, in slices so short that no room notices.

A thread is not used, because the loop would wait for the interpreter's lock at every socket and query while the thread
computed. A process is not used, because its result would have to be unpickled here in one long step.
"""

import asyncio
from time import perf_counter
from typing import TypeVar
from weakref import WeakValueDictionary

from tiltshot.core.jobs import Job

_Result = TypeVar("_Result")

SLICE_S = 0.002
REST_S = 0.001
"""The loop really sleeps after each slice. Otherwise the store's thread might never get the interpreter's lock."""

_locks: WeakValueDictionary[asyncio.AbstractEventLoop, asyncio.Lock] = WeakValueDictionary()


async def run(job: Job[_Result]) -> _Result:
    while not job.is_done:
        await run_slice(job)
    return job.finish()


async def run_slice(job: Job[_Result]) -> None:
    """Jobs take turns, so many jobs hold the loop up no longer than one does."""
    async with _locks.setdefault(asyncio.get_running_loop(), asyncio.Lock()):
        until = perf_counter() + SLICE_S
        while not job.is_done:
            job.step()
            if perf_counter() >= until:
                await asyncio.sleep(REST_S)
                break
