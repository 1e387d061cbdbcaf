"""A finished game, as the host's history keeps it. It holds results and text, so reading it needs no rules."""

from msgspec import Struct

from tiltshot.core import versioned
from tiltshot.core.roster import SeatId
from tiltshot.games.best_shot.state import Lift
from tiltshot.games.tilt.state import Mode, Round, Tilt
from tiltshot.rooms.model.room import Room
from tiltshot.rooms.model.settings import GameName
from tiltshot.store.interface import Item

FORMAT = 2
"""Format 1 reads as it is: it lacks only who made each call, and whether an answer was nonsense."""
KEPT_DAYS = 90


class Player(Struct, frozen=True):
    seat: SeatId
    name: str
    team: int | None
    bot: bool
    score: int
    """Their marker's place on the track, or their team's rounds."""
    won: bool


class Summary(Struct, frozen=True):
    """A game's line in the list."""

    id: str
    code: str
    game: GameName
    finished_at: int
    """Seconds since 1970."""
    players: int
    winners: tuple[str, ...]


class Record(Struct, frozen=True):
    summary: Summary
    players: tuple[Player, ...]
    rounds: tuple[Round, ...] = ()
    lifts: tuple[Lift, ...] = ()
    mode: Mode | None = None
    decks: tuple[str, ...] = ()


def record_id(room: Room) -> str:
    return f"{room.id}-{room.games_started}"


def is_from(room: Room, summary: Summary) -> bool:
    """A code is used again once its room has closed."""
    return summary.id.startswith(f"{room.id}-")


def record(room: Room, finished_at: int) -> Record:
    game = room.game
    assert game
    results = {result.seat: result for result in game.results}
    players = tuple(
        Player(seat.id, seat.name, result.team, seat.bot is not None, result.score, result.won)
        for seat in room.seats
        if (result := results.get(seat.id))
    )
    names = tuple(player.name for player in players if player.won)
    summary = Summary(record_id(room), room.code, room.settings.game, finished_at, len(players), names)
    if isinstance(game, Tilt):
        return Record(summary, players, rounds=game.rounds, mode=game.settings.mode, decks=room.settings.decks)
    return Record(summary, players, lifts=game.lifts, decks=room.settings.decks)


def to_item(owner: str, kept: Record) -> Item:
    summary = kept.summary
    expires_at = summary.finished_at + KEPT_DAYS * 86_400
    return Item(owner, "game", summary.id, versioned.pack(summary, FORMAT), versioned.pack(kept, FORMAT), expires_at)


def read_summary(label: bytes) -> Summary:
    return versioned.unpack(label, Summary, FORMAT, "game")


def read_record(body: bytes) -> Record:
    return versioned.unpack(body, Record, FORMAT, "game")
