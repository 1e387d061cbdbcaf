"""Real processes on loopback: `tiltshot serve`, and a store for two of them to share."""

import asyncio
import contextlib
import os
import re
import shutil
import socket
import subprocess
import sys
from collections.abc import AsyncIterator, Sequence
from pathlib import Path

from bench.rig.proxy import LOOPBACK

START_S = 90


class RigError(Exception):
    """The run could not go on, so it has no result."""


class Killed(RigError):
    """The rig itself killed the process before it had started."""


class Process:
    def __init__(self, command: Sequence[str], log: Path) -> None:
        # The user's own settings could point a server at their real store.
        environment = {name: value for name, value in os.environ.items() if not name.startswith("TILTSHOT_")}
        self._log, self._killed = log, False
        with log.open("wb") as output:
            self._process = subprocess.Popen(command, stdout=output, stderr=output, env=environment)

    @property
    def log(self) -> str:
        return self._log.read_text(errors="replace")

    async def says(self, pattern: str) -> re.Match[str]:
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
        """SIGKILL, or its like on Windows."""
        self._killed = True
        self._process.kill()

    def close(self) -> None:
        self.kill()
        self._process.wait()


class Server(Process):
    def __init__(self, folder: Path, *flags: str) -> None:
        folder.mkdir(exist_ok=True)
        command = [sys.executable, "-m", "tiltshot", "serve", "--host", LOOPBACK, "--port", "0", "--no-open"]
        command += ["--data-dir", str(folder / "data"), "--rooms-per-minute", "1000", *flags]
        super().__init__(command, folder / "server.log")

    async def port(self) -> int:
        return int((await self.says(rf"http://{LOOPBACK}:(\d+)/"))[1])


@contextlib.asynccontextmanager
async def one_node(folder: Path) -> AsyncIterator[tuple[int, int]]:
    """The port at which rooms are opened, and the port for the slow player: here the same."""
    with contextlib.closing(Server(folder)) as server:
        port = await server.port()
        yield port, port


@contextlib.asynccontextmanager
async def two_nodes(folder: Path) -> AsyncIterator[tuple[int, int]]:
    """The port of the node that will own the rooms, and the port of the other."""
    program = shutil.which("valkey-server") or shutil.which("redis-server")
    if not program:
        raise RigError("two nodes need valkey-server or redis-server on PATH.")
    with socket.create_server((LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]
    command = [program, "--bind", LOOPBACK, "--port", str(port), "--save", "", "--dir", str(folder)]
    with contextlib.closing(Process(command, folder / "store.log")) as store:
        await store.says("Ready to accept connections")
        flags = "--store", f"valkey://{LOOPBACK}:{port}"
        with (
            contextlib.closing(Server(folder / "owner", *flags)) as owner,
            contextlib.closing(Server(folder / "other", *flags)) as other,
        ):
            yield await owner.port(), await other.port()
