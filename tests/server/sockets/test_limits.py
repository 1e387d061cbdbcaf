"""Clients that flood, linger or stop reading."""

import asyncio
import contextlib
import resource
import secrets

import pytest
from aiohttp import WSMsgType

from tests.server.harness import running
from tests.server.party import Party, echo, eventually, views
from tests.server.sockets.bare_socket import bare_socket
from tiltshot.rooms.model import seating
from tiltshot.rooms.runtime import viewers
from tiltshot.server import listening
from tiltshot.server.sockets import connection, outbox, pinger, routes
from tiltshot.web import callers
from tiltshot.web.throttle import ConcurrencyLimit


@pytest.mark.parametrize(
    ("kind", "payload"),
    [
        (WSMsgType.TEXT, b'{"type":"join"}'), (WSMsgType.TEXT, b"{"), (WSMsgType.TEXT, b'{"type":"sync"}'),
        (WSMsgType.TEXT, b'{"type":"pong","id":0}'), (WSMsgType.BINARY, b""),
        (WSMsgType.PING, b""), (WSMsgType.PONG, b""),
    ],
)  # fmt: skip
async def test_a_flood_of_any_kind_is_cut_off_and_the_room_hears_only_that(site, kind, payload):
    party = await Party.of(site, "Ana")
    seen = len(views(party.screen))
    with contextlib.suppress(ConnectionError):
        for _ in range(connection.FLOOD + 1):
            await party.phones[0].socket.send_frame(payload, kind)
    await party.screen.sees(lambda view: view["room"]["seats"][0].get("away"))
    assert site.services.metrics.dismissals.labels("too_fast")._value.get() == 1
    assert len(views(party.screen)) == seen + 1


async def test_a_burst_is_refused_and_then_forgiven(site, clock):
    screen = await site.host()
    for _ in range(connection.MESSAGE_BURST + 1):
        await screen.send("lock", locked=False)
    assert (await screen.refusal())["code"] == "too_fast"
    clock.advance(1000)
    await screen.send("lock", locked=True)
    assert await screen.sees(lambda view: view["room"].get("locked"))


async def test_websockets_own_ping_is_answered(site):
    party = await Party.of(site)
    async with bare_socket(site, party.code, secrets.token_hex(16)) as (reader, writer), asyncio.timeout(20):
        writer.write(b"\x89\x82\0\0\0\0hi")
        assert await reader.readuntil(b"\x8a\x02hi")


async def test_devices_with_no_seat_come_and_go_unannounced(site):
    party = await Party.of(site, "Ana")
    seen = [len(views(client)) for client in party.present]
    for _ in range(20):
        visitor = await site.connect(party.code)
        assert visitor.view["room"]["seats"][0]["name"] == "Ana"
        await visitor.close()
    await party.settle()
    assert [len(views(client)) for client in party.present] == seen


async def test_one_device_cannot_reconnect_without_limit(site):
    party, token = await Party.of(site), secrets.token_hex(16)
    for _ in range(30):
        assert (await site.connect(party.code, token)).view
    assert (await site.connect(party.code, token)).bye["code"] == "too_fast"


async def test_a_socket_must_begin_with_hello_and_soon(site, monkeypatch):
    for first, code in [
        ({"type": "sync"}, "no_hello"),
        ({"type": "hello", "room": "", "token": "a" * 32, "protocol": 2}, "wrong_protocol"),
    ]:
        async with site.http.ws_connect(f"{site.url}/api/socket") as socket:
            await socket.send_json(first)
            assert (await socket.receive_json())["code"] == code
    monkeypatch.setattr(routes, "HELLO_S", 0.01)
    async with site.http.ws_connect(f"{site.url}/api/socket") as socket:
        assert (await socket.receive_json())["code"] == "no_hello"


