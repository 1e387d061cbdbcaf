"""Best Shot: the published rules, then ours."""

import msgspec
import pytest

from tests.games.tables import BLACK, CLUE, CLUE_MS, GREEN, RED, best_shot, refused
from tiltshot.games.best_shot.commands import EndReading, Pass, StartReading, Toss

FIVE = ("Ana", "Ben", "Cy", "Dee", "Eve")
TEAMS = (("Ana", "Cy"), ("Ben", "Dee", "Eve"))


def crowd(size):
    return [f"P{number}" for number in range(size)]


def readers(table, cards):
    return [table.view.reader, *(table.play_card().view.reader for _ in range(cards - 1))]


class TestPublished:
    def test_the_three_answers_are_shown_to_all_before_the_clue_is_read(self):
        table = best_shot()
        assert (table.view.choices, table.view.clue) == (("Mars", "Saturn", "Venus"), None)
        assert table.start_clue().view.clue == CLUE

    def test_the_reader_cannot_score(self):
        with refused("reader_cannot_toss"):
            best_shot(reader="rotate").toss("Ana", GREEN)

    def test_the_reader_s_role_moves_clockwise(self):
        assert readers(best_shot(reader="rotate"), 4) == ["Ana", "Ben", "Cy", "Ana"]

    def test_a_player_may_toss_before_the_clue_has_ended(self):
        assert best_shot().toss("Ana", GREEN, at=0).lift_funnel().scores["Ana"] == 3

    def test_a_player_may_toss_only_one_ball(self):
        table = best_shot().toss("Ana", RED)
        with refused("already_tossed"):
            table.toss("Ana", GREEN)
        assert [ball.colour for ball in table.lift_funnel().stack] == [RED]

    def test_a_player_may_toss_none_and_loses_nothing(self):
        assert best_shot(scores={"Ana": 4, "Ben": 2}).lift_funnel().scores == {"Ana": 4, "Ben": 2}

    def test_the_funnel_hides_colours_and_order(self):
        one, other = best_shot().toss("Ana", RED).toss("Ben", GREEN), best_shot().toss("Ben", BLACK).toss("Ana", GREEN)
        assert (one.view, one.hand("Cy")) == (other.view, other.hand("Cy"))

    def test_the_funnel_is_lifted_and_the_answer_and_its_explanation_are_given(self):
        table = best_shot().toss("Ben", RED).toss("Ana", GREEN)
        assert table.view.reveal is None
        reveal = table.lift_funnel().view.reveal
        assert (reveal.correct, reveal.explanation) == (GREEN, "It has hundreds.")
        assert [(ball.seat, ball.colour) for ball in reveal.stack] == [("Ben", RED), ("Ana", GREEN)]

    def test_the_first_three_correct_balls_score_3_2_and_1(self):
        table = best_shot(FIVE).toss("Eve", RED).toss("Cy", GREEN).toss("Ana", GREEN).toss("Dee", BLACK)
        assert table.toss("Ben", GREEN).scores == {"Cy": 3, "Ana": 2, "Ben": 1, "Dee": 0, "Eve": 0}

    def test_every_wrong_ball_costs_a_point(self):
        table = best_shot(scores=dict.fromkeys(FIVE, 5)).toss("Ana", RED)
        table.toss("Ben", GREEN).toss("Cy", GREEN).toss("Dee", GREEN).toss("Eve", BLACK)
        assert (table.scores["Ana"], table.scores["Eve"]) == (4, 4)

    def test_a_wrong_ball_costs_nothing_on_zero(self):
        table = best_shot(scores={"Ana": 0, "Ben": 4}, correct=GREEN)
        table.toss("Ana", RED).toss("Ben", BLACK).lift_funnel()
        assert table.scores == {"Ana": 0, "Ben": 3}

    def test_markers_begin_on_start(self):
        assert best_shot().scores == {"Ana": 0, "Ben": 0, "Cy": 0}

    def test_the_first_player_to_reach_the_victory_space_wins(self):
        table = best_shot(scores={"Ana": 16, "Ben": 16}).play_card("Ana", "Ben")
        assert (table.phase, table.view.winners) == ("choices", ())
        table.play_card("Ben")
        assert (table.phase, table.view.winners, table.view.won_by_first_ball) == ("over", ("Ben",), False)

    def test_optionally_the_high_scorer_of_each_card_reads_the_next(self):
        assert best_shot(FIVE, reader="high-scorer").play_card("Dee", "Ben").view.reader == "Dee"


