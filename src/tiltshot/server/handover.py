"""Carries a device's token between the plain page and the secure one, which share no storage.

A token must never appear in a URL, so the URL carries a ticket, which is spent as soon as the next page loads.
"""

import secrets

from tiltshot.core.refusals import Refused
from tiltshot.rooms.runtime.clock import Clock, Timer

TICKET_MS = 5 * 60_000
MAX_TICKETS = 10_000


class Tickets:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._waiting: dict[str, tuple[str, Timer]] = {}

    def issue(self, token: str) -> str:
        if len(self._waiting) >= MAX_TICKETS:
            raise Refused("server_full")
        ticket = secrets.token_urlsafe(24)

        def expire() -> None:
            del self._waiting[ticket]

        self._waiting[ticket] = token, self._clock.call_at(self._clock.now() + TICKET_MS, expire)
        return ticket

    def claim(self, ticket: str) -> str:
        if ticket not in self._waiting:
            raise Refused("stale")
        token, expiry = self._waiting.pop(ticket)
        expiry.cancel()
        return token
