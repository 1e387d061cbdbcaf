"""A screen and some phones that play both games as fast as they can, and remember what they were shown."""

import asyncio
import contextlib
from collections import Counter
from collections.abc import Callable
from functools import partial
from random import Random

import aiohttp

from bench.rig.crash.losses import losses, results
from bench.rig.phone import Paused, Phone, SocketClosed, View, stopwatch_ms

MIN_PHONES, MAX_PHONES = 3, 7
GAMES = 3
"""A room is replaced once this many of its games have survived a crash, so that some kills hit a lobby too."""
VIEW_WAIT_S = 0.5


class Party:
    def __init__(self, http: aiohttp.ClientSession, rng: Random, game: str, on_progress: Callable[[], None]) -> None:
        self.lost: list[str] = []
        self.checked: Counter[str] = Counter()
        self.played_on = asyncio.Event()
        """Set once this run of the server has shown a new result."""
        self._http, self._rng, self._first_game, self._on_progress = http, rng, game, on_progress
        self._phones: list[Phone] = []
        self._forget()

    def _forget(self) -> None:
        self._screen, self._phones = self._device(), []
        self._code: str | None = None
        self._seats: dict[Phone, list[str]] = {}
        self.shown: View = {}
        """The newest view that any of the devices has had."""
        self._awaits_comparison = False

    def _device(self) -> Phone:
        phone = Phone(self._http)
        phone.on_view = partial(self._note, phone)
        return phone

    def _note(self, phone: Phone, view: View) -> None:
        shown, seats = self.shown, view["you"].get("seats")
        if self._seats.get(phone, seats) != seats:
            self.lost.append(f"{self._code}: a phone no longer holds {self._seats.pop(phone)}")
        if seats:
            self._seats[phone] = seats
        if self._awaits_comparison:
            self._awaits_comparison, self.shown = False, view
            self.lost += (f"{self._code}: {loss}" for loss in losses(shown, view))
            self.checked[_phase(shown)] += 1
        elif not shown or (view["last_fact"], view["clock"]) >= (shown["last_fact"], shown["clock"]):
            self.shown = view
            if shown and results(view) > results(shown) and view["room"]["stage"] == "playing":
                self.played_on.set()
            if shown and (results(view) > results(shown) or len(view["room"]["seats"]) > len(shown["room"]["seats"])):
                self._on_progress()

    async def play(self, port: int) -> None:
        """Comes back to the room, or opens one, and plays until the server dies."""
        await self._rejoin(port)
        if self._code is None:
            self._code = await self._screen.open_room(port)
            await self._screen.connect(port, self._code)
        while True:
            view = await self._screen.wait_for(lambda view: view)
            if len(self._phones) < MIN_PHONES or (len(self._phones) < MAX_PHONES and self._rng.random() < 0.02):
                self._phones.append(self._device())
                await self._sit(self._phones[-1], port)
            else:
                if view["room"].get("pause"):
                    await self._screen.send("resume")
                else:
                    with contextlib.suppress(Paused):
                        await self._screen.unless_paused(self._act(view))
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(VIEW_WAIT_S):
                        await self._screen.wait_for(lambda newer, view=view: newer is not view)
            await self._screen.wait_for(lambda _: self._screen.is_open)
            await asyncio.sleep(self._rng.uniform(0, 0.1))

    async def _rejoin(self, port: int) -> None:
        if self._code is None:
            return
        try:
            await self._screen.connect(port, self._code)
        except SocketClosed:
            if self._screen.bye is None:
                raise
            self.lost.append(f"{self._code}: the room is lost ({self._screen.bye})")
            self._forget()
            return
        finished = self.shown["room"].get("games_played", 0)
        if finished > sum(game["code"] == self._code for game in await self._screen.history(port)):
            self.lost.append(f"{self._code}: a finished game is missing from the history")
        for phone in self._phones:
            await self._sit(phone, port)
        if finished >= GAMES:
            await self.leave()
            self._forget()

    async def _sit(self, phone: Phone, port: int) -> None:
        assert self._code
        await phone.connect(port, self._code)
        if not phone.view["you"].get("seats"):
            await phone.join(f"Player {self._phones.index(phone) + 1}")

    async def after_the_crash(self) -> None:
        """Reads whatever the server sent before it died, because that counts as shown too."""
        for phone in (self._screen, *self._phones):
            await phone.drained()
        await self.leave()
        self._awaits_comparison = bool(self.shown)
        self.played_on.clear()

    async def leave(self) -> None:
        for phone in (self._screen, *self._phones):
            await phone.close()

    async def _act(self, view: View) -> None:
        """Makes one move in reply to a view that was shown, so the store is at most one step ahead of the screen."""
        screen, room, game, turn = self._screen, view["room"], view["game"], view["turn"]
        if room["timeline"]["epoch"] + room["timeline"]["floor"] > screen.server_time(stopwatch_ms()):
            pass  # The countdown before play resumes is still running.
        elif room["stage"] in ("lobby", "over"):
            await screen.send("configure", settings={"track": 10, "pace": "fast", "reader": "rotate"})
            await screen.send("start", game=self._rng.choice(("tilt", "best-shot")) if game else self._first_game)
            await screen.wait_for(lambda newer: newer["room"]["stage"] in ("intro", "playing"))
        elif room["stage"] == "intro" or game["phase"] in ("result", "reveal"):
            ending = game and self._rng.random() < 0.15
            await (screen.send("end") if ending else screen.send("skip", turn=turn))
            await screen.wait_for(lambda newer: newer["turn"] > turn)
        else:
            await (self._tilt if game["game"] == "tilt" else self._best_shot)(game, turn)

    async def _tilt(self, game: View, turn: int) -> None:
        player = self._holder(game["player"])
        if game["phase"] == "contest":
            right = self._rng.randrange(2)
            for phone in self._seats.copy():
                await phone.move("vote", turn, right=right)
        elif player and game["phase"] == "picking":
            await player.move("pick", turn, card=0)
        elif player and game["phase"] == "opening":
            await player.move("answer", turn)
        elif player and self._rng.random() < 0.05:  # The ball is left to fall, so that a timer decides a round.
            await self._screen.wait_for(lambda newer: newer["turn"] > turn)
        elif player:
            await player.wait_for_time(game["roll"]["starts_at"] + 30)
            move = "contest" if game["recent"][-1].get("called") else self._rng.choice(("answer", "challenge"))
            await player.move(move, turn)

    async def _best_shot(self, game: View, turn: int) -> None:
        waiting = [marker["holder"] for marker in game["markers"] if "holder" in marker and not marker.get("done")]
        if game["phase"] == "choices" and (reader := self._holder(game.get("reader"))):
            await reader.move("start_reading", turn)
        elif game["phase"] == "tossing":
            phone = self._holder(self._rng.choice([seat for seat in waiting if seat != game.get("reader")]))
            await self._screen.wait_for_time(game["reading"]["opens_at"] + 30)
            if phone:
                await phone.move("toss", turn, colour=self._rng.choice(("red", "green", "black")))

    def _holder(self, seat: str | None) -> Phone | None:
        return next((phone for phone, seats in self._seats.items() if seat in seats), None)


def _phase(view: View) -> str:
    return f"{view['game']['game']} {view['game']['phase']}" if view["game"] else str(view["room"]["stage"])
