"""Tilt's set-up and rounds: the published rules, then ours."""

import msgspec
import pytest

from tests.games.tables import FOXES, OWLS, refused, tilt
from tiltshot.games.tilt import rounds
from tiltshot.games.tilt.commands import MAX_TEXT, Answer, Hint, Pick


class TestPublished:
    def test_a_team_may_change_its_order_between_rounds_but_not_within_one(self):
        table = tilt().open().seat(teams=(("Ana", "Cy"), ("Dee", "Ben")))
        assert table.up == "Ben"
        assert table.until("picking").up == "Dee"

    def test_three_cards_lie_face_down_showing_only_a_symbol(self):
        view = tilt().view
        assert (view.face_down, view.category) == (("theme 1", "theme 2", "theme 3"), None)

    def test_the_starting_team_s_first_player_picks_a_card_which_is_turned_over(self):
        table = tilt()
        with refused("not_your_turn"):
            table.move("Cy", Pick, card=1)
        assert table.move("Ana", Pick, card=1).view.category == "Category 2"

    def test_after_the_round_the_card_is_discarded_and_one_new_card_joins_the_other_two(self):
        table = tilt().pick(1).answer("Ana").until("picking")
        assert table.view.face_down == ("theme 1", "theme 3", "theme 4")

    def test_each_round_starts_with_a_level_board_and_a_centred_ball(self):
        table = tilt().open().answer("Ben", after=4000).until("picking").pick()
        assert table.view.roll is None
        assert table.answer("Ana").view.roll.origin == 0

    def test_the_first_player_answers_when_ready(self):
        table = tilt().pick()
        assert table.deadline is None
        table.now += 3_600_000
        assert table.answer("Ana").phase == "rolling"

    def test_tilting_rolls_the_ball_toward_the_tilter_s_own_zone(self):
        table = tilt().open()
        assert table.view.roll.toward == OWLS
        assert table.answer("Ben").view.roll.toward == FOXES

    def test_when_the_ball_falls_the_team_that_owns_that_zone_wins_the_round(self):
        assert tilt().open().time_out().result == (OWLS, "ball")
        assert tilt().open().answer("Ben").time_out().result == (FOXES, "ball")

    def test_each_team_goes_through_its_own_order(self):
        table = tilt(owls=("Ana", "Cy", "Eve")).open()
        for _ in range(7):
            table.answer(table.up)
        assert [said.seat for said in table.state.rally] == ["Ana", "Ben", "Cy", "Dee", "Eve", "Ben", "Ana", "Dee"]

    def test_each_round_goes_from_each_team_s_first_player(self):
        table = tilt().open().answer("Ben").time_out().open()
        assert (table.state.rally[0].seat, table.up) == ("Ana", "Ben")

    @pytest.mark.parametrize("seat", ["Ana", "Cy", "Dee", "a stranger"])
    def test_only_the_player_whose_turn_it_is_may_answer(self, seat):
        with refused("not_your_turn"):
            tilt().open().answer(seat)

    def test_the_winner_s_block_slows_the_ball_toward_its_zone_so_the_other_team_has_more_time(self):
        table = tilt().win(OWLS).open()
        assert (table.up, table.allowed_ms) == ("Ana", 6000)
        assert (table.answer("Ana").up, table.allowed_ms) == ("Dee", 7200)

    @pytest.mark.parametrize(("winner", "picker"), [(OWLS, "Ben"), (FOXES, "Ana")])
    def test_the_loser_picks_the_next_card_and_starts(self, winner, picker):
        table = tilt().win(winner).until("picking")
        assert table.up == table.pick().up == picker

    def test_the_first_team_to_win_four_rounds_wins(self):
        table = tilt().win(OWLS, OWLS, OWLS, FOXES, FOXES, FOXES).time_out()
        assert (table.phase, table.view.winner) == ("picking", None)
        assert (table.win(FOXES).time_out().phase, table.view.winner) == ("over", FOXES)


