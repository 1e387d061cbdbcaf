"""Kills the real server with SIGKILL, and checks that nothing shown is lost. bench/crash does the same 200 times."""

import asyncio
import contextlib
import copy
import shutil
from random import Random
from unittest.mock import patch

import pytest

from bench.rig.crash.kills import MOMENTS, CrashCounts, crash
from bench.rig.crash.losses import losses
from bench.rig.crash.party import Party
from bench.rig.phone import Phone
from bench.rig.server import Killed, RigError, Server
from bench.rig.simulation import freeze, simulate


async def test_kill_9_loses_nothing_that_was_shown_and_play_goes_on(tmp_path):
    counts = CrashCounts()
    await crash(tmp_path, MOMENTS, rooms=2, rng=Random(1), counts=counts)
    assert counts.lost == []
    assert counts.kills.total() == 3
    assert counts.checked.total() >= counts.played_on == 4


async def test_the_check_notices_a_store_that_forgets(tmp_path):
    counts = CrashCounts()
    await crash(tmp_path, ["in play"], 1, Random(1), counts, between_runs=lambda: shutil.rmtree(tmp_path / "data"))
    assert [loss.partition(": ")[2] for loss in counts.lost] == ["the room is lost (no_such_room)"]


async def test_a_kill_during_the_launch_is_told_from_a_server_that_cannot_start(tmp_path):
    with contextlib.closing(Server(tmp_path)) as server:
        server.kill()
        with pytest.raises(Killed):
            await server.port()
    with contextlib.closing(Server(tmp_path, "--no-such-flag")) as server, pytest.raises(RigError, match="status 2"):
        await server.port()


async def laptop_sleeps(party):
    freeze(2)


async def time_stops_before_a_move(party):
    await asyncio.sleep(0.15)  # By now the party is waiting for the moment of its move, which will not come.
    await party._screen.send("pause")


async def phones_fall_silent(party):
    with patch.object(Phone, "move"):
        await asyncio.gather(*(phone.sleep(5000) for phone in party._phones))


@pytest.mark.parametrize(("game", "phase"), [("tilt", "rolling"), ("best-shot", "tossing")])
@pytest.mark.parametrize(
    ("outage", "reason"),
    [(laptop_sleeps, "stalled"), (phones_fall_silent, "network"), (time_stops_before_a_move, "host")],
)
@pytest.mark.quiet_phones
def test_a_party_resumes_a_game_that_has_paused(game, phase, outage, reason):
    async def play(site):
        party, pauses = Party(site.http, Random(1), game, lambda: None), []
        playing = asyncio.create_task(party.play(site.port))
        while not party.shown:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        await party._screen.wait_for(lambda view: view["game"] and view["game"]["phase"] == phase)
        note = party._screen.on_view
        party._screen.on_view = lambda view: (pauses.append(view["room"].get("pause")), note(view))
        await outage(party)
        party.played_on.clear()
        await asyncio.wait_for(party.played_on.wait(), 50)
        playing.cancel()
        await party.leave()
        return next(filter(None, pauses)), party.lost

    assert simulate(play) == (reason, [])


def paused(game, reason="restart"):
    seats = [{"id": "s1", "name": "Ana", "team": 0, "wins": 1}, {"id": "s2", "name": "Ben", "team": 1}]
    timeline = {"epoch": None, "floor": 9000}
    room = {"stage": "playing", "seats": seats, "games_played": 1, "pause": reason, "timeline": timeline}
    return {"room": room, "game": game}


def best_shot(number, score, moved=None):
    game = {"game": "best-shot", "phase": "choices", "number": number, "markers": [{"id": "s1", "score": score}]}
    revealed = {"phase": "reveal", "reveal": {"stack": [{"marker": "s1", "moved": moved}]}}
    return paused(game if moved is None else game | revealed)


def tilt(*wins, phase="picking", reason="restart"):
    return paused({"game": "tilt", "phase": phase, "wins": list(wins)}, reason)


def over(score):
    view = tilt(4, 1, phase="over", reason=None)
    view["room"] |= {"stage": "over", "results": [{"seat": "s1", "team": 0, "score": score, "won": True}]}
    return view


@pytest.mark.parametrize(
    ("shown", "back", "lost"),
    [
        (tilt(2, 1), tilt(2, 1), False),
        (tilt(2, 1), tilt(2, 2), False),
        (tilt(2, 1), tilt(1, 2), True),
        (tilt(0, 0), paused(None), True),
        (tilt(2, 1), tilt(2, 1, reason="stalled"), False),
        (tilt(2, 1, phase="result"), tilt(1, 1, reason="network"), False),
        (tilt(2, 1, phase="result"), tilt(1, 0, reason="network"), True),
        (tilt(2, 1, phase="result"), tilt(1, 1, reason="stalled"), True),
        (tilt(2, 1), tilt(1, 1, reason="network"), True),
        (over(4), over(4), False),
        (over(4), over(3), True),
        (best_shot(3, 5), best_shot(3, 5), False),
        (best_shot(3, 5), best_shot(3, 4, moved=-1), False),
        (best_shot(3, 5, moved=3), best_shot(4, 5), False),
        (best_shot(3, 5), best_shot(3, 4), True),
        (best_shot(3, 5), best_shot(3, 5, moved=3), True),
        (best_shot(3, 0, moved=0), best_shot(3, 0), True),
        (best_shot(3, 5, moved=3), best_shot(3, 5, moved=2), True),
    ],
)
def test_the_check_allows_a_result_that_was_saved_unseen_and_nothing_less(shown, back, lost):
    assert bool(list(losses(shown, back))) == lost


@pytest.mark.parametrize(
    ("damage", "loss"),
    [
        (lambda room: room["seats"].pop(), "Ben's seat is lost"),
        (lambda room: room["seats"][0].pop("wins"), "a game that Ana won is lost"),
        (lambda room: room.pop("games_played"), "a finished game is lost"),
        (lambda room: room.pop("pause"), "the game is not paused"),
    ],
)
def test_the_check_names_what_a_room_has_lost(damage, loss):
    shown = tilt(1, 0)
    back = copy.deepcopy(shown)
    damage(back["room"])
    assert list(losses(shown, back)) == [loss]
