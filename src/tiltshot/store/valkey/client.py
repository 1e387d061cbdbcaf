"""Connections to Valkey or Redis. Requests time out quickly and are never retried, and errors hide the password."""

import asyncio
import contextlib
import re
from collections.abc import AsyncIterator
from urllib.parse import parse_qs, unquote, urlsplit

from valkey import exceptions
from valkey.asyncio import Valkey

from tiltshot.store.interface import StoreError
from tiltshot.store.outage_log import OutageLog

WAIT_S = 2.0
"""The time limit of a request, including its wait for a connection.

It is short enough that a renewal which takes this long still arrives before the lease expires.
"""
CONNECTIONS = 32
_WAIT_PARTS = 8
_TLS = ("valkeys", "rediss")
_TLS_OPTIONS = {"ssl_ca_certs", "ssl_certfile", "ssl_keyfile"}


class Client:
    def __init__(self, url: str) -> None:
        if not _is_valid_url(url):
            raise StoreError(
                "--store must look like valkey://HOST:6379 or valkeys://USER:PASSWORD@HOST:6379/0 (or redis, rediss),"
                " with any of / ? # @ [ ] in the password percent-encoded. Its only options, for TLS, are"
                f" {', '.join(sorted(_TLS_OPTIONS))}."
            )
        parts = urlsplit(url)
        self.name = f"the store at {parts.netloc.rpartition('@')[2]}"
        self._password = unquote(parts.password or "")
        tls = {"ssl_check_hostname": True} if parts.scheme in _TLS else {}  # The library's default is not to check.
        self.valkey: Valkey = Valkey.from_url(url, socket_timeout=None, **tls)
        self._connection_slots = asyncio.Semaphore(CONNECTIONS)
        self.outages = OutageLog(self.name)
        self._has_answered = False
        self._closed = False

    @contextlib.asynccontextmanager
    async def request(self) -> AsyncIterator[Valkey]:
        """Lends out the connection pool for at most `WAIT_S`, and turns any failure into a `StoreError`."""
        if self._closed:
            raise StoreError(f"{self.name} has been closed.")
        try:
            async with asyncio.timeout(None) as timeout:
                with contextlib.closing(_Countdown(timeout)):
                    async with self._connection_slots:
                        yield self.valkey
        except (exceptions.ValkeyError, OSError) as error:
            is_full = isinstance(error, exceptions.OutOfMemoryError)
            failure = StoreError(self._explain(error), "store_full" if is_full else "store_down")
            if self._has_answered:  # A failure at start-up is not logged, because the command prints it.
                self.outages.failed(failure)
            raise failure from None
        self._has_answered = True

    def _explain(self, error: Exception) -> str:
        if isinstance(error, exceptions.OutOfMemoryError):
            return f"{self.name} is full. Raise its maxmemory; nothing saved is lost."
        if isinstance(error, TimeoutError):
            return f"{self.name} did not answer within {WAIT_S:g} s."
        if isinstance(error, exceptions.AuthenticationError):
            return f"{self.name} did not accept the user name and password in --store."
        if isinstance(error, exceptions.InvalidResponse):
            return f"{self.name} does not answer as Valkey or Redis would."
        said = str(error).replace(self._password, "***") if self._password else str(error)
        return f"cannot use {self.name}: {said}"

    async def close(self) -> None:
        self._closed = True
        with contextlib.suppress(exceptions.ValkeyError, OSError):
            async with asyncio.timeout(WAIT_S):
                await self.valkey.aclose()


class _Countdown:
    """Ends a wait after `WAIT_S`, which it counts as several shorter timers in a row.

    If this process freezes, only one timer runs out, so an answer that arrived during the freeze is still read.
    """

    def __init__(self, timeout: asyncio.Timeout) -> None:
        self._timeout, self._loop = timeout, asyncio.get_running_loop()
        self._wait(_WAIT_PARTS)

    def _wait(self, parts: int) -> None:
        if parts:
            self._timer = self._loop.call_later(WAIT_S / _WAIT_PARTS, self._wait, parts - 1)
        else:
            self._timeout.reschedule(self._loop.time())

    def close(self) -> None:
        self._timer.cancel()


def _is_valid_url(url: str) -> bool:
    """Checks strictly, because part of a password with a bare / or ? in it would be shown as the host's name."""
    try:
        parts = urlsplit(url)
        return bool(
            parts.scheme in ("valkey", "redis", *_TLS)
            and url.lower().startswith(f"{parts.scheme}://")
            and parts.hostname
            and parts.port != 0
            and re.fullmatch(r"(/[0-9]{0,5})?", parts.path)
            and "@" not in parts.query
            and not parts.fragment
            and parse_qs(parts.query, keep_blank_values=True).keys()
            <= (_TLS_OPTIONS if parts.scheme in _TLS else set())
        )
    except ValueError:
        return False
