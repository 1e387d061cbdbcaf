"""Starting, pausing, skipping, undoing and ending, and what a restart does."""

import pytest

from tests.rooms.party import FOUR, TV, Party, refused
from tests.rooms.scenes import IN_PLAY, SCENES
from tiltshot.games.tilt.commands import Answer, Pick, Vote
from tiltshot.rooms.model import commands as c
from tiltshot.rooms.model.lifecycle import COUNTDOWN_MS, INTRO_MS
from tiltshot.rooms.model.snapshot import STORAGE_RESUME_MS


def test_each_game_is_introduced_once():
    party = Party(*FOUR).host(c.Start("tilt"))
    assert party.wait(INTRO_MS - 1).room.stage == "intro"
    assert party.wait(1).room.stage == "playing"
    assert party.host(c.End()).host(c.Start()).room.stage == "playing"
    assert party.host(c.End()).host(c.Start("best-shot")).room.stage == "intro"


def test_a_room_that_loses_a_team_during_the_introduction_goes_back_to_the_lobby():
    party = Party("Ana", "Ben").host(c.Start()).send("Ben", c.Leave("s2")).wait(INTRO_MS)
    assert (party.room.stage, party.setup.blocker) == ("lobby", "need_players")


def test_a_practice_round_counts_for_nothing_and_is_played_once():
    party = Party(*FOUR).host(c.Start()).configure(practice=True).skip().win_round(0)
    assert (party.game.wins, party.room.settings.practice) == ((0, 0), False)
    assert party.win_round(0).game.wins == (1, 0)


def test_a_pause_stops_time_and_moves_until_its_countdown_ends():
    party = Party(*FOUR).start().wait(1000).host(c.Pause()).wait(3_600_000)
    assert (party.game.phase, party.now) == ("picking", 1000)
    party.host(c.Resume()).wait(COUNTDOWN_MS - 1)
    with refused("paused"):
        party.pick()
    assert party.wait(1).pick().now == 1000


def test_a_pause_waits_for_the_next_tilt_and_takes_no_time_from_the_next_player():
    party = Party(*FOUR).start().pick().answer().host(c.Pause())
    assert (party.room.pause, party.view().room.pausing) == (None, True)
    party.answer().wait(60_000)
    assert (party.room.pause, party.up) == ("host", "Cy")
    assert party.now < party.game.roll.starts_at


def test_a_pause_never_saves_a_ball():
    party = Party(*FOUR).start().pick().answer().host(c.Pause()).wait(60_000)
    assert (party.room.pause, party.game.phase, party.game.wins) == ("host", "result", (1, 0))


def test_a_pause_that_is_waiting_can_be_called_off():
    party = Party(*FOUR).start().pick().answer().host(c.Pause()).host(c.Resume()).answer()
    assert (party.room.pause, party.room.pausing) == (None, False)


@pytest.mark.parametrize("game", ["tilt", "best-shot"])
def test_a_game_rests_while_all_its_people_are_away_however_many_watch(game):
    party = Party("Ana", "Ben").add_bots("hard").join("Gran", spectator=True).start(game).drop("Ana", "Ben")
    turn = party.room.turn
    assert (party.wait(3_600_000).room.pause, party.room.turn) == ("empty", turn)
    assert party.connect("Ben").room.timeline.is_running(party.clock)


def test_a_game_that_everyone_has_left_rests():
    assert Party("Ana", "Ben").start().host(c.Kick("s1")).host(c.Kick("s2")).room.pause == "empty"


def test_bots_play_only_while_somebody_watches():
    party = Party().add_bots("easy", "easy").start().drop(TV)
    assert party.room.pause == "empty"
    assert party.connect(TV).room.pause is None


def test_the_host_can_hold_a_pause_that_would_end_by_itself():
    assert Party(*FOUR).start().drop(*FOUR).host(c.Pause()).connect(*FOUR).room.pause == "host"
    assert Party(*FOUR).start().restart("storage").connect(*FOUR).host(c.Pause()).wait(60_000).room.pause == "host"


@pytest.mark.parametrize("command", [c.Pause(), c.Resume(), c.End(), c.ToLobby(), c.Skip(0), c.Undo(0)])
def test_a_lobby_has_no_game_to_control(command):
    with refused("not_now"):
        Party(*FOUR).host(command)


