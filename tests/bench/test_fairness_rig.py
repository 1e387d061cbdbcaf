"""Tests the instruments of bench/fairness: its delaying proxy, and its phones' clock."""

import asyncio
import json
import os
import shutil
import subprocess
from importlib.resources import files
from random import Random

import pytest

from bench.rig.clock import ServerClock
from bench.rig.phone import stopwatch_ms
from bench.rig.proxy import LOOPBACK, Delay, delaying_proxy
from bench.rig.simulation import simulate


class Recorder(asyncio.Protocol):
    """Notes when each byte comes, and when the stream ends."""

    def __init__(self):
        self.heard = {}

    def connection_made(self, transport):
        self.transport = transport

    def data_received(self, data):
        self.heard |= dict.fromkeys(data, stopwatch_ms())

    def connection_lost(self, error):
        self.heard["end"] = stopwatch_ms()


def crossing(delay, direction):
    """Sends bytes 0 to 49, 10 ms apart, and closes. Returns when each arrived, counted from when the first was sent."""

    async def send(_):
        loop, near, far = asyncio.get_running_loop(), Recorder(), Recorder()
        async with (
            await loop.create_server(lambda: far, LOOPBACK, 0) as server,
            delaying_proxy(server.sockets[0].getsockname()[1], delay) as port,
        ):
            await loop.create_connection(lambda: near, LOOPBACK, port)
            await asyncio.sleep(1)
            sender, receiver, began = *((near, far) if direction == "up" else (far, near)), stopwatch_ms()
            for byte in range(50):
                sender.transport.write(bytes([byte]))
                await asyncio.sleep(0.01)
            sender.transport.close()
            await asyncio.sleep(5)
        return {byte: round(moment - began) for byte, moment in receiver.heard.items()}

    return simulate(send)


@pytest.mark.parametrize(("direction", "ms"), [("up", 40), ("down", 120)])
def test_the_proxy_delays_each_way_and_passes_on_the_end(direction, ms):
    assert crossing(Delay(40, 120), direction) == {byte: byte * 10 + ms for byte in range(50)} | {"end": 500 + ms}


def test_jitter_and_loss_delay_bytes_but_keep_them_all_in_order():
    heard = crossing(Delay(40, 120, jitter_ms=20, loss=0.1), "up")
    assert list(heard) == [*range(50), "end"]
    assert max(heard[byte] - byte * 10 - 40 for byte in range(50)) > 200


def test_a_lost_packet_comes_200_ms_and_a_round_trip_late_and_holds_up_those_behind_it():
    delay = Delay(40, 20)
    delay.lose_next("up", containing=bytes([5]))
    heard = crossing(delay, "up")
    assert [heard[byte] for byte in (4, 5, 6, 31, 32)] == [80, 350, 350, 350, 360]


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
    rng, clock = Random(1), ServerClock()
    pings, readings, ahead, rtt = [], [], 1e6, None
    for id in range(1, 600):
        up, down = rng.uniform(5, 200), rng.uniform(5, 200)
        nap = 3000 if rng.random() < 0.05 else 0
        ahead -= nap * rng.randrange(2)  # Some phones' clocks stand still in sleep.
        ping, local, wakes = {"id": id, "clock": id * 4000, "rtt": rtt}, id * 4000 + down + nap + ahead, nap and id % 2
        rtt = up + down + nap
        if wakes:
            clock.forget()
        slept = clock.saw(ping["clock"], local)
        clock.pinged(ping, local)
        pings.append([ping, local, wakes])
        readings.append([slept, clock.synced, clock.now(local)])
    script = (files("tiltshot") / "client/connection/clock.js").read_text(encoding="utf-8") + IN_THE_BROWSER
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
