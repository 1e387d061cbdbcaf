"""Joins the recogniser to the rooms. Its worker starts when a room first chooses Voice."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator
from weakref import WeakKeyDictionary

from aiohttp import web

from tiltshot.core.refusals import Refused
from tiltshot.rooms.model.commands import Recognising
from tiltshot.rooms.runtime.runner import Runner
from tiltshot.voice.clip import Clip
from tiltshot.voice.listener import Listener, missing

RETRY_MS = 10_000
"""A recogniser that has failed is started again at most this often."""

log = logging.getLogger(__name__)


class VoiceService:
    def __init__(self) -> None:
        self.is_installed = missing() is None
        self.listener = Listener(on_change=self._changed)
        self.rooms: WeakKeyDictionary[Runner, dict[Clip, asyncio.Task[None]]] = WeakKeyDictionary()
        """Maps each room that has chosen Voice to the tasks that are recognising its clips, oldest first."""
        self._started_at: int | None = None
        self._closed = False

    async def running(self, app: web.Application) -> AsyncIterator[None]:
        yield
        tasks = [task for clips in self.rooms.values() for task in clips.values()]
        self.rooms.clear()
        self._closed = True
        await self.listener.close()
        await asyncio.gather(*tasks)

    async def prepare_room(self, runner: Runner, now: int, *, retry: bool) -> None:
        """Starts the recogniser if the room is set to Voice, and tells the room whether it is ready."""
        if self._closed or not (self.is_installed and runner.room.settings.is_voice):
            return
        self.rooms.setdefault(runner, {})
        if self._started_at is None or (retry and now - self._started_at >= RETRY_MS):
            self._started_at = now
            await self.listener.start()
        self._report_state(runner)

    def _changed(self) -> None:
        if self.listener.problem and not self._closed:
            log.error("Voice mode is not working. %s", self.listener.problem)
        for runner in list(self.rooms):
            self._report_state(runner)

    def _report_state(self, runner: Runner) -> None:
        if runner.room.presence.recogniser != self.listener.state:
            with contextlib.suppress(Refused):  # The room has stopped.
                runner.apply(runner.room.screen, Recognising(self.listener.state))
