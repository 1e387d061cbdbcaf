"""A python-socketio room with no rules and no storage, on aiohttp and uvloop as tiltshot is.

It checks whose action it is, notes it, and sends each client a view.
Arguments: a view of tiltshot's to start from, the size in bytes to pad it to, and the port.
"""

import copy
import json
import sys
from collections import defaultdict

import socketio
import uvloop
from aiohttp import web
from socketio.msgpack_packet import MsgPackPacket

sample, size, port = map(json.loads, sys.argv[1:])
sample["game"]["moves"], sample["padding"] = 0, ""
sample["padding"] = "x" * (size - len(MsgPackPacket(data=["view", sample], namespace="/").encode()))

# MessagePack is python-socketio's faster serializer. With `async_handlers` off, a room's actions stay in order.
server = socketio.AsyncServer(
    async_mode="aiohttp", transports=["websocket"], serializer="msgpack", async_handlers=False, always_connect=True
)
views = defaultdict(lambda: copy.deepcopy(sample))
seats = defaultdict(dict)
rooms = {}


@server.event
async def connect(sid, environ, auth):
    rooms[sid] = room = auth["room"]
    seats[room][sid] = auth["seat"]
    await show(room, sid)


@server.event
async def disconnect(sid, reason):
    del seats[rooms.pop(sid)][sid]


@server.event
async def action(sid, message):
    room = rooms[sid]
    if message.get("seat") != seats[room][sid]:
        await server.emit("refused", "not_your_seat", to=sid)
        return
    views[room]["turn"] = message.get("turn", 0)
    views[room]["game"]["moves"] += 1
    for viewer in list(seats[room]):
        await show(room, viewer)


async def show(room, sid):
    seat = seats[room][sid]
    await server.emit("view", views[room] | {"you": {"seats": [seat] if seat else []}}, to=sid)


app = web.Application()
server.attach(app)
web.run_app(app, host="127.0.0.1", port=port, access_log=None, loop=uvloop.new_event_loop())
