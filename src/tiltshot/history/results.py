"""A finished game's results, by player and by card. The page and the spreadsheets show the same figures."""

from typing import Literal

from msgspec import Struct

from tiltshot.core.roster import SeatId
from tiltshot.games.best_shot.state import Lift
from tiltshot.games.tilt.state import Round
from tiltshot.rooms.model.record import Player, Record

Fate = Literal["stood", "upheld", "undecided", "repetition", "challenge"]
"""`upheld` won its contest and `undecided` got no verdict; the last two are the call that it fell to."""


class Result(Struct, frozen=True):
    """In Tilt, an answer is right if it stood and wrong if it fell to a call. Practice does not count."""

    player: Player
    right: int
    wrong: int
    points: int | None = None
    best_ms: int | None = None
    """The fastest right toss, or the closest save."""


def fates(played: Round) -> list[Fate]:
    """Only a round's last answer can have been contested."""
    found: list[Fate] = [said.called or "stood" for said in played.rally]
    if played.by == "contest" and played.winner in (None, played.rally[-1].team):
        found[-1] = "undecided" if played.winner is None else "upheld"
    return found


def by_player(game: Record) -> list[Result]:
    right: dict[SeatId, list[int | None]] = {player.seat: [] for player in game.players}
    wrong, points = dict.fromkeys(right, 0), dict.fromkeys(right, 0)
    for seat, is_right, ms, scored in _plays(game):
        if seat in right:
            points[seat] += scored
            if is_right:
                right[seat].append(ms)
            else:
                wrong[seat] += 1
    results = [
        Result(
            player,
            len(right[player.seat]),
            wrong[player.seat],
            points[player.seat] if game.summary.game == "best-shot" else None,
            min((ms for ms in right[player.seat] if ms is not None), default=None),
        )
        for player in game.players
    ]
    return sorted(results, key=lambda r: (not r.player.won, -r.player.score, r.player.team or 0, -r.right))


def _plays(game: Record) -> list[tuple[SeatId, bool, int | None, int]]:
    tosses = [
        (ball.seat, ball.colour == lift.card.correct, ball.after_ms, ball.points)
        for lift in counted_lifts(game)
        for ball in lift.stack
    ]
    answers = [
        (said.seat, fate in ("stood", "upheld"), said.spare_ms, 0)
        for played in counted_rounds(game)
        for said, fate in zip(played.rally, fates(played), strict=True)
        if fate != "undecided"
    ]
    return [*tosses, *answers]


def counted_lifts(game: Record) -> list[Lift]:
    return [lift for lift in game.lifts if not lift.practice]


def counted_rounds(game: Record) -> list[Round]:
    """A round skipped before its card was turned over holds nothing to review."""
    return [played for played in game.rounds if played.category and not played.practice]
