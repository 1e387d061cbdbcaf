"""Fair timing: the server measures each connection's delay, and believes a client's claimed times only within it."""

from array import array
from collections.abc import Sequence

CAP_MS = 250
MARGIN_MS = 50
END_OF_SPEECH_MS = 500
"""The most silence that a client may wait through before it knows that its player has stopped speaking."""
KEPT = 16
BURST = 8
"""This many round trips are measured one after another when a phone connects or wakes."""
SURPRISE_MS = 20


def _needed_ms(round_trips: Sequence[float]) -> int:
    """The allowance that these round trips would need if there were no cap."""
    trips = sorted(round_trips) or [0.0]
    return round(trips[(len(trips) * 9 - 1) // 10] - trips[0] / 2 + MARGIN_MS)


class Link:
    """The latest round trips of one socket.

    Its allowance is how long before its arrival a move may claim to have been made.
    """

    __slots__ = ("_frozen", "_frozen_for", "_trips")

    def __init__(self) -> None:
        self._trips = array("d")
        self._frozen_for: int | None = None
        self._frozen: Sequence[float] = ()

    def record(self, round_trip_ms: float, turn: int) -> bool:
        """Returns whether this trip was much slower than all earlier ones.

        One slow trip does not widen the allowance, but two do, so the caller then measures another at once.
        """
        trips = self._trips
        if turn != self._frozen_for and len(trips) >= BURST:
            self._frozen_for, self._frozen = turn, trips[:]
        surprising = round_trip_ms > SURPRISE_MS and round_trip_ms > max(trips, default=round_trip_ms) + SURPRISE_MS
        trips.append(round_trip_ms)
        del trips[:-KEPT]
        return surprising

    def allowance(self, turn: int) -> int:
        """The allowance stays the same for a whole turn.

        Otherwise a client that had seen the clue could widen it by delaying its pongs.
        """
        if turn != self._frozen_for:
            self._frozen_for, self._frozen = turn, self._trips[:]
        return min(CAP_MS, _needed_ms(self._frozen))

    @property
    def one_way_ms(self) -> int:
        """Half the fastest round trip."""
        return round(min(self._trips, default=0) / 2)

    def is_poor(self) -> bool:
        """Whether this link's moves often take longer to arrive than the cap makes up for."""
        return len(self._trips) >= BURST // 2 and _needed_ms(self._trips) - MARGIN_MS > CAP_MS

    def corrected(self, claim: int | None, arrival: int, turn: int, grace_ms: int = 0) -> int:
        """Returns the time at which a move counts as made.

        A move that claims no time is taken to have travelled as fast as the link's fastest trip.
        """
        if claim is None:
            claim = arrival - grace_ms - self.one_way_ms
        # No allowance is smaller than the margin, so a claim within it is always believed.
        if claim >= arrival - MARGIN_MS:
            return claim if claim < arrival else arrival
        return max(claim, arrival - grace_ms - self.allowance(turn))
