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
from tiltshot.web.host_request import HostRequest, download, encoded_json, for_host

_DECK = "/api/decks/{id:[^/.]{1,40}}"
_FORMAT = "{format:csv|xlsx|toml}"

routes = web.RouteTableDef()


@routes.get("/api/decks")
@for_host
async def list_decks(host: HostRequest) -> web.Response:
    labels, decks = await host.store.labels(host.owner, "deck"), []
    for label in labels:
        with contextlib.suppress(Unopenable):
            decks.append(stored_decks.read_label(label))
    decks.sort(key=lambda deck: (deck.name.casefold(), deck.id))
    return replies.json({"decks": decks, "unopenable": len(labels) - len(decks)})


@routes.post("/api/import")
@for_host
async def read_file(host: HostRequest) -> web.Response:
    """Saves nothing: the page shows what was found, and sends back what the host keeps."""
    data, query = await host.upload(limits.LARGE_FILE_BYTES, "file_too_big"), host.request.query
    columns = query["columns"].split(",") if query.get("columns") else []
    return encoded_json(await host.in_worker(jobs.read, data, query.get("name", ""), columns))


@routes.post("/api/cards/check")
@for_host
async def check_card(host: HostRequest) -> web.Response:
    """Saves nothing. The reply has the card as it would be saved, and any doubts about it."""
    return encoded_json(await host.in_worker(jobs.check, await host.upload(limits.DECK_BYTES, "deck_full")))


@routes.get(f"/api/template.{_FORMAT}")
@for_host
async def template(host: HostRequest) -> web.Response:
    format = _format(host)
    return download(await host.in_worker(write_deck, TEMPLATE, format), TEMPLATE.name, format)


@routes.post("/api/decks")
@for_host
async def create(host: HostRequest) -> web.Response:
    body = await host.upload(limits.DECK_BYTES, "deck_full")
    item = await host.in_worker(jobs.create, host.owner, secrets.token_hex(6), body)
    async with host.deck_lock():
        await host.save(None, item)
    return replies.json(stored_decks.read_label(item.label), 201)


@routes.get(_DECK)
@for_host
async def show(host: HostRequest) -> web.Response:
    return encoded_json(await host.in_worker(jobs.show, await host.fetch("deck", host.request.match_info["id"])))


@routes.patch(_DECK)
@for_host
async def edit(host: HostRequest) -> web.Response:
    body = await host.upload(limits.DECK_BYTES, "deck_full")
    async with host.deck_lock():
        before = await host.fetch("deck", host.request.match_info["id"])
        after, saved = await host.in_worker(jobs.edit, before, body)
        await host.save(before, after)
    return encoded_json(saved)


@routes.delete(_DECK)
@for_host
async def delete(host: HostRequest) -> web.Response:
    async with host.deck_lock():
        item = await host.fetch("deck", host.request.match_info["id"])
        await host.save(item, Removal(host.owner, "deck", item.id))
    return replies.json({})


@routes.get(f"{_DECK}/cards.{_FORMAT}")
@for_host
async def export(host: HostRequest) -> web.Response:
    item, format = await host.fetch("deck", host.request.match_info["id"]), _format(host)
    return download(await host.in_worker(jobs.export, item, format), stored_decks.read_label(item.label).name, format)


def _format(host: HostRequest) -> Format:
    return cast(Format, host.request.match_info["format"])
