"""The event loop for Windows.

The standard loop closes a listening socket for good when one accept fails, which happens if a phone leaves the Wi-Fi
while it is connecting: https://github.com/python/cpython/issues/93821
"""

import asyncio
import logging
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

log = logging.getLogger(__name__)

RETRY_S = 1
"""The wait after a local failure, such as a lack of buffers. asyncio waits just as long on other systems."""
_PEER_GONE = {
    64,  # ERROR_NETNAME_DELETED
    121,  # ERROR_SEM_TIMEOUT
    1236,  # ERROR_CONNECTION_ABORTED
    10053,  # WSAECONNABORTED
    10054,  # WSAECONNRESET
    10057,  # WSAENOTCONN
}

T = TypeVar("T")


def is_peer_gone(error: object) -> bool:
    return getattr(error, "winerror", None) in _PEER_GONE


async def next_connection(accept: Callable[[socket.socket], Awaitable[T]], listener: socket.socket) -> T:
    """Accepts a connection, and retries after any failure until the listener has been closed."""
    while True:
        try:
            return await accept(listener)
        except OSError as error:
            if listener.fileno() == -1:
                raise
            if not is_peer_gone(error):
                log.exception("A connection could not be accepted.")
            await asyncio.sleep(0 if is_peer_gone(error) else RETRY_S)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(next_connection(super().accept, listener))

    class WindowsLoop(asyncio.ProactorEventLoop):
        def __init__(self) -> None:
            super().__init__(_Proactor())

        def default_exception_handler(self, context: dict[str, Any]) -> None:
            """Ignores a client that has disconnected, which asyncio would log as an error with a traceback."""
            if not is_peer_gone(context.get("exception")):
                super().default_exception_handler(context)
