"""A simulated device on a real WebSocket. It follows the server's clock and times its moves as the browser does."""

import asyncio
import contextlib
import secrets
import time
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

import aiohttp
import msgspec

from bench.rig.clock import ServerClock
from bench.rig.proxy import LOOPBACK
from bench.rig.server import RigError

View = dict[str, Any]
_Result = TypeVar("_Result")
TIMEOUT_S = 60


class SocketClosed(RigError):
    """The socket has closed."""


class Paused(Exception):
    """The game has paused, so its time stands still and its turn will not end."""


def stopwatch_ms() -> float:
    """Returns the true time, by which the rig times every move. A phone's own clock may differ from it."""
    return time.perf_counter() * 1000


class Phone:
    def __init__(self, http: aiohttp.ClientSession, *, ahead_ms: float = 0, pace: float = 1) -> None:
        self.token = secrets.token_hex(16)
        self.view: View = {}
        self.viewed_at = 0.0
        self.bye: str | None = None
        self.refusal: str | None = None
        self.pings = 0
        self.pong_delay_ms = 0
        """A cheating phone holds each pong back for this long, to make its link look slow."""
        self.on_view: Callable[[View], None] = lambda view: None
        self._http, self._ahead_ms, self._pace = http, ahead_ms, pace
        self._clock = ServerClock()
        self._message_arrived, self._awake = asyncio.Event(), asyncio.Event()
        self._awake.set()
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._reader: asyncio.Task[None] | None = None
        self._stalled: asyncio.Task[None] | None = None

    async def open_room(self, port: int) -> str:
        async with self._http.post(f"http://{LOOPBACK}:{port}/api/rooms", json={"token": self.token}) as reply:
            if reply.status != 201:
                raise RigError(f"no room was opened: {await reply.text()}")
            return str((await reply.json())["code"])

    async def history(self, port: int) -> list[View]:
        async with self._http.get(f"http://{LOOPBACK}:{port}/api/history", raise_for_status=True) as reply:
            return list((await reply.json())["games"])

    async def connect(self, port: int, code: str) -> None:
        await self.close()
        self._clock.forget()
        self.view, self.bye = {}, None
        self._socket = await self._http.ws_connect(f"http://{LOOPBACK}:{port}/api/socket")
        self._reader = asyncio.create_task(self._read(self._socket))
        await self.send("hello", room=code, token=self.token)
        await self.wait_for(lambda view: view)

    async def join(self, name: str) -> None:
        await self.send("join", name=name)
        await self.wait_for(lambda view: view["you"].get("seats"))

    @property
    def is_open(self) -> bool:
        return self._reader is not None and not self._reader.done()

    @property
    def seat(self) -> str:
        return str(self.view["you"]["seats"][0])

    async def send(self, type: str, **fields: object) -> None:
        assert self._socket
        with contextlib.suppress(ConnectionError):  # Whoever waits for the answer will find the socket closed.
            await self._socket.send_frame(msgspec.json.encode({"type": type, **fields}), aiohttp.WSMsgType.TEXT)

    async def move(self, type: str, turn: int, **fields: object) -> None:
        await self.send(type, seat=self.seat, turn=turn, **fields)

    async def wait_for(self, condition: Callable[[View], object]) -> View:
        try:
            async with asyncio.timeout(TIMEOUT_S):
                while not (self.view and condition(self.view)):
                    if not self.is_open:
                        raise SocketClosed(f"a socket closed ({self.bye or 'with no reason'}).")
                    self._message_arrived.clear()
                    await self._message_arrived.wait()
        except TimeoutError:
            raise RigError(f"a room is stuck. Last refusal: {self.refusal}. Last view: {self.view}") from None
        return self.view

    async def unless_paused(self, play: Coroutine[Any, Any, _Result]) -> _Result:
        """Raises `Paused` if this device is shown a pause first, as it is after an outage."""
        playing = asyncio.create_task(play)
        pausing = asyncio.create_task(self.wait_for(lambda view: view["room"].get("pause")))
        try:
            await asyncio.wait((playing, pausing), return_when=asyncio.FIRST_COMPLETED)
            if playing.done():
                return playing.result()
            raise Paused(pausing.result()["room"]["pause"])
        finally:
            playing.cancel()
            pausing.cancel()
            await asyncio.gather(playing, pausing, return_exceptions=True)

    def server_time(self, moment: float) -> float:
        return self._clock.now(self._local(moment))

    def room_time(self, moment: float) -> float:
        """Returns what this phone takes the room's time to be when the stopwatch reads `moment`."""
        timeline = self.view["room"]["timeline"]
        if timeline["epoch"] is None:
            return float(timeline["floor"])
        return float(max(timeline["floor"], self.server_time(moment) - timeline["epoch"]))

    def claim(self, moment: float) -> int | None:
        """Returns the time that a move made at `moment` would claim, or None if the clock is not yet in sync."""
        return round(self.room_time(moment)) if self._clock.synced else None

    async def wait_for_time(self, room_time: float) -> float:
        """Waits until this phone shows that room time, and returns the stopwatch's reading at that moment."""
        while True:
            now = stopwatch_ms()
            left = room_time - self.room_time(now)
            if left <= 1:
                return now + left
            await asyncio.sleep(min(left, 250) / 1000)  # A ping may move the estimate meanwhile.

    async def sleep(self, ms: float) -> None:
        """Simulates a sleeping phone, which reads no messages and whose own clock stands still."""
        self._awake.clear()
        began = stopwatch_ms()
        await asyncio.sleep(ms / 1000)
        self._ahead_ms -= (stopwatch_ms() - began) * self._pace
        self._awake.set()

    async def resync(self) -> None:
        self._clock.forget()
        await self.send("sync")

    async def drained(self) -> None:
        """Returns once everything that a killed server had sent has been read."""
        if self._reader:
            await self._reader

    async def close(self) -> None:
        if self._socket and self._reader:
            self._awake.set()
            await self._socket.close()
            await self._reader

    def _local(self, moment: float) -> float:
        return moment * self._pace + self._ahead_ms

    async def _read(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        async for frame in socket:
            await self._awake.wait()
            if frame.type is aiohttp.WSMsgType.TEXT:
                await self._receive(stopwatch_ms(), msgspec.json.decode(frame.data))
            self._message_arrived.set()
        self._message_arrived.set()

    async def _receive(self, moment: float, message: dict[str, Any]) -> None:
        if message["type"] == "ping" and self.pong_delay_ms:
            self._stalled = asyncio.create_task(self._pong_late(message["id"]))
        elif message["type"] == "ping":
            await self.send("pong", id=message["id"])
        if "clock" in message and self._clock.saw(message["clock"], self._local(moment)):
            await self.send("sync")
        match message["type"]:
            case "ping":
                self.pings += 1
                self._clock.pinged(message, self._local(moment))
            case "view":
                self.view, self.viewed_at = message, moment
                self.on_view(message)
            case "refused":
                self.refusal = message["code"]
            case "bye":
                self.bye = message["code"]

    async def _pong_late(self, id: int) -> None:
        await asyncio.sleep(self.pong_delay_ms / 1000)
        await self.send("pong", id=id)
