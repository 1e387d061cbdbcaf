"""Hands a socket's short messages over as they come off the wire, with no task to wake. aiohttp reads all the rest."""

import asyncio
import math
from collections.abc import Callable
from typing import cast

from aiohttp import WSMessage, WSMsgType, web
from aiohttp.abc import AbstractStreamWriter

_WHOLE_TEXT, _MASKED, _HEADER = 0x81, 0x80, 6


class Shortcut(asyncio.Protocol):
    """Stands in front of aiohttp, and offers `take` each packet that is exactly one short text frame.

    `take` is also told whether the message is next in line. What it declines is passed on untouched.
    """

    __slots__ = ("_behind", "take", "unread")

    def __init__(self, transport: asyncio.Transport) -> None:
        self._behind = cast(asyncio.Protocol, transport.get_protocol())
        self.take: Callable[[bytes, bool], bool] | None = None
        self.unread = 0.0
        """Bytes that were passed on, and have yet to be dealt with."""
        transport.set_protocol(self)

    def data_received(self, data: bytes) -> None:
        size = len(data) - _HEADER
        if 0 < size < 126 and data[0] == _WHOLE_TEXT and data[1] == _MASKED + size and self.take:
            text = int.from_bytes(data[_HEADER:]) ^ int.from_bytes((data[2:_HEADER] * 32)[:size])
            if self.take(text.to_bytes(size), not self.unread):
                return
        self.unread += len(data)
        self._behind.data_received(data)

    def eof_received(self) -> bool | None:
        return self._behind.eof_received()

    def connection_lost(self, exc: Exception | None) -> None:
        self._behind.connection_lost(exc)

    def pause_writing(self) -> None:
        self._behind.pause_writing()

    def resume_writing(self) -> None:
        self._behind.resume_writing()


class Socket(web.WebSocketResponse):
    """Keeps its shortcut's count. After a message in fragments the count never clears, and all take the long way."""

    shortcut: Shortcut | None = None
    """None if the client had gone by the end of the handshake."""
    _in_hand = 0

    async def prepare(self, request: web.BaseRequest) -> AbstractStreamWriter:
        writer = await super().prepare(request)
        if self.shortcut is None and request.transport and not request.transport.is_closing():
            self.shortcut = Shortcut(request.transport)
        return writer

    async def receive(self, timeout: float | None = None) -> WSMessage:  # noqa: ASYNC109
        """To ask for a message is to have finished with the one before."""
        assert self.shortcut
        left = self.shortcut.unread - self._in_hand
        self.shortcut.unread = left if left >= 0 else math.inf  # It sent frames before the handshake was over.
        self._in_hand = 0
        frame = await super().receive(timeout)
        self._in_hand = _size_on_the_wire(frame)
        return frame


def _size_on_the_wire(frame: WSMessage) -> int:
    data = frame.data.encode() if frame.type is WSMsgType.TEXT else frame.data
    size = len(data) if isinstance(data, bytes | bytearray) else 0
    return _HEADER + size + (0 if size < 126 else 2 if size < 65536 else 8)
