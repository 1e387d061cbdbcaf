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
from load.servers import say
from load.table import PATIENCE_S

BUSIEST_LOAD = 0.85
"""The share of its core past which the load generator would be measuring itself."""
QUIET = 0.05
STAGGER_S = 4


def _queued_s():
    """How long this process has been ready to run, with its core taken."""
    figures = Path("/proc/self/schedstat")
    return int(figures.read_text().split()[1]) / 1e9 if figures.exists() else 0.0


class Tally:
    def __init__(self):
        self.waits, self.kinds = [], Counter()
        self.views = self.view_bytes = self.pings = 0


class Crowd:
    def __init__(self, seed=0):
        self.dice, self.tally = Random(seed), Tally()
        self.tables = {}
        """Each table in play, with its latest ticket in the line."""
        self._line, self._tickets = [], itertools.count()
        self._failure = None

    def fail(self, reason):
        self._failure = self._failure or reason

    def check(self):
        if self._failure:
            raise Failed(self._failure)

    def seat(self, table):
        """Rooms that began together would stay in step, and all save at once."""
        self.tables[table] = None
        self.line_up(table, not_before=time.perf_counter() + self.dice.uniform(0, STAGGER_S))

    def line_up(self, table, not_before=0.0):
        if table in self.tables:
            self.tables[table] = ticket = next(self._tickets)
            if (wait_s := table.ready_in()) is not None:
                heapq.heappush(self._line, (max(table.seen_at + wait_s, not_before), ticket, table))

    def _act(self, now):
        """The room that has had a move open for longest makes it."""
        while self._line and self._line[0][0] <= now:
            _, ticket, table = heapq.heappop(self._line)
            if self.tables.get(table) == ticket and (move := table.act()):
                self.tally.kinds[move[1]["type"]] += 1
                return True
        return False

    async def play(self, rate, seconds):
        """Actions come at random moments, as those of separate rooms do. Returns once all have been seen."""
        due = time.perf_counter()
        end = due + seconds
        while (now := time.perf_counter()) < end:
            while due <= now and self._act(now):
                due += self.dice.expovariate(rate)
            self.check()
            await asyncio.sleep(max(0.001, due - now))
        while any(table.sent_at for table in self.tables):
            self.check()
            if time.perf_counter() > end + PATIENCE_S:
                raise Failed("an action's views never arrived")
            await asyncio.sleep(0.002)

    async def measure(self, server, rate, seconds):
        self.tally = tally = Tally()
        began, server_s, load_s = time.perf_counter(), server.cpu_s(), time.process_time()
        queued_s = _queued_s()
        await self.play(rate, seconds)
        took_s, server_s, load_s = time.perf_counter() - began, server.cpu_s() - server_s, time.process_time() - load_s
        if load_s / took_s > BUSIEST_LOAD:
            raise Failed(f"the load generator used {load_s / took_s:.0%} of its core")
        if (disturbed := (_queued_s() - queued_s) / took_s) > QUIET:
            say(f"  Other programs kept the load from its core {disturbed:.0%} of the time, so waits mean little.")
        actions, percentiles = len(tally.waits), quantiles(tally.waits, n=100)
        return {
            "actions_per_s": actions / took_s,
            "cpu_us_per_action": server_s / actions * 1e6,
            "p50_ms": percentiles[49] * 1000,
            "p99_ms": percentiles[98] * 1000,
            "views_per_action": tally.views / actions,
            "view_bytes": tally.view_bytes / tally.views,
            "pings_per_s": tally.pings / took_s,
            "server_core": server_s / took_s,
            "load_core": load_s / took_s,
            "disturbed": disturbed,
        }

    def go_home(self):
        for table in self.tables:
            table.hang_up()
        self.tables.clear()
        gc.collect()
