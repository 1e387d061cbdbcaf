"""Accepts a socket and finds its room, here or on another node."""

import asyncio
import socket as tcp
import sys
from collections.abc import Awaitable, Callable

from aiohttp import WSMsgType, web

from tiltshot.core.refusals import Refused
from tiltshot.rooms.runtime.runner import Runner
from tiltshot.server.cluster import closing, peers, relay
from tiltshot.server.cluster.peers import Visitor
from tiltshot.server.sockets import protocol
from tiltshot.server.sockets.connection import Connection
from tiltshot.server.sockets.outbox import Outbox
from tiltshot.server.sockets.shortcut import Socket
from tiltshot.store.interface import RemoteOwner
from tiltshot.web import callers
from tiltshot.web.services import SERVICES, Services

HELLO_S = 10.0
UNREAD_MS = 30_000
MAX_FRAME = 64 * 1024
"""A longer message closes the socket unread. One between this and `protocol.MAX_MESSAGE` is only refused."""

routes = web.RouteTableDef()
peer_routes = web.RouteTableDef()
_Serve = Callable[[web.Request, Socket, Outbox], Awaitable[None]]


@routes.get("/api/socket")
async def from_a_device(request: web.Request) -> Socket:
    return await _accept(request, _serve_device)


@peer_routes.get(peers.PATH)
async def from_a_node(request: web.Request) -> Socket:
    return await _accept(request, _serve_node)


async def _accept(request: web.Request, serve: _Serve) -> Socket:
    # With no time to wait for the client's half of a close, a refused socket is gone as soon as it has been told why.
    socket = Socket(compress=False, max_msg_size=MAX_FRAME, timeout=0, autoping=False)
    await socket.prepare(request)
    if request.transport is None or socket.shortcut is None:
        return socket
    if sys.platform == "linux":  # Or a client that closes its half, and never reads ours, could keep it for ever.
        request.transport.get_extra_info("socket").setsockopt(tcp.IPPROTO_TCP, tcp.TCP_USER_TIMEOUT, UNREAD_MS)
    outbox = Outbox(socket, request.transport)
    try:
        await serve(request, socket, outbox)
    except Refused as refused:
        outbox.dismiss(refused.code)
    if outbox.dismissed:
        request.app[SERVICES].metrics.dismissals.labels(outbox.dismissed).inc()
        await outbox.flushed()
    if error := socket.exception():  # Its traceback holds the socket, which would then wait for a full collection.
        error.__traceback__ = error.__context__ = None
    return socket


async def _serve_device(request: web.Request, socket: Socket, outbox: Outbox) -> None:
    services, address = request.app[SERVICES], callers.address(request)
    with services.strangers.including(address):
        hello = await _hello(socket)
        callers.check_origin(request)  # After the hello: to close with that unread could lose the reason.
        visitor = Visitor(hello.room, callers.digest(hello.token), address, services.guesses.is_spent(address))
        services.connections.take(visitor.device)
        found = await _find_room(services, visitor)
    if isinstance(found, RemoteOwner):
        await relay.carry(services, found, visitor, socket, outbox)
    else:
        await Connection(services, found, visitor.device, outbox).serve(socket)


async def _serve_node(request: web.Request, line: Socket, outbox: Outbox) -> None:
    services = request.app[SERVICES]
    assert services.peers
    try:
        visitor = await services.peers.admit(request, line)
    except peers.Unproven:
        return
    found = await _find_room(services, visitor)
    if isinstance(found, RemoteOwner):  # One hop at most.
        raise Refused("moved")
    if visitor.closing:
        await closing.close_here(found)
        outbox.dismiss("closed")
    else:
        await Connection(services, found, visitor.device, outbox).serve(line)


async def _hello(socket: Socket) -> protocol.Hello:
    try:
        async with asyncio.timeout(HELLO_S):
            frame = await socket.receive()
    except TimeoutError:
        raise Refused("no_hello") from None
    hello = protocol.decode(frame.data) if frame.type is WSMsgType.TEXT else None
    if not isinstance(hello, protocol.Hello):
        raise Refused("no_hello")
    if hello.protocol > protocol.VERSION:
        raise Refused("wrong_protocol")
    return hello


async def _find_room(services: Services, visitor: Visitor) -> Runner | RemoteOwner:
    try:
        found = await services.registry.find(visitor.room)
    except Refused as refused:
        if refused.code == "no_such_room":
            services.guesses.count_wrong(visitor.address, visitor.room)
        raise
    if isinstance(found, Runner):
        services.guesses.admit(found, visitor)
    return found
