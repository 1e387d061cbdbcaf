"""The commands that a game takes."""

from typing import Literal

from msgspec import Struct

from tiltshot.core.roster import SeatId


class Move(Struct, frozen=True, kw_only=True, tag_field="type", forbid_unknown_fields=True):
    """A player's command. It names its turn, so a repeated or stale one is harmless."""

    seat: SeatId
    turn: int


class TimedMove(Move, frozen=True, kw_only=True):
    """A move in a race. The client sends `at` as a claim; the rules receive it corrected."""

    at: int | None = None

    def made_at(self, now: int) -> int:
        return now if self.at is None else self.at


class SpeechEnded(TimedMove, frozen=True):
    """The player stopped speaking at `at`, and the recogniser is at work."""


Control = Literal["tick", "skip", "undo", "end", "restart", "void"]
"""Commands from the room: the deadline came, one of the host's three controls, or an outage.

After an outage, `restart` puts aside the round or card under way, and `void` takes back the result on show.
"""
