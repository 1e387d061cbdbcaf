"""A Python copy of how the browser estimates the server's clock. A test checks that it agrees with `clock.js`."""

import math
from collections import deque
from typing import Any

KEPT = 16
DRIFT_TOLERANCE_MS = 50
AGEING = 0.0005


class ServerClock:
    def __init__(self) -> None:
        self._samples: deque[tuple[float, float, float]] = deque(maxlen=KEPT)
        self._last: tuple[int, float] | None = None
        self._offset = 0.0
        self._guessed = False

    @property
    def synced(self) -> bool:
        return bool(self._samples)

    def now(self, local: float) -> float:
        return local + self._offset

    def forget(self) -> None:
        self._samples.clear()
        self._last, self._guessed = None, False

    def saw(self, clock: int, local: float) -> bool:
        doubt = DRIFT_TOLERANCE_MS + min((rtt for rtt, _, _ in self._samples), default=math.inf) / 2
        slept = clock > self.now(local) + doubt
        if slept:
            self.forget()
        if not self.synced and (not self._guessed or clock > self.now(local)):
            self._offset = clock - local
        self._guessed = True
        return slept

    def pinged(self, ping: dict[str, Any], local: float) -> None:
        rtt, lead = ping["rtt"], ping["clock"] - local
        follows = rtt is not None and self._last and self._last[0] == ping["id"] - 1
        if follows and self._last and self._last[1] + rtt / 2 >= lead - DRIFT_TOLERANCE_MS:
            self._samples.append((rtt, self._last[1] + rtt / 2, rtt - local * AGEING))
            self._offset = min(self._samples, key=lambda sample: sample[2])[1]
        self._last = ping["id"], lead
