"""Each player's totals in a finished game. The page and the spreadsheets show the same figures."""

from collections import defaultdict

from msgspec import Struct

from tiltshot.core.roster import SeatId
from tiltshot.games.report import Attempt
from tiltshot.rooms.model.record import Player, Record


class PlayerTotals(Struct, frozen=True):
    player: Player
    right: int
    wrong: int
    points: int | None
    """None in a game that has no points."""
    best_ms: int | None
    """The lowest time among the right attempts, such as the fastest toss or the closest save."""


def by_player(game: Record) -> list[PlayerTotals]:
    """The winners come first, and then the others by score."""
    attempts: dict[SeatId, list[Attempt]] = defaultdict(list)
    for attempt in game.report.attempts(game.log):
        attempts[attempt.seat].append(attempt)
    totals = [_totals(player, attempts[player.seat], game.report.has_points) for player in game.players]
    return sorted(totals, key=lambda t: (not t.player.won, -t.player.score, t.player.team or 0, -t.right))


def _totals(player: Player, attempts: list[Attempt], has_points: bool) -> PlayerTotals:
    right = [attempt for attempt in attempts if attempt.right]
    return PlayerTotals(
        player,
        right=len(right),
        wrong=len(attempts) - len(right),
        points=sum(attempt.points for attempt in attempts) if has_points else None,
        best_ms=min((attempt.ms for attempt in right if attempt.ms is not None), default=None),
    )
