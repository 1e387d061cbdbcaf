"""Measures a socket's round trips, which also tells the client the time and notices a phone that has gone to sleep."""

import asyncio
import random
from collections.abc import Callable
from time import perf_counter

from tiltshot.games.game import Refused
from tiltshot.rooms.clock import Clock
from tiltshot.timing.link import BURST
from tiltshot.web.outbox import Outbox
from tiltshot.web.protocol import Ping

BEAT_S = 1.0
"""A ping falls due at every other beat, and goes with the next view. If the next beat comes first, it goes alone."""
SILENCE_S = 6.0
BEATS = 32
"""Sockets share this many timers."""
_PONG = b'{"type":"pong","id":%d}'


class Pinger:
    """One ping is out at a time. `on_trip` is given each round trip, and says whether to measure another at once."""

    __slots__ = ("_beat", "_burst", "_clock", "_id", "_on_trip", "_outbox", "_sent_at", "_trip_ms", "awaited", "keen")

    def __init__(self, outbox: Outbox, clock: Clock, room: str, on_trip: Callable[[float], bool]) -> None:
        self._outbox, self._clock, self._on_trip = outbox, clock, on_trip
        self._id = self._burst = 0
        self._sent_at = 0.0
        self._trip_ms: float | None = None
        self._beat = _Beat.joined(self, hash(room) % BEATS)
        self.awaited = b""
        """The pong that is owed, as a browser spells it."""
        self.keen = False
        """Whether to ping at every beat."""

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
        if not self._outbox.dismissed and (self._on_trip(trip_ms) or self._burst):
            self._outbox.tell(self._ping())

    def stop(self) -> None:
        """Also cuts its cycles, so that a closed socket's memory need not wait for the collector."""
        self._beat.leave(self)
        self._outbox.rider = None
        del self._on_trip

    def beat(self, now: float, falls_due: bool) -> None:
        outbox = self._outbox
        if self.awaited:
            if now - self._sent_at >= SILENCE_S:
                outbox.dismiss("silent")
        elif outbox.rider or self.keen:
            outbox.tell(self._ping())
        elif falls_due:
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
        self._timer = self._loop.call_later(BEAT_S * random.uniform(0, 2), self._strike, True)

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

    def _strike(self, falls_due: bool) -> None:
        self._timer = self._loop.call_later(BEAT_S, self._strike, not falls_due)
        now = perf_counter()
        for pinger in self._pingers:
            pinger.beat(now, falls_due)


_beats: dict[tuple[asyncio.AbstractEventLoop, int], _Beat] = {}
