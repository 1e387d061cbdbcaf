"""Measures a socket's round trips, which also tells the client the time and notices a phone that has gone to sleep."""

import asyncio
import random
from time import perf_counter
from typing import Protocol

from tiltshot.core.fair_timing import BURST
from tiltshot.core.refusals import Refused
from tiltshot.rooms.runtime.clock import Clock
from tiltshot.server.sockets.outbox import Outbox
from tiltshot.server.sockets.protocol import Ping

BEAT_S = 0.5
"""A ping that falls due at a beat goes with the next view. If the next beat comes first, it goes alone."""
QUIET_S = 1.4
"""A socket that owes a pong and has sent nothing for this long is reported as quiet. It is just under three beats."""
SILENCE_S = 6.0
"""A socket that has owed a pong for this long is closed."""
BEATS = 32
"""Sockets share this many timers."""
_PONG = b'{"type":"pong","id":%d}'


class PingListener(Protocol):
    def beats_between_pings(self) -> int: ...

    def on_round_trip(self, trip_ms: float) -> bool:
        """Returns whether to measure another at once."""

    def on_quiet(self) -> None:
        """Called at every beat while the socket is quiet."""


class Pinger:
    """One ping is out at a time."""

    __slots__ = (
        "_beat", "_burst", "_clock", "_heard_at", "_id", "_listener", "_outbox", "_sent_at", "_trip_ms", "awaited",
    )  # fmt: skip

    def __init__(self, outbox: Outbox, clock: Clock, room: str, listener: PingListener) -> None:
        self._outbox, self._clock, self._listener = outbox, clock, listener
        self._id = self._burst = 0
        self._sent_at = self._heard_at = 0.0
        self._trip_ms: float | None = None
        self._beat = _Beat.joined(self, hash(room) % BEATS)
        self.awaited = b""
        """The pong that is owed, as a browser spells it."""

    def burst(self) -> None:
        """One ping more than the burst, to carry the last round trip to the client."""
        self._burst = BURST + 1
        if not self.awaited:
            self._outbox.tell(self._ping())

    def pong(self, id: int) -> None:
        if not self.awaited or id != self._id:
            raise Refused("stale")
        self.answered()

    def answered(self) -> None:
        self._trip_ms = trip_ms = int((perf_counter() - self._sent_at) * 10_000) / 10
        self.awaited = b""
        if not self._outbox.dismissed and (self._listener.on_round_trip(trip_ms) or self._burst):
            self._outbox.tell(self._ping())

    def heard(self) -> None:
        """Any message shows that the phone is there, even if its pong is held up."""
        self._heard_at = perf_counter()

    def stop(self) -> None:
        """Also cuts its cycles, so that a closed socket's memory need not wait for the collector."""
        self._beat.leave(self)
        self._outbox.rider = None
        del self._listener

    def beat(self, now: float, number: int) -> None:
        outbox = self._outbox
        if self.awaited:
            if now - self._sent_at >= SILENCE_S:
                outbox.dismiss("silent")
            elif now - max(self._sent_at, self._heard_at) >= QUIET_S:
                self._listener.on_quiet()
        elif outbox.rider or (every := self._listener.beats_between_pings()) == 1:
            outbox.tell(self._ping())
        elif number % every == 0:
            outbox.rider = self._ping

    def _ping(self) -> Ping:
        self._id = id = self._id + 1
        if self._burst:
            self._burst -= 1
        self._outbox.rider = None
        self.awaited, self._sent_at = _PONG % id, perf_counter()
        return Ping(id, self._clock.now(), self._trip_ms)


class _Beat:
    """One timer for many sockets. A room's share one, so that their pings ride with the same view."""

    def __init__(self, key: tuple[asyncio.AbstractEventLoop, int]) -> None:
        self._key, self._loop = key, key[0]
        self._pingers: set[Pinger] = set()
        self._timer = self._loop.call_later(BEAT_S * random.uniform(0, 4), self._strike, 0)

    @classmethod
    def joined(cls, pinger: Pinger, number: int) -> "_Beat":
        key = asyncio.get_running_loop(), number
        beat = _beats[key] = _beats.get(key) or cls(key)
        beat._pingers.add(pinger)
        return beat

    def leave(self, pinger: Pinger) -> None:
        self._pingers.remove(pinger)
        if not self._pingers:
            self._timer.cancel()
            del _beats[self._key]

    def _strike(self, number: int) -> None:
        self._timer = self._loop.call_later(BEAT_S, self._strike, number + 1)
        now = perf_counter()
        for pinger in self._pingers:
            pinger.beat(now, number)


_beats: dict[tuple[asyncio.AbstractEventLoop, int], _Beat] = {}
