"""Decks at the stated limits, and rooms that play on them as fast as they can."""

import asyncio
import itertools
from collections import Counter
from random import Random

from msgspec import json

from load import Failed, tiltshot_room
from tiltshot.decks import limits
from tiltshot.decks.cards import Category, Clue, Deck, Entry

LISTS = limits.ANSWERS_IN_A_DECK // limits.ANSWERS
CLUES = limits.CARDS - LISTS
_SYLLABLES = [start + vowel + end for start in "bdfgklmnprstvz" for vowel in "aeiou" for end in ("", "n", "l")]
_KNOWN = 1000
"""The players use this many answers from the end of each list, which is the part that the referee indexes last."""


def _words(rng, count):
    return " ".join("".join(rng.choices(_SYLLABLES, k=3)) for _ in range(count))


class LargeDeck:
    """A deck with the most cards, the most answers and the longest lists allowed, and nearly the most bytes."""

    def __init__(self, seed):
        rng, self.id = Random(seed), None
        clues = [
            Clue(f"{_words(rng, 10)}?", _words(rng, 2), (_words(rng, 2), _words(rng, 2)), _words(rng, 16))
            for _ in range(CLUES)
        ]
        lists = [
            Category(f"List {at}", tuple(self._entry(rng, nth) for nth in range(limits.ANSWERS)), complete=True)
            for at in range(LISTS)
        ]
        self.body = json.encode(Deck(f"Deck {seed}", tuple(clues), tuple(lists)))
        self.answers = {card.name: [entry.name for entry in card.answers[-_KNOWN:]] for card in lists}

    @staticmethod
    def _entry(rng, nth):
        return Entry(_words(rng, 2), (_words(rng, 2),) if nth % 3 == 0 else ())

    async def upload(self, server):
        async with server.http.post(f"{server.url}/api/decks", data=self.body) as reply:
            if not reply.ok:
                raise Failed(f"a deck was refused: {await reply.text()}")
            self.id = (await reply.json())["id"]


class _Phone(tiltshot_room.Device):
    def receive(self, data):
        if b'"answer_unknown"' in data:
            self.room.done["unlisted answers refused"] += 1
        else:
            super().receive(data)


class BusyRoom(tiltshot_room.TiltshotRoom):
    """A room of two people, with or without two bots.

    It plays strictly, so an answer is accepted only if the referee has indexed the whole list.
    """

    SocketClass = _Phone

    def __init__(self, generator, number, decks, bots=0):
        settings = {"mode": "type", "strict": True, "pace": "calm", "reader": "screen"}
        super().__init__(generator, number, phones=2, settings=settings)
        self.done = Counter()
        self._decks, self._bots = itertools.cycle(decks), bots

    async def open(self, server):
        await super().open(server)
        for nth in range(1, self._bots + 1):
            self.screen.send({"type": "add_bot", "strength": "hard", "nth": nth})

    async def play(self, game, rounds=2, answers=4):
        """Changes to its next deck, which the server has to read anew, and plays the start of a game."""
        deck = next(self._decks)
        chosen = {"game": game, "decks": [deck.id]}
        self.screen.send({"type": "configure", "settings": chosen})
        await self._wait_for_view(
            lambda view: chosen.items() <= view["room"]["setup"]["settings"].items(), "a deck to load"
        )
        if (cards := self.view["room"]["setup"]["cards"]) != (LISTS if game == "tilt" else CLUES):
            raise Failed(f"a room had {cards} cards")
        await self._do(self.screen, "start")
        if self.view["room"]["stage"] == "intro":
            await self._skip()
        for _ in range(rounds):
            await (self._round(deck, answers) if game == "tilt" else self._card())
        self.screen.send({"type": "end"})
        await self._wait_for_view(lambda view: view["room"]["stage"] == "over", "a game to end")
        self.done["games"] += 1

    async def _card(self):
        await self._skip()
        self.done["clues"] += 1

    async def _round(self, deck, answers):
        """Plays part of a Tilt round.

        A person picks a category at once, before the server can have indexed its list.
        """
        if self.view["game"]["phase"] == "result":
            await self._skip()
        await self._move("pick", card=self.generator.rng.randrange(3))
        self.done["lists"] += 1
        for name in self.generator.rng.sample(deck.answers[self.view["game"]["category"]], answers):
            if await self._move("answer", text=name[:4] + name[3:], first="qqq xxx"):
                self.done["misspelt answers taken"] += 1
            else:
                self.done["bots' moves"] += 1
        await self._skip()

    async def _move(self, kind, first=None, **fields):
        """Makes the move and returns True if it is a person's turn.

        Otherwise it waits for the bot and returns False.
        """
        game, turn = self.view["game"], self.view["turn"]
        if (seat := game["player"]) not in self.socket_index:
            await self._wait_for_view(lambda view: view["turn"] != turn, "a bot to move")
            return False
        if roll := game.get("roll"):
            await asyncio.sleep(max(0, roll["starts_at"] - self.room_time(self.seen_at)) / 1000)
        phone = self.sockets[self.socket_index[seat]]
        if first:
            phone.send({"type": kind, "seat": seat, "turn": turn, "text": first})
        await self._do(phone, kind, seat=seat, turn=turn, **fields)
        return True

    async def _skip(self):
        await self._do(self.screen, "skip", turn=self.view["turn"])

    async def _do(self, socket, kind, **fields):
        before = self.view["turn"], self.view["room"]["stage"]
        socket.send({"type": kind, **fields})
        await self._wait_for_view(lambda view: (view["turn"], view["room"]["stage"]) != before, f"the result of {kind}")

    async def _wait_for_view(self, condition, what):
        await self.until(lambda: condition(self.screen.read()), what)
        self.view = self.screen.read()