@pytest.mark.parametrize("kind", [c.Skip, c.Undo])
@pytest.mark.parametrize("scene", ["tilt-result", "best-shot-reveal"])
def test_a_double_tap_skips_or_undoes_once(kind, scene):
    party = SCENES[scene]()
    command = kind(party.room.turn)
    party.host(command)
    with refused("stale"):
        party.host(command)


def test_a_skipped_rally_is_nobodys():
    assert Party(*FOUR).start().pick().answer().skip().until("picking").game.wins == (0, 0)


def test_undo_takes_back_a_round_or_a_card():
    assert Party(*FOUR).start().win_round(0).win_round(1).undo().game.wins == (1, 0)
    party = Party("Ana", "Ben").start("best-shot").win_card("Ana").win_card("Ben").undo()
    assert party.scores == {"Ana": 3}
    with refused("nothing_to_undo"):
        party.undo().undo()


def test_undo_reopens_a_finished_game_and_its_standings():
    party = SCENES["tilt-over"]().undo()
    assert (party.room.stage, party.game.wins, party.view().room.games_played) == ("playing", (3, 1), 0)


def test_undo_does_not_put_a_new_bot_into_a_shouted_game():
    with refused("nothing_to_undo"):
        SCENES["tilt-over"]().add_bots("easy").undo()


def test_a_game_ended_early_goes_to_the_leader_even_while_paused():
    party = Party(*FOUR).start().win_round(1).host(c.Pause()).host(c.End())
    assert (party.game.winner, party.room.pause) == (1, None)
    assert party.start().pick().game.phase == "opening"


def test_standings_count_wins_in_both_games():
    party = SCENES["tilt-over"]().configure(reader="screen").start("best-shot").win_card("Ana").host(c.End())
    room = party.view().room
    assert (room.games_played, [seat.wins for seat in room.seats]) == (2, [2, 0, 1, 0])


def test_a_move_from_the_last_game_is_stale_in_the_next():
    party = Party(*FOUR).start()
    old = Pick(seat="s1", turn=party.room.turn, card=0)
    with refused("stale"):
        party.host(c.End()).start().send("Ana", old)


def test_a_move_of_the_other_game_is_refused():
    with refused("not_now"):
        Party(*FOUR).start("best-shot").move("Ana", Answer)


@pytest.mark.parametrize("scene", IN_PLAY)
def test_a_restart_pauses_and_decides_nothing(scene):
    party = SCENES[scene]()
    results = [getattr(party.game, field, None) for field in ("rounds", "scores")]
    party.restart().connect(TV, *FOUR).wait(3_600_000)
    assert party.room.pause == "restart"
    assert [getattr(party.game, field, None) for field in ("rounds", "scores")] == results


def test_a_restart_does_not_close_a_vote_whose_voters_it_cut_off():
    party = SCENES["tilt-contest"]().join("Gran", "Pop", spectator=True).skip().move("Gran", Vote, right=0)
    assert party.game.dispute.jury == "spectators"
    assert (party.restart().game.phase, party.game.wins) == ("picking", (1, 0))


def test_a_restart_costs_one_card_and_not_the_readers_turn():
    party = SCENES["best-shot-tossing"]()
    dealt, reader = len(party.room.dealt), party.game.reader
    assert (len(party.restart().room.dealt), party.game.next_reader) == (dealt + 1, reader)


def test_a_move_shown_but_never_saved_is_stale_after_a_restart():
    party = Party(*FOUR).start().pick()
    saved = party.room
    shown = party.answer().answer().answer().room
    party.room = saved
    assert party.restart().room.turn > shown.turn
    assert party.room.fact_count > shown.fact_count


def test_with_no_host_back_after_a_restart_a_player_can_resume():
    party = Party(*FOUR).start().restart().connect("Ana", "stranger")
    with refused("host_only"):
        party.send("stranger", c.Resume())
    assert party.send("Ana", c.Resume()).room.pause is None


def test_a_game_paused_only_for_its_store_resumes_by_itself():
    party = Party(*FOUR).start().restart("storage").connect(*FOUR)
    assert party.wait(STORAGE_RESUME_MS - 1).room.pause == "storage"
    assert party.wait(1).room.pause is None
