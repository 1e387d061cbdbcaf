"""A client that writes WebSocket frames itself, to send what a well-behaved library would not."""

import asyncio
import contextlib
import json

UPGRADE = (
    b"GET /api/socket HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


@contextlib.asynccontextmanager
async def bare_socket(site, code, token):
    """Says hello, and then answers nothing: neither a ping nor a close."""
    reader, writer = await asyncio.open_connection("127.0.0.1", int(site.url.rpartition(":")[2]))
    writer.write(UPGRADE)
    await reader.readuntil(b"\r\n\r\n")
    writer.write(frame(json.dumps({"type": "hello", "room": code, "token": token})))
    try:
        yield reader, writer
    finally:
        writer.transport.abort()


def frame(text, first_byte=0x81):
    """Returns a frame of under 126 bytes. By default it is a whole text message."""
    return bytes([first_byte, 0x80 | len(text), 0, 0, 0, 0]) + text.encode()
