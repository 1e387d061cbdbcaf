"""The host's socket while the room waits for its decks."""

import asyncio
import json

import pytest

from tests.server.party import Party, eventually
from tiltshot.rooms.runtime import deck_loading
from tiltshot.server.sockets import connection, pinger


@pytest.fixture
def loaded(monkeypatch):
    """Decks load only once this is set."""
    event, load_pool = asyncio.Event(), deck_loading.load_pool

    async def slowly(*arguments, **options):
        await event.wait()
        return await load_pool(*arguments, **options)

    monkeypatch.setattr(deck_loading, "load_pool", slowly)
    yield event
    event.set()


def pings(client):
    return sum(json.loads(frame)["type"] == "ping" for frame in client.frames)


async def test_the_hosts_pongs_are_read_while_decks_load_and_its_commands_keep_their_order(site, loaded, monkeypatch):
    monkeypatch.setattr(pinger, "INTERVAL_S", 0.005)
    party = await Party.of(site, "Ana", "Ben")
    await party.screen.send("configure", settings={"decks": ["built-in"], "track": 10})
    await party.screen.send("configure", settings={"track": 30})
    await party.screen.send("lock", locked=True)
    before = pings(party.screen)
    await party.screen.until(lambda: pings(party.screen) > before + 20)  # A ping is sent only after the last's pong.
    assert not party.runner.room.locked
    loaded.set()
    await party.settle()
    assert (party.runner.room.settings.track, party.runner.room.locked) == (30, True)
    assert (party.screen.bye, party.screen.refusals) == (None, [])


async def test_only_so_many_messages_may_wait_for_decks(site, loaded):
    party = await Party.of(site, "Ana", "Ben")
    await party.screen.send("start")
    for _ in range(connection.FLOOD):
        await party.screen.send("lock", locked=True)
    assert (await party.screen.dismissal())["code"] == "too_fast"
    loaded.set()
    await eventually(lambda: len(party.runner.viewers) == 2)
    assert not party.runner.room.locked
