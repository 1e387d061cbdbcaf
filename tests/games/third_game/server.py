"""Runs the real server, in a process of its own, with Long Word added."""

import asyncio
import contextlib
import re
import sys
from pathlib import Path

ROOT = Path(__file__).parents[3]


@contextlib.asynccontextmanager
async def serving_long_word(folder):
    """Yields the server's address. On leaving, it kills the server as a crash would."""
    flags = ["--host", "127.0.0.1", "--port", "0", "--no-open", "--data-dir", str(folder)]
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "tests.games.third_game.command", *flags, cwd=ROOT, stdout=asyncio.subprocess.PIPE
    )
    try:
        async with asyncio.timeout(60):
            while not (port := re.search(rb"127\.0\.0\.1:(\d+)", await process.stdout.readline())):
                assert not process.stdout.at_eof(), "The server did not start."
        yield f"http://127.0.0.1:{int(port[1])}"
    finally:
        process.kill()
        await process.wait()