class TestOurReading:
    def test_the_host_picks_the_first_reader(self):
        assert readers(best_shot(reader="rotate", first="Cy"), 2) == ["Cy", "Ana"]

    def test_clockwise_skips_the_absent(self):
        assert readers(best_shot(reader="rotate").offline("Ben"), 3) == ["Ana", "Cy", "Ana"]

    def test_the_high_scorer_is_whoever_took_the_3_and_not_whoever_leads(self):
        table = best_shot(scores={"Ana": 0, "Ben": 15, "Cy": 0}, reader="high-scorer")
        assert table.play_card("Cy", "Ben").view.reader == "Cy"

    def test_if_nobody_took_the_3_the_role_moves_clockwise(self):
        assert best_shot(reader="high-scorer").toss("Cy", RED).play_card().view.reader == "Ben"

    def test_the_reader_alone_sees_the_clue_until_it_has_been_read(self):
        table = best_shot(reader="rotate")
        assert (table.hand("Ana").clue, table.hand("Ana", private=False).clue) == (CLUE, None)
        assert table.start_clue().view.clue is table.hand("Ben").clue is None
        assert table.move("Ana", EndReading).view.clue == CLUE

    def test_the_reader_sees_the_answer_only_once_tossing_has_closed(self):
        tables = [best_shot(reader="rotate", correct=colour).toss("Ben", RED) for colour in (RED, BLACK)]
        assert len({msgspec.json.encode([table.view, table.hand("Ana")]) for table in tables}) == 1

    def test_when_the_screen_reads_everyone_plays(self):
        table = best_shot(reader="screen")
        assert table.view.reader is None
        assert table.play_card("Ana", "Ben", "Cy").scores == {"Ana": 3, "Ben": 2, "Cy": 1}

    def test_the_screen_reads_at_a_reading_pace(self):
        reading = best_shot().start_clue().view.reading
        assert (reading.on_screen, reading.ends_at - reading.starts_at) == (True, 300 * len(CLUE.split()))

    def test_only_the_reader_taps_to_start_and_when_done(self):
        table = best_shot(reader="rotate")
        for tap in (StartReading, EndReading):
            with refused("not_your_turn"):
                table.move("Ben", tap)
            table.now += 2000
            table.move("Ana", tap)
        assert table.view.closes_at == 14_000

    def test_the_screen_reads_for_a_reader_who_does_not_start(self):
        table = best_shot(reader="rotate").time_out()
        assert (table.now, table.view.clue, table.view.reader) == (25_000, CLUE, "Ana")

    def test_the_clue_is_shown_for_a_reader_who_does_not_finish(self):
        table = best_shot(reader="rotate").start_clue().time_out()
        assert (table.phase, table.view.clue, table.view.closes_at) == ("tossing", CLUE, table.now + 10_000)

    def test_a_reader_who_drops_before_reading_takes_the_card_with_them(self):
        table = best_shot(reader="rotate").offline("Ana")
        assert (table.view.reader, table.dealt) == ("Ben", 2)

    def test_the_clue_is_shown_when_its_reader_drops(self):
        assert best_shot(reader="rotate").start_clue().offline("Ana").view.clue == CLUE

    def test_the_role_moves_on_from_where_a_reader_sat_who_has_left(self):
        table = best_shot(FIVE, reader="rotate", first="Cy").start_clue()
        assert table.seat(teams=(("Ana",), ("Ben",), ("Dee",), ("Eve",))).play_card().view.reader == "Dee"

    def test_the_screen_reads_to_a_player_who_is_alone(self):
        assert best_shot(["Ana"], reader="rotate").play_card("Ana").scores == {"Ana": 3}


