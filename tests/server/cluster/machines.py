"""Real processes on loopback: a Valkey (or Redis) server, and nodes that share it."""

import asyncio
import json
import os
import shutil
import subprocess
import sys

import aiohttp
import pytest
from valkey.asyncio import Valkey
from valkey.exceptions import ResponseError, ValkeyError

from tests.server.nginx import free_port

PASSWORD = "s3cret/of?the#store"
_IN_URL = "s3cret%2Fof%3Fthe%23store"
PATIENCE_S = 60


async def eventually(look):
    """Polls an async function until it returns something true."""
    async with asyncio.timeout(PATIENCE_S):
        while not (found := await look()):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return found


async def figure(node, name):
    async with aiohttp.ClientSession() as http, http.get(f"{node.url}/metrics") as reply:
        return next(float(line.split()[1]) for line in (await reply.text()).splitlines() if line.startswith(f"{name} "))


class _Process:
    process = None

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()


class StoreServer(_Process):
    """Set up as deploy/compose.yaml has it."""

    def __init__(self, folder):
        self._program = shutil.which("valkey-server") or shutil.which("redis-server")
        if not self._program:
            (pytest.fail if os.environ.get("CI") else pytest.skip)("needs valkey-server or redis-server on PATH")
        self.folder, self.port = folder, free_port()
        self.url = f"valkey://:{_IN_URL}@127.0.0.1:{self.port}"

    async def start(self, *more):
        settings = f"--bind 127.0.0.1 --port {self.port} --appendonly yes --appendfsync always --requirepass {PASSWORD}"
        command = [self._program, *settings.split(), "--dir", str(self.folder), *more]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL)  # noqa: ASYNC220
        await eventually(self._answers)
        return self

    async def _answers(self):
        assert self.process.poll() is None, "the store's server has stopped"
        try:
            return await self.ask("PING")
        except ValkeyError as error:
            return isinstance(error, ResponseError)

    async def ask(self, *command):
        async with Valkey.from_url(self.url) as valkey:
            return await valkey.execute_command(*command)

    async def owner_of(self, code):
        """The address in a room's lease."""
        lease = await self.ask("GET", f"tiltshot:lease:{code}")
        return lease and lease.decode().partition(" ")[2]


class Node(_Process):
    """`tiltshot serve`, with no flag for the cluster but the store's."""

    def __init__(self, store, log_file, *flags):
        self._store, self._log_file, self._flags = store, log_file, flags
        self.port = 0

    async def start(self):
        command = [sys.executable, "-m", "tiltshot", "serve", "--host", "127.0.0.1", "--port", str(self.port)]
        command += ["--no-open", "--log-format", "json", "--data-dir", str(self._log_file.parent), *self._flags]
        with self._log_file.open("wb") as log:
            environment = os.environ | {"TILTSHOT_STORE": self._store.url}
            self.process = subprocess.Popen(command, stdout=log, stderr=log, env=environment)  # noqa: ASYNC220
        started = await eventually(self._started)
        self.port, self.address = started["port"], started["node"]
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    async def _started(self):
        assert self.process.poll() is None, self.log
        return next((entry for entry in self.entries if entry["message"] == "listening"), None)

    async def stop(self):
        self.process.terminate()
        assert await asyncio.to_thread(self.process.wait, PATIENCE_S) == 0, self.log

    @property
    def log(self):
        return self._log_file.read_text()

    @property
    def entries(self):
        return [json.loads(line) for line in self.log.split("\n")[:-1]]
