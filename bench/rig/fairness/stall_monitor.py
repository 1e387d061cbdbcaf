"""Detects when a busy machine, and not the server, spoiled a trial."""

import asyncio
import math
from collections.abc import Sequence
from pathlib import Path

from bench.rig.fairness.duel import VoidTrial
from bench.rig.phone import stopwatch_ms

STALL_MS = 25
"""A longer hold-up of the rig or the server voids a trial. Two of this length would use up the fair-timing margin."""
TICK_MS = 10


def waited_for_a_core_ms(pid: int) -> float:
    """Returns the total time that a process has been ready to run but not running. It is 0 except on Linux."""
    try:
        return int(Path(f"/proc/{pid}/schedstat").read_bytes().split()[1]) / 1e6
    except OSError:
        return 0


class StallMonitor:
    """Watches for stalls of this process, which runs the links and the players, and for servers waiting for a core.

    A server that is slow through its own work is not waiting for a core, so the trials that it spoils still count.
    """

    def __init__(self, pids: Sequence[int]) -> None:
        self._waited_ms = {pid: waited_for_a_core_ms(pid) for pid in pids}
        self._stalled_at = self._starved_at = -math.inf
        self._sampled_at = stopwatch_ms()
        self._tick()

    def check_since(self, moment: float) -> None:
        """Raises `VoidTrial` if the machine has held anything up since then."""
        self._sample()
        if self._stalled_at >= moment:
            raise VoidTrial("rig_stalled")
        if self._starved_at >= moment:
            raise VoidTrial("server_starved")

    def _tick(self) -> None:
        self._sample()
        asyncio.get_running_loop().call_later(TICK_MS / 1000, self._tick)

    def _sample(self) -> None:
        now = stopwatch_ms()
        if now - self._sampled_at > TICK_MS + STALL_MS:
            self._stalled_at = now
        self._sampled_at = now
        for pid, before in self._waited_ms.items():
            self._waited_ms[pid] = waited_ms = waited_for_a_core_ms(pid)
            if waited_ms - before > STALL_MS:
                self._starved_at = now
