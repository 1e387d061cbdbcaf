from random import Random

import pytest

from tiltshot.core.fair_timing import BURST, CAP_MS, KEPT, MARGIN_MS, Link

SEEDS = range(300)


def link_with(*trips, turn=0):
    link = Link()
    for trip in trips:
        link.record(trip, turn)
    return link


def any_link(chance):
    """Any round trips at all, as a client that holds back its pongs, or sends them ahead, could make them."""
    longest = chance.choice([5, 100, 500, 6000])
    return link_with(*(chance.uniform(0, longest) for _ in range(chance.randrange(40))))


@pytest.mark.parametrize(
    ("trips", "allowance"),
    [
        ([], 50),
        ([100] * 16, 100),
        ([100] * 8 + [160] * 8, 160),
        ([400] * 16, 250),
        ([900] * 16, 250),
        ([100] * 15 + [3000], 100),
        ([100] * 14 + [180, 3000], 180),
    ],
    ids=["unmeasured", "steady", "jittery", "at the cap", "past the cap", "one nap is ignored", "two are not"],
)
def test_the_allowance_is_a_slow_trip_less_half_the_fastest_plus_a_margin(trips, allowance):
    assert link_with(*trips).allowance(turn=1) == allowance


@pytest.mark.parametrize(
    ("trips", "next_trip", "surprising"),
    [([], 900, False), ([40] * 16, 60, False), ([40] * 16, 61, True), ([40] * 15 + [300], 310, False)],
)
def test_a_trip_far_slower_than_all_those_remembered_is_a_surprise(trips, next_trip, surprising):
    assert link_with(*trips).record(next_trip, turn=0) == surprising


def test_old_round_trips_are_forgotten():
    assert link_with(*[900] * KEPT, *[20] * KEPT).allowance(turn=1) == 60


@pytest.mark.parametrize(
    ("claim", "at"),
    [(9950, 9950), (9900, 9900), (9899, 9900), (-(10**18), 9900), (10_001, 10_000), (10**18, 10_000), (None, 9950)],
)
def test_a_claim_is_believed_between_its_arrival_and_the_allowance_before(claim, at):
    assert link_with(*[100] * KEPT).corrected(claim, arrival=10_000, turn=1) == at


def test_grace_reaches_further_back_by_just_that_much():
    link = link_with(*[100] * KEPT)
    assert link.corrected(0, arrival=10_000, turn=1, grace_ms=500) == 9400
    assert link.corrected(None, arrival=10_000, turn=1, grace_ms=500) == 9450


def test_stalling_pongs_after_the_cue_widens_nothing_until_the_next_turn():
    link = link_with(*[20] * KEPT, turn=1)
    for _ in range(KEPT):
        link.record(2000, turn=2)
    assert link.corrected(0, arrival=10_000, turn=2) == 10_000 - 60
    assert link.allowance(turn=3) == CAP_MS


def test_a_socket_opened_during_a_turn_is_measured_before_its_allowance_is_frozen():
    link = link_with(*[300] * BURST, *[2000] * KEPT, turn=5)
    assert link.allowance(turn=5) == 200


@pytest.mark.parametrize(
    ("trips", "poor"),
    [
        ([400] * 16, False),
        ([500] * 16, False),
        ([502] * 16, True),
        ([40] * 12 + [400] * 4, True),
        ([40] * 15 + [3000], False),
        ([3000], False),
    ],
)
def test_a_link_is_poor_once_its_moves_often_outlast_the_cap(trips, poor):
    assert link_with(*trips).is_poor() == poor


def test_a_link_that_recovers_is_no_longer_poor():
    assert not link_with(*[900] * KEPT, *[40] * KEPT).is_poor()


def test_no_claim_and_no_pattern_of_pongs_gains_more_than_the_allowance():
    for seed in SEEDS:
        chance = Random(seed)
        link, arrival = any_link(chance), chance.randrange(10**7)
        claim = chance.choice([None, 0, arrival + chance.randint(-400, 400), chance.randint(-(2**63), 2**63)])
        at = link.corrected(claim, arrival, turn=1)
        assert MARGIN_MS <= link.allowance(1) <= CAP_MS, seed
        assert arrival - link.allowance(1) <= at <= arrival, seed


def test_pongs_during_a_turn_never_move_its_allowance():
    for seed in SEEDS:
        chance = Random(seed)
        before = [chance.uniform(0, 300) for _ in range(chance.randint(BURST, 40))]
        link = link_with(*before)
        for _ in range(chance.randrange(40)):
            link.record(chance.uniform(0, 6000), turn=1)
        assert link.allowance(1) == link_with(*before).allowance(1), seed


def test_an_earlier_claim_never_ranks_later():
    for seed in SEEDS:
        chance = Random(seed)
        link, claims = any_link(chance), sorted(chance.randint(9500, 10_200) for _ in range(10))
        times = [link.corrected(claim, 10_000, turn=1) for claim in claims]
        assert times == sorted(times), seed


def test_an_honest_claim_within_the_cap_is_kept_however_unequal_the_link():
    for seed in SEEDS:
        chance = Random(seed)
        up, down = chance.uniform(0, 200), chance.uniform(0, 200)
        trips = [(up + chance.uniform(0, 25), down + chance.uniform(0, 25)) for _ in range(KEPT)]
        fastest_up, fastest_down = min(trips, key=sum)
        claim = round(10_000 + (fastest_up - fastest_down) / 2)  # What its estimate reads at a true 10,000.
        arrival = round(10_000 + up + chance.uniform(0, 25))
        at = link_with(*map(sum, trips)).corrected(claim, arrival, turn=1)
        assert at == min(claim, arrival), seed
