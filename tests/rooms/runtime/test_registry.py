import asyncio

import pytest

from tests.rooms.party import TV, refused
from tests.rooms.server import OWNER
from tiltshot.core.refusals import Refused
from tiltshot.rooms.model import commands as c
from tiltshot.rooms.runtime import codes
from tiltshot.rooms.runtime.registry import UNWATCHED_MS, RoomRegistry
from tiltshot.store.interface import ROOM_KEPT_S, RemoteOwner, SavedRoom, StoreError


async def test_a_room_is_found_by_its_code_in_any_case(server):
    room = await server.lobby()
    assert await server.registry.find(f" {room.code.lower()} ") is room.runner


@pytest.mark.parametrize("typed", ["XXXXX", "hello", ""])
async def test_a_mistyped_code_finds_nothing(server, typed):
    with refused("no_such_room"):
        await server.registry.find(typed)


async def test_a_new_room_never_takes_a_stored_rooms_code(server, monkeypatch):
    stored = await server.lobby()
    server.crash()
    monkeypatch.setattr(codes, "new_code", iter([stored.code, "XXXXX"]).__next__)
    assert (await server.lobby()).code == "XXXXX"


async def test_after_a_crash_the_scores_are_kept_and_the_game_is_paused_on_a_new_card(server):
    room = await server.best_shot("Ana", "Ben")
    room.toss("Ana")
    room.toss("Ben")
    await room.open_funnel()
    room.toss("Ben")
    before = room.tv.view
    server.crash()
    room = await server.rejoin(room)
    server.clock.advance(60_000)
    after = room.tv.view
    assert (room.scores_shown, after.room.pause, after.game.balls) == ([3, 2], "restart", 0)
    assert set(after.game.choices) != set(before.game.choices)
    assert room.phones["Ben"].view.you.seats == ("s2",)


async def test_phones_that_all_return_at_once_load_one_room(server):
    room = await server.lobby("Ana")
    server.crash()
    assert len(set(await asyncio.gather(*(server.registry.find(room.code) for _ in range(35))))) == 1


@pytest.mark.parametrize(("data", "code"), [(b'{"format":99,"body":{}}', "newer_format"), (b"\xff", "damaged")])
async def test_a_room_that_cannot_be_read_is_refused_and_left_as_it_is(server, data, code):
    await server.store.commit(await server.store.acquire("BCDFG"), SavedRoom(1, data))
    for _ in range(2):
        with refused(code):
            await server.registry.find("BCDFG")
    assert await server.store.load("BCDFG") == SavedRoom(1, data)


async def test_a_room_that_another_node_owns_is_pointed_to(server, monkeypatch):
    async def acquire(code):
        return RemoteOwner("node-2")

    room = await server.lobby()
    server.crash()
    monkeypatch.setattr(server.store, "acquire", acquire)
    assert await server.registry.find(room.code) == RemoteOwner("node-2")


async def test_an_unwatched_room_leaves_memory_and_comes_back(server):
    left, watched = await server.lobby("Ana"), await server.lobby()
    left.tv.close()
    left.phones["Ana"].close()
    server.clock.advance(UNWATCHED_MS)
    await server.registry.maintain()
    assert list(server.registry.runners) == [watched.code]
    assert (await server.rejoin(left)).phones["Ana"].view.you.seats == ("s1",)


async def test_a_room_idle_for_a_day_expires_even_if_its_screen_is_on(server):
    idle, used = await server.lobby(), await server.lobby()
    server.clock.advance(ROOM_KEPT_S * 1000 - 1000)
    await used.host(c.Lock(True))
    server.clock.advance(1000)
    await server.registry.maintain()
    assert (idle.tv.dismissed, used.tv.dismissed) == ("expired", None)
    with refused("no_such_room"):
        await server.rejoin(idle)


async def test_a_closed_room_is_gone_at_once(server):
    room = await server.lobby("Ana")
    room.runner.apply(TV, c.Lock(True))
    await asyncio.sleep(0)
    room.runner.apply(TV, c.Close())
    await room.runner.saved()
    assert room.phones["Ana"].dismissed == "closed"
    with refused("no_such_room"):
        await server.rejoin(room)


async def test_a_room_whose_lease_is_lost_or_cannot_be_renewed_is_dropped(server):
    lost, kept = await server.lobby(), await server.lobby()
    await server.store.acquire(lost.code)
    await server.registry.maintain()
    assert (lost.tv.dismissed, kept.tv.dismissed) == ("moved", None)
    server.store.failure = StoreError("no answer")
    await server.registry.maintain()
    assert kept.tv.dismissed == "store_down"


async def test_a_room_that_cannot_be_saved_is_not_opened(server):
    server.store.failure = StoreError("full", "store_full")
    with refused("store_full"):
        await server.lobby()
    assert server.registry.runners == {}


async def test_the_limit_on_rooms_holds_for_a_burst(server):
    server.registry = RoomRegistry(server.store, server.clock, max_rooms=3)
    outcomes = await asyncio.gather(*(server.registry.create(OWNER, TV) for _ in range(10)), return_exceptions=True)
    assert [outcome.code for outcome in outcomes if isinstance(outcome, Refused)] == ["server_full"] * 7


async def test_a_full_server_makes_way_only_by_unloading_a_room_that_nobody_watches(server):
    server.registry = RoomRegistry(server.store, server.clock, max_rooms=2)
    watched, left = await server.lobby(), await server.lobby()
    left.tv.close()
    server.clock.advance(60_000)
    new = await server.lobby()
    assert set(server.registry.runners) == {watched.code, new.code}
    with refused("server_full"):
        await server.rejoin(left)
    assert await server.store.load(left.code)


async def test_closing_finishes_the_saves_under_way_and_opens_nothing_more(server):
    room = await server.best_shot("Ana")
    room.toss("Ana")
    await server.registry.close()
    assert room.tv.dismissed == "restarting"
    for opening in (server.lobby(), server.rejoin(room)):
        with refused("restarting"):
            await opening
    await server.registry.close()
    server.crash()
    assert (await server.rejoin(room)).scores_shown == [3]
