"""Plays many rooms at a set rate, and measures the server meanwhile."""

import asyncio
import gc
import heapq
import itertools
import time
from collections import Counter
from pathlib import Path
from random import Random
from statistics import quantiles

from load import Failed
from load.client_room import TIMEOUT_S
from load.servers import log

MAX_OWN_CPU = 0.85
"""If the load generator uses more than this share of its core, it is measuring itself and the run fails."""
MAX_DISTURBED = 0.05
"""A warning is printed if other programs keep the load generator waiting for more than this share of the time."""
STAGGER_S = 4


def _queued_s():
    """Returns how long this process has spent ready to run while another had its core."""
    figures = Path("/proc/self/schedstat")
    return int(figures.read_text().split()[1]) / 1e9 if figures.exists() else 0.0


class Measurements:
    def __init__(self):
        self.waits, self.kinds = [], Counter()
        self.views = self.view_bytes = self.pings = 0


class LoadGenerator:
    """Makes moves in all its rooms at one overall rate. Rooms wait in a queue for their next move."""

    def __init__(self, seed=0):
        self.rng, self.measurements = Random(seed), Measurements()
        self.rooms = {}
        """Each room in play, with its latest ticket. An entry in the queue with an older ticket is ignored."""
        self._queue, self._tickets = [], itertools.count()
        self._failure = None

    def fail(self, reason):
        self._failure = self._failure or reason

    def check(self):
        if self._failure:
            raise Failed(self._failure)

    def add_room(self, room):
        """Adds a room after a random delay. Rooms that began together would stay in step, and all save at once."""
        self.rooms[room] = None
        self.enqueue(room, not_before=time.perf_counter() + self.rng.uniform(0, STAGGER_S))

    def enqueue(self, room, not_before=0.0):
        if room in self.rooms:
            self.rooms[room] = ticket = next(self._tickets)
            if (wait_s := room.ready_in()) is not None:
                heapq.heappush(self._queue, (max(room.seen_at + wait_s, not_before), ticket, room))

    def _act(self, now):
        """Makes a move in the room that has waited longest, and returns whether any room had one."""
        while self._queue and self._queue[0][0] <= now:
            _, ticket, room = heapq.heappop(self._queue)
            if self.rooms.get(room) == ticket and (move := room.act()):
                self.measurements.kinds[move[1]["type"]] += 1
                return True
        return False

    async def play(self, rate, seconds):
        """Sends actions at random moments, as separate rooms would. Returns once every action's views have arrived."""
        due = time.perf_counter()
        end = due + seconds
        while (now := time.perf_counter()) < end:
            while due <= now and self._act(now):
                due += self.rng.expovariate(rate)
            self.check()
            await asyncio.sleep(max(0.001, due - now))
        while any(room.sent_at for room in self.rooms):
            self.check()
            if time.perf_counter() > end + TIMEOUT_S:
                raise Failed("an action's views never arrived")
            await asyncio.sleep(0.002)

    async def measure(self, server, rate, seconds):
        self.measurements = measurements = Measurements()
        began, server_s, load_s = time.perf_counter(), server.cpu_s(), time.process_time()
        queued_s = _queued_s()
        await self.play(rate, seconds)
        took_s, server_s, load_s = time.perf_counter() - began, server.cpu_s() - server_s, time.process_time() - load_s
        if load_s / took_s > MAX_OWN_CPU:
            raise Failed(f"the load generator used {load_s / took_s:.0%} of its core")
        if (disturbed := (_queued_s() - queued_s) / took_s) > MAX_DISTURBED:
            log(f"  Other programs kept the load from its core {disturbed:.0%} of the time, so waits mean little.")
        actions, percentiles = len(measurements.waits), quantiles(measurements.waits, n=100)
        return {
            "actions_per_s": actions / took_s,
            "cpu_us_per_action": server_s / actions * 1e6,
            "p50_ms": percentiles[49] * 1000,
            "p99_ms": percentiles[98] * 1000,
            "views_per_action": measurements.views / actions,
            "view_bytes": measurements.view_bytes / measurements.views,
            "pings_per_s": measurements.pings / took_s,
            "server_core": server_s / took_s,
            "load_core": load_s / took_s,
            "disturbed": disturbed,
        }

    def disconnect_all(self):
        for room in self.rooms:
            room.disconnect()
        self.rooms.clear()
        gc.collect()
