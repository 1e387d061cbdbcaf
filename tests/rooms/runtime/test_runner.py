import asyncio

import pytest

from tests.rooms.party import DECK, TV, refused
from tests.rooms.server import OWNER, Phone
from tiltshot.rooms.model import commands as c
from tiltshot.rooms.model import record, rules, snapshot
from tiltshot.rooms.runtime.runner import BATCH_MS, SMALL_ROOM
from tiltshot.rooms.runtime.viewers import MAX_UNSEATED
from tiltshot.store import stored_decks
from tiltshot.store.interface import Item, StoreError


async def test_a_seat_is_shown_only_once_it_is_saved(server):
    room = await server.lobby("Ana")
    server.store.hold()
    room.runner.apply("Ben", c.Join("Ben"))
    latecomer = Phone(room.runner, "Cy")
    await asyncio.sleep(0)
    assert (len(room.tv.view.room.seats), latecomer.frames) == (1, [])
    server.store.gate.release()
    await room.runner.saved()
    assert len(room.tv.view.room.seats) == len(latecomer.view.room.seats) == 2


async def test_what_happens_during_one_commit_waits_for_the_next(server):
    room = await server.best_shot("Ana")
    server.store.hold()
    room.runner.apply(TV, c.Lock(True))
    await asyncio.sleep(0)
    room.toss("Ana")
    room.tv.shown.clear()
    server.store.gate.release()
    await room.tv.shown.wait()
    assert (room.tv.view.room.locked, room.scores_shown) == (True, [0])
    server.store.gate.release()
    await room.runner.saved()
    assert room.scores_shown == [3]


async def test_a_toss_a_drop_and_a_repeated_join_cost_no_commit(server):
    room = await server.best_shot("Ana", "Ben", "Cy")
    commits = server.store.commits
    room.toss("Ana")
    room.phones["Cy"].close()
    room.runner.apply("Ana", c.Join("Ana"))
    assert (room.tv.view.game.balls, room.tv.view.room.seats[2].away) == (1, True)
    await room.runner.saved()
    assert server.store.commits == commits


async def test_a_refusal_shows_and_saves_nothing(server):
    room = await server.lobby("Ana")
    before = len(room.tv.frames), server.store.commits, room.runner.room
    with refused("need_players"):
        await room.host(c.Start("tilt"))
    assert (len(room.tv.frames), server.store.commits, room.runner.room) == before


async def test_a_large_room_gathers_tosses_into_one_frame(server):
    names = [f"P{n}" for n in range(SMALL_ROOM + 1)]
    room = await server.best_shot(*names)
    server.clock.advance(BATCH_MS)
    frames = len(room.tv.frames)
    for name in names[:5]:
        room.toss(name)
    server.clock.advance(BATCH_MS)
    assert (len(room.tv.frames) - frames, room.tv.view.game.balls) == (1, 5)


@pytest.mark.parametrize("code", ["store_full", "store_down"])
async def test_a_result_that_could_not_be_saved_is_never_shown_and_play_goes_on_once_it_can(server, code):
    room = await server.best_shot("Ana")
    room.toss("Ana")
    await room.open_funnel()
    server.store.failure = StoreError("no luck", code)
    room.toss("Ana")
    await room.runner.saved()
    assert (room.scores_shown, room.tv.dismissed, room.phones["Ana"].dismissed) == ([3], code, code)
    with refused(code):
        await server.rejoin(room)

    server.store.failure = None
    room = await server.rejoin(room)
    assert (room.scores_shown, room.tv.view.room.pause) == ([3], "storage")
    await room.open_funnel()
    room.toss("Ana")
    await room.runner.saved()
    assert room.scores_shown == [6]


@pytest.mark.parametrize("where", ["command", "timer", "viewer"])
async def test_a_fault_in_one_room_leaves_the_others_playing(server, monkeypatch, caplog, where):
    faulty, other = await server.best_shot("Ana"), await server.best_shot("Ben")

    def break_in(name):
        real = getattr(rules, name)
        monkeypatch.setattr(rules, name, lambda room, *rest: 1 / 0 if room.code == faulty.code else real(room, *rest))

    if where == "viewer":
        monkeypatch.setattr(faulty.tv, "show", lambda frame: 1 / 0)
    else:
        break_in("apply" if where == "command" else "tick")
    faulty.toss("Ana")
    other.toss("Ben")
    server.clock.advance(15_000)
    await asyncio.gather(faulty.runner.saved(), other.runner.saved())
    assert (faulty.phones["Ana"].dismissed, other.tv.dismissed, other.scores_shown) == ("fault", None, [3])
    assert "ZeroDivisionError" in caplog.text
    monkeypatch.undo()
    assert (await server.rejoin(faulty)).tv.view.room.pause == "restart"


async def test_the_newest_socket_wins_and_the_seat_is_never_away(server):
    room = await server.lobby("Ana")
    older, seen = room.phones["Ana"], len(room.tv.frames)
    newer = Phone(room.runner, "Ana")
    older.close()
    assert (older.dismissed, newer.dismissed, newer.view.you.seats) == ("replaced", None, ("s1",))
    assert not any(b'"away"' in frame for frame in room.tv.frames[seen:])


async def test_sockets_with_no_seat_have_a_limit_that_keeps_no_player_out(server):
    room = await server.lobby("Ana")
    for n in range(MAX_UNSEATED):
        Phone(room.runner, f"watcher {n}")
    with refused("room_full"):
        Phone(room.runner, "one more")
    assert [Phone(room.runner, device).dismissed for device in (TV, "Ana")] == [None, None]


@pytest.mark.parametrize("game", ["tilt", "best-shot"])
async def test_its_timer_alone_takes_bots_through_a_game_and_into_history(server, game):
    room = await server.lobby()
    for command in (c.AddBot("easy", 1), c.AddBot("hard", 2), c.Start(game)):
        await room.host(command)
    server.clock.advance(3_600_000)
    await room.runner.saved()
    (summary,) = map(record.read_summary, await server.store.labels(OWNER, "game"))
    assert (room.tv.view.room.stage, summary.game, summary.players, len(summary.winners)) == ("over", game, 2, 1)


async def test_a_deck_is_read_afresh_at_each_start_and_only_its_owners(server):
    await server.store.change(stored_decks.to_item("somebody else", "own", DECK))
    room = await server.lobby("Ana")
    await room.host(c.Configure({"game": "best-shot", "decks": ["own"]}))
    assert room.tv.view.room.setup.blocker == "no_clues"
    await server.store.change(stored_decks.to_item(OWNER, "own", DECK))
    await room.host(c.Start())
    assert room.tv.view.room.setup.cards == len(DECK.clues)


@pytest.mark.parametrize(("body", "code"), [(b'{"format":99,"body":{}}', "newer_format"), (b"{", "damaged")])
async def test_a_deck_that_cannot_be_read_cannot_be_chosen(server, body, code):
    await server.store.change(Item(OWNER, "deck", "bad", b"", body))
    room = await server.lobby("Ana")
    with refused(code):
        await room.host(c.Configure({"decks": ["bad"]}))
    assert snapshot.decode((await server.store.load(room.code)).snapshot).settings.decks == ("built-in",)


async def test_a_poor_link_is_news_only_to_its_device_and_the_host(server):
    room = await server.best_shot("Ana", "Ben")
    seen = len(room.phones["Ben"].frames)
    room.runner.apply("Ana", c.Connected(poor=True))
    assert room.phones["Ana"].view.you.poor
    assert room.tv.view.you.host.poor == room.phones["Ana"].view.you.seats
    assert len(room.phones["Ben"].frames) == seen
