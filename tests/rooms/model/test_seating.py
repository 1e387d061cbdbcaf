import pytest

from tests.rooms.party import FOUR, Party, refused
from tiltshot.games.best_shot.commands import Pass
from tiltshot.games.tilt.commands import Pick
from tiltshot.rooms.model import commands as c
from tiltshot.rooms.model import seating


def crowd(size: int) -> Party:
    return Party(*(f"P{n}" for n in range(size)))


def test_each_newcomer_joins_the_smaller_team():
    party = Party(*FOUR).send("Ben", c.Leave("s2")).join("Eve")
    assert party.teams == [["Ana", "Cy"], ["Dee", "Eve"]]


def test_a_join_sent_twice_takes_one_seat():
    party = Party("Ana").send("Ana", c.Join("Ana")).send("Ana", c.Join("Other"))
    assert party.names == ["Ana"]


def test_a_full_room_still_takes_spectators_up_to_their_own_limit():
    party = crowd(seating.MAX_PLAYERS)
    with refused("room_full"):
        party.join("Late")
    with refused("room_full"):
        party.add_bots("easy")
    party.join(*(f"W{n}" for n in range(seating.MAX_SPECTATORS)), spectator=True)
    with refused("room_full"):
        party.join("Late", spectator=True)
    with refused("room_full"):
        party.host(c.Adjust(party.id("W0"), spectator=False))


def test_one_device_holds_up_to_five_seats():
    party = Party().join(*"ABCDE", on="phone")
    assert party.view("phone").you.seats == ("s1", "s2", "s3", "s4", "s5")
    with refused("device_full"):
        party.join("F", on="phone")


def test_on_a_shared_device_each_player_comes_back_to_their_own_seat():
    party = Party().join("Ana", "Ben", on="phone").send("phone", c.Leave("s1")).send("phone", c.Leave("s2"))
    party.join("Ben", "Ana", on="phone")
    assert [(seat.id, seat.name) for seat in party.room.seated] == [("s1", "Ana"), ("s2", "Ben")]


def test_seats_that_have_gone_do_not_pile_up_and_bans_are_forgotten_last():
    party = Party("Pest").host(c.Ban("s1"))
    for n in range(2, 150):
        party.join(f"P{n}").send(f"P{n}", c.Leave(f"s{n}"))
    assert len(party.room.seats) == seating.MAX_REMEMBERED + 1
    with refused("banned"):
        party.join("Pest")


def test_the_host_moves_a_player_to_another_team_or_place():
    party = Party(*FOUR).host(c.Adjust("s4", team=0, before="s1"))
    assert party.teams == [["Dee", "Ana", "Cy"], ["Ben"]]


def test_a_player_reorders_only_their_own_team():
    party = Party(*FOUR).send("Cy", c.Reorder("s3", ("s3", "s1")))
    assert party.teams == [["Cy", "Ana"], ["Ben", "Dee"]]
    for order in (("s4", "s2"), ("s3",), ("s3", "s3")):
        with refused("stale"):
            party.send("Cy", c.Reorder("s3", order))


def test_a_new_order_waits_for_the_next_round():
    party = Party(*FOUR).start().pick().send("Dee", c.Reorder("s4", ("s4", "s2"))).answer()
    assert party.up == "Ben"
    assert party.until("picking").up == "Dee"


@pytest.mark.parametrize(("players", "teams"), [(2, 2), (7, 2), (10, 3), (35, 8)])
def test_balanced_teams_differ_by_at_most_one(players, teams):
    party = crowd(players)
    for seat in party.room.seats:
        party.host(c.Adjust(seat.id, team=0))
    sizes = list(map(len, party.configure(game="best-shot", teams=teams).host(c.Balance()).teams))
    assert (len(sizes), sum(sizes)) == (teams, players)
    assert max(sizes) - min(sizes) <= 1


@pytest.mark.parametrize("seed", "abcde")
def test_balancing_splits_the_winners_and_the_bots(seed):
    party = Party(*FOUR, seed=seed).start().win_round(0).host(c.End()).add_bots("easy", "easy").host(c.Balance())
    for pair in ({"Ana", "Cy"}, {"Bleep", "Cog"}):
        assert [len(pair.intersection(team)) for team in party.teams] == [1, 1]


def test_asking_for_more_teams_fills_them():
    assert [len(team) for team in crowd(8).configure(game="best-shot", teams=4).teams] == [2, 2, 2, 2]


def test_adding_a_bot_twice_adds_one_and_bots_have_a_limit():
    party = Party().add_bots("easy")
    with refused("stale"):
        party.host(c.AddBot("easy", 1))
    party.add_bots(*["hard"] * (seating.MAX_BOTS - 1))
    with refused("too_many_bots"):
        party.add_bots("easy")


def test_a_bot_cannot_join_a_game_in_play():
    with refused("game_in_play"):
        Party(*FOUR).start().add_bots("easy")


def test_a_spectator_watches_and_does_not_play():
    party = Party("Ana", "Ben").join("Gran", spectator=True)
    with refused("not_your_turn"):
        party.start("tilt").move("Gran", Pick, card=0)
    party.host(c.End()).start("best-shot").open_funnel()
    with refused("not_your_turn"):
        party.move("Gran", Pass)
    assert party.toss("Ana", "Ben").view("Gran").game.phase == "reveal"
