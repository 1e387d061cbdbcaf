"""The server's clock. Tests put their own in its place."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def __init__(self) -> None:
        # `time.monotonic` moves in 16 ms steps on Windows before Python 3.13, too coarse to rank tosses by.
        self._began_ns = time.perf_counter_ns()

    def now(self) -> int:
        """Milliseconds that never go backwards."""
        return (time.perf_counter_ns() - self._began_ns) // 1_000_000

    def call_at(self, moment: int, callback: Callable[[], None]) -> Timer:
        return asyncio.get_running_loop().call_later(max(0, moment - self.now()) / 1000, callback)

    def date(self) -> int:
        """Seconds since 1970."""
        return int(time.time())
