"""Long work, done on the event loop in slices so short that no room notices.

A thread would not do: while it computed, the loop would wait for the interpreter's lock at every socket and query.
A process would not either, since its result would have to be unpickled here in one piece.
"""

import asyncio
from collections.abc import Generator
from time import perf_counter
from typing import Generic, TypeAlias, TypeVar
from weakref import WeakValueDictionary

_Result = TypeVar("_Result")
Steps: TypeAlias = Generator[None, None, _Result]
"""Work that yields after about a millisecond at most, and returns its result."""

SLICE_S = 0.002
REST_S = 0.001
"""After each slice the loop really sleeps, or the store's thread might never get the interpreter's lock."""

_turns: WeakValueDictionary[asyncio.AbstractEventLoop, asyncio.Lock] = WeakValueDictionary()


class Job(Generic[_Result]):
    _result: _Result

    def __init__(self, steps: Steps[_Result]) -> None:
        self._steps = steps
        self.is_done = False

    def finish(self) -> _Result:
        """Does whatever is left at once."""
        while not self.is_done:
            self._step()
        return self._result

    async def run(self) -> _Result:
        while not self.is_done:
            await self.run_slice()
        return self._result

    async def run_slice(self) -> None:
        """Jobs take turns, so many of them hold the loop no longer than one does."""
        async with _turns.setdefault(asyncio.get_running_loop(), asyncio.Lock()):
            until = perf_counter() + SLICE_S
            while not self.is_done:
                self._step()
                if perf_counter() >= until:
                    await asyncio.sleep(REST_S)
                    break

    def _step(self) -> None:
        try:
            next(self._steps)
        except StopIteration as end:
            self._result, self.is_done = end.value, True