class TestOurTossing:
    def test_a_toss_before_the_clue_starts_is_refused_and_keeps_its_ball(self):
        table = best_shot()
        with refused("too_early"):
            table.move("Ana", Toss, colour=RED)
        with refused("too_early"):
            table.toss("Ana", RED, at=-1)
        assert table.play_card("Ana").scores["Ana"] == 3

    def test_tossing_closes_when_all_have_tossed_or_passed(self):
        table = best_shot(reader="rotate").toss("Ben", GREEN)
        assert (table.phase, table.move("Cy", Pass).phase) == ("tossing", "reveal")

    def test_tossing_closes_ten_seconds_after_the_clue_ends(self):
        table = best_shot().toss("Ana", GREEN, at=CLUE_MS + 9999)
        with refused("too_late"):
            table.toss("Ben", GREEN, at=CLUE_MS + 10_000)
        assert table.deadline == table.now + 250
        assert table.time_out().scores == {"Ana": 3, "Ben": 0, "Cy": 0}

    def test_tossing_never_closes_on_the_third_correct_ball(self):
        assert best_shot(FIVE).toss("Ana", GREEN).toss("Ben", GREEN).toss("Cy", GREEN).phase == "tossing"

    def test_balls_stack_by_when_they_were_tossed_and_not_by_when_they_arrived(self):
        table = best_shot().toss("Ana", GREEN, at=1000).toss("Ben", GREEN, at=900).lift_funnel()
        assert table.scores == {"Ben": 3, "Ana": 2, "Cy": 0}

    def test_an_exact_tie_goes_by_lot_whoever_arrived_first(self):
        def firsts(*seats):
            table = best_shot(track=100)
            for _ in range(12):
                yield table.toss(seats[0], GREEN, at=500).toss(seats[1], GREEN, at=500).lift_funnel().stack[0].seat
                table.time_out()

        assert list(firsts("Ana", "Ben")) == list(firsts("Ben", "Ana"))
        assert set(firsts("Ana", "Ben")) == {"Ana", "Ben"}

    def test_a_gap_under_30_ms_is_a_photo_finish(self):
        table = best_shot().toss("Ana", GREEN, at=500).toss("Ben", GREEN, at=529).toss("Cy", GREEN, at=559)
        assert [ball.photo_finish for ball in table.stack] == [True, True, False]

    def test_the_funnel_waits_only_four_seconds_for_players_who_are_offline(self):
        table = best_shot().toss("Ana", GREEN).toss("Ben", RED).offline("Cy")
        assert table.deadline == table.now + 4250
        assert table.offline().deadline == table.view.closes_at + 250

    def test_a_player_with_extra_time_has_a_head_start_and_longer_to_toss(self):
        table = best_shot().seat(extra_time=("Cy",)).toss("Ana", GREEN, at=1000)
        assert table.view.closes_at == table.view.reading.ends_at + 15_000
        assert table.toss("Cy", GREEN, at=2900).lift_funnel().scores == {"Cy": 3, "Ana": 2, "Ben": 0}

    def test_a_latecomer_plays_from_the_next_card(self):
        table = best_shot(["Ana"]).seat(teams=(("Ana",), ("Ben",)))
        with refused("not_your_turn"):
            table.toss("Ben", GREEN)
        assert table.play_card().play_card("Ben").scores == {"Ana": 0, "Ben": 3}


class TestOurScoring:
    def test_later_correct_balls_score_0(self):
        assert list(best_shot(FIVE).play_card(*FIVE).scores.values()) == [3, 2, 1, 0, 0]

    @pytest.mark.parametrize("track", [10, 20, 30])
    def test_a_marker_stops_at_the_end_of_the_track(self, track):
        assert best_shot(scores={"Ana": track - 1}, track=track).play_card("Ana").scores == {"Ana": track}

    def test_if_several_reach_the_end_the_ball_that_entered_first_wins_and_the_result_says_so(self):
        table = best_shot(scores={"Ana": 19, "Ben": 17}).toss("Ana", GREEN, at=900).toss("Ben", GREEN, at=800)
        assert (table.until("over").view.winners, table.view.won_by_first_ball) == (("Ben",), True)

    def test_an_earlier_ball_that_falls_short_of_the_end_does_not_win(self):
        assert best_shot(scores={"Ana": 16, "Ben": 18}).play_card("Ana", "Ben").view.winners == ("Ben",)

    def test_a_practice_card_counts_for_nothing(self):
        table = best_shot(reader="rotate", practice=True).play_card("Ben")
        assert (table.scores["Ben"], table.view.reader, table.view.number) == (0, "Ana", 1)


