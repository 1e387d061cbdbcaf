"""How nodes reach each other: a port apart from the public one, and a handshake in which both prove the secret.

The secret never travels. Each proof covers the other side's fresh number, so one that is overheard opens nothing.
"""

import asyncio
import hmac
import secrets
import socket
from collections.abc import Callable

import aiohttp
import msgspec
from aiohttp import WSMsgType, web
from msgspec import Struct

from tiltshot.rooms.model.room import Device
from tiltshot.store.interface import RemoteOwner

PATH = "/pipe"
HANDSHAKE_S = 3.0
HEARTBEAT_S = 4.0
"""An owner quiet for one and a half times this is given up: as long as a lease, so a slow one keeps its sockets."""
_NONCE = 16
_PROOF = 32

Line = aiohttp.ClientWebSocketResponse


class Visitor(Struct, frozen=True):
    """What the node that took a socket has found out about it."""

    room: str
    device: Device
    address: str
    guessing: bool
    """Its address has tried too many wrong codes there."""
    closing: bool = False
    """It is no socket, but the host's request to close the room."""


class Unproven(Exception):
    """The other end did not prove that it is a node of this cluster."""


class Peers:
    def __init__(self, listener: socket.socket, secret: Callable[[], bytes]) -> None:
        self.listener, self._secret = listener, secret
        self.address = address_of(listener)
        self._http = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar(), middlewares=[_upgrade_only]
        )

    async def dial(self, owner: RemoteOwner, visitor: Visitor) -> Line:
        """`owner` comes from a lease in the store, and never from a client."""
        ours, introduction = secrets.token_hex(_NONCE).encode(), msgspec.json.encode(visitor)
        line = None
        try:
            async with asyncio.timeout(HANDSHAKE_S):
                line = await self._http.ws_connect(
                    f"http://{owner.address}{PATH}?nonce={ours.decode()}",
                    heartbeat=HEARTBEAT_S,
                    timeout=aiohttp.ClientWSTimeout(ws_close=0.1),
                )
                theirs = self._opened(await line.receive(), "owner", owner.address, ours)
                await line.send_bytes(self._sealed(introduction, "caller", owner.address, theirs))
        except BaseException:
            if line is not None:
                await line.close()
            raise
        return line

    async def admit(self, request: web.Request, line: web.WebSocketResponse) -> Visitor:
        theirs, ours = request.query.get("nonce", "").encode(errors="replace"), secrets.token_hex(_NONCE).encode()
        try:
            async with asyncio.timeout(HANDSHAKE_S):
                await line.send_bytes(self._sealed(ours, "owner", self.address, theirs))
                introduction = self._opened(await line.receive(), "caller", self.address, ours)
        except OSError:
            raise Unproven from None
        return msgspec.json.decode(introduction, type=Visitor)

    def _sealed(self, body: bytes, role: str, owner: str, nonce: bytes) -> bytes:
        return hmac.digest(self._secret(), msgspec.msgpack.encode((role, owner, nonce, body)), "sha256") + body

    def _opened(self, frame: aiohttp.WSMessage, role: str, owner: str, nonce: bytes) -> bytes:
        if frame.type is not WSMsgType.BINARY:
            raise Unproven
        body: bytes = frame.data[_PROOF:]
        if not hmac.compare_digest(frame.data, self._sealed(body, role, owner, nonce)):
            raise Unproven
        return body

    async def close(self) -> None:
        await self._http.close()
        self.listener.close()


def listen(host: str, port: int) -> socket.socket:
    family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    return socket.create_server(address, family=family)


def address_of(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


async def _upgrade_only(request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType) -> aiohttp.ClientResponse:
    """Whatever has taken over a dead node's port must not be able to redirect us."""
    response = await send(request)
    if response.status != 101:
        response.close()
        raise Unproven
    return response
