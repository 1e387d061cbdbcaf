"""A finished game, as the host's history keeps it. It holds results and text, so reading it needs no rules."""

from typing import Any

from msgspec import Struct

from tiltshot.core import versioned
from tiltshot.core.roster import SeatId
from tiltshot.games.registry import GAMES
from tiltshot.games.report import Report
from tiltshot.games.shapes import AllLogs, GameName, fields_of, part_of
from tiltshot.rooms.model.room import Room

FORMAT = 2
"""A record in format 1 needs no migration. It lacks only who made each call, and whether an answer was nonsense."""


class Player(Struct, frozen=True):
    seat: SeatId
    name: str
    team: int | None
    bot: bool
    score: int
    """The player's own score, or their team's."""
    won: bool


class Summary(Struct, frozen=True):
    """What the history's list shows of a game."""

    id: str
    code: str
    game: GameName
    finished_at: int
    """Seconds since 1970."""
    players: int
    winners: tuple[str, ...]


class Record(AllLogs, frozen=True):
    """Beside the fields here, a record inherits those of every game's log. Only its own game's are filled."""

    summary: Summary
    players: tuple[Player, ...]
    decks: tuple[str, ...] = ()

    @property
    def report(self) -> Report[Any, Any]:
        return GAMES[self.summary.game].report

    @property
    def log(self) -> Struct:
        log: Struct = part_of(self, self.report.log_type)
        return log


def record_id(room: Room) -> str:
    return f"{room.id}-{room.games_started}"


def is_from(room: Room, summary: Summary) -> bool:
    """Whether the game was played in this room. It compares ids, because a closed room's code can be used again."""
    return summary.id.startswith(f"{room.id}-")


def record(room: Room, finished_at: int) -> Record:
    game = room.chosen_game
    results = {result.seat: result for result in game.results(room.game)}
    players = tuple(
        Player(seat.id, seat.name, result.team, seat.bot is not None, result.score, result.won)
        for seat in room.seats
        if (result := results.get(seat.id))
    )
    names = tuple(player.name for player in players if player.won)
    summary = Summary(record_id(room), room.code, room.settings.game, finished_at, len(players), names)
    return Record(summary, players, room.settings.decks, **fields_of(game.report.log(room.game)))


def read_summary(label: bytes) -> Summary:
    return versioned.unpack(label, Summary, FORMAT, "game")


def read_record(body: bytes) -> Record:
    return versioned.unpack(body, Record, FORMAT, "game")
