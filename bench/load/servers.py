"""Starts a server on a core of its own, and reads what it has used."""

import asyncio
import contextlib
import gc
import os
import resource
import socket
import sys
import tempfile
from pathlib import Path

import aiohttp
import psutil
import uvloop

from load import Failed

WORK = Path(sys.prefix) / "bench"
"""Not the system's temporary folder, which may be in memory, where a commit would cost nothing."""
START_S = 60
_CORES = sorted(os.sched_getaffinity(0)) if sys.platform == "linux" else []


def run(main):
    """Runs a benchmark on the load's core."""
    if len(_CORES) < 2:
        sys.exit("This benchmark pins processes to cores, so it needs Linux and two cores.")
    os.sched_setaffinity(0, _CORES[-1:])
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    WORK.mkdir(exist_ok=True)
    gc.disable()  # The load's own pauses would count as the server's. It collects between measurements.
    try:
        return uvloop.run(main())
    except Failed as failure:
        sys.exit(f"The run failed: {failure}")


def say(progress):
    print(progress, file=sys.stderr, flush=True)


class Server:
    def __init__(self, pid, port, http):
        self.process, self.http = psutil.Process(pid), http
        self.url, self.socket_url = f"http://127.0.0.1:{port}", f"ws://127.0.0.1:{port}"

    def _family(self):
        return [self.process, *self.process.children(recursive=True)]

    def cpu_s(self):
        """User and system time of every thread and child, living or not."""
        return sum(sum(process.cpu_times()[:4]) for process in self._family())

    def memory_kib(self):
        return sum(process.memory_info().rss for process in self._family()) / 1024

    async def post(self, path, body):
        async with self.http.post(self.url + path, json=body) as reply:
            if not reply.ok:
                raise Failed(f"{path} answered {reply.status}: {await reply.text()}")
            return await reply.json()


@contextlib.asynccontextmanager
async def serving(*command, folder=None, variables=None):
    """The port to listen on is added as the command's last argument."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("TILTSHOT_")}
    process = await asyncio.create_subprocess_exec(
        *map(str, (*command, port)),
        cwd=folder,
        env=environment | {"NODE_ENV": "production"} | (variables or {}),
        stdout=asyncio.subprocess.DEVNULL,
        preexec_fn=lambda: os.sched_setaffinity(0, _CORES[:1]),
    )
    try:
        await _listening(process, port)
        async with aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as http:
            yield Server(process.pid, port, http)
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


async def _listening(process, port):
    for _ in range(START_S * 10):
        if process.returncode is not None:
            break
        with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return
        await asyncio.sleep(0.1)
    raise Failed("a server did not start")


@contextlib.asynccontextmanager
async def tiltshot(ping_switch=False, sources=None):
    """As shipped, except that one address may open all the rooms. `sources` is another release's `src` folder."""
    with tempfile.TemporaryDirectory(dir=WORK) as data:
        flags = ["--host", "127.0.0.1", "--no-open", "--data-dir", data, "--rooms-per-minute", 100_000, "--port"]
        program = [Path(__file__).with_name("switched.py")] if ping_switch else ["-m", "tiltshot"]
        variables = sources and {"PYTHONPATH": str(sources)}
        async with serving(sys.executable, *program, "serve", *flags, variables=variables) as server:
            yield server
