"""Teams and turns last from one game to the next."""

from tests.rooms.party import FOUR, Party
from tiltshot.rooms.model import commands as c

CLASS = [f"Pupil {n}" for n in range(30)]


def holders(party):
    return [party.room.seat(seat).name for seat in party.game.holders.values()]


def play_cards(party, count):
    """Returns those who had a turn to toss."""
    had_turns = []
    for _ in range(count):
        had_turns += holders(party.until("choices"))
        party.until("reveal")
    return had_turns


def test_rematches_in_teams_go_on_down_each_team_until_the_whole_class_has_tossed():
    party, had_turns = Party(*CLASS, game="best-shot", teams=2), []
    for _ in range(5):
        had_turns += play_cards(party.start(), 3)
        party.host(c.End())
    assert sorted(had_turns) == sorted(CLASS)


def test_those_still_waiting_for_a_turn_go_first_after_a_game_of_tilt_and_new_teams():
    party = Party(*CLASS, game="best-shot", teams=2).start()
    had_turns = play_cards(party, 3)
    party.host(c.End()).start("tilt").host(c.End()).host(c.Balance()).start("best-shot")
    assert set(had_turns).isdisjoint(play_cards(party, 3))


def test_undo_gives_the_same_players_their_turn_again():
    party = Party(*FOUR, game="best-shot", teams=2).start().win_card("Ana", "Ben")
    assert holders(party.undo()) == ["Ana", "Ben"]


def test_an_order_that_is_carried_across_rounds_is_carried_into_the_rematch():
    for carry_order, opener in ((True, "Cy"), (False, "Ana")):
        party = Party(*FOUR, carry_order=carry_order).start("tilt").win_round(0).host(c.End())
        assert party.start().up == opener


def test_looking_at_the_other_game_leaves_each_games_teams_as_they_were():
    party = Party(*CLASS[:9], game="best-shot", teams=3).host(c.Adjust("s1", team=2))
    three, two = party.teams, party.configure(game="tilt").teams
    assert sorted(map(len, two)) == [4, 5]
    assert party.configure(game="best-shot").teams == three
    assert party.configure(game="tilt").teams == two


def test_someone_who_came_meanwhile_joins_the_smallest_of_the_teams_that_come_back():
    party = Party(*CLASS[:5], game="best-shot", teams=3)
    first, second, third = party.teams
    assert party.configure(game="tilt").join("Late").configure(game="best-shot").teams == [
        first,
        second,
        [*third, "Late"],
    ]


def test_someone_who_fills_an_empty_team_before_the_opening_answer_plays_at_once():
    party = Party("Ana", "Ben", game="tilt").start()
    party.host(c.Kick(party.id("Ben"))).pick().join("Tom")
    assert (party.game.phase, party.game.orders) == ("picking", ((party.id("Ana"),), (party.id("Tom"),)))
