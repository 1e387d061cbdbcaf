"""Repetition, Challenge, contests and typed answers."""

import pytest

from tests.games.tables import ALIKE, FITS, FOXES, OWLS, REPEAT, UNKNOWN, refused, tilt
from tiltshot.games.tilt.commands import Challenge, Repetition

CALLS = pytest.mark.parametrize("call", [Repetition, Challenge])
GALLERY = ("Gran", "Pop", "Tot")


def contested(**roster):
    """Ben of the Foxes has challenged Ana of the Owls, and she contests."""
    return tilt(roster=roster).open().challenge("Ben").contest("Ana")


def disputed(**roster):
    return contested(**roster).vote("Ana", OWLS).vote("Ben", FOXES)


class TestPublished:
    def test_after_repetition_the_caller_tilts_and_the_same_player_must_give_a_new_answer(self):
        table = tilt().open().answer("Ben").repetition("Cy")
        assert (table.view.roll.toward, table.up, table.view.recent[-1].called) == (OWLS, "Ben", "repetition")
        assert table.time_out().result == (OWLS, "ball")

    def test_after_a_challenge_the_caller_tilts_and_the_other_team_may_give_a_new_answer(self):
        table = tilt().open().challenge("Ben")
        assert table.view.roll.toward == FOXES
        assert table.answer("Ana").view.roll.toward == OWLS

    @pytest.mark.parametrize("right", [OWLS, FOXES])
    def test_if_a_challenge_is_contested_the_team_that_was_right_wins_the_round(self, right):
        assert contested().vote("Ana", right).vote("Ben", right).result == (right, "teams")

    def test_an_answer_not_called_before_the_next_answer_and_tilt_stands(self):
        table = tilt(mode="type").open(UNKNOWN).answer("Ben", ruling=FITS).answer("Cy", ruling=FITS).challenge("Dee")
        assert [said.called for said in table.view.recent] == [None, None, "challenge"]
        assert table.contest("Cy").result == (OWLS, "referee")


class TestOurCalls:
    @CALLS
    @pytest.mark.parametrize("seat", ["Ana", "Cy", "Dee"])
    def test_only_the_player_whose_turn_it_is_may_call(self, call, seat):
        with refused("not_your_turn"):
            tilt().open().after(0).move(seat, call)

    @CALLS
    def test_the_opening_answer_can_be_called_but_not_before_it_is_given(self, call):
        table = tilt().pick()
        with refused("not_now"):
            table.move("Ana", call)
        assert table.answer("Ana").after(0).move("Ben", call).up == "Ana"

    @CALLS
    def test_nobody_may_call_against_a_call(self, call):
        with refused("call_on_call"):
            tilt().open().challenge("Ben").after(0).move("Ana", call)

    @CALLS
    def test_the_caller_owes_no_answer_and_stays_next_up(self, call):
        table = tilt().open().after(0).move("Ben", call).answer("Ana")
        assert (table.view.answers, table.up, table.answer("Ben").up) == (2, "Ben", "Cy")

    def test_the_new_answer_can_be_called_in_its_turn(self):
        assert tilt().open().challenge("Ben").answer("Ana").repetition("Ben").up == "Ana"

    def test_a_withdrawn_answer_still_counts_as_said(self):
        table = tilt(mode="type").pick().answer("Ana", ruling=UNKNOWN, text="chalk").challenge("Ben")
        table.answer("Ana", ruling=FITS, text="brie")
        assert [said.text for said in table.state.rally] == ["chalk", "brie"]

    def test_only_the_player_who_was_called_answers_again_or_contests(self):
        table = tilt().open().challenge("Ben")
        for move in (table.answer, table.contest):
            with refused("not_your_turn"):
                move("Cy")
        assert table.offline("Ana").contest("Cy").phase == "contest"

    def test_tilting_without_having_answered_can_be_challenged(self):
        table = tilt(mode="voice").open().challenge("Ben").contest("Ana")
        assert table.vote("Ana", FOXES).vote("Ben", FOXES).result == (FOXES, "teams")

    def test_a_repetition_can_be_contested_like_a_challenge(self):
        table = tilt().open().repetition("Ben").contest("Ana")
        assert table.vote("Ana", OWLS).vote("Ben", OWLS).result == (OWLS, "teams")

    def test_a_repetition_of_a_typed_answer_that_resembles_nothing_is_refused_and_the_ball_rolls_on(self):
        table = tilt(mode="type").open(FITS)
        with refused("nothing_like_it"):
            table.repetition("Ben")
        assert table.time_out().result == (OWLS, "ball")

    def test_there_is_no_contest_without_a_call(self):
        with refused("nothing_to_contest"):
            tilt().open().contest("Ben")
        with refused("nothing_to_contest"):
            tilt().open().challenge("Ben").answer("Ana").contest("Ben")

    def test_calls_and_contests_must_beat_the_ball(self):
        with refused("too_late"):
            tilt().open().challenge("Ben", after=6000)
        with refused("too_late"):
            tilt().open().challenge("Ben").contest("Ana", after=6000)