class TestOurs:
    def test_the_host_says_which_team_is_the_youngest_and_starts(self):
        assert tilt(starter=FOXES).up == "Ben"

    @pytest.mark.parametrize("foxes", [("Ben",), ("Ben", "Cy", "Dee")])
    def test_uneven_teams_and_one_against_one_are_fine(self, foxes):
        assert tilt(("Ana",), foxes).win(*[OWLS] * 4).until("over").view.winner == OWLS

    def test_a_face_down_card_s_text_is_never_sent(self):
        table = tilt()
        assert b"Category" not in msgspec.json.encode([table.view, table.hand("Ana")])
        assert msgspec.json.encode([table.pick().view, table.hand("Ana")]).count(b"Category") == 1

    def test_a_card_is_picked_for_a_player_who_takes_30_seconds(self):
        table = tilt().time_out()
        assert (table.now, table.view.category, table.up) == (30_000, "Category 1", "Ana")

    def test_the_opening_is_untimed_only_while_its_player_is_connected(self):
        table = tilt().pick()
        assert table.offline("Ana").up == "Cy"
        assert (table.offline("Ana", "Cy").time_out().now, table.up) == (20_000, "Ben")

    def test_a_bot_s_opening_is_timed(self):
        assert tilt(roster={"bots": ("Ana",)}).pick().time_out().up == "Cy"

    def test_the_hosts_skip_puts_an_unanswered_card_away_and_the_next_teammate_picks(self):
        table = tilt().pick()
        card = table.state.card
        assert (table.send("skip").phase, table.up, table.state.rounds) == ("picking", "Cy", ())
        assert card not in table.state.face_down
        assert table.pick().send("skip").up == "Ana"

    def test_an_opening_that_nobody_takes_passes_down_the_order_and_then_to_the_other_team(self):
        table = tilt(roster={"bots": ("Ana", "Ben", "Cy", "Dee")}).pick()
        assert [table.time_out().up for _ in range(4)] == ["Cy", "Ben", "Dee", "Ana"]

    def test_remote_teammates_whisper_by_a_hint_that_only_their_team_sees(self):
        table = tilt().open().move("Dee", Hint, text="brie")
        assert table.hand("Ben").hint.text == "brie"
        assert table.hand("Ana").hint is table.hand("Gran").hint is table.hand("Ben", private=False).hint is None

    def test_a_hint_lasts_until_its_team_next_answers(self):
        table = tilt().open().move("Ana", Hint, text="brie")
        assert table.answer("Ben").hand("Cy").hint.text == "brie"
        assert table.answer("Cy").hand("Cy").hint is None

    def test_a_hint_is_short_and_comes_from_a_player(self):
        with refused("answer_long"):
            tilt().open().move("Dee", Hint, text="x" * (MAX_TEXT + 1))
        with refused("not_now"):
            tilt().open().move("Gran", Hint, text="brie")

    def test_the_order_can_carry_across_rounds(self):
        table = tilt(carry_order=True).open().answer("Ben").time_out().open()
        assert (table.state.rally[0].seat, table.up) == ("Cy", "Dee")

    def test_a_latecomer_plays_from_the_next_round(self):
        table = tilt(("Ana",), ("Ben",)).open().seat(teams=(("Ana", "Eve"), ("Ben",)))
        assert table.answer("Ben").answer("Ana").answer("Ben").up == "Ana"
        assert table.time_out().open().answer("Ben").up == "Eve"

    def test_a_practice_round_counts_for_nothing(self):
        table = tilt(practice=True).win(OWLS).until("picking")
        assert (table.view.wins, table.up, table.view.practice) == ((0, 0), "Ana", False)

    def test_a_move_sent_twice_is_made_once(self):
        table = tilt().open().after(100)
        move = Answer(seat="Ben", turn=table.state.turn)
        with refused("stale"):
            table.send(move).send(move)
        assert table.view.answers == 2


class TestTheHostAndTheServer:
    @pytest.mark.parametrize("control", ["skip", "restart"])
    def test_an_interrupted_round_is_played_again_on_a_new_card(self, control):
        table = tilt().win(OWLS).open().send(control).until("picking")
        assert (table.view.wins, table.up, table.pick().view.category) == ((1, 0), "Ben", "Category 3")

    def test_undo_takes_back_the_last_round_even_after_the_end(self):
        table = tilt().win(*[OWLS] * 4).until("over").send("undo")
        assert (table.phase, table.view.wins, table.up) == ("picking", (3, 0), "Ben")
        with refused("nothing_to_undo"):
            tilt().open().send("undo")

    def test_a_game_that_is_ended_early_goes_to_whoever_leads(self):
        assert tilt().win(FOXES).send("end").view.winner == FOXES
        assert tilt().win(FOXES, OWLS).send("end").view.winner is None

    def test_replays_cannot_make_a_game_grow_for_ever(self):
        table = tilt().win(FOXES)
        for _ in range(rounds.MAX_ROUNDS - 1):
            table.open().send("skip")
        assert (table.time_out().phase, table.view.winner) == ("over", FOXES)

    def test_a_rally_has_a_limit(self):
        with refused("rally_full"):
            tilt(max_answers=2).open().answer("Ben").answer("Cy")
