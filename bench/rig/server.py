"""Starts real processes on loopback: `tiltshot serve`, and a store for two servers to share."""

import asyncio
import contextlib
import os
import re
import shutil
import socket
import subprocess
import sys
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import aiohttp

from bench.rig.proxy import LOOPBACK

START_S = 90
_CONTROLS = Path(__file__).with_name("controls.py")


class RigError(Exception):
    """The run could not go on, so it has no result."""


class Killed(RigError):
    """The rig itself killed the process before it had started."""


@dataclass(frozen=True)
class RunningServer:
    """A running server, as the rig's phones reach it."""

    http: aiohttp.ClientSession
    port: int
    """Where rooms are opened."""
    player_port: int
    """Where the player on the slow link connects. With two nodes, it is the one that does not own the room."""
    pids: tuple[int, ...] = ()


def session(connector: aiohttp.BaseConnector | None = None) -> aiohttp.ClientSession:
    connector = connector or aiohttp.TCPConnector(limit=0)
    return aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.CookieJar(unsafe=True))


class Process:
    def __init__(self, command: Sequence[str], log: Path) -> None:
        # The user's own settings could point a server at their real store.
        environment = {name: value for name, value in os.environ.items() if not name.startswith("TILTSHOT_")}
        self._log, self._killed = log, False
        with log.open("wb") as output:
            self._process = subprocess.Popen(command, stdout=output, stderr=output, env=environment)
        self.pid = self._process.pid

    @property
    def log(self) -> str:
        return self._log.read_text(errors="replace")

    async def wait_for_log(self, pattern: str) -> re.Match[str]:
        for _ in range(START_S * 50):
            if found := re.search(pattern, self.log):
                return found
            if self._killed:
                raise Killed
            if self._process.poll() is not None:
                break
            await asyncio.sleep(0.02)
        raise RigError(f"a server did not start (exit status {self._process.returncode}). It said:\n{self.log}")

    def kill(self) -> None:
        """Sends SIGKILL, or its equivalent on Windows."""
        self._killed = True
        self._process.kill()

    def close(self) -> None:
        self.kill()
        self._process.wait()


class Server(Process):
    def __init__(self, folder: Path, *flags: str, control: str | None = None) -> None:
        folder.mkdir(exist_ok=True)
        program = ["-P", str(_CONTROLS), control] if control else ["-m", "tiltshot"]
        command = [sys.executable, *program, "serve", "--host", LOOPBACK, "--port", "0", "--no-open"]
        command += ["--data-dir", str(folder / "data"), "--rooms-per-minute", "1000", *flags]
        super().__init__(command, folder / "server.log")

    async def port(self) -> int:
        return int((await self.wait_for_log(rf"http://{LOOPBACK}:(\d+)/"))[1])


@contextlib.asynccontextmanager
async def one_node(folder: Path, control: str | None = None) -> AsyncIterator[RunningServer]:
    """`control` names one of the unfair rules in controls.py."""
    with contextlib.closing(Server(folder, control=control)) as server:
        port = await server.port()
        async with session() as http:
            yield RunningServer(http, port, port, (server.pid,))


@contextlib.asynccontextmanager
async def two_nodes(folder: Path) -> AsyncIterator[RunningServer]:
    program = shutil.which("valkey-server") or shutil.which("redis-server")
    if not program:
        raise RigError("two nodes need valkey-server or redis-server on PATH.")
    with socket.create_server((LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]
    command = [program, "--bind", LOOPBACK, "--port", str(port), "--save", "", "--dir", str(folder)]
    with contextlib.closing(Process(command, folder / "store.log")) as store:
        await store.wait_for_log("Ready to accept connections")
        flags = "--store", f"valkey://{LOOPBACK}:{port}"
        with (
            contextlib.closing(Server(folder / "owner", *flags)) as owner,
            contextlib.closing(Server(folder / "other", *flags)) as other,
        ):
            async with session() as http:
                yield RunningServer(http, await owner.port(), await other.port(), (owner.pid, other.pid))
