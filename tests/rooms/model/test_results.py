"""A score belongs to a person, and the final score, the standings and the history agree on it."""

import pytest

from tests.rooms.party import FOUR, TV, Party, refused
from tiltshot.games.best_shot.commands import Pass
from tiltshot.rooms.model import commands as c
from tiltshot.rooms.model import record
from tiltshot.rooms.model.seating import MAX_REMEMBERED


def results(party):
    """Each name's team, score and whether they won, once all three places are seen to agree."""
    shown = party.view().room
    names = {seat.id: seat.name for seat in shown.seats}
    final = {names[each.seat]: (each.team, each.score, each.won) for each in shown.results}
    filed = record.record(party.room, 0)
    assert {player.name: (player.team, player.score, player.won) for player in filed.players} == final
    winners = {name for name, (_, _, won) in final.items() if won}
    assert {seat.name for seat in shown.seats if seat.wins} == set(filed.summary.winners) == winners
    return final


def ana_leads(**settings):
    return Party("Ana", "Ben", **settings).start("best-shot").win_card("Ana", "Ben")


def test_the_same_name_on_the_same_phone_comes_back_to_its_score():
    party = ana_leads().send("Ana", c.Leave("s1"))
    assert party.view("Ana").you.former == ("s1",)
    assert party.send("Ana", c.Join("ANA")).scores == {"ANA": 3, "Ben": 2}


def test_a_new_name_on_the_same_phone_starts_at_nothing():
    party = ana_leads().send("Ana", c.Leave("s1")).send("Ana", c.Join("Zed")).until("tossing").host(c.End())
    assert results(party) == {"Ana": (None, 3, True), "Ben": (None, 2, False), "Zed": (None, 0, False)}


def test_a_player_added_at_the_screen_after_a_removal_starts_at_nothing():
    party = Party().join("Ana", on=TV).start("best-shot").win_card("Ana").host(c.Kick("s1")).join("Zed", on=TV)
    assert (party.id("Zed"), party.scores) == ("s2", {"Ana": 3})


def test_a_made_up_name_comes_back_only_when_it_is_asked_for():
    party = Party(names="generated").join("phone")
    name = party.names[0]
    assert party.send("phone", c.Leave("s1")).send("phone", c.Join(name)).id(name) == party.room.seated[0].id == "s1"
    assert party.send("phone", c.Leave("s1")).send("phone", c.Join()).room.seated[0].id == "s2"


@pytest.mark.parametrize("old_phone", [c.Connected(), c.Dropped(), c.Leave("s1")])
@pytest.mark.parametrize("locked", [False, True])
def test_a_seat_moves_to_a_new_phone_with_its_score_whatever_became_of_the_old_one(old_phone, locked):
    party = ana_leads().host(c.Lock(locked)).connect("new").send("new", c.Knock("ana")).send("Ana", old_phone)
    party.host(c.HandBack("s1", allow=True))
    assert (party.view("new").you.seats, party.view("Ana").you.seats) == (("s1",), ())
    assert party.until("choices").win_card("Ana").scores == {"Ana": 6, "Ben": 2}


def test_a_seat_that_was_left_is_not_handed_back_while_its_name_is_in_use():
    party = ana_leads().send("Ana", c.Leave("s1")).connect("new").send("new", c.Knock("Ana")).join("Ana", on="other")
    with refused("name_taken"):
        party.host(c.HandBack("s1", allow=True))


def test_someone_who_joins_during_the_last_result_of_tilt_is_not_in_it():
    party = Party("Ana", "Ben").start("tilt")
    for _ in range(4):
        party.win_round(0)
    party.join("Late").until("over")
    assert results(party) == {"Ana": (0, 4, True), "Ben": (1, 0, False)}
    assert party.view().game.orders == (("s1",), ("s2",))


def test_a_winner_who_leaves_in_the_last_reveal_still_wins():
    party = Party("Ana", "Ben", track=10).start("best-shot")
    for _ in range(4):
        party.win_card("Ana")
    party.send("Ana", c.Leave("s1")).until("over")
    assert results(party) == {"Ana": (None, 10, True), "Ben": (None, 0, False)}
    assert [(marker.id, marker.score) for marker in party.view().game.markers] == [("s1", 10), ("s2", 0)]


def test_a_player_who_only_passed_and_left_is_in_the_results():
    party = Party("Ana", "Ben").start("best-shot").open_funnel().move("Ben", Pass).send("Ben", c.Leave("s2"))
    assert results(party.toss("Ana").host(c.End())) == {"Ana": (None, 3, True), "Ben": (None, 0, False)}


def test_a_player_who_changed_team_counts_for_the_team_that_they_played_for():
    party = Party(*FOUR, game="best-shot", teams=2).start().win_card("Ana").host(c.Adjust("s1", team=1))
    assert results(party.until("tossing").host(c.End()))["Ana"] == (0, 3, True)


def test_a_player_who_played_for_both_teams_counts_for_the_one_that_they_played_for_most():
    party = Party(*FOUR).start("tilt").win_round(0).host(c.Adjust("s1", team=1)).win_round(1).win_round(1)
    assert results(party.host(c.End()))["Ana"] == (1, 2, True)


@pytest.mark.parametrize("game", ["tilt", "best-shot"])
def test_a_game_ended_before_its_first_card_lists_whoever_sat_down(game):
    assert results(Party("Ana", "Ben").start(game).host(c.End())).keys() == {"Ana", "Ben"}


def test_people_who_come_and_go_do_not_push_a_player_out_of_the_results():
    party = ana_leads().send("Ana", c.Leave("s1"))
    for n in range(MAX_REMEMBERED + 2):
        party.join(f"Visitor {n}").send(f"Visitor {n}", c.Leave(party.id(f"Visitor {n}")))
    assert results(party.host(c.End()))["Ana"] == (None, 3, True)


def test_a_highlight_names_everyone_who_is_level():
    party = Party(*FOUR, reader="screen").start("best-shot").win_card("Ana", "Ben", "Cy").host(c.End())
    fastest, most = party.view().room.highlights
    assert ((fastest.seat, fastest.tied), (most.seat, most.tied)) == (("s1", ()), ("s1", ("s2", "s3")))


def test_only_the_device_that_opened_the_room_is_given_the_games_place_in_history():
    party = ana_leads().host(c.PassControl("s1")).host(c.End())
    assert (party.view().you.host.history_id, party.view("Ana").you.host.history_id) == ("room-1", None)
