"""A host's finished games: reviewing, downloading and deleting them."""

import contextlib
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from typing import cast

from aiohttp import web

from tiltshot.core.versioned import Unopenable
from tiltshot.history import jobs
from tiltshot.history.sheets import SheetName
from tiltshot.rooms.model import record, snapshot
from tiltshot.rooms.runtime import filing
from tiltshot.store import stored_decks
from tiltshot.store.interface import Item, Removal
from tiltshot.web import replies
from tiltshot.web.host_request import MB, HostRequest, download, encoded_json, for_host

_GAME = "/api/history/{id:[^/.]{1,40}}"
CloseRoom = Callable[[str], Awaitable[None]]
CLOSE_ROOM: web.AppKey[CloseRoom] = web.AppKey("close_room")
"""The server provides this function, which closes a room by its code on whichever node owns it."""

routes = web.RouteTableDef()


@routes.get("/api/history")
@for_host
async def list_games(host: HostRequest) -> web.Response:
    games, unopenable = await _summaries(host)
    return replies.json({"games": games, "unopenable": unopenable, "kept_days": filing.KEPT_DAYS})


@routes.get(_GAME)
@for_host
async def review(host: HostRequest) -> web.Response:
    game = await _game(host)
    room_open = await _is_room_open(host, record.read_summary(game.label))
    return encoded_json(await host.in_worker(jobs.review, game, await _decks(host, game), room_open))


@routes.get(_GAME + "/{table:players|cards|answers}.csv")
@for_host
async def table(host: HostRequest) -> web.Response:
    game, table = await _game(host), cast(SheetName, host.request.match_info["table"])
    body = await host.in_worker(jobs.as_csv, game, table, host.request.query.get("language", "en"))
    return download(body, f"{_file_name(game)}-{table}", "csv")


@routes.get(_GAME + "/results.xlsx")
@for_host
async def workbook(host: HostRequest) -> web.Response:
    game = await _game(host)
    body = await host.in_worker(jobs.as_xlsx, game, host.request.query.get("language", "en"))
    return download(body, _file_name(game), "xlsx")


@routes.post(_GAME + "/answers")
@for_host
async def add_answers(host: HostRequest) -> web.Response:
    game, body = await _game(host), await host.upload(MB, "too_big")
    async with host.deck_lock():
        before = {item.id: item for item in await _decks(host, game)}
        changed = await host.in_worker(jobs.add_answers, game, list(before.values()), body)
        for item in changed:
            await host.save(before.get(item.id), item)
    return replies.json({"decks": [stored_decks.read_label(item.label) for item in changed]})


@routes.delete(_GAME)
@for_host
async def delete(host: HostRequest) -> web.Response:
    """The game's room may still be open and hold the players' names, so `?room=close` closes the room too."""
    game = await host.fetch("game", host.request.match_info["id"])
    summary = record.read_summary(game.label)
    room_open = await _is_room_open(host, summary)
    if room_open and host.request.query.get("room") == "close":
        await host.request.app[CLOSE_ROOM](summary.code)
        room_open = False
    await host.store.change(Removal(host.owner, "game", game.id))
    return replies.json({"room_open": room_open})


async def _summaries(host: HostRequest) -> tuple[list[record.Summary], int]:
    """Returns the games with the newest first, and the number of games that this release cannot read."""
    labels, games = await host.store.labels(host.owner, "game"), []
    for label in labels:
        with contextlib.suppress(Unopenable):
            games.append(record.read_summary(label))
    games.sort(key=lambda game: (game.finished_at, len(game.id), game.id), reverse=True)
    return games, len(labels) - len(games)


async def _game(host: HostRequest) -> Item:
    id = host.request.match_info["id"]
    if id == "latest" and (games := (await _summaries(host))[0]):
        id = games[0].id
    return await host.fetch("game", id)


async def _decks(host: HostRequest, game: Item) -> list[Item]:
    ids = await host.in_worker(jobs.decks_in_play, game)
    return [item for id in ids if (item := await host.store.get(host.owner, "deck", id))]


async def _is_room_open(host: HostRequest, summary: record.Summary) -> bool:
    if runner := host.services.registry.runners.get(summary.code):
        return record.is_from(runner.room, summary)
    saved = await host.store.load(summary.code)
    with contextlib.suppress(Unopenable):
        return saved is not None and record.is_from(snapshot.decode(saved.snapshot), summary)
    return False


def _file_name(game: Item) -> str:
    summary = record.read_summary(game.label)
    return f"{summary.game}-{datetime.fromtimestamp(summary.finished_at, UTC):%Y-%m-%d}-{summary.code}"
