"""Closes a room that is between games, from whichever node was asked."""

from tiltshot.core.refusals import Refused
from tiltshot.rooms.model.commands import Close
from tiltshot.rooms.runtime.runner import Runner
from tiltshot.server.cluster import relay
from tiltshot.server.services import Services


async def close_room(services: Services, code: str) -> None:
    """The caller must already have checked that the request comes from the room's host."""
    found = await services.registry.find(code)
    if isinstance(found, Runner):
        await close_here(found)
    elif (outcome := await relay.request_close(services, found, code)) != "closed":
        raise Refused(outcome)


async def close_here(runner: Runner) -> None:
    if runner.room.in_play:
        raise Refused("room_in_play")
    runner.apply(runner.room.screen, Close())
    await runner.saved()
