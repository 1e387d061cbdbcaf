"""A host's request about their decks or history. It identifies the host, applies the limits and saves safely."""

import asyncio
import functools
import re
from collections.abc import Awaitable, Callable
from urllib.parse import quote

from aiohttp import web
from aiohttp.typedefs import Handler

from tiltshot.core.refusals import Refused
from tiltshot.decks.errors import AmbiguousColumns, BadCard, Unreadable
from tiltshot.store import stored_decks
from tiltshot.store.interface import Item, Kind, Lease, Removal
from tiltshot.web import callers, replies
from tiltshot.web.services import WEB_SERVICES

MB = 1024 * 1024
UPLOAD_S = 120.0
_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "toml": "application/toml; charset=utf-8",
}


class HostRequest:
    def __init__(self, request: web.Request) -> None:
        self.request, self.services = request, request.app[WEB_SERVICES]
        self.owner, self.address = callers.owner(request), callers.address(request)
        self.store, self.in_worker = self.services.store, self.services.worker.run

    async def fetch(self, kind: Kind, id: str) -> Item:
        """Another host's deck or game gets the same refusal as one that does not exist."""
        if item := await self.store.get(self.owner, kind, id):
            return item
        raise Refused("no_such_deck" if kind == "deck" else "no_such_game")

    async def upload(self, limit: int, refusal: str) -> bytes:
        if (self.request.content_length or 0) > limit:
            raise Refused(refusal)
        chunks, size = [], 0
        try:
            async with asyncio.timeout(UPLOAD_S):
                async for chunk in self.request.content.iter_any():
                    for _ in range(size // MB, (size + len(chunk)) // MB):
                        self.services.uploaded_megabytes.take(self.address)
                    chunks.append(chunk)
                    if (size := size + len(chunk)) > limit:
                        raise Refused(refusal)
        except TimeoutError:
            raise Refused("too_slow") from None
        return b"".join(chunks)

    def deck_lock(self) -> asyncio.Lock:
        """Hold this from reading a deck to writing it, so that one host's tabs cannot overwrite each other."""
        return self.services.deck_locks.setdefault(self.owner, asyncio.Lock())

    async def save(self, before: Item | None, change: Item | Removal) -> None:
        """Writes a deck unless another node has changed it since `before` was read. A lease keeps nodes apart."""
        lease = await self.store.acquire(f"decks-{self.owner}")
        if not isinstance(lease, Lease):
            raise Refused("deck_busy")
        try:
            if await self.store.get(self.owner, "deck", change.id) != before:
                raise Refused("deck_busy")
            if before is None:
                if len(await self.store.labels(self.owner, "deck")) >= stored_decks.MAX_DECKS:
                    raise Refused("too_many_decks")
                self.services.new_decks.take(self.address)
            await self.store.change(change)
            self.services.registry.decks.changed(self.owner)
        finally:
            await self.store.release(lease)


def for_host(handler: Callable[[HostRequest], Awaitable[web.Response]]) -> Handler:
    @functools.wraps(handler)
    async def handle(request: web.Request) -> web.Response:
        host = HostRequest(request)
        host.services.host_requests.take(host.address)
        try:
            with host.services.host_requests_in_flight.slot(host.address):
                return await handler(host)
        except (Unreadable, BadCard) as error:
            return replies.json(_explained(error), 422)

    return handle


def _explained(error: Unreadable | BadCard) -> dict[str, object]:
    refusal = {"reason": str(error), "why": error.reason}
    if isinstance(error, AmbiguousColumns):
        columns: dict[str, object] = {"header": error.header, "sample": error.sample, "guess": error.guess}
        columns |= {"table": error.table, "sheet": error.sheet}
        return {"code": "ambiguous", **refusal, "columns": columns}
    return {"code": "bad_card" if isinstance(error, BadCard) else "unreadable", **refusal}


def encoded_json(body: bytes, status: int = 200) -> web.Response:
    return web.Response(body=body, status=status, content_type="application/json")


def download(body: bytes, name: str, format: str) -> web.Response:
    stem = " ".join(re.sub(r"[^\w ()'-]", " ", name).split())[:60] or "tiltshot"
    disposition = f"attachment; filename*=UTF-8''{quote(stem, safe='')}.{format}"
    return web.Response(body=body, headers={"Content-Type": _TYPES[format], "Content-Disposition": disposition})
