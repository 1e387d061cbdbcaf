"""Tests fair timing from socket to ruling, against the real server on a simulated clock, so that runs repeat."""

import asyncio
import os
from functools import partial
from random import Random

import pytest

from bench.rig.controls import CONTROLS
from bench.rig.fairness import stall_monitor
from bench.rig.fairness.best_shot_trial import race
from bench.rig.fairness.cases import Case, cases, play_cases
from bench.rig.fairness.duel import FAST, Trial, VoidTrial, open_duel
from bench.rig.fairness.report import misses, report, tables, too_busy
from bench.rig.fairness.tilt_trial import save
from bench.rig.proxy import Delay
from bench.rig.simulation import freeze, simulate
from tiltshot.core.fair_timing import CAP_MS, MARGIN_MS

pytestmark = pytest.mark.quiet_phones
AHEAD, BEHIND = (10, 30, 60), (-10, -30, -60)
SLOW, NEAR = Delay(150, 150), Delay(10, 10)
both_games = pytest.mark.parametrize("play", [race, save], ids=["best shot", "tilt"])


def trials(play, link, leads=AHEAD + BEHIND, scenario=None, control=None, before=None):
    """Plays one trial for each lead. A void trial fails the test."""

    async def in_one_room(site):
        async with open_duel(site, link, scenario, Random(1)) as duel:
            if before:
                await before(duel)
            return [await duel.unless_paused(play(duel, lead_ms)) for lead_ms in leads]

    return simulate(in_one_room, control)


def wrong(played):
    return tuple(trial.lead_ms for trial in played if not trial.right)


@both_games
@pytest.mark.parametrize(
    "link", [FAST, SLOW, Delay(240, 240), Delay(280, 20), Delay(20, 280), Delay(100, 100, 10)], ids=str
)
def test_the_hand_decides_whichever_link_it_is_on(play, link):
    assert wrong(trials(play, link)) == ()


@both_games
@pytest.mark.parametrize(("control", "lost"), [("by_arrival", AHEAD), ("favours_slow", BEHIND)])
def test_an_unfair_server_is_wrong_every_time_in_one_direction(play, control, lost):
    assert wrong(trials(play, SLOW, control=control)) == lost


@both_games
def test_the_rig_knows_what_arrival_alone_would_have_ruled(play):
    assert [trial.right_by_arrival for trial in trials(play, SLOW, (30, -30))] == [False, True]


@pytest.mark.parametrize("scenario", ["wrong clock", "woken", "reconnected", "slowed", "shared screen"])
def test_the_hand_decides_whatever_its_phone_has_been_through(scenario):
    assert wrong(trials(race, SLOW, scenario=scenario)) == ()


def test_tilts_are_played_on_after_the_phone_that_was_to_open_has_been_quiet():
    async def opener_naps(duel):
        await save(duel, -30)
        await duel.skip()
        assert (await duel.skip())["game"]["player"] == duel.player.seat
        naps.append(asyncio.create_task(duel.player.sleep(4000)))
        await duel.screen.wait_for(lambda view: not view["game"]["player"])

    naps = []
    assert wrong(trials(save, NEAR, before=opener_naps)) == ()


@both_games
def test_delay_past_the_cap_is_the_players_loss_and_they_are_told(play):
    played = trials(play, Delay(400, 400))
    assert wrong(played) == AHEAD
    assert all(trial.warned for trial in played)


@pytest.mark.parametrize(("link", "lost"), [(NEAR, ()), (SLOW, AHEAD)], ids=["near", "slow"])
def test_a_lost_clue_costs_the_race_only_if_it_comes_after_its_start(link, lost):
    assert wrong(trials(race, link, scenario="clue lost")) == lost


async def lose_two_pongs_on_each_link(duel):
    for _ in range(2):
        duel.link.lose_next("up")
        duel.rival_link.lose_next("up")
        await asyncio.sleep(3)


@both_games
@pytest.mark.parametrize("lead_ms", [10, -10])
def test_a_lost_move_is_made_up_for_on_a_near_link_whose_pings_have_stalled_too(play, lead_ms):
    assert wrong(trials(play, NEAR, [lead_ms], "move lost", before=lose_two_pongs_on_each_link)) == ()


@both_games
def test_a_lost_move_is_the_players_loss_on_a_link_that_has_shown_no_loss_or_is_slow(play):
    assert wrong(trials(play, NEAR, [60], "first loss")) == (60,)
    assert wrong(trials(play, SLOW, [60], "move lost", before=lose_two_pongs_on_each_link)) == (60,)


