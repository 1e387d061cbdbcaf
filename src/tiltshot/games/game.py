"""What the two games have in common."""

from typing import Literal, Protocol, TypeVar

from msgspec import Struct

from tiltshot.games.facts import Facts

SeatId = str
Strength = Literal["easy", "medium", "hard"]


class Refused(Exception):
    """A command changed nothing. `code` names the reason; the client's catalogues put it into words."""

    def __init__(self, code: str, detail: str = "") -> None:
        super().__init__(code)
        self.code, self.detail = code, detail


class Move(Struct, frozen=True, kw_only=True, tag_field="type", forbid_unknown_fields=True):
    """A player's command. It names its turn, so a repeated or stale one is harmless."""

    seat: SeatId
    turn: int


class TimedMove(Move, frozen=True, kw_only=True):
    """A move in a race. The client sends `at` as a claim; the rules receive it corrected."""

    at: int | None = None

    def made_at(self, now: int) -> int:
        return now if self.at is None else self.at


class Roster(Struct, frozen=True):
    """Who is at the table, as the room last told the game."""

    teams: tuple[tuple[SeatId, ...], ...]
    """Each team's order. In a game without teams, each player is a team of one."""
    absent: tuple[SeatId, ...] = ()
    extra_time: tuple[SeatId, ...] = ()
    bots: tuple[SeatId, ...] = ()
    spectators: tuple[SeatId, ...] = ()
    neutral_host: bool = False

    def first_present(self, order: tuple[SeatId, ...], start: int = 0) -> SeatId | None:
        start %= len(order) or 1
        for seat in order[start:] + order[:start]:
            if seat not in self.absent:
                for team in self.teams:
                    if seat in team:
                        return seat
        return None


Control = Literal["tick", "skip", "undo", "end", "restart", "void"]
"""Commands from the room: the deadline came, one of the host's three controls, or an outage.

After an outage, `restart` puts aside the round or card under way, and `void` takes back the result on show.
"""

State = TypeVar("State")
Command_contra = TypeVar("Command_contra", contravariant=True)


class Game(Protocol[State, Command_contra]):
    """Each game's `rules` module is one of these. Time is integer milliseconds on the room's own timeline."""

    def apply(self, state: State, command: Command_contra | Roster | Control, now: int) -> tuple[State, Facts]: ...

    def deadline(self, state: State) -> int | None: ...
