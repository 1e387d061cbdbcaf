"""Moves and pongs may go round aiohttp, but never out of order."""

import json

import pytest

from tests.server.party import Party, echo
from tests.server.sockets.wire import Wire
from tiltshot.server.sockets.connection import Connection
from tiltshot.server.sockets.shortcut import Shortcut
from tiltshot.web import callers

WHOLE, FIRST_PART, LAST_PART, BINARY = 0x81, 0x01, 0x80, 0x82


def packet(text, kind=WHOLE):
    mask, data = b"\x9c\x00\x5a\xff", text.encode()
    size = [0x80 | len(data)] if len(data) < 126 else [0xFE, *len(data).to_bytes(2)]
    return bytes([kind, *size, *mask, *(byte ^ mask[at % 4] for at, byte in enumerate(data))])


def received(packets, takes=True):
    wire, offers = Wire(), []
    Shortcut(wire).take = lambda *offer: offers.append(offer) or takes
    for one in packets:
        wire.protocol.data_received(one)
    return offers, wire.passed_on


@pytest.mark.parametrize("text", ["a", "\0\0zeros", "Zoë", "x" * 125])
def test_a_packet_of_one_short_text_frame_is_offered(text):
    assert received([packet(text)]) == ([(text.encode(), True)], [])


@pytest.mark.parametrize(
    "packets",
    [
        [packet("x" * 126)], [packet("")], [packet("one") + packet("two")], [packet("split")[:9], packet("split")[9:]],
        [packet("sound", BINARY)], [packet("a part", FIRST_PART)], [b"\x81\x08unmasked"],
    ],
)  # fmt: skip
def test_any_other_is_passed_on_untouched(packets):
    assert received(packets) == ([], packets)


def test_what_is_declined_is_passed_on_and_the_next_is_not_next_in_line():
    packets = [packet("one"), packet("two")]
    assert received(packets, takes=False) == ([(b"one", True), (b"two", False)], packets)


@pytest.fixture
async def table(site, monkeypatch):
    """A game of Best Shot, whose first phone's packets the test hands to the server itself."""
    party = await Party.of(site, "Ana", "Ben", "Cy")
    await party.start("best-shot", reader="screen")
    await party.open_funnel()
    party.phone, party.long_way = party.phones[0], []
    party.arrive = party.runner.viewers[callers.digest(party.phone.token)]._transport.get_protocol().data_received
    party.toss = json.dumps({"type": "toss", "seat": party.phone.seat, "turn": party.game.turn, "colour": "red"})
    receive = Connection._receive

    def noting(self, frame):
        party.long_way.append(json.loads(frame.data)["type"])
        receive(self, frame)

    monkeypatch.setattr(Connection, "_receive", noting)
    return party


@pytest.mark.parametrize("name", ["", "Zoë" * 5, "x" * 200])
async def test_a_move_is_made_as_it_arrives_once_all_before_it_are_done(table, name):
    await table.phone.socket.send_str(json.dumps({"type": "knock", "name": name}, ensure_ascii=False))
    await echo(table.phone)
    table.arrive(packet(table.toss))
    assert len(table.game.funnel) == 1
    assert "toss" not in table.long_way


async def test_a_move_waits_for_the_message_ahead_of_it(table):
    table.arrive(packet(json.dumps({"type": "leave", "seat": table.phone.seat})))
    table.arrive(packet(table.toss))
    assert (await table.phone.refusal())["code"] == "not_your_seat"
    assert table.game.funnel == ()


async def test_a_move_in_fragments_counts_too(table):
    table.arrive(packet(table.toss[:20], FIRST_PART))
    table.arrive(packet(table.toss[20:], LAST_PART))
    await echo(table.phone)
    assert len(table.game.funnel) == 1


async def test_a_move_that_is_refused_on_the_short_way_says_why(table):
    table.arrive(packet(table.toss))
    table.arrive(packet(table.toss))
    assert (await table.phone.refusal())["command"] == "toss"
    assert "toss" not in table.long_way
