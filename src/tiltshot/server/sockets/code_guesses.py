"""Limits the guessing of room codes by address, without letting one pupil lock out a school that shares an address."""

from collections import OrderedDict
from weakref import WeakKeyDictionary

from tiltshot.core.refusals import Refused
from tiltshot.rooms.runtime import codes
from tiltshot.rooms.runtime.clock import Clock
from tiltshot.rooms.runtime.runner import Runner
from tiltshot.server.cluster.peers import RelayHello
from tiltshot.web.throttle import Throttle

BURST, PER_MINUTE = 100, 30
REMEMBERED = 20_000
"""This many wrong codes are remembered over all addresses, so that repeating one does not count again."""
TRUSTED_PER_ROOM = 500


class CodeGuesses:
    def __init__(self, clock: Clock) -> None:
        self._throttle = Throttle(clock, burst=BURST, per_minute=PER_MINUTE)
        self._counted: OrderedDict[tuple[str, str], None] = OrderedDict()
        self._trusted: WeakKeyDictionary[Runner, set[str]] = WeakKeyDictionary()

    def is_spent(self, address: str) -> bool:
        return self._throttle.is_spent(address)

    def count_wrong(self, address: str, typed: str) -> None:
        """Past the limit, a new wrong code gets the refusal that a right one would, so the guesser learns nothing."""
        code = codes.read_code(typed)
        if code is None or (address, code) in self._counted:
            return
        self._throttle.take(address, "too_many_guesses")
        self._counted[address, code] = None
        if len(self._counted) > REMEMBERED:
            self._counted.popitem(last=False)

    def admit(self, runner: Runner, caller: RelayHello) -> None:
        """Past the limit, an address enters only the rooms that it already knows."""
        room, address, device = runner.room, caller.address, caller.device
        if caller.guessing or self.is_spent(address):
            belongs = device == room.screen or any(seat.device == device for seat in room.seats)
            if not belongs and address not in self._trusted.get(runner, ()):
                raise Refused("too_many_guesses")
        self.trust(runner, address)

    def trust(self, runner: Runner, address: str) -> None:
        """Notes that somebody at this address knows the room's code."""
        addresses = self._trusted.setdefault(runner, set())
        if len(addresses) < TRUSTED_PER_ROOM:
            addresses.add(address)
