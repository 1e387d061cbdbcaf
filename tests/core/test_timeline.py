from random import Random

from tiltshot.core.timeline import Timeline


def test_room_time_counts_from_the_opening_of_the_room():
    timeline = Timeline(5000)
    assert (timeline.now(5700), timeline.clock_at(700), timeline.is_running(5700)) == (700, 5700, True)


def test_a_paused_room_stands_still_and_nothing_falls_due():
    paused = Timeline(5000).stopped(5700)
    assert (paused.now(10**9), paused.clock_at(800), paused.is_running(10**9)) == (700, None, False)


def test_a_countdown_holds_the_time_and_then_goes_on_from_it():
    resumed = Timeline(5000).stopped(5700).running_from(20_000)
    assert [resumed.now(clock) for clock in (17_000, 20_000, 20_100)] == [700, 700, 800]
    assert [resumed.is_running(clock) for clock in (19_999, 20_000)] == [False, True]


def test_what_was_overdue_at_the_pause_waits_for_the_countdown():
    assert Timeline(5000).stopped(5700).running_from(20_000).clock_at(600) == 20_000


def test_a_pause_during_the_countdown_loses_no_time():
    assert Timeline(0).stopped(700).running_from(20_000).stopped(18_000) == Timeline(None, 700)


def test_a_new_server_with_an_earlier_clock_goes_on_from_the_same_time():
    assert Timeline(0).stopped(10**8).running_from(3000).now(3100) == 10**8 + 100


def test_room_time_is_the_time_spent_running_whatever_the_pauses():
    for seed in range(50):
        chance = Random(seed)
        timeline, runs_from, ran = Timeline(0), 0, 0
        for clock in range(300):
            assert timeline.now(clock) == ran, seed
            if chance.random() < 0.1 and runs_from is None:
                runs_from = clock + chance.randrange(10)
                timeline = timeline.running_from(runs_from)
            elif chance.random() < 0.1:
                timeline, runs_from = timeline.stopped(clock), None
            running = runs_from is not None and clock >= runs_from
            assert timeline.is_running(clock) == running, seed
            if runs_from is not None:
                assert timeline.now(timeline.clock_at(ran + 5)) == ran + 5, seed
            ran += running
