"""Things that happened. Facts are public: clients play sounds for them and announce them."""

from msgspec import Struct


class Fact(Struct, frozen=True, omit_defaults=True):
    kind: str
    """A room makes `joined`, `started`, `paused` and `resumed`. Each game names the rest of its own."""
    seat: str | None = None
    team: int | None = None


Facts = tuple[Fact, ...]