class TestWhoSettlesAContest:
    def test_a_contest_stops_the_ball(self):
        table = tilt().open().challenge("Ben").contest("Ana", after=3000)
        assert (table.phase, table.view.roll.origin, table.deadline) == ("contest", 0.5, table.now + 25_000)

    def test_an_answer_on_the_list_fits(self):
        assert tilt(mode="type").open(FITS).challenge("Ben").contest("Ana").result == (OWLS, "referee")

    def test_a_repeat_that_the_referee_is_sure_of_is_a_repeat(self):
        table = tilt(mode="type").open(FITS).answer("Ben", ruling=REPEAT).repetition("Cy")
        assert table.contest("Ben").result == (OWLS, "referee")

    @CALLS
    def test_what_the_referee_is_not_sure_of_goes_to_both_teams(self, call):
        table = tilt(mode="type").open(FITS).answer("Ben", ruling=ALIKE).after(0).move("Cy", call)
        assert table.contest("Ben").view.jury == "teams"

    def test_owning_up_settles_it_though_the_other_team_is_silent_and_claiming_does_not(self):
        assert contested().vote("Ana", FOXES).time_out().result == (FOXES, "teams")
        assert contested().vote("Ana", OWLS).time_out().result == (None, "contest")

    def test_if_the_teams_disagree_spectators_decide_by_vote(self):
        table = disputed(spectators=GALLERY, neutral_host=True)
        assert table.vote("Gran", OWLS).vote("Pop", FOXES).vote("Tot", FOXES).result == (FOXES, "spectators")

    def test_failing_that_a_host_who_is_not_playing_decides(self):
        tied = disputed(spectators=GALLERY, neutral_host=True).vote("Gran", OWLS).vote("Pop", FOXES).vote("Tot", None)
        for table in (tied, disputed(neutral_host=True)):
            assert table.vote(None, OWLS).result == (OWLS, "host")

    def test_failing_that_the_round_is_replayed_on_a_new_card(self):
        for table in (disputed(), disputed(spectators=GALLERY, neutral_host=True).time_out().time_out()):
            assert table.result == (None, "contest")
            assert (table.time_out().up, table.view.wins, table.pick().view.category) == ("Ana", (0, 0), "Category 2")

    def test_heads_are_never_counted_across_teams(self):
        table = contested().vote("Ana", OWLS)
        with refused("already_voted"):
            table.vote("Cy", OWLS)
        assert (table.hand("Cy").may_vote, table.hand("Dee").may_vote) == (False, True)

    def test_each_jury_votes_only_when_it_is_asked(self):
        for seat in ("Gran", None):
            with refused("not_your_vote"):
                contested(spectators=GALLERY, neutral_host=True).vote(seat, OWLS)
        with refused("not_your_vote"):
            disputed(spectators=GALLERY).vote("Cy", OWLS)

    def test_a_vote_does_not_wait_for_a_spectator_who_has_left(self):
        table = disputed(spectators=GALLERY).vote("Gran", OWLS).seat(spectators=("Gran",))
        assert table.result == (OWLS, "spectators")


class TestTypedAnswers:
    def test_sending_an_answer_is_the_tilt_and_an_empty_one_is_not(self):
        table = tilt(mode="type").open(FITS)
        with refused("answer_empty"):
            table.answer("Ben")
        assert table.answer("Ben", ruling=FITS).view.roll.toward == FOXES

    @pytest.mark.parametrize(("ruling", "code"), [(REPEAT, "answer_repeated"), (UNKNOWN, "answer_unknown")])
    def test_only_strict_play_refuses_repeats_and_unknown_answers(self, ruling, code):
        assert tilt(mode="type").open(FITS).answer("Ben", ruling=ruling).up == "Cy"
        table = tilt(mode="type", strict=True).open(FITS)
        with refused(code):
            table.answer("Ben", ruling=ruling)
        assert table.answer("Ben", after=3000, ruling=FITS).view.roll.origin == -0.5

    def test_in_voice_mode_a_tap_always_works(self):
        assert tilt(mode="voice", strict=True, hands_free=True).open().answer("Ben").up == "Cy"
