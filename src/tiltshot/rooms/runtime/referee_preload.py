"""Learns the lists of a room's face-down cards in the background, so that no room waits for another's list."""

import asyncio
from collections.abc import Callable
from typing import Any

from tiltshot.core.jobs import Job, Steps
from tiltshot.dealing.answer_lists import Learnt
from tiltshot.dealing.card_pool import CardPool
from tiltshot.rooms.model import play
from tiltshot.rooms.model.room import Room
from tiltshot.rooms.runtime import time_slices


class RefereePreload:
    __slots__ = ("_forgotten", "_lessons", "_postponed", "_task")

    def __init__(self) -> None:
        self._lessons: list[Job[Learnt]] = []
        self._forgotten: list[Job[Learnt]] = []
        self._postponed: tuple[Job[Learnt], Callable[[], None]] | None = None
        self._task: asyncio.Task[None] | None = None

    def follow(self, room: Room, pool: CardPool, on_fault: Callable[[], None]) -> None:
        """A room keeps the lists of the cards on its table and no others, however many games it plays."""
        ids = room.chosen_game.answer_lists(room.game) if room.game else ()
        self._forgotten += pool.forget_lists(but=ids)
        self._lessons = [pool.preparation(id) for id in ids]
        self._begin(on_fault)

    def postpones(
        self, before: Room, room: Room, pool: CardPool, retry: Callable[[], None], on_fault: Callable[[], None]
    ) -> bool:
        """Whether `room` has turned over a card whose list is not ready. If so, `retry` is called once it is.

        Only the first such pick is tried again, since only one card can be turned over.
        """
        id = play.card_turned_over(before, room)
        if id is None or id not in room.chosen_game.answer_lists(room.game) or pool.is_ready(id):
            return False
        self._postponed = self._postponed or (pool.preparation(id), retry)
        self._begin(on_fault)
        return True

    def stop(self) -> None:
        self._lessons, self._postponed = [], None

    def _begin(self, on_fault: Callable[[], None]) -> None:
        if self._task is None and self._next():
            self._task = asyncio.create_task(self._work(on_fault))

    def _next(self) -> Job[Any] | None:
        if self._postponed:
            return self._postponed[0]
        if self._forgotten:
            return Job(_free(self._forgotten))
        return next((lesson for lesson in self._lessons if not lesson.is_done), None)

    async def _work(self, on_fault: Callable[[], None]) -> None:
        try:
            while job := self._next():
                await time_slices.run_slice(job)
                if self._postponed and self._postponed[0].is_done:
                    (_, retry), self._postponed = self._postponed, None
                    retry()
        except Exception:
            on_fault()
        finally:
            self._task = None


def _free(lessons: list[Job[Learnt]]) -> Steps[None]:
    """One at a time, since each of the longest lists takes a whole slice."""
    while lessons:
        lessons.pop()
        yield
