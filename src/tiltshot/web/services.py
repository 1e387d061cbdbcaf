"""What the handlers share."""

from aiohttp import web

from tiltshot.rooms.runtime.clock import Clock
from tiltshot.rooms.runtime.registry import RoomRegistry
from tiltshot.server.cluster.peers import Peers
from tiltshot.server.handover import Tickets
from tiltshot.server.metrics import Metrics
from tiltshot.server.sockets.code_guesses import CodeGuesses
from tiltshot.server.sockets.outbox import Outbox
from tiltshot.server.sockets.pinger import PingTimers
from tiltshot.store.interface import Store
from tiltshot.voice.service import Hearing
from tiltshot.web.config import Config
from tiltshot.web.throttle import ConcurrencyLimit, Throttle
from tiltshot.web.worker import Worker


class Services:
    def __init__(self, config: Config, store: Store, clock: Clock, peers: Peers | None = None) -> None:
        self.config, self.store, self.clock, self.peers = config, store, clock, peers
        self.http_port = 0
        self.https_port: int | None = None
        self.piped: set[Outbox] = set()
        """Sockets here whose rooms are on other nodes."""
        self.ping_timers = PingTimers()
        self.tickets = Tickets(clock)
        self.hearing = Hearing()
        self.worker = Worker()
        """Made now, since that imports a part of anyio, and every room would wait for it."""
        self.registry = RoomRegistry(store, clock, max_rooms=config.max_rooms, can_hear=self.hearing.is_installed)
        self.metrics = Metrics(self.registry, self.piped)
        self.guesses = CodeGuesses(clock)
        self.passwords = Throttle(clock, burst=10, per_minute=5)
        self.new_rooms = Throttle(clock, burst=config.rooms_per_minute, per_minute=config.rooms_per_minute)
        self.connections = Throttle(clock, burst=30, per_minute=120)
        """By device, never by address."""
        self.pictures = Throttle(clock, burst=200, per_minute=200)
        self.handovers = Throttle(clock, burst=400, per_minute=200)
        self.complaints = Throttle(clock, burst=1, per_minute=1)
        """Lines in the log about a node that cannot be reached."""
        self.strangers = ConcurrencyLimit(each=2000, total=10_000)
        """Sockets that have yet to find their room. A whole school's may return from one address at once."""


SERVICES = web.AppKey("services", Services)
