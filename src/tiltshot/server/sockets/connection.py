"""One device's socket, once it is in a room."""

import asyncio
import contextlib

from aiohttp import WSMessage, WSMsgType
from msgspec.structs import replace

from tiltshot.core.fair_timing import CAP_MS, END_OF_SPEECH_MS, KEPT, Link
from tiltshot.core.moves import Move, TimedMove
from tiltshot.core.refusals import Refused
from tiltshot.rooms.model.commands import Command, Configure, Connected, Dropped, Skip, Start
from tiltshot.rooms.model.room import Device
from tiltshot.rooms.runtime.runner import Runner
from tiltshot.server.sockets import protocol
from tiltshot.server.sockets.outbox import Outbox
from tiltshot.server.sockets.pinger import Pinger
from tiltshot.server.sockets.shortcut import Socket
from tiltshot.voice.microphone import Microphone
from tiltshot.web.services import Services

MESSAGES_PER_S = 20
MESSAGE_BURST = 60
FLOOD = 120
"""Past the burst, messages are refused; past this many, the socket is closed."""
_SYNC_COST = 10
SLOWEST_PING_BEATS = 4
"""Every socket is pinged at least once in this many of the pinger's beats."""


class Connection:
    __slots__ = (
        "_backlog", "_choosing", "_clock", "_device", "_heard_at", "_link", "_load", "_loaded_at", "_microphone",
        "_outbox", "_pinger", "_poor", "_quiet", "_runner", "_services", "_suspect_for",
    )  # fmt: skip

    def __init__(self, services: Services, runner: Runner, device: Device, outbox: Outbox) -> None:
        self._services, self._runner, self._device, self._outbox = services, runner, device, outbox
        self._clock = services.clock
        self._link = Link()
        self._suspect_for = 0
        self._poor = self._quiet = False
        self._pinger = Pinger(outbox, self._clock, runner.room.code, self)
        self._microphone: Microphone | None = None
        self._choosing: asyncio.Task[None] | None = None
        """A `configure` or `start` that is waiting for its decks. Later messages wait behind it, in the backlog."""
        self._backlog: list[WSMessage] = []
        self._load = 0.0
        self._loaded_at = self._heard_at = self._clock.now()

    async def serve(self, socket: Socket) -> None:
        assert socket.shortcut
        try:
            self._runner.attach(self._device, self._outbox)
            socket.shortcut.take = self._take
            self._pinger.burst()
            await self._attend(retry=False)
            async for frame in socket:
                if self._outbox.dismissed or frame.type is WSMsgType.ERROR:
                    break
                if self._choosing:
                    self._put_by(frame)
                else:
                    self._receive(frame)
            while self._choosing:
                await self._choosing
        finally:
            if self._choosing:
                self._choosing.cancel()
            socket.shortcut.take = None
            self._pinger.stop()
            if self._microphone:
                self._microphone.abandon()
            self._runner.detach(self._device, self._outbox)

    def _take(self, text: bytes, is_next: bool) -> bool:
        """Takes the awaited pong, and any move or skip that has nothing ahead of it. `_receive` gets the rest."""
        if text == self._pinger.awaited:
            self._pinger.answered()
            return True
        if not is_next or self._choosing or self._outbox.dismissed:
            return False
        try:
            message = protocol.decode(text)
        except Refused:
            return False
        if not isinstance(message, (Move, Skip)):
            return False
        try:
            self._carry_out(message, self._count(1))
        except Refused as refused:
            self._refuse(refused, message)
        return True

    def _put_by(self, frame: WSMessage) -> None:
        """A pong does not wait, or a host with large decks would seem silent."""
        with contextlib.suppress(Refused):
            if frame.type is WSMsgType.TEXT and isinstance(message := protocol.decode(frame.data), protocol.Pong):
                return self._pinger.pong(message.id)
        self._backlog.append(frame)
        if len(self._backlog) >= FLOOD:
            self._outbox.dismiss("too_fast")
        return None

    async def _choose(self, command: Configure | Start) -> None:
        try:
            await self._runner.handle(self._device, command)
            await self._attend(retry=True)
            self._services.metrics.commands += 1
        except Refused as refused:
            self._refuse(refused, command)
        finally:
            self._choosing = None
        while self._backlog and not (self._choosing or self._outbox.dismissed):
            self._receive(self._backlog.pop(0))

    def _receive(self, frame: WSMessage) -> None:
        message = None
        try:
            if frame.type is not WSMsgType.TEXT:
                return self._receive_other(frame)
            try:
                message = protocol.decode(frame.data)
                if isinstance(message, protocol.Pong):
                    return self._pinger.pong(message.id)
            except Refused:
                self._count(1)
                raise
            clock = self._count(_SYNC_COST if isinstance(message, protocol.Sync) else 1)
            if isinstance(message, protocol.Sync):
                self._pinger.burst()
            elif isinstance(message, protocol.Hello):
                raise Refused("stale")
            elif isinstance(message, protocol.Speak | protocol.Lull | protocol.Spoken):
                self._receive_speech(message, clock)
            elif isinstance(message, Configure | Start):
                self._choosing = asyncio.create_task(self._choose(message))
            else:
                self._carry_out(message, clock)
        except Refused as refused:
            self._refuse(refused, message)
        return None

    def _carry_out(self, command: Command, clock: int) -> None:
        if isinstance(command, TimedMove) and (at := self._corrected(command.at, clock)) != command.at:
            command = replace(command, at=at)
        self._runner.apply(self._device, command)
        self._services.metrics.commands += 1

    def _refuse(self, refused: Refused, message: object) -> None:
        self._services.metrics.refusals.labels(refused.code).inc()
        self._outbox.tell(protocol.refusal(refused, message))

    def _receive_other(self, frame: WSMessage) -> None:
        """WebSocket's own pings and pongs count like any message, or they could be sent without limit."""
        self._count(1)
        if frame.type is WSMsgType.BINARY:
            if self._microphone is None:
                raise Refused("bad_message", "Messages are JSON text, but for the audio that follows `speak`.")
            self._microphone.add(frame.data)
        if frame.type is WSMsgType.PING:
            self._outbox.pong(frame.data)

    def _receive_speech(self, message: protocol.Speak | protocol.Lull | protocol.Spoken, clock: int) -> None:
        if isinstance(message, protocol.Speak):
            self._microphone = self._microphone or Microphone(self._services, self._runner, self._device, self._outbox)
            self._microphone.open(message)
        elif self._microphone is None:
            raise Refused("stale")
        elif isinstance(message, protocol.Lull):
            self._microphone.lull()
        else:
            self._microphone.finish(self._corrected(message.at, clock, END_OF_SPEECH_MS))

    async def _attend(self, *, retry: bool) -> None:
        await self._services.hearing.attend(self._runner, self._clock.now(), retry=retry)

    def _count(self, cost: int) -> int:
        """Counts a message against the limit, and gives the clock reading at which it came."""
        now = self._clock.now()
        left = self._load - (now - self._loaded_at) * MESSAGES_PER_S / 1000
        self._load = load = left + cost if left > 0 else cost
        self._loaded_at = now
        self._pinger.heard()
        self._hear(now)
        if load > FLOOD:
            self._outbox.dismiss("too_fast")
        if load > MESSAGE_BURST:
            if self._microphone:  # What is refused may be a part of its clip.
                self._microphone.abandon("broken")
            raise Refused("too_fast")
        return now

    def _corrected(self, claim: int | None, clock: int, grace_ms: int = 0) -> int:
        room = self._runner.room
        return self._link.corrected(claim, room.timeline.now(clock), room.turn, grace_ms)

    def _hear(self, clock: int) -> None:
        self._heard_at = clock
        if self._quiet and not self._outbox.dismissed:
            self._quiet = False
            self._runner.apply(self._device, Connected(self._poor))

    def beats_between_pings(self) -> int:
        """Often enough to notice a silent phone before its ball falls, and to clear a poor link's warning soon."""
        on_turn = self._runner.room.device_on_turn
        if self._poor or on_turn == self._device:
            return 1
        return 2 if on_turn else SLOWEST_PING_BEATS

    def on_round_trip(self, trip_ms: float) -> bool:
        self._hear(self._clock.now())
        surprising = self._link.record(trip_ms, self._runner.room.turn)
        # A link cannot be poor unless one of the trips that it remembers was slow.
        self._suspect_for = KEPT + 1 if trip_ms > CAP_MS else self._suspect_for and self._suspect_for - 1
        if self._suspect_for and (poor := self._link.is_poor()) != self._poor:
            self._poor = poor
            self._runner.apply(self._device, Connected(poor))
        return surprising

    def on_quiet(self) -> None:
        """In a game, a player's quiet phone counts as offline until it is heard again. Its socket stays open."""
        room = self._runner.room
        if self._quiet or self._outbox.dismissed or not room.in_play:
            return
        if any(seat.device == self._device for seat in room.players):
            self._quiet = True
            self._runner.apply(self._device, Dropped(silent_ms=self._clock.now() - self._heard_at))
