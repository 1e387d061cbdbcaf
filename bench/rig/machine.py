"""Tells when the machine, and not the server, spoiled a trial."""

import asyncio
import math
from collections.abc import Sequence
from pathlib import Path

from bench.rig.duel import Void
from bench.rig.phone import true_ms

STALL_MS = 25
"""The rig and the server can each be held up this long before the two together use up the allowance's margin."""
TICK_MS = 10


def waited_for_a_core_ms(pid: int) -> float:
    """How long a process has been ready to run but not running, in all. Only Linux tells, and elsewhere this is 0."""
    try:
        return int(Path(f"/proc/{pid}/schedstat").read_bytes().split()[1]) / 1e6
    except OSError:
        return 0


class Machine:
    """Watches this process, which carries the links and the hands, and the servers' wait for a core.

    A server that is slow through its own work is not waiting for a core, so the trials that it spoils still count.
    """

    def __init__(self, pids: Sequence[int]) -> None:
        self._waited_ms = {pid: waited_for_a_core_ms(pid) for pid in pids}
        self._stalled_at = self._starved_at = -math.inf
        self._looked_at = true_ms()
        self._tick()

    def check_since(self, moment: float) -> None:
        """Raises `Void` if the machine has held anything up since then."""
        self._look()
        if self._stalled_at >= moment:
            raise Void("rig_stalled")
        if self._starved_at >= moment:
            raise Void("server_starved")

    def _tick(self) -> None:
        self._look()
        asyncio.get_running_loop().call_later(TICK_MS / 1000, self._tick)

    def _look(self) -> None:
        now = true_ms()
        if now - self._looked_at > TICK_MS + STALL_MS:
            self._stalled_at = now
        self._looked_at = now
        for pid, before in self._waited_ms.items():
            self._waited_ms[pid] = waited_ms = waited_for_a_core_ms(pid)
            if waited_ms - before > STALL_MS:
                self._starved_at = now
