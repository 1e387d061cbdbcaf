"""A slow network on loopback: a TCP proxy that holds back what passes through it.

async with delaying(server_port, Delay(up_ms=150, down_ms=40, jitter_ms=10)) as port:
    ...  # connect to 127.0.0.1:port
"""

import asyncio
import contextlib
import random
import time
from collections import deque
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from typing import cast

LOOPBACK = "127.0.0.1"
_TIMER_STEP_S = 0.001


@dataclass
class Delay:
    """Up is toward the server. Jitter is the mean of a long-tailed (exponential) extra wait, drawn for each chunk.

    A change to the delays holds for open connections too.
    """

    up_ms: float
    down_ms: float
    jitter_ms: float = 0


@contextlib.asynccontextmanager
async def delaying(port: int, delay: Delay, seed: int = 0) -> AsyncIterator[int]:
    """Gives a port that leads to `port`. Leaving the block cuts every connection."""
    loop, seeds = asyncio.get_running_loop(), random.Random(seed)
    ends: list[_End] = []
    dialling: list[asyncio.Task[None]] = []

    async def dial(upstream: _End) -> None:
        try:
            await loop.create_connection(lambda: upstream, LOOPBACK, port)
        except OSError:
            upstream.connection_lost(None)

    def accept() -> _End:
        client = _End(lambda: delay.down_ms, delay.jitter_ms, random.Random(seeds.getrandbits(32)))
        upstream = _End(lambda: delay.up_ms, delay.jitter_ms, random.Random(seeds.getrandbits(32)))
        client.other, upstream.other = upstream, client
        ends.extend((client, upstream))
        dialling.append(asyncio.create_task(dial(upstream)))
        return client

    server = await loop.create_server(accept, LOOPBACK, 0)
    try:
        yield server.sockets[0].getsockname()[1]
    finally:
        server.close()
        await asyncio.gather(*dialling)
        for end in ends:
            end.cut()


class _End(asyncio.Protocol):
    """One of a connection's two sockets, and what is on its way out of it. As in TCP, a late chunk holds up those
    behind it, and the end of the stream comes last. Streams would take several turns of the loop for each chunk,
    which on a busy machine is delay that nobody asked for."""

    other: "_End"

    def __init__(self, ms: Callable[[], float], jitter_ms: float, chance: random.Random) -> None:
        self._ms, self._jitter_ms, self._chance = ms, jitter_ms, chance
        self._in_flight: deque[tuple[float, bytes]] = deque()
        self._transport: asyncio.Transport | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._deliver()

    def data_received(self, data: bytes) -> None:
        self.other._carry(data)

    def connection_lost(self, exc: Exception | None) -> None:
        self.other._carry(b"")

    def cut(self) -> None:
        if self._transport:
            self._transport.abort()

    def _carry(self, chunk: bytes) -> None:
        wait_ms = self._ms() + self._jitter_ms * self._chance.expovariate(1)
        self._in_flight.append((time.perf_counter() + wait_ms / 1000, chunk))
        if len(self._in_flight) == 1:
            self._deliver()

    def _deliver(self) -> None:
        while self._in_flight and self._transport and not self._transport.is_closing():
            left_s = self._in_flight[0][0] - time.perf_counter()
            if left_s > _TIMER_STEP_S:
                asyncio.get_running_loop().call_later(left_s, self._deliver)
                return
            if chunk := self._in_flight.popleft()[1]:
                self._transport.write(chunk)
            else:
                self._transport.close()
