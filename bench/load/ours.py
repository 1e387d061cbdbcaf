"""A tiltshot room: a shared screen and some phones, which speak the protocol as the browser client does."""

import asyncio
import secrets
import time
from ipaddress import IPv4Address

from msgspec import json
from picows import WSMsgType

from load.players import SETTINGS, Players
from load.table import Heading, Socket, Table

PHONES = 6
NAMES = ("Amara", "Ben", "Chloe", "Dmitri", "Esme", "Farid")
_heading = json.Decoder(Heading).decode


class Device(Socket):
    def __init__(self, table):
        super().__init__(table)
        self.token = secrets.token_hex(16)

    async def enter(self, server, code):
        await self.connect(f"{server.socket_url}/api/socket", {"X-Forwarded-For": str(self.table.address)})
        self.send({"type": "hello", "room": code, "token": self.token})

    def send(self, message):
        self.write(WSMsgType.TEXT, json.encode(message))

    def receive(self, data):
        heading, crowd = _heading(data), self.table.crowd
        if heading.type == "view":
            self.saw(heading, data)
        elif heading.type == "ping":
            crowd.tally.pings += 1
            self.write(WSMsgType.TEXT, b'{"type":"pong","id":%d}' % heading.id)
        elif not self.leaving:
            crowd.fail(f"the server said {data.decode()}")

    def read(self):
        return json.decode(self.view)


class Party(Table):
    Client = Device

    def __init__(self, crowd, number, phones=PHONES, settings=None):
        super().__init__(crowd)
        self.sockets = [self.Client(self) for _ in range(1 + phones)]
        self.screen, *self.phones = self.sockets
        self.players = Players(crowd.dice)
        self.settings = settings or SETTINGS[number % len(SETTINGS)]
        self.code = self.view = None
        self.address = IPv4Address("10.0.0.1") + number
        """As a proxy would report it. The server limits what one address may do at once."""
        self.places = {None: 0}
        """Each seat's place among the sockets."""

    async def open(self, server):
        self.code = (await server.post("/api/rooms", {"token": self.screen.token}))["code"]
        await self.screen.enter(server, self.code)
        self.screen.send({"type": "configure", "settings": self.settings})
        await asyncio.gather(*(self._join(server, place) for place in range(1, len(self.sockets))))
        await self.until(lambda: self.screen.view and self._is_full(), "the lobby to fill")
        self.all_saw()

    async def _join(self, server, place):
        phone, (lap, name) = self.sockets[place], divmod(place - 1, len(NAMES))
        await phone.enter(server, self.code)
        phone.send({"type": "join", "name": f"{NAMES[name]} {lap}" if lap else NAMES[name]})
        await self.until(lambda: phone.view and b'"you":{"seats"' in phone.view, "a seat")
        self.places[phone.read()["you"]["seats"][0]] = place

    def _is_full(self):
        return len(self.screen.read()["room"]["seats"]) == len(self.phones)

    def room_time(self, moment):
        """Never ahead of the server's, since the view was stamped before it was sent."""
        return self.view["clock"] - self.view["room"]["timeline"]["epoch"] + int((moment - self.seen_at) * 1000)

    def ready_in(self):
        self.view = self.screen.read()
        if pause := self.view["room"].get("pause"):
            self.crowd.fail(f"a game paused itself ({pause}), so the server or the load stood still for over a second")
        opens_at = self.players.opens_at(self.view)
        return None if opens_at is None else max(0, opens_at + 2 - self.room_time(self.seen_at)) / 1000

    def move(self):
        message = self.players.move(self.view, self.room_time(time.perf_counter()))
        return message and (self.places[message.get("seat")], message)