async def test_a_connection_that_sends_no_request_is_closed(tmp_path, monkeypatch):
    monkeypatch.setattr(listening, "IDLE_S", 0.01)
    async with running(tmp_path) as site, asyncio.timeout(20):
        reader, writer = await asyncio.open_connection("127.0.0.1", int(site.url.rpartition(":")[2]))
        writer.write(b"GET / HT")
        assert await reader.read() == b""
        writer.close()


async def test_only_so_many_sockets_may_owe_a_hello(site):
    party = await Party.of(site)
    site.services.joining_sockets = ConcurrencyLimit(each=1, total=10)
    async with site.http.ws_connect(f"{site.url}/api/socket"), site.http.ws_connect(f"{site.url}/api/socket") as second:
        assert (await second.receive_json())["code"] == "server_full"
        assert (await site.connect(party.code, headers={"X-Forwarded-For": "192.0.2.7"})).view


@pytest.fixture
def many_files():
    """Both ends of each socket are in this process, and the usual limit is 1,024 open files or fewer."""
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(before[0], 2048), before[1]))
    yield
    resource.setrlimit(resource.RLIMIT_NOFILE, before)


@pytest.mark.usefixtures("many_files")
async def test_620_sockets_that_return_from_one_address_before_any_says_hello_all_get_in(site, monkeypatch):
    monkeypatch.setattr(routes, "HELLO_S", 3600)
    monkeypatch.setattr(pinger, "SILENCE_S", 3600)
    codes = [(await site.host()).view["room"]["code"] for _ in range(20)]
    opened = [await site.http.ws_connect(f"{site.url}/api/socket") for _ in range(620)]
    for at, socket in enumerate(opened):
        await socket.send_json({"type": "hello", "room": codes[at % 20], "token": secrets.token_hex(16)})
    assert {(await socket.receive_json())["type"] for socket in opened} <= {"view", "ping"}
    assert sum(len(runner.viewers) for runner in site.services.registry.runners.values()) == 640


async def test_sockets_that_never_join_are_limited_and_keep_no_player_out(site, monkeypatch):
    monkeypatch.setattr(viewers, "MAX_UNSEATED", 2)
    party = await Party.of(site, "Ana")
    assert [bool((await site.connect(party.code)).view) for _ in range(3)] == [True, True, False]
    assert (await site.connect(party.code, party.phones[0].token)).seat


async def test_seats_and_names_are_limited(site, monkeypatch):
    monkeypatch.setattr(seating, "MAX_PLAYERS", 1)
    party = await Party.of(site, "Ana")
    late = await site.connect(party.code)
    await late.send("join", name="Ben")
    await late.send("join", name="B" * 65, spectator=True)
    assert [(await late.refusal())["code"] for _ in range(2)] == ["room_full", "name_long"]


async def test_a_refused_socket_is_closed_without_waiting_for_the_client(site, monkeypatch):
    monkeypatch.setattr(outbox, "CLOSE_S", 3600)
    async with bare_socket(site, "ZZZZZ", "a" * 32) as (reader, _), asyncio.timeout(20):
        assert b"no_such_room" in await reader.read()


async def test_a_client_that_stops_reading_holds_one_view_and_is_dropped(site, monkeypatch):
    party, token = await Party.of(site), secrets.token_hex(16)
    monkeypatch.setattr(outbox, "CLOSE_S", 0.01)
    monkeypatch.setattr(pinger, "INTERVAL_S", 0.01)
    async with bare_socket(site, party.code, token) as (_, writer):
        writer.transport.pause_reading()
        await eventually(lambda: callers.digest(token) in party.runner.viewers)
        stalled = party.runner.viewers[callers.digest(token)]
        for _ in range(400):
            stalled.show(b"x" * 100_000)
            await asyncio.sleep(0)
        assert 0 < stalled._transport.get_write_buffer_size() < 1_000_000
        await party.screen.send("lock", locked=True)
        await party.screen.sees(lambda view: view["room"].get("locked"))
        await echo(party.screen)
        monkeypatch.setattr(pinger, "SILENCE_S", 0)
        await eventually(lambda: callers.digest(token) not in party.runner.viewers)
        assert stalled.dismissed == "silent"
