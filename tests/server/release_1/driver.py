"""Carries out the steps of an exchange against a server, and gathers its answers.

The recorder and the test both use this module, so it imports nothing from any release of tiltshot.
A step is a JSON object whose `do` is `request`, `connect`, `send`, `disconnect` or `wait`.
"""

import asyncio
import contextlib
import csv
import io
import json
import secrets
import tomllib
import zipfile
from random import Random
from unittest.mock import patch
from xml.etree import ElementTree

DATES = {"first_day": 1_800_000_000, "next_start": 1_800_003_600}
"""The date at which each exchange begins, in seconds since 1970. The second is an hour after the first."""


class Driver:
    def __init__(self, name, url, http, clock):
        self._name, self._url, self._http, self._clock = name, url, http, clock
        self._steps, self._chance = 0, Random(0)
        self._sockets, self._readers = {}, []
        self.views = {}
        """Each device's latest view."""
        self.answers = {}
        """What the current step has brought: an HTTP `response`, and `views` and other `messages` by device."""
        self.news = asyncio.Event()

    @contextlib.asynccontextmanager
    async def driving(self):
        """Fixes the server's codes, ids and seeds. They depend on the step alone, and not on earlier draws."""
        with patch.multiple(
            secrets,
            token_hex=lambda size: Random(f"{self._name} {self._steps} {size}").randbytes(size).hex(),
            token_urlsafe=lambda size: secrets.token_hex(size)[: (size * 4 + 2) // 3],
            choice=lambda options: self._chance.choice(options),
        ):
            try:
                yield self
            finally:
                for reader in self._readers:
                    reader.cancel()

    async def carry_out(self, step):
        self._steps += 1
        self._chance, self.answers = Random(f"{self._name} {self._steps}"), {}
        match step["do"]:
            case "request":
                self.answers["response"] = await self._request(step)
            case "connect":
                socket = self._sockets[step["device"]] = await self._http.ws_connect(f"{self._url}/api/socket")
                self._readers.append(asyncio.create_task(self._read(step["device"], socket)))
                await socket.send_json(step["message"])
            case "send":
                await self._sockets[step["device"]].send_json(step["message"])
            case "disconnect":
                await self._sockets[step["device"]].close()
            case "wait":
                self._clock.advance(step["ms"])

    async def _request(self, step):
        options = {"json": step.get("json"), "data": step.get("text"), "headers": step.get("headers")}
        async with self._http.request(step["method"], self._url + step["path"], **options) as response:
            headers = {name: response.headers.get(name) for name in ("Content-Type", "Content-Disposition")}
            return {"status": response.status, **headers, "body": _parse(response.content_type, await response.read())}

    async def _read(self, device, socket):
        """Only a socket's first ping is kept, because the later ones depend on real time."""
        async for frame in socket:
            message = json.loads(frame.data)
            if message["type"] == "ping":
                with contextlib.suppress(ConnectionError):
                    await socket.send_json({"type": "pong", "id": message["id"]})
            if message["type"] == "view":
                self.views[device] = self.answers.setdefault("views", {})[device] = message
            elif message["type"] in ("refused", "bye") or (message["type"] == "ping" and message["id"] == 1):
                self.answers.setdefault("messages", {}).setdefault(device, []).append(message)
            self.news.set()


def _parse(content_type, body):
    """Returns a download as its values, so that a later release may add columns to it."""
    if content_type == "application/json":
        return json.loads(body)
    if content_type == "application/toml":
        return tomllib.loads(body.decode())
    if content_type == "text/csv":
        return _by_heading(csv.reader(io.StringIO(body.decode("utf-8-sig"))))
    if content_type.endswith("sheet"):
        return _sheets(zipfile.ZipFile(io.BytesIO(body)))
    return body.decode()


def _sheets(workbook):
    def elements(part, tag):
        return ElementTree.fromstring(workbook.read(f"xl/{part}.xml")).findall(f".//{{*}}{tag}")

    def cells(row):
        """Returns the row's texts by their column's letter."""
        texts = {cell: "".join(cell.itertext()) for cell in row}
        return {
            cell.get("r").rstrip("0123456789"): shared[int(text)] if cell.get("t") == "s" else text
            for cell, text in texts.items()
        }

    has_shared = "xl/sharedStrings.xml" in workbook.namelist()
    shared = ["".join(item.itertext()) for item in elements("sharedStrings", "si")] if has_shared else []
    sheets = {}
    for number, sheet in enumerate(elements("workbook", "sheet"), 1):
        headings, *rows = map(cells, elements(f"worksheets/sheet{number}", "row"))
        sheets[sheet.get("name")] = [{headings[column]: text for column, text in row.items()} for row in rows]
    return sheets


def _by_heading(table):
    headings, *rows = table
    return [dict(zip(headings, row, strict=False)) for row in rows]
