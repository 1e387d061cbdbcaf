"""The best moments of a finished game, which the results page shows."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from tiltshot.core.roster import SeatId


class Highlight(Struct, frozen=True, omit_defaults=True):
    kind: str
    value: int
    """A time in milliseconds or a count, depending on the kind."""
    seat: SeatId | None = None
    about: str = ""
    """The card on which it happened."""
    tied: tuple[SeatId, ...] = ()
    """The other players who did exactly as well as `seat`."""


def most_often(kind: str, seats: Iterable[SeatId]) -> Highlight:
    return best_of(kind, [(count, seat, "") for seat, count in Counter(seats).most_common()])


def best_of(kind: str, ranked: Sequence[tuple[int, SeatId, str]]) -> Highlight:
    """Takes each candidate's value, seat and card, with the best candidate first."""
    best, winner, about = ranked[0]
    tied = dict.fromkeys(seat for value, seat, _ in ranked if value == best and seat != winner)
    return Highlight(kind, best, winner, about, tuple(tied))
