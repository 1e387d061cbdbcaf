"""When a socket is pinged, and how its pings share a packet with views."""

import gc
import weakref

import pytest

from tests.clocks import FakeClock
from tests.server.party import Party, eventually
from tests.server.sockets.wire import Wire
from tiltshot.core.fair_timing import BURST
from tiltshot.core.refusals import Refused
from tiltshot.server.sockets import pinger
from tiltshot.server.sockets.outbox import Outbox
from tiltshot.server.sockets.pinger import BEAT_S, SILENCE_S, Pinger
from tiltshot.web import callers


class Pinged(Wire):
    def __init__(self):
        super().__init__()
        self.surprises, self.every, self.quiet_beats = 0, 2, 0
        self.outbox = Outbox(None, self)
        self.pinger = Pinger(self.outbox, FakeClock(), "BCDFG", self)

    def beats_between_pings(self):
        return self.every

    def on_quiet(self):
        self.quiet_beats += 1

    def on_round_trip(self, trip_ms):
        self.surprises -= 1
        return self.surprises >= 0

    @property
    def pings(self):
        return sum(packet.count(b'"ping"') for packet in self.packets)

    def answer(self):
        while self.pinger.awaited:
            self.pinger.pong(self.pings)

    def play(self, beats, views):
        for beat in range(beats):
            self.pinger.beat(0, beat)
            self.answer()
            for _ in range(views):
                self.outbox.show(b"view")
                self.answer()


@pytest.fixture
async def wire():
    wire = Pinged()
    yield wire
    wire.pinger.stop()


async def test_a_ping_that_is_due_goes_ahead_of_the_next_view_in_its_packet(wire):
    wire.pinger.beat(0, 0)
    wire.outbox.show(b"first")
    wire.outbox.show(b"second")
    ping = b'{"type":"ping","id":1,"clock":%d,"rtt":null}' % FakeClock().now()
    assert wire.packets == [bytes([0x81, len(ping)]) + ping + b"\x81\x05first", b"\x81\x06second"]


@pytest.mark.parametrize("views", [0, 1, 5])
@pytest.mark.parametrize(("every", "pings"), [(4, 5), (2, 10), (1, 20)])
async def test_a_socket_is_pinged_as_often_as_was_asked_however_busy_it_is(wire, views, every, pings):
    wire.every = every
    wire.play(beats=20, views=views)
    assert wire.pings == pings


async def test_a_burst_is_sent_back_to_back_and_one_more_ping_brings_its_last_trip(wire):
    wire.pinger.burst()
    wire.answer()
    assert wire.pings == BURST + 1


async def test_a_surprising_trip_is_measured_again_at_once(wire):
    wire.surprises = 1
    wire.play(beats=2, views=0)
    assert wire.pings == 2


async def test_only_the_awaited_pong_counts_and_only_once(wire):
    wire.pinger.beat(0, 0)
    wire.outbox.show(b"view")
    with pytest.raises(Refused):
        wire.pinger.pong(2)
    wire.pinger.pong(1)
    with pytest.raises(Refused):
        wire.pinger.pong(1)


async def test_a_socket_that_owes_a_pong_for_too_long_is_dismissed(wire, monkeypatch):
    dismissals = []
    monkeypatch.setattr(Outbox, "dismiss", lambda _, code: dismissals.append(code))
    wire.pinger.burst()
    for waited_s, expected in ((SILENCE_S - 0.1, []), (SILENCE_S + 0.1, ["silent"])):
        wire.pinger.beat(wire.pinger._sent_at + waited_s, 0)
        assert (wire.pings, dismissals) == (1, expected)


@pytest.mark.quiet_phones
async def test_a_socket_is_quiet_once_it_has_owed_a_pong_and_sent_nothing_for_three_beats(wire, monkeypatch):
    monkeypatch.setattr(pinger, "perf_counter", lambda: 100)
    wire.pinger.burst()
    for beats, quiet_beats in ((2, 0), (3, 1)):
        wire.pinger.beat(100 + beats * BEAT_S, 0)
        assert wire.quiet_beats == quiet_beats
    monkeypatch.setattr(pinger, "perf_counter", lambda: 100 + 3 * BEAT_S)
    wire.pinger.heard()
    wire.pinger.beat(100 + 4 * BEAT_S, 0)
    assert wire.quiet_beats == 1


@pytest.mark.parametrize(
    ("size", "header"), [(125, "817d"), (126, "817e007e"), (65535, "817effff"), (65536, "817f0000000000010000")]
)
async def test_a_view_of_any_size_is_one_text_frame(wire, size, header):
    wire.outbox.show(b"x" * size)
    assert wire.packets == [bytes.fromhex(header) + b"x" * size]


@pytest.mark.parametrize("politely", [True, False])
async def test_a_closed_socket_is_freed_without_the_collector(site, politely):
    party = await Party.of(site, "Ana")
    socket = weakref.ref(party.runner.viewers[callers.digest(party.phones[0].token)]._socket)
    gc.disable()
    try:
        if not politely:
            party.phones[0].socket._writer.transport.abort()
        await party.phones[0].close()
        await eventually(lambda: socket() is None)
    finally:
        gc.enable()
