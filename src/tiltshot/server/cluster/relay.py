"""Carries a socket's frames to the node that owns its room, and back.

Pings and pongs are frames like any other, so the owner measures the whole way to the phone, on the room's one clock.
"""

import asyncio
import contextlib
import logging
from typing import cast

import aiohttp
import msgspec
from aiohttp import WSMsgType, web

from tiltshot.core.refusals import Refused
from tiltshot.server.cluster.peers import Line, Unproven, Visitor
from tiltshot.server.sockets import protocol
from tiltshot.server.sockets.outbox import CLOSE_S, Outbox
from tiltshot.store.interface import RemoteOwner
from tiltshot.web.services import Services

log = logging.getLogger(__name__)


class _Heading(msgspec.Struct):
    """All that is read of the owner's frames, so that nodes of two releases can work together."""

    type: str
    code: str = ""


_heading = msgspec.json.Decoder(_Heading).decode


async def carry(
    services: Services, owner: RemoteOwner, visitor: Visitor, socket: web.WebSocketResponse, outbox: Outbox
) -> None:
    """Returns when either end has gone."""
    line = await _dial(services, owner, visitor)
    pumps = [asyncio.create_task(_upward(socket, line, outbox)), asyncio.create_task(_downward(line, outbox))]
    services.piped.add(outbox)
    try:
        if services.registry.closing:
            raise Refused("restarting")
        done, _ = await asyncio.wait(pumps, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
    finally:
        services.piped.remove(outbox)
        for pump in pumps:
            pump.cancel()
        await _hang_up(line)


async def errand(services: Services, owner: RemoteOwner, visitor: Visitor) -> str:
    """The code of the owner's goodbye, which is its whole answer."""
    line = await _dial(services, owner, visitor)
    try:
        async for frame in line:
            if frame.type is WSMsgType.TEXT and (heading := _heading(frame.data)).type == "bye":
                return _in_our_words(heading.code)
        return "moved"
    finally:
        await _hang_up(line)


async def _hang_up(line: Line) -> None:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(CLOSE_S):
            await line.close()


async def _dial(services: Services, owner: RemoteOwner, visitor: Visitor) -> Line:
    if services.peers is None:
        raise Refused("moved")
    try:
        return await services.peers.dial(owner, visitor)
    except (aiohttp.ClientError, OSError, Unproven) as error:
        services.metrics.pipe_failures.inc()
        with contextlib.suppress(Refused):
            services.complaints.take(owner.address)
            what = "did not prove the cluster's secret" if isinstance(error, Unproven) else "cannot be reached"
            log.warning(
                "a room's owner %s. Unless it has died, check its --advertise.", what, extra={"node": owner.address}
            )
        raise Refused("moved") from None


async def _upward(socket: web.WebSocketResponse, line: Line, outbox: Outbox) -> None:
    """Reads no faster than the owner does. The owner applies the limits on messages."""
    async for frame in socket:
        if outbox.dismissed or frame.type is WSMsgType.ERROR:
            return
        if frame.type is WSMsgType.PING:  # WebSocket's own. It still goes on, to be counted.
            outbox.pong(frame.data)
        # A line that has closed may still hold the owner's goodbye, so it is for `_downward` to notice.
        with contextlib.suppress(ConnectionError):
            await line.send_frame(frame.data.encode() if frame.type is WSMsgType.TEXT else frame.data, frame.type)


async def _downward(line: Line, outbox: Outbox) -> None:
    """Never waits for the phone: as on the owner, a stalled one keeps only its newest view."""
    async for frame in line:
        if frame.type is not WSMsgType.TEXT:
            break
        data = frame.data.encode()
        heading = _heading(data)
        if heading.type == "view":
            outbox.show(data)
        elif heading.type == "bye":
            return outbox.dismiss(_in_our_words(heading.code))
        else:
            outbox.send(cast(protocol.Outgoing, msgspec.Raw(data)))
    return outbox.dismiss("moved")


def _in_our_words(code: str) -> str:
    """An owner from a newer release may say goodbye in a way that this one does not know."""
    try:
        protocol.reason(code)
    except KeyError:
        return "moved"
    return code
