"""Our rules for Tilt's ball."""

import pytest

from tests.games.tables import FOXES, OWLS, refused, tilt
from tiltshot.games.tilt import rules
from tiltshot.games.tilt.commands import Answer


def test_the_ball_runs_at_a_constant_speed():
    roll = tilt().open().view.roll
    assert [roll.place(roll.starts_at + ms) for ms in (-1, 0, 1500, 3000, 6000, 9000)] == [0, 0, -0.25, -0.5, -1, -1]


def test_the_ball_keeps_its_place_at_a_tilt():
    table = tilt().open().answer("Ben", after=3000)
    assert (table.view.roll.origin, table.allowed_ms) == (-0.5, 9000)


def test_a_slow_answer_leaves_your_next_teammate_less_track():
    quick, slow = (tilt().open().answer("Ben", after=ms).answer("Cy", after=1000) for ms in (1000, 4000))
    assert (quick.up, quick.allowed_ms, slow.allowed_ms) == ("Dee", 6000, 3000)


def test_a_tilt_made_in_time_always_saves_the_ball():
    table = tilt().open().answer("Ben", after=5999)
    assert (table.up, table.allowed_ms) == ("Cy", 11_999)


@pytest.mark.parametrize(("won", "ms"), [(0, 6000), (1, 7200), (2, 8400), (3, 9600)])
def test_the_centre_is_a_fifth_further_from_a_team_s_zone_for_each_round_it_has_won(won, ms):
    table = tilt(starter=FOXES).win(*[OWLS] * won).open().answer("Ana")
    assert (table.view.roll.toward, table.allowed_ms) == (OWLS, ms)


def test_no_turn_is_shorter_than_the_minimum_and_that_one_roll_is_slowed_evenly():
    table = tilt().open().answer("Ben", after=5900).answer("Cy", after=200)
    roll = table.view.roll
    assert (table.allowed_ms, roll.place(roll.starts_at + 500)) == (1000, pytest.approx(-0.975))
    assert table.answer("Dee", after=500).allowed_ms == 11_850


def test_a_move_at_the_very_instant_the_ball_falls_is_too_late():
    with refused("too_late"):
        tilt().open().answer("Ben", after=6000)


def test_a_tap_before_the_roll_has_started_is_ignored():
    with refused("too_early"):
        tilt().open().answer("Ben", after=-1)


def test_the_ball_teeters_on_the_rim_for_a_tilt_that_is_on_its_way():
    table = tilt().open().after(6200)
    roll = table.view.roll
    assert table.deadline == roll.falls_at + 250
    table.move("Ben", Answer, at=roll.falls_at - 60)
    assert (table.view.roll.origin, table.view.roll.starts_at) == (-0.99, table.now + 300)


def test_a_fall_is_never_taken_back():
    table = tilt().open()
    late = Answer(seat="Ben", turn=table.state.turn, at=table.view.roll.falls_at - 1)
    with refused("stale"):
        table.time_out().send(late)
    assert table.view.wins == (1, 0)


def test_going_offline_never_stops_a_rolling_ball():
    table = tilt().open().after(2000)
    roll = table.view.roll
    assert table.offline("Ben", "Dee").view.roll == roll
    assert table.time_out().result == (OWLS, "ball")


def test_a_teammate_steps_in_for_a_player_who_goes_offline():
    table = tilt().open().after(2000).offline("Ben").answer("Dee", after=3000)
    assert table.offline().answer("Cy").up == "Ben"


def test_a_roll_waits_once_a_round_for_a_team_that_is_wholly_offline():
    table = tilt().offline("Ben", "Dee").open()
    assert (table.view.waiting, table.view.roll.starts_at) == (True, 10_000)
    assert (table.offline().view.roll.starts_at, table.allowed_ms) == (1000, 6000)
    table.answer("Ben").offline("Ben", "Dee").answer("Cy")
    assert (table.view.waiting, table.view.roll.starts_at) == (False, table.now + 300)


def test_a_game_pauses_only_before_a_roll_begins():
    table = tilt().open()
    starts_at = table.view.roll.starts_at
    assert rules.can_pause(table.state, starts_at - 1)
    assert not rules.can_pause(table.state, starts_at)


def test_the_ball_takes_half_as_long_again_on_the_turn_of_a_player_with_extra_time():
    table = tilt(roster={"extra_time": ("Ben",)}).open()
    assert (table.allowed_ms, table.answer("Ben").allowed_ms) == (9000, 6000)
