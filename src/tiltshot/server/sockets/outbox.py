"""What is waiting to go down one socket. It holds only the newest view, so a stalled phone delays nobody."""

import asyncio
import contextlib
import struct
from collections.abc import Callable

from aiohttp import WSMsgType, web

from tiltshot.server.sockets import protocol

MAX_NOTES = 32
CLOSE_S = 1.0
CLEAR_BYTES = 16 * 1024
"""A socket with less than this unsent is written to at once. Any other gets a task, which waits for it."""
_SHORT, _MEDIUM, _LONG = (struct.Struct(layout).pack for layout in ("!BB", "!BBH", "!BBQ"))
_WHOLE_TEXT = 0x81


def _framed(text: bytes) -> bytes:
    """aiohttp sends only from a coroutine, and a task for each view costs more than the rules do."""
    size = len(text)
    if size < 126:
        return _SHORT(_WHOLE_TEXT, size) + text
    return (_MEDIUM(_WHOLE_TEXT, 126, size) if size < 65536 else _LONG(_WHOLE_TEXT, 127, size)) + text


class Outbox:
    __slots__ = ("_notes", "_pong", "_socket", "_transport", "_view", "_writer", "dismissed", "rider")

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._socket, self._transport = socket, transport
        self._view: bytes | None = None
        self._pong: bytes | None = None
        self._notes: list[bytes] = []
        self._writer: asyncio.Task[None] | None = None
        self.dismissed: str | None = None
        self.rider: Callable[[], protocol.Outgoing] | None = None
        """Makes a message to go just ahead of the next view, in the same packet."""

    def show(self, frame: bytes) -> None:
        transport, size = self._transport, len(frame)
        if self._writer or transport.is_closing() or transport.get_write_buffer_size() >= CLEAR_BYTES:
            self._view = frame
            self._write_soon()
        elif self.rider:
            transport.write(_framed(protocol.encode(self.rider())) + _framed(frame))
        else:
            transport.write(_MEDIUM(_WHOLE_TEXT, 126, size) + frame if 126 <= size < 65536 else _framed(frame))

    def tell(self, message: protocol.Outgoing) -> None:
        if self._is_clear():
            self._transport.write(_framed(protocol.encode(message)))
        elif not self.dismissed:
            self._notes = [*self._notes, protocol.encode(message)][-MAX_NOTES:]
            self._write_soon()

    def pong(self, payload: bytes) -> None:
        """Answers a ping of WebSocket's own. Only the latest needs an answer."""
        self._pong = payload
        self._write_soon()

    def dismiss(self, code: str) -> None:
        """Says why, then closes. A client that is not reading is cut off."""
        if not self.dismissed:
            self.tell(protocol.bye(code))
            self.dismissed = code
            self._write_soon()
            asyncio.get_running_loop().call_later(CLOSE_S, self._transport.abort)

    async def flushed(self) -> None:
        if self._writer:
            await self._writer

    def _is_clear(self) -> bool:
        transport = self._transport
        if self._writer or self.dismissed or transport.is_closing():
            return False
        return transport.get_write_buffer_size() < CLEAR_BYTES

    def _write_soon(self) -> None:
        if self._writer is None:
            self._writer = asyncio.create_task(self._write())

    async def _write(self) -> None:
        with contextlib.suppress(ConnectionError):
            while self._view or self._notes or self._pong is not None:
                if self._pong is not None:
                    payload, self._pong = self._pong, None
                    await self._socket.pong(payload)
                    continue
                frame, self._view = self._view or self._notes.pop(0), None
                await self._socket.send_frame(frame, WSMsgType.TEXT)
            if self.dismissed:
                await self._socket.close()
            self._writer = None
