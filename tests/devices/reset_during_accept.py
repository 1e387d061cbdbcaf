"""Runs tiltshot on Windows Python, and fails its first accept as Windows does when the peer has reset the connection.

With STOCK_LOOP set, tiltshot runs on asyncio's own loop.
"""

import asyncio
import os

from tiltshot.cli.main import main
from tiltshot.cli.serve import windows_loop

register = asyncio.IocpProactor._register


def reset(_, __, overlapped):
    overlapped.getresult()
    print("A connection was reset.", flush=True)
    raise OSError(22, "The specified network name is no longer available", None, 64)


def register_with_one_reset(self, overlapped, target, callback):
    if callback.__name__ == "finish_accept":
        asyncio.IocpProactor._register, callback = register, reset
    return register(self, overlapped, target, callback)


asyncio.IocpProactor._register = register_with_one_reset
if os.environ.get("STOCK_LOOP"):
    windows_loop.WindowsLoop = asyncio.ProactorEventLoop
main()
