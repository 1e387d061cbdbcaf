"""The ball. Its track runs from team 0's Victory zone at -1 to team 1's at +1."""

from math import ceil

from msgspec import Struct
from msgspec.structs import replace

BLOCK_STEP = 0.2
"""Each round that a team has won makes the ball take this much longer to reach its zone, as a share of the time."""
_FLOAT_NOISE_MS = 1e-6


class Roll(Struct, frozen=True):
    """The ball going at a constant speed from `origin` to a team's zone."""

    origin: float
    toward: int
    starts_at: int
    falls_at: int
    rounded_by: float = 0.0
    """The fraction of a millisecond by which `falls_at` was rounded up.

    `place` takes it out again, because the error would add up over a long rally.
    """

    @property
    def allowed_ms(self) -> int:
        return self.falls_at - self.starts_at

    def place(self, at: int) -> float:
        share = min(1.0, max(0.0, (at - self.starts_at) / (self.allowed_ms - self.rounded_by)))
        return self.origin + (victory_zone(self.toward) - self.origin) * share

    def starting(self, at: int) -> "Roll":
        return replace(self, starts_at=at, falls_at=at + self.allowed_ms)


def victory_zone(team: int) -> float:
    return 1.0 if team else -1.0


def roll(origin: float, toward: int, starts_at: int, *, block: int, roll_ms: float, min_turn_ms: float) -> Roll:
    exact = max(abs(victory_zone(toward) - origin) * roll_ms * (1 + BLOCK_STEP * block), min_turn_ms, 1)
    allowed = ceil(exact - _FLOAT_NOISE_MS)
    return Roll(origin, toward, starts_at, starts_at + allowed, float(allowed - exact))
