"""A slow network on loopback: a TCP proxy that holds back what passes through it.

async with delaying_proxy(server_port, Delay(up_ms=150, down_ms=40, jitter_ms=10)) as port:
    ...  # connect to 127.0.0.1:port
"""

import asyncio
import contextlib
import random
import time
from collections import deque
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from typing import Literal, cast

LOOPBACK = "127.0.0.1"
RETRANSMIT_MS = 200
"""TCP sends a lost packet again after this long and a round trip, and waits twice as long after each further loss."""
_TIMER_STEP_S = 0.001

Direction = Literal["up", "down"]


@dataclass
class Delay:
    """The delays of one link, where "up" is toward the server. Changing them affects open connections too.

    Jitter is the mean of a long-tailed (exponential) extra wait, which is drawn for each chunk.
    """

    up_ms: float
    down_ms: float
    jitter_ms: float = 0
    loss: float = 0
    """The share of packets that are lost, in each direction."""
    _to_lose: dict[Direction, bytes] = field(default_factory=dict, init=False, repr=False)

    def lose_next(self, direction: Direction, containing: bytes = b"") -> None:
        self._to_lose[direction] = containing

    def draw_ms(self, direction: Direction, chunk: bytes, rng: random.Random) -> float:
        """How long this chunk takes to cross, if nothing ahead of it holds it up."""
        losses = 0
        if direction in self._to_lose and self._to_lose[direction] in chunk:
            del self._to_lose[direction]
            losses = 1
        while rng.random() < self.loss:
            losses += 1
        stall_ms = (RETRANSMIT_MS + self.up_ms + self.down_ms) * (2.0**losses - 1)
        return (self.up_ms if direction == "up" else self.down_ms) + self.jitter_ms * rng.expovariate(1) + stall_ms


@contextlib.asynccontextmanager
async def delaying_proxy(port: int, delay: Delay, seed: int = 0) -> AsyncIterator[int]:
    """Yields a port that forwards to `port` with these delays. Leaving the block cuts every connection."""
    loop, seeds = asyncio.get_running_loop(), random.Random(seed)
    ends: list[_End] = []
    dialling: list[asyncio.Task[None]] = []

    async def dial(upstream: _End) -> None:
        try:
            await loop.create_connection(lambda: upstream, LOOPBACK, port)
        except OSError:
            upstream.connection_lost(None)

    def accept() -> _End:
        client = _End(delay, "down", random.Random(seeds.getrandbits(32)))
        upstream = _End(delay, "up", random.Random(seeds.getrandbits(32)))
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
    """One of a proxied connection's two sockets, with the chunks that are waiting to be written to it.

    As in TCP, a late chunk holds up those behind it, and the end of the stream comes last. asyncio's streams are not
    used, because they take several turns of the loop for each chunk, which adds delay on a busy machine.
    """

    other: "_End"

    def __init__(self, delay: Delay, direction: Direction, rng: random.Random) -> None:
        self._delay, self._direction, self._rng = delay, direction, rng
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
        wait_ms = self._delay.draw_ms(self._direction, chunk, self._rng)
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
