"""The fastest possible server: a bare WebSocket library that answers each action with seven ready-made views.

It never pings. Its arguments are a view of tiltshot's, which is not used, the size in bytes of a view, and the port.
"""

import asyncio
import itertools
import sys
from collections import defaultdict

import uvloop
from picows import WSListener, WSMsgType, ws_create_server

size, port = map(int, sys.argv[2:])
VIEW = b'{"type":"view","turn":%d}'.ljust(size - 3)
rooms, turns = defaultdict(list), itertools.count(10_000)


class Viewer(WSListener):
    def __init__(self, request):
        self.room = rooms[request.path]

    def on_ws_connected(self, transport):
        self.room.append(transport)
        transport.send(WSMsgType.TEXT, VIEW % 0)

    def on_ws_frame(self, transport, frame):
        view = VIEW % next(turns)
        for viewer in self.room:
            viewer.send(WSMsgType.TEXT, view)


async def serve():
    await ws_create_server(Viewer, "127.0.0.1", port, backlog=2048)
    await asyncio.Event().wait()


uvloop.run(serve())
