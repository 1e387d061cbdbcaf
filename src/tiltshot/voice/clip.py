"""One utterance, from its first sample to the recogniser's answer. It is only ever in memory."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from tiltshot.core.roster import SeatId
from tiltshot.voice.heard import Heard

MAX_EARLY_STARTS = 2
_Recognise = Callable[[bytes], Coroutine[Any, Any, Heard]]


class Clip:
    def __init__(self, id: int, seat: SeatId, turn: int, opened_at: int, recognise: _Recognise) -> None:
        self.id, self.seat, self.turn, self.opened_at = id, seat, turn, opened_at
        self.ended_at: int | None = None
        self._recognise = recognise
        self._audio = bytearray()
        self._early_result: asyncio.Task[Heard] | None = None
        self._early_starts = 0

    def __len__(self) -> int:
        return len(self._audio)

    def add(self, audio: bytes) -> None:
        self._audio += audio
        self.cancel_early_result()

    def start_early(self) -> None:
        """Starts to recognise the audio so far, while the client waits to be sure that no more is coming."""
        if self._early_result is None and self._early_starts < MAX_EARLY_STARTS:
            self._early_starts += 1
            self._early_result = asyncio.create_task(self._recognise(bytes(self._audio)))

    def cancel_early_result(self) -> None:
        if self._early_result:
            self._early_result.cancel()
            self._early_result = None

    async def result(self) -> Heard:
        early = self._early_result
        if early is None or (early.done() and early.result().outcome == "busy"):
            return await self._recognise(bytes(self._audio))
        return await early
