"""Clocks for tests, so that none has to wait out real time."""

import heapq
import itertools
from collections.abc import Callable
from dataclasses import dataclass, field

from tiltshot.rooms.runtime.clock import Clock, Timer


@dataclass(order=True)
class _Alarm:
    moment: int
    number: int
    callback: Callable[[], None] = field(compare=False)
    pending: bool = True
    real: Timer | None = None

    def cancel(self) -> None:
        self.pending = False
        if self.real:
            self.real.cancel()

    def ring(self) -> None:
        if self.pending:
            self.cancel()
            self.callback()


class _MovableClock(Clock):
    def __init__(self) -> None:
        super().__init__()
        self._moved_ms = 0
        self._alarms: list[_Alarm] = []
        self._numbers = itertools.count()

    def call_at(self, moment: int, callback: Callable[[], None]) -> _Alarm:
        alarm = _Alarm(moment, next(self._numbers), callback)
        heapq.heappush(self._alarms, alarm)
        return alarm

    def freeze(self, ms: int) -> None:
        """Time passes and no timer fires, as while a laptop sleeps. The next `advance` fires them late."""
        self._moved_ms += ms

    def advance(self, ms: int) -> None:
        """Fires what falls due, in order and each at its own moment, timers set on the way included."""
        end = self.now() + ms
        while self._alarms and self._alarms[0].moment <= end:
            alarm = heapq.heappop(self._alarms)
            self._moved_ms += max(0, alarm.moment - self.now())
            alarm.ring()
        self._moved_ms += max(0, end - self.now())


class FakeClock(_MovableClock):
    """Moves only by `advance`. It needs no event loop."""

    BEGAN_S = 1_800_000_000

    def now(self) -> int:
        return self._moved_ms

    def date(self) -> int:
        return self.BEGAN_S + self._moved_ms // 1000


class SkippingClock(_MovableClock):
    """Runs in real time, and jumps ahead by `advance`. Call that on the loop which the timers were set on."""

    def now(self) -> int:
        return super().now() + self._moved_ms

    def date(self) -> int:
        return super().date() + self._moved_ms // 1000

    def call_at(self, moment: int, callback: Callable[[], None]) -> _Alarm:
        alarm = super().call_at(moment, callback)
        alarm.real = Clock.call_at(self, moment, alarm.ring)
        return alarm

    def advance(self, ms: int) -> None:
        super().advance(ms)
        for alarm in self._alarms:
            if alarm.pending and alarm.real:
                alarm.real.cancel()
                alarm.real = Clock.call_at(self, alarm.moment, alarm.ring)
