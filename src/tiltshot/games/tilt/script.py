"""Plays a written game of Tilt, in Shout mode."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tiltshot.core.refusals import Refused
from tiltshot.core.roster import Roster
from tiltshot.games.script import MAX_PLAYERS, BadScript, Milliseconds, Name, Part, Script, check_distinct, check_known
from tiltshot.games.tilt import rounds, rules
from tiltshot.games.tilt.commands import Answer, Challenge, Contest, Deal, Repetition, Vote
from tiltshot.games.tilt.state import CategoryCard, Tilt, TiltConfig

MAX_MOVES = 10_000
HOUR_MS = 3_600_000
Order = Annotated[tuple[Name, ...], Meta(max_length=MAX_PLAYERS)]

_COMMANDS: dict[str, type[Answer | Repetition | Challenge | Contest]] = {
    "answer": Answer,
    "repetition": Repetition,
    "challenge": Challenge,
    "contest": Contest,
}


class Pace(Part, frozen=True):
    roll_ms: Annotated[int, Meta(ge=1, le=HOUR_MS)] = TiltConfig().roll_ms
    min_turn_ms: Annotated[int, Meta(ge=0, le=HOUR_MS)] = TiltConfig().min_turn_ms


class WrittenMove(Part, frozen=True):
    player: Name
    do: Literal["answer", "repetition", "challenge", "contest"]
    after_ms: Milliseconds | None = None
    right: Name | None = None
    text: str | None = None
    """A note for whoever reads the script. The rules ignore it, because people judge a shouted answer."""


class TiltScript(Script, frozen=True, tag="tilt"):
    teams: Annotated[dict[Name, Order], Meta(min_length=2, max_length=2)]
    rounds: tuple[Annotated[tuple[WrittenMove, ...], Meta(max_length=MAX_MOVES)], ...]
    settings: Pace = Pace()


class RoundOutcome(Struct, frozen=True):
    starter: str
    winner: str | None
    by: str
    last_turn_ms: int


class Outcome(Struct, frozen=True):
    winner: str | None
    rounds: tuple[RoundOutcome, ...]
    refused: int


def play(script: TiltScript) -> Outcome:
    _check(script)
    teams, pace, refused = list(script.teams), script.settings, 0
    settings = TiltConfig(roll_ms=pace.roll_ms, min_turn_ms=pace.min_turn_ms, flip_ms=0, max_answers=MAX_MOVES)
    state = rounds.start(settings, Roster(tuple(script.teams.values())), starter=0, now=0)
    for number, moves in enumerate(script.rounds):
        if state.phase == "over":
            break
        state, refusals = _play_round(state, moves, teams, f"rounds[{number}]")
        refused += refusals

    def name(team: int | None) -> str | None:
        return None if team is None else teams[team]

    played = (RoundOutcome(teams[each.starter], name(each.winner), each.by, each.last_turn_ms) for each in state.rounds)
    return Outcome(name(state.winner), tuple(played), refused)


def _check(script: TiltScript) -> None:
    for team, order in script.teams.items():
        if not order:
            raise BadScript(f"The team {team!r} has no players", "teams")
    players = [player for order in script.teams.values() for player in order]
    check_distinct(players, "teams")
    for number, moves in enumerate(script.rounds):
        for index, move in enumerate(moves):
            where = f"rounds[{number}][{index}]"
            check_known("player", move.player, players, f"{where}.player")
            if move.right is not None:
                check_known("team", move.right, script.teams, f"{where}.right")
            elif move.do == "contest":
                raise BadScript("A contest needs `right`, the team that was found right", where)


def _play_round(state: Tilt, moves: tuple[WrittenMove, ...], teams: list[str], where: str) -> tuple[Tilt, int]:
    while rules.wants_card(state):
        state, _ = rules.apply(state, Deal(CategoryCard("", "", "")), state.since)
    state, refused = _wait(state), 0
    for index, move in enumerate(moves):
        now = state.since
        if state.roll:
            if move.after_ms is None:
                raise BadScript("A move after the opening answer needs `after_ms`", f"{where}[{index}]")
            now = state.roll.starts_at + move.after_ms
            if now >= state.roll.falls_at:  # The ball fell before this move, so the round is over.
                break
        try:
            state, _ = rules.apply(state, _COMMANDS[move.do](seat=move.player, turn=state.turn), now)
        except Refused:
            refused += 1
        if state.phase == "contest" and move.right:
            for order in state.orders:
                state, _ = rules.apply(state, Vote(seat=order[0], turn=state.turn, right=teams.index(move.right)), now)
            return _wait(state), refused
    if state.phase == "opening":
        why = "lost the round before" if state.rounds else "comes first in `teams`"
        raise BadScript(f"The round needs an opening answer from {state.player!r}, whose team {why}", where)
    # The first wait lets the ball fall, and the second ends the showing of the result.
    return _wait(_wait(state)), refused


def _wait(state: Tilt) -> Tilt:
    due = rules.deadline(state)
    assert due is not None
    return rules.apply(state, "tick", due)[0]
