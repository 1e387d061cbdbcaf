"""A host's own decks: reading a file, keeping, editing and exporting."""

import contextlib
import secrets
from typing import cast

from aiohttp import web

from tiltshot.core.versioned import Unopenable
from tiltshot.decks import limits
from tiltshot.decks.template import TEMPLATE
from tiltshot.decks.writing import Format, write_deck
from tiltshot.library import jobs
from tiltshot.store import stored_decks
from tiltshot.store.interface import Removal
from tiltshot.web import replies
from tiltshot.web.host_request import HostRequest, download, for_host, ready_json

_DECK = "/api/decks/{id:[^/.]{1,40}}"
_FORMAT = "{format:csv|xlsx|toml}"

routes = web.RouteTableDef()


@routes.get("/api/decks")
@for_host
async def list_decks(desk: HostRequest) -> web.Response:
    labels, decks = await desk.store.labels(desk.owner, "deck"), []
    for label in labels:
        with contextlib.suppress(Unopenable):
            decks.append(stored_decks.read_label(label))
    decks.sort(key=lambda deck: (deck.name.casefold(), deck.id))
    return replies.json({"decks": decks, "unopenable": len(labels) - len(decks)})


@routes.post("/api/import")
@for_host
async def read_file(desk: HostRequest) -> web.Response:
    """Saves nothing: the page shows what was found, and sends back what the host keeps."""
    data, query = await desk.upload(limits.FILE_BYTES, "file_too_big"), desk.request.query
    columns = query["columns"].split(",") if query.get("columns") else []
    return ready_json(await desk.work(jobs.read, data, query.get("name", ""), columns))


@routes.get(f"/api/template.{_FORMAT}")
@for_host
async def template(desk: HostRequest) -> web.Response:
    format = _format(desk)
    return download(await desk.work(write_deck, TEMPLATE, format), TEMPLATE.name, format)


@routes.post("/api/decks")
@for_host
async def create(desk: HostRequest) -> web.Response:
    body = await desk.upload(jobs.DECK_BYTES, "deck_full")
    item = await desk.work(jobs.create, desk.owner, secrets.token_hex(6), body)
    async with desk.changing():
        await desk.save(None, item)
    return replies.json(stored_decks.read_label(item.label), 201)


@routes.get(_DECK)
@for_host
async def show(desk: HostRequest) -> web.Response:
    return ready_json(await desk.work(jobs.show, await desk.fetch("deck", desk.request.match_info["id"])))


@routes.patch(_DECK)
@for_host
async def edit(desk: HostRequest) -> web.Response:
    body = await desk.upload(jobs.DECK_BYTES, "deck_full")
    async with desk.changing():
        before = await desk.fetch("deck", desk.request.match_info["id"])
        after, saved = await desk.work(jobs.edit, before, body)
        await desk.save(before, after)
    return ready_json(saved)


@routes.delete(_DECK)
@for_host
async def delete(desk: HostRequest) -> web.Response:
    async with desk.changing():
        item = await desk.fetch("deck", desk.request.match_info["id"])
        await desk.save(item, Removal(desk.owner, "deck", item.id))
    return replies.json({})


@routes.get(f"{_DECK}/cards.{_FORMAT}")
@for_host
async def export(desk: HostRequest) -> web.Response:
    item, format = await desk.fetch("deck", desk.request.match_info["id"]), _format(desk)
    return download(await desk.work(jobs.export, item, format), stored_decks.read_label(item.label).name, format)


def _format(desk: HostRequest) -> Format:
    return cast(Format, desk.request.match_info["format"])
