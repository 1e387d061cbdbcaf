"""A screen and some phones in one room, on a server whose clock the test moves."""

import asyncio
import itertools
import json
import secrets

from tests.server.harness import PATIENCE_S
from tiltshot.rooms.model import rules
from tiltshot.rooms.runtime import codes


class Party:
    def __init__(self, site, screen, phones):
        self.site, self.screen, self.phones = site, screen, phones
        self.code = screen.view["room"]["code"]

    @classmethod
    async def of(cls, site, *names):
        screen = await site.host()
        party = cls(site, screen, [await site.join(screen.view["room"]["code"], name) for name in names])
        await party.settle()
        return party

    @property
    def runner(self):
        return self.site.services.registry.runners[self.code]

    @property
    def game(self):
        return self.runner.room.game

    @property
    def present(self):
        return [client for client in (self.screen, *self.phones) if not client.socket.closed]

    def phone(self, seat):
        return next(phone for phone in self.phones if phone.seat == seat)

    async def settle(self):
        """Returns once the server has acted on all that was sent, and everyone has the latest view."""
        await asyncio.gather(*map(echo, self.present))
        await self.runner.saved()
        await asyncio.gather(*map(echo, self.present))

    async def wait(self, ms):
        self.site.services.clock.advance(ms)
        await self.settle()

    async def next_deadline(self):
        await self.wait(max(0, rules.deadline(self.runner.room) - self.site.services.clock.now()))

    async def reach(self, phase):
        while not self.game or self.game.phase != phase:
            await self.next_deadline()

    async def start(self, game, **settings):
        await self.screen.send("configure", settings={"game": game, **settings})
        await self.screen.send("start")
        await self.settle()
        await self.reach("picking" if game == "tilt" else "choices")

    async def open_funnel(self):
        await self.reach("tossing")
        await self.wait(1000)

    async def roll(self):
        await self.phone(self.game.player).move("pick", card=0)
        await self.wait(1000)
        await self.phone(self.game.player).move("answer")
        await self.settle()

    async def drop(self, client):
        viewers = len(self.runner.viewers)
        await client.close()
        await eventually(lambda: len(self.runner.viewers) < viewers)
        await self.settle()


async def echo(client):
    """A second hello is always refused, and that refusal follows everything that was due before it."""
    await client.send("hello", room="", token=client.token)
    client.refusals.remove(
        await client.until(lambda: next((r for r in client.refusals if r.get("command") == "hello"), None))
    )


async def eventually(condition):
    """For what happens inside the server, which sends no word of it."""
    async with asyncio.timeout(PATIENCE_S):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


def views(client):
    return [message for message in map(json.loads, client.frames) if message["type"] == "view"]


async def open_room(site, headers=None, **fields):
    """The status, and the code of the room or of the refusal."""
    body = {"token": secrets.token_hex(16), **fields}
    async with site.http.post(f"{site.url}/api/rooms", json=body, headers=headers) as reply:
        return reply.status, (await reply.json())["code"]


def wrong_codes(count):
    """Different codes of the right shape. No room is given one, as they start with a pair that counts as rude."""
    return ["XX" + "".join(rest) for rest in itertools.islice(itertools.product(codes.LETTERS, repeat=3), count)]
