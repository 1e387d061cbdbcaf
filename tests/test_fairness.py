"""Races over real sockets and a really slow link. The margins are wide: bench/fairness measures the narrow ones."""

import asyncio
import contextlib
import json
import os
import shutil
import subprocess
import time
from importlib.resources import files
from random import Random

import pytest

from bench.rig.clock import ServerClock
from bench.rig.duel import duelling
from bench.rig.phone import session
from bench.rig.proxy import LOOPBACK, Delay, delaying
from bench.rig.races import race
from bench.rig.saves import save
from bench.rig.server import one_node
from tiltshot.timing.link import CAP_MS

SLOW = Delay(150, 150, 5)
TRIES = 8


async def test_the_faster_hand_wins_a_late_tilt_saves_and_a_liar_is_held_to_the_cap(tmp_path):
    async def first(play, link, twist, fits):
        """A busy machine can spoil a trial. Ranking by arrival would spoil every one."""
        async with duelling(http, ports, link, twist, Random(1)) as duel:
            duel.lead_ms, duel.slip_ms = 80, 40
            for _ in range(TRIES):
                if (trial := await play(duel)) and fits(trial):
                    return trial
        pytest.fail(f"{play.__name__} on {link}, {twist}: the last trial was {trial}")

    def only_by_the_rule(trial):
        return trial.right and not trial.right_by_arrival

    async with one_node(tmp_path) as ports, session() as http, asyncio.TaskGroup() as rooms:
        for twist in (None, "wrong clock", "woken", "reconnected"):
            rooms.create_task(first(race, SLOW, twist, only_by_the_rule))
        for link in (Delay(280, 20, 5), Delay(80, 220, 5)):
            rooms.create_task(first(race, link, None, only_by_the_rule))
        rooms.create_task(first(save, SLOW, None, only_by_the_rule))
        rooms.create_task(first(save, SLOW, "late", lambda trial: trial.right))
        rooms.create_task(first(race, Delay(400, 400), None, lambda trial: trial.warned and not trial.right))
        liar = rooms.create_task(first(race, Delay(20, 20), "lies and stalls", lambda trial: trial.gain_ms > 0))
    assert liar.result().gain_ms <= CAP_MS


async def test_the_proxy_delays_each_way_keeps_the_order_and_passes_on_the_end():
    heard_at = []

    async def echo(reader, writer):
        with contextlib.closing(writer):
            data = await reader.readexactly(50)
            heard_at.append(time.perf_counter())
            writer.write(data)

    async with (
        await asyncio.start_server(echo, LOOPBACK, 0) as server,
        delaying(server.sockets[0].getsockname()[1], Delay(up_ms=40, down_ms=120, jitter_ms=20)) as port,
    ):
        reader, writer = await asyncio.open_connection(LOOPBACK, port)
        with contextlib.closing(writer):
            for byte in range(50):
                await asyncio.sleep(0.001)
                sent_at = time.perf_counter()
                writer.write(bytes([byte]))
            assert await reader.read() == bytes(range(50))
    assert heard_at[0] - sent_at >= 0.038
    assert time.perf_counter() - heard_at[0] >= 0.118


IN_THE_BROWSER = """
import { readFileSync } from "node:fs";
const clock = new ServerClock();
const readings = JSON.parse(readFileSync(0, "utf8")).map(([ping, local, wakes]) => {
  if (wakes) clock.forget();
  const slept = clock.saw(ping.clock, local);
  clock.pinged(ping, local);
  return [slept, clock.synced, clock.now(local)];
});
console.log(JSON.stringify(readings));
"""


def test_the_rigs_phones_keep_time_exactly_as_the_browser_does():
    node = shutil.which("node")
    if not node:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs node on PATH")
    chance, clock = Random(1), ServerClock()
    pings, readings, ahead, rtt = [], [], 1e6, None
    for id in range(1, 600):
        up, down = chance.uniform(5, 200), chance.uniform(5, 200)
        nap = 3000 if chance.random() < 0.05 else 0
        ahead -= nap * chance.randrange(2)  # Some phones' clocks stand still in sleep.
        ping, local, wakes = {"id": id, "clock": id * 4000, "rtt": rtt}, id * 4000 + down + nap + ahead, nap and id % 2
        rtt = up + down + nap
        if wakes:
            clock.forget()
        slept = clock.saw(ping["clock"], local)
        clock.pinged(ping, local)
        pings.append([ping, local, wakes])
        readings.append([slept, clock.synced, clock.now(local)])
    script = (files("tiltshot.web") / "static/lib/clock.js").read_text(encoding="utf-8") + IN_THE_BROWSER
    command = [node, "--input-type=module", "--eval", script]
    assert json.loads(subprocess.check_output(command, input=json.dumps(pings), text=True)) == readings


@pytest.mark.parametrize(("age_ms", "offset"), [(2000, 0), (30_000, 7)])
def test_a_fresh_exchange_is_preferred_to_an_old_one_that_was_a_little_faster(age_ms, offset):
    clock = ServerClock()
    clock.pinged({"id": 1, "clock": 0, "rtt": None}, 10)
    clock.pinged({"id": 2, "clock": 20, "rtt": 20}, 30)
    clock.pinged({"id": 4, "clock": age_ms + 7, "rtt": None}, age_ms + 12)
    clock.pinged({"id": 5, "clock": age_ms + 31, "rtt": 24}, age_ms + 36)
    assert clock.now(0) == offset


def test_a_ping_that_waited_out_a_sleep_does_not_set_the_clock():
    clock = ServerClock()
    for ping, local in (({"id": 1, "clock": 0, "rtt": None}, 3010), ({"id": 2, "clock": 3020, "rtt": 3020}, 3030)):
        clock.saw(ping["clock"], local)
        clock.pinged(ping, local)
    assert (clock.synced, clock.now(3030)) == (False, 3020)
