"""A frozen server or a failed network decides no round and no card."""

import pytest

from tests.rooms.party import FOUR, TV, Party, refused
from tiltshot.games.tilt.commands import Answer, Challenge, Contest
from tiltshot.rooms.model import commands as c
from tiltshot.rooms.model.outage import CHECK_MS, LATE_MS, TOGETHER_MS


def rally(*names, **settings):
    """The ball falls in the first team's favour 6.15 s from now."""
    return Party(*names, **settings).start("tilt").pick().answer()


def fall_silent(party, *devices, for_ms):
    for device in devices:
        party.send(device, c.Dropped(silent_ms=for_ms))
    return party


@pytest.mark.parametrize("frozen_ms", [LATE_MS + CHECK_MS + 1, 6600, 15_000])
async def test_a_freeze_in_a_rally_pauses_and_deals_again_however_it_falls_against_the_deadline(server, frozen_ms):
    room = await server.tilt("Ana", "Ben")
    card = room.game.card
    server.clock.freeze(frozen_ms)
    server.clock.advance(60_000)
    await room.runner.saved()
    assert (room.tv.view.room.pause, room.game.phase, room.game.rounds) == ("stalled", "picking", ())
    assert card not in room.game.face_down
    await room.host(c.Resume())
    assert room.tv.view.room.pause is None


async def test_a_freeze_during_a_card_scores_none_of_its_balls(server):
    room = await server.best_shot("Ana", "Ben")
    card = room.game.card
    room.toss("Ana")
    server.clock.freeze(15_000)
    server.clock.advance(0)
    assert (room.runner.room.pause, room.game.phase, room.game.scores) == ("stalled", "choices", {})
    assert room.game.card != card


async def test_what_the_sockets_held_during_a_freeze_decides_nothing_either(server):
    room = await server.tilt("Ana", "Ben")
    turn = room.game.turn
    server.clock.freeze(15_000)
    with refused("paused"):
        room.runner.apply("Ben", Answer(seat="s2", turn=turn))
    for phone in room.phones.values():
        phone.close()
    assert (room.runner.room.pause, room.game.rounds) == ("stalled", ())


async def test_a_timer_that_is_only_a_little_late_plays_on(server):
    room = await server.tilt("Ana", "Ben")
    server.clock.freeze(LATE_MS)
    server.clock.advance(6000)
    assert (room.runner.room.pause, room.game.wins) == (None, (1, 0))


def test_all_phones_silent_together_pause_a_rally_until_the_host_resumes():
    party = fall_silent(rally(*FOUR).wait(2000), *FOUR, for_ms=1500).wait(60_000).connect(*FOUR)
    assert (party.room.pause, party.game.phase, party.game.rounds) == ("network", "picking", ())
    assert party.host(c.Resume()).wait(3000).pick().up == "Ana"


def test_all_phones_silent_together_put_a_contest_aside():
    party = rally(*FOUR).move("Ben", Challenge).wait(400).move("Ana", Contest).drop(*FOUR)
    assert (party.room.pause, party.game.phase, party.game.rounds) == ("network", "picking", ())


@pytest.mark.parametrize("practice", [False, True])
def test_a_ball_that_dropped_before_the_silence_was_noticed_is_taken_back(practice):
    party = fall_silent(rally(*FOUR, practice=practice).until("result").wait(500), *FOUR, for_ms=1500)
    assert (party.room.pause, party.game.rounds, party.game.starter) == ("network", (), 0)
    assert party.game.practice == practice


def test_a_funnel_that_lifted_before_the_silence_was_noticed_is_taken_back():
    party = Party(*FOUR, reader="screen").start("best-shot").win_card("Ben").until("choices").win_card("Ana")
    fall_silent(party.wait(500), *FOUR, for_ms=1500)
    assert (party.room.pause, party.scores) == ("network", {"Ben": 3})


def test_a_result_that_any_phone_outlived_stands():
    party = rally("Ana", "Ben").until("result").wait(1500)
    fall_silent(fall_silent(party, "Ana", for_ms=2000), "Ben", for_ms=1400)
    assert (party.room.pause, party.game.wins) == (None, (1, 0))


def test_a_phone_that_went_home_long_ago_does_not_hide_an_outage():
    party = Party(*FOUR).drop("Dee").wait(60_000).start("tilt").pick().answer()
    assert party.drop("Ana", "Ben", "Cy").room.pause == "network"


def test_players_at_the_hosts_screen_do_not_hide_an_outage():
    party = Party("Ana", "Ben").join("Cy", on=TV).start("tilt").pick().answer()
    assert party.drop("Ana", "Ben").room.pause == "network"


def test_phones_that_go_one_after_the_other_do_not_stop_the_ball():
    party = rally("Ana", "Ben").drop("Ana").wait(TOGETHER_MS + 1).drop("Ben")
    assert party.until("result").game.wins == (1, 0)


def test_the_only_phone_does_not_stop_the_ball_however_many_share_it():
    party = Party().join("Ana", "Ben", on="phone").start("tilt").pick().answer().drop("phone")
    assert party.until("result").game.wins == (1, 0)


def test_a_restart_keeps_the_reason_for_the_pause():
    assert rally("Ana", "Ben").drop("Ana", "Ben").restart("storage").room.pause == "network"