class TestOurLargeRooms:
    def test_a_hundred_can_play(self):
        assert sum(best_shot(crowd(100)).play_card(*crowd(100)).scores.values()) == 6

    def test_by_the_house_rule_every_later_correct_ball_scores_1(self):
        assert list(best_shot(FIVE, every_correct=True).play_card(*FIVE).scores.values()) == [3, 2, 1, 1, 1]

    def test_among_more_than_eight_tossing_opens_halfway_through_the_clue(self):
        assert best_shot(crowd(8)).toss("P0", GREEN, at=0).view.balls == 1
        table = best_shot(crowd(9))
        with refused("too_early"):
            table.toss("P0", GREEN, at=CLUE_MS // 2 - 1)
        assert table.toss("P0", GREEN, at=CLUE_MS // 2).view.balls == 1

    def test_a_team_s_members_take_turns_to_hold_the_balls(self):
        table = best_shot(TEAMS, teams=True).play_card("Ana", "Ben")
        with refused("not_your_turn"):
            table.toss("Ana", GREEN)
        assert table.play_card("Cy", "Dee").play_card("Eve", "Ana").scores == {"0": 8, "1": 7}

    def test_a_teammate_takes_the_balls_of_a_holder_who_drops(self):
        assert best_shot(TEAMS, teams=True).start_clue().offline("Ana").play_card("Cy").scores == {"0": 3, "1": 0}

    def test_a_team_gets_no_second_ball_by_changing_its_holder(self):
        with refused("not_your_turn"):
            best_shot(TEAMS, teams=True).toss("Ana", RED).offline("Ana").toss("Cy", GREEN)

    def test_a_holder_who_is_moved_to_another_team_gets_no_second_ball(self):
        table = best_shot(TEAMS, teams=True).toss("Ana", RED).seat(teams=(("Cy",), ("Ana", "Dee")))
        assert table.play_card("Dee").scores == {"0": 0, "1": 3}

    def test_a_reader_who_is_moved_to_another_team_cannot_play_the_card_that_they_have_seen(self):
        table = best_shot(TEAMS, teams=True, reader="rotate").seat(teams=(("Cy",), ("Ana", "Ben")))
        assert (table.dealt, table.view.reader) == (2, "Cy")


class TestTheHostAndTheServer:
    @pytest.mark.parametrize("control", ["skip", "restart"])
    def test_an_interrupted_card_scores_nothing_and_its_reader_reads_another(self, control):
        table = best_shot(reader="rotate").play_card().toss("Ana", GREEN).send(control)
        assert (table.phase, table.scores["Ana"], table.view.reader, table.dealt) == ("choices", 0, "Ben", 3)

    def test_undo_takes_back_the_last_card_even_after_the_end(self):
        table = best_shot(scores={"Ana": 19, "Ben": 4}).toss("Ben", RED).play_card("Ana").send("undo")
        assert (table.phase, table.scores, table.view.winners) == ("choices", {"Ana": 19, "Ben": 4}, ())
        with refused("nothing_to_undo"):
            table.send("undo")

    def test_a_game_that_is_ended_early_goes_to_whoever_leads(self):
        assert best_shot(scores={"Ana": 5, "Ben": 2, "Cy": 5}).send("end").view.winners == ("Ana", "Cy")
        assert best_shot().send("end").view.winners == ()

    def test_a_game_has_a_last_card(self):
        assert best_shot(max_cards=2).play_card("Ben").play_card().view.winners == ("Ben",)
