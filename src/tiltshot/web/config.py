"""How a server is set up."""

from msgspec import Struct

from tiltshot.rooms.runtime.registry import MAX_ROOMS

ROOMS_PER_MINUTE = 60
LOOPBACK = ("127.0.0.0/8", "::1")


class Config(Struct, frozen=True, kw_only=True):
    host: str = "0.0.0.0"
    public_url: str | None = None
    """It has no trailing slash."""
    password: str | None = None
    trusted_proxies: tuple[str, ...] = LOOPBACK
    max_rooms: int = MAX_ROOMS
    rooms_per_minute: int = ROOMS_PER_MINUTE
    self_made: bool = False
    """This is set if HTTPS uses a self-signed certificate, which browsers will warn about."""
