"""Encodes views as JSON. The part that all devices share is encoded once, and parts that seldom change are cached."""

from collections.abc import Mapping

import msgspec
from msgspec.structs import replace

from tiltshot.core.roster import SeatId
from tiltshot.dealing.card_pool import CardPool
from tiltshot.rooms.model import view
from tiltshot.rooms.model.room import Device, Room

_encode = msgspec.json.Encoder().encode


class _Endings(dict[Device, bytes]):
    """The end of each device's view, which holds `you` and `hands`. It is encoded on first use and then cached."""

    __slots__ = ("_held", "_room", "_yous")

    def __init__(self) -> None:
        self._held: Mapping[SeatId, object] = {}
        self._yous: dict[Device, tuple[bytes, tuple[SeatId, ...]]] = {}

    def follow(self, room: Room) -> None:
        self._room, before, held = room, self._held, view.hand_versions(room)
        if held != before:
            self._held = held
            for seat in room.seats:
                if held.get(seat.id) != before.get(seat.id):
                    self.pop(seat.device, None)

    def __missing__(self, device: Device) -> bytes:
        if device not in self._yous:
            you = view.you(self._room, device)
            self._yous[device] = _encode(you), you.seats
        part, seats = self._yous[device]
        self[device] = ending = b',"you":%b,"hands":%b}' % (part, _encode(view.hands(self._room, device, seats)))
        return ending


class ViewEncoder:
    """Makes the JSON of a `view.View`: a start that all devices share, and an ending for each."""

    __slots__ = ("_endings", "_made_from", "_room_part")

    def __init__(self) -> None:
        self._made_from: object = None
        self._room_part = b""
        self._endings = _Endings()

    def of(self, room: Room, pool: CardPool, clock: int) -> tuple[bytes, Mapping[Device, bytes]]:
        source = (replace(room, game=None, facts=(), fact_count=0, draws=0, dealt=()), room.stage, pool)
        if source != self._made_from:
            self._made_from, self._room_part, self._endings = source, _encode(view.room_view(room, pool)), _Endings()
        self._endings.follow(room)
        start = b'{"type":"view","clock":%d,"turn":%d,"room":%b,"game":%b,"facts":%b,"last_fact":%d' % (
            clock,
            room.turn,
            self._room_part,
            _encode(view.game_view(room)),
            _encode(room.facts),
            room.fact_count,
        )
        return start, self._endings
