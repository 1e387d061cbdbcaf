"""A host's finished games: reviewing, downloading and deleting them."""

import contextlib
from datetime import UTC, datetime
from typing import cast

from aiohttp import web

from tiltshot.core.versioned import Unopenable
from tiltshot.history import jobs
from tiltshot.history.sheets import SheetName
from tiltshot.rooms.model import record, snapshot
from tiltshot.rooms.runtime import filing
from tiltshot.server.cluster import closing
from tiltshot.store import stored_decks
from tiltshot.store.interface import Item, Removal
from tiltshot.web import replies
from tiltshot.web.host_request import MB, HostRequest, download, for_host, ready_json

_GAME = "/api/history/{id:[^/.]{1,40}}"

routes = web.RouteTableDef()


@routes.get("/api/history")
@for_host
async def list_games(desk: HostRequest) -> web.Response:
    games, unopenable = await _summaries(desk)
    return replies.json({"games": games, "unopenable": unopenable, "kept_days": filing.KEPT_DAYS})


@routes.get(_GAME)
@for_host
async def review(desk: HostRequest) -> web.Response:
    game = await _game(desk)
    room_open = await _is_room_open(desk, record.read_summary(game.label))
    return ready_json(await desk.work(jobs.review, game, await _decks(desk, game), room_open))


@routes.get(_GAME + "/{table:players|cards|answers}.csv")
@for_host
async def table(desk: HostRequest) -> web.Response:
    game, table = await _game(desk), cast(SheetName, desk.request.match_info["table"])
    body = await desk.work(jobs.as_csv, game, table, desk.request.query.get("language", "en"))
    return download(body, f"{_file_name(game)}-{table}", "csv")


@routes.get(_GAME + "/results.xlsx")
@for_host
async def workbook(desk: HostRequest) -> web.Response:
    game = await _game(desk)
    body = await desk.work(jobs.as_xlsx, game, desk.request.query.get("language", "en"))
    return download(body, _file_name(game), "xlsx")


@routes.post(_GAME + "/answers")
@for_host
async def add_answers(desk: HostRequest) -> web.Response:
    game, body = await _game(desk), await desk.upload(MB, "too_big")
    async with desk.changing():
        before = {item.id: item for item in await _decks(desk, game)}
        changed = await desk.work(jobs.add_answers, game, list(before.values()), body)
        for item in changed:
            await desk.save(before.get(item.id), item)
    return replies.json({"decks": [stored_decks.read_label(item.label) for item in changed]})


@routes.delete(_GAME)
@for_host
async def delete(desk: HostRequest) -> web.Response:
    """An open room holds the same names, so `?room=close` closes it too."""
    game = await desk.fetch("game", desk.request.match_info["id"])
    summary = record.read_summary(game.label)
    room_open = await _is_room_open(desk, summary)
    if room_open and desk.request.query.get("room") == "close":
        await closing.close_room(desk.services, summary.code)
        room_open = False
    await desk.store.change(Removal(desk.owner, "game", game.id))
    return replies.json({"room_open": room_open})


async def _summaries(desk: HostRequest) -> tuple[list[record.Summary], int]:
    """The newest first, and how many this release cannot read."""
    labels, games = await desk.store.labels(desk.owner, "game"), []
    for label in labels:
        with contextlib.suppress(Unopenable):
            games.append(record.read_summary(label))
    games.sort(key=lambda game: (game.finished_at, len(game.id), game.id), reverse=True)
    return games, len(labels) - len(games)


async def _game(desk: HostRequest) -> Item:
    id = desk.request.match_info["id"]
    if id == "latest" and (games := (await _summaries(desk))[0]):
        id = games[0].id
    return await desk.fetch("game", id)


async def _decks(desk: HostRequest, game: Item) -> list[Item]:
    ids = await desk.work(jobs.decks_in_play, game)
    return [item for id in ids if (item := await desk.store.get(desk.owner, "deck", id))]


async def _is_room_open(desk: HostRequest, summary: record.Summary) -> bool:
    if runner := desk.services.registry.runners.get(summary.code):
        return record.is_from(runner.room, summary)
    saved = await desk.store.load(summary.code)
    with contextlib.suppress(Unopenable):
        return saved is not None and record.is_from(snapshot.decode(saved.snapshot), summary)
    return False


def _file_name(game: Item) -> str:
    summary = record.read_summary(game.label)
    return f"{summary.game}-{datetime.fromtimestamp(summary.finished_at, UTC):%Y-%m-%d}-{summary.code}"
