"""How rooms load, share, follow and let go of a host's decks."""

import asyncio
import gc
import weakref

import pytest
from msgspec.structs import replace

from tests.rooms.party import DECK, TV, refused
from tests.rooms.server import OWNER, Phone
from tests.server.party import eventually
from tiltshot.core import jobs
from tiltshot.rooms.model import commands as c
from tiltshot.rooms.runtime import deck_loading, time_slices
from tiltshot.store import stored_decks
from tiltshot.store.interface import Item, Removal

TWO_CATEGORIES = replace(DECK, categories=DECK.categories[:2])


async def lobby_on(server, deck):
    await server.store.change(stored_decks.to_item(OWNER, "own", deck))
    room = await server.lobby("Ana", "Ben")
    await room.host(c.Configure({"decks": ["own"]}))
    return room


async def shows(phone, cards, blocker):
    await eventually(lambda: phone.view.room.setup.cards == cards)
    assert phone.view.room.setup.blocker == blocker


@pytest.fixture
def no_collector():
    gc.disable()
    yield
    gc.enable()


async def test_rooms_and_games_on_one_deck_share_one_copy(server):
    first, second = await lobby_on(server, DECK), await lobby_on(server, DECK)
    pool = first.runner.pool
    await first.host(c.Start("tilt"))
    assert first.runner.pool is pool
    assert second.runner.pool.decks[0] is pool.decks[0]


@pytest.mark.usefixtures("no_collector")
async def test_a_deck_that_no_room_uses_is_freed_without_the_garbage_collector(server):
    room = await lobby_on(server, replace(DECK, name="Played only here"))
    await room.host(c.Configure({"mode": "type"}))
    await room.host(c.Start("tilt"))
    await room.host(c.Skip(room.runner.room.turn))
    await room.host(c.End())
    stack = weakref.ref(room.runner.pool.decks[0])
    await room.host(c.Configure({"decks": ["built-in"]}))
    assert stack() is None


async def test_the_event_loop_runs_between_the_cards_of_a_deck_that_is_loading(monkeypatch):
    monkeypatch.setattr(time_slices, "SLICE_S", 0)
    monkeypatch.setattr(time_slices, "REST_S", 0)
    loading, turns = (
        asyncio.create_task(
            time_slices.run(jobs.Job(deck_loading.index(stored_decks.to_item(OWNER, "own", DECK).body)))
        ),
        0,
    )
    while not loading.done():
        turns += 1
        await asyncio.sleep(0)
    stack = loading.result()
    assert turns > len(stack.clues.encoded) + len(stack.categories.encoded) == 46


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b'{"format":99,"body":{"name":"Quiz"}}', "newer_format"),
        (b'{"format":99,"body":[]}', "newer_format"),
        (b'{"format":1,"body":{"name":"Quiz","clues":[7]}}', "damaged"),
        (b"\xff", "damaged"),
    ],
)
async def test_a_deck_that_cannot_be_read_is_refused_and_the_room_keeps_its_cards(server, body, code):
    room = await lobby_on(server, DECK)
    await server.store.change(Item(OWNER, "deck", "bad", b"", body))
    with refused(code):
        await room.host(c.Configure({"decks": ["bad"]}))
    assert room.tv.view.room.setup.cards == 16


async def test_a_lobby_finds_what_another_node_or_a_command_did_to_its_deck(server):
    room = await lobby_on(server, TWO_CATEGORIES)
    await shows(room.tv, 2, "no_categories")
    for change, cards, blocker in [
        (stored_decks.to_item(OWNER, "own", DECK), 16, None),
        (Removal(OWNER, "deck", "own"), 0, "no_categories"),
    ]:
        await server.store.change(change)
        await server.registry.decks.poll()
        await shows(room.tv, cards, blocker)


async def test_a_host_who_reloads_the_page_sees_the_deck_as_it_is(server):
    room = await lobby_on(server, TWO_CATEGORIES)
    await server.store.change(stored_decks.to_item(OWNER, "own", DECK))
    await shows(Phone(room.runner, TV), 16, None)


async def test_a_game_keeps_its_cards_and_its_room_follows_the_edit_afterwards(server):
    room = await lobby_on(server, DECK)
    await room.host(c.Start("tilt"))
    await room.host(c.Skip(room.runner.room.turn))
    pool = room.runner.pool
    await server.store.change(stored_decks.to_item(OWNER, "own", TWO_CATEGORIES))
    server.registry.decks.changed(OWNER)
    await room.host(c.End())
    assert room.runner.pool is pool
    await room.host(c.ToLobby())
    await shows(room.tv, 2, "no_categories")


async def test_the_lease_of_a_room_is_renewed_while_its_decks_load(server, monkeypatch):
    room, renewed, load_pool = await lobby_on(server, DECK), [], deck_loading.load_pool

    async def renew(leases):
        renewed.extend(lease.code for lease in leases)
        return []

    async def slowly(*arguments, **options):
        await server.registry.maintain()
        return await load_pool(*arguments, **options)

    server.crash()
    monkeypatch.setattr(server.store, "renew", renew)
    monkeypatch.setattr(deck_loading, "load_pool", slowly)
    await server.registry.find(room.code)
    assert renewed == [room.code]
