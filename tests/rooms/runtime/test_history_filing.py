"""When a game reaches its host's history, and what it takes to remove it."""

import pytest

from tests.rooms.party import TV, refused
from tests.rooms.server import OWNER
from tiltshot.rooms.model import commands as c
from tiltshot.store.interface import Removal, StoreError


async def winners(server):
    return [game.winners for game in await server.history()]


@pytest.fixture
async def room(server):
    """Ana has won the first card."""
    room = await server.best_shot("Ana")
    room.toss("Ana")
    await room.runner.saved()
    return room


async def test_undo_leaves_a_finished_game_in_history_until_its_new_end_replaces_it(server, room):
    await room.host(c.End())
    await room.host(c.Undo(room.game.turn))
    assert await winners(server) == [("Ana",)]
    for command in (c.End(), c.Start(), c.End()):
        await room.host(command)
    assert await winners(server) == [(), ()]


@pytest.mark.parametrize("crash", [False, True])
async def test_undo_and_end_do_not_bring_back_a_deleted_game(server, room, crash):
    await room.host(c.End())
    (game,) = await server.history()
    await server.store.change(Removal(OWNER, "game", game.id))
    await room.host(c.Undo(room.game.turn))
    if crash:
        server.crash()
        room = await server.rejoin(room)
    await room.host(c.End())
    assert await winners(server) == []


async def test_a_game_that_ends_twice_within_one_save_is_filed_as_it_ended_last(server, room):
    room.runner.apply(TV, c.End())
    room.runner.apply(TV, c.Undo(room.game.turn))
    await room.host(c.End())
    assert await winners(server) == [()]


@pytest.mark.parametrize("commands", [[c.Close()], [c.Pause(), c.Close()], [c.End(), c.Close()]])
async def test_closing_the_room_keeps_the_results_of_its_game(server, room, commands):
    for command in commands:
        room.runner.apply(TV, command)
    await room.runner.saved()
    assert (await winners(server), room.tv.dismissed) == ([("Ana",)], "closed")
    with refused("no_such_room"):
        await server.rejoin(room)


async def test_closing_the_room_before_any_result_files_nothing(server):
    await (await server.best_shot("Ana")).host(c.Close())
    assert await winners(server) == []


async def test_a_room_whose_results_cannot_be_saved_is_not_closed(server, room):
    server.store.failure = StoreError("full", "store_full")
    await room.host(c.Close())
    server.store.failure = None
    assert room.tv.dismissed == "store_full"
    assert (await server.rejoin(room)).game.scores == {"s1": 3}
