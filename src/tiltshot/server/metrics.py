"""Figures for Prometheus. None of them names a room or a player."""

from collections.abc import Iterator, Sized

from prometheus_client import CollectorRegistry, Counter, Gauge, ProcessCollector
from prometheus_client.core import CounterMetricFamily
from prometheus_client.registry import Collector

from tiltshot.rooms.runtime.registry import RoomRegistry


class Metrics(Collector):
    def __init__(self, rooms: RoomRegistry, relayed: Sized) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        runners = rooms.runners.values()
        Gauge("tiltshot_rooms", "Rooms in memory", registry=registry).set_function(lambda: len(runners))
        Gauge("tiltshot_games", "Games in play", registry=registry).set_function(
            lambda: sum(runner.room.in_play for runner in runners)
        )
        Gauge("tiltshot_sockets", "Sockets in rooms", registry=registry).set_function(
            lambda: sum(len(runner.viewers) for runner in runners)
        )
        Gauge("tiltshot_piped_sockets", "Sockets passed on to another node", registry=registry).set_function(
            lambda: len(relayed)
        )
        self.store_up = Gauge("tiltshot_store_up", "Whether the store answers", registry=registry)
        self.pipe_failures = Counter("tiltshot_pipe_failures", "Failed calls to a room's owner", registry=registry)
        self.commands = 0
        """This is a plain number, because a `Counter` would take a lock at every move."""
        registry.register(self)
        self.refusals = Counter("tiltshot_refusals", "Messages refused", ["code"], registry=registry)
        self.dismissals = Counter("tiltshot_dismissals", "Sockets closed by the server", ["code"], registry=registry)

    def collect(self) -> Iterator[CounterMetricFamily]:
        yield CounterMetricFamily("tiltshot_commands", "Commands carried out", self.commands)
