"""One utterance, from its first sample to the recogniser's answer. It is only ever in memory."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from tiltshot.server.sockets.protocol import Speak
from tiltshot.voice.heard import Heard

MAX_GUESSES = 2


class Clip:
    def __init__(self, speak: Speak, opened_at: int, hear: Callable[[bytes], Coroutine[Any, Any, Heard]]) -> None:
        self.id, self.seat, self.turn, self.opened_at = speak.clip, speak.seat, speak.turn, opened_at
        self.ended_at: int | None = None
        self._hear = hear
        self._audio = bytearray()
        self._guess: asyncio.Task[Heard] | None = None
        self._guesses = 0

    def __len__(self) -> int:
        return len(self._audio)

    def add(self, audio: bytes) -> None:
        self._audio += audio
        self.forget_guess()

    def guess(self) -> None:
        """Starts on the audio so far, while the client waits to be sure that no more is coming."""
        if self._guess is None and self._guesses < MAX_GUESSES:
            self._guesses += 1
            self._guess = asyncio.create_task(self._hear(bytes(self._audio)))

    def forget_guess(self) -> None:
        if self._guess:
            self._guess.cancel()
            self._guess = None

    async def heard(self) -> Heard:
        guess = self._guess
        if guess is None or (guess.done() and guess.result().outcome == "busy"):
            return await self._hear(bytes(self._audio))
        return await guess