@pytest.mark.parametrize(("scenario", "gain_ms"), [("lies", MARGIN_MS), ("lies and stalls", CAP_MS - NEAR.up_ms)])
def test_a_liar_gains_the_margin_or_with_stalled_pongs_the_cap_less_its_delay(scenario, gain_ms):
    assert [trial.gain_ms for trial in trials(race, NEAR, (30, -30), scenario)] == pytest.approx([gain_ms] * 2, abs=3)


@both_games
def test_a_simulated_run_repeats_exactly(play):
    link = Delay(50, 50, 30, loss=0.05)
    assert trials(play, link) == trials(play, link)


def played(*table):
    simulate(partial(play_cases, table=table, scale=1, seed=1, room_limit=asyncio.Semaphore(10)))
    return table


def test_a_trial_that_an_outage_pauses_is_void_and_is_played_again_in_a_new_room():
    rooms = []

    async def paused_at_first(duel, lead_ms):
        rooms.append(duel.code)
        if len(rooms) == 1:
            await duel.start("best-shot")
            await duel.screen.wait_for(lambda view: view["game"]["phase"] == "tossing")
            freeze(2)
            await asyncio.sleep(1)
        return await race(duel, lead_ms)

    (case,) = played(Case("within", "", [SLOW], 1, 2, play=paused_at_first))
    assert (case.void, [trial.lead_ms for trial in case.trials]) == ([("paused", 10)], [-10, 10])
    assert rooms[0] != rooms[1] == rooms[2]


def test_a_run_whose_trials_are_all_void_ends_and_says_that_the_machine_was_too_busy():
    async def always_late(duel, lead_ms):
        raise VoidTrial("hand_slipped")

    table = played(Case("within", "slow", [SLOW], 1, 4, play=always_late))
    assert too_busy(table) == ["within: slow"]
    assert "| Within the cap: slow | 0 of 0 | 0 of 0 | none, none | none | 6 |" in tables(table)


@pytest.mark.parametrize(
    ("stood_still_ms", "waited_ms", "reason"), [(20, 20, None), (40, 0, "rig_stalled"), (0, 40, "server_starved")]
)
async def test_the_machine_spoils_only_the_trial_that_it_holds_up(monkeypatch, stood_still_ms, waited_ms, reason):
    def void_since(moment):
        try:
            watch.check_since(moment)
        except VoidTrial as void:
            return void.reason

    now = waited = 1000
    monkeypatch.setattr(stall_monitor, "stopwatch_ms", lambda: now)
    monkeypatch.setattr(stall_monitor, "waited_for_a_core_ms", lambda pid: waited)
    watch = stall_monitor.StallMonitor([os.getpid()])
    now, waited = now + stood_still_ms, waited + waited_ms
    assert (void_since(1000), void_since(now + 1)) == (reason, None)


def judged(is_right):
    table = cases()
    for case in table:
        leads = [lead_ms for link in case.plan(scale=1) for lead_ms in link]
        case.trials = [Trial(lead_ms, is_right(case, lead_ms), False, False, 0) for lead_ms in leads]
    return table


@pytest.mark.parametrize(("sign", "direction"), [(1, "slow link ahead"), (-1, "slow link behind")])
def test_the_benchmark_fails_a_server_that_is_wrong_in_either_direction(sign, direction):
    missed = misses(judged(lambda case, lead_ms: not case.control and lead_ms * sign < 0))
    groups = ("within", "within and phones", "jitter", "tilts")
    assert [miss.partition(":")[0] for miss in missed] == [f"{group}, {direction}" for group in groups]


def test_the_benchmark_passes_only_if_it_catches_its_controls():
    assert list(misses(judged(lambda case, _: not case.control))) == []
    assert ["not caught" in miss for miss in misses(judged(lambda *_: True))] == [True] * 2 * len(CONTROLS)


def test_the_json_counts_each_direction_apart():
    found = report(judged(lambda _, lead_ms: lead_ms > 0))
    assert (found["races"], found["right"], found["reverse"]["races"], found["reverse"]["right"]) == (510, 510, 510, 0)
    assert found["cases"]["tilts"]["30 ms in time"]["right"] == found["cases"]["tilts_late"]["30 ms late"]["races"] > 0
