"""A SQLite file, with a thread that writes and one that reads. Whatever is asked during one commit shares the next."""

import asyncio
import contextlib
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from msgspec import Struct

from tiltshot.store.interface import StoreError
from tiltshot.store.sqlite.migrations import MIGRATIONS

_Result = TypeVar("_Result")
_Job = Callable[[sqlite3.Connection], Any]

BUSY_S = 0.25
"""The longest that every room's saves wait for another program, such as a backup, that has the file open."""


class _Request(Struct):
    job: _Job
    result: asyncio.Future[Any]
    erasing: bool
    apart_s: float


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._requests: SimpleQueue[_Request | None] = SimpleQueue()
        self._closed = False
        check_not_emptied(path)
        try:
            self._db = self._connect()
        except sqlite3.Error as error:
            raise explain(error, path) from None
        try:
            self._prepare()
            self._reading_db = self._connect()
        except (sqlite3.Error, StoreError) as error:
            self._db.close()
            raise explain(error, path) if isinstance(error, sqlite3.Error) else error from None
        self._reader = ThreadPoolExecutor(1, "sqlite-reader")
        self._thread = Thread(target=self._work, name="sqlite", daemon=True)
        self._thread.start()

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(self._path, timeout=BUSY_S, isolation_level=None, check_same_thread=False)

    def _prepare(self) -> None:
        """Looks before it writes, so that a damaged file, or one from a newer release, stays exactly as it was."""
        (verdict,) = self._db.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise _damaged(self._path)
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            raise StoreError(
                f"{self._path} is in format {version}, from a newer tiltshot; this one reads up to format"
                f" {len(MIGRATIONS)}. Upgrade, or use another --data-dir."
            )
        # On macOS, a plain fsync leaves the data in the drive's cache. Other systems ignore fullfsync.
        self._db.executescript(
            "PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON"
        )
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            self._db.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT")

    async def run(
        self, job: Callable[[sqlite3.Connection], _Result], *, erasing: bool = False, apart_s: float = 0
    ) -> _Result:
        """Returns once the job is on disk. `erasing` also empties the log, where deleted names would linger.

        The job's transaction may be put off until `apart_s` after the one before began.
        """
        self._check_open()
        result: asyncio.Future[_Result] = asyncio.get_running_loop().create_future()
        self._requests.put(_Request(job, result, erasing, apart_s))
        return await result

    async def read(self, job: Callable[[sqlite3.Connection], _Result]) -> _Result:
        """Sees all that has been committed. No commit waits for it, however large a deck it reads."""
        self._check_open()
        return await asyncio.get_running_loop().run_in_executor(self._reader, self._read, job)

    def _read(self, job: Callable[[sqlite3.Connection], _Result]) -> _Result:
        try:
            with self._reading_db as db:
                db.execute("BEGIN")
                return job(db)
        except sqlite3.Error as error:
            raise explain(error, self._path) from None

    def _check_open(self) -> None:
        if self._closed:
            raise StoreError(f"{self._path} has been closed.")

    def _work(self) -> None:
        """An executor would do, but its futures and locks would be paid for at every commit."""
        began_at = 0.0
        while True:
            taken = [first := self._requests.get()]
            if first and (wait_s := began_at + first.apart_s - time.perf_counter()) > 0:
                time.sleep(wait_s)
            began_at = time.perf_counter()
            taken += [self._requests.get() for _ in range(self._requests.qsize())]
            if batch := [request for request in taken if request]:
                outcomes = self._transact([request.job for request in batch], any(request.erasing for request in batch))
                with contextlib.suppress(RuntimeError):  # The loop has closed, and nobody is waiting.
                    batch[0].result.get_loop().call_soon_threadsafe(_deliver, batch, outcomes)
            if taken[-1] is None:
                return

    def _transact(self, jobs: list[_Job], erasing: bool) -> list[Any]:
        try:
            self._db.execute("BEGIN IMMEDIATE")  # Or a write by `tiltshot deck` after our first read would fail us.
            outcomes = [job(self._db) for job in jobs]
            self._db.execute("COMMIT")
        except Exception as error:
            with contextlib.suppress(sqlite3.Error):
                self._db.rollback()
            if len(jobs) > 1:  # One by one, so that a job which cannot be done fails alone.
                return [self._transact([job], erasing)[0] for job in jobs]
            return [explain(error, self._path) if isinstance(error, sqlite3.Error) else error]
        if erasing:
            with contextlib.suppress(sqlite3.Error):  # A backup may be reading; the next checkpoint will do.
                self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        return outcomes

    async def close(self) -> None:
        self._closed = True
        self._requests.put(None)
        await asyncio.to_thread(self._thread.join)
        await asyncio.to_thread(self._reader.shutdown)
        self._reading_db.close()
        self._db.close()


def _deliver(batch: list[_Request], outcomes: list[Any]) -> None:
    for request, outcome in zip(batch, outcomes, strict=True):
        if not request.result.cancelled():
            (request.result.set_exception if isinstance(outcome, Exception) else request.result.set_result)(outcome)


def check_not_emptied(path: Path) -> None:
    """SQLite takes an empty or missing file for a new database, and deletes any write-ahead log that is beside it."""
    wal = path.with_name(f"{path.name}-wal")
    if _size(wal) and not _size(path):
        raise StoreError(
            f"{path} is empty or missing, but {wal.name} beside it shows that it held data. Nothing has been changed."
            f" Put the database back. To use a backup or to start afresh, first move {wal.name} away."
        )


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:  # If the file is there but cannot be used, opening it will say why.
        return 0


def disk_full(path: Path) -> StoreError:
    return StoreError(f"the disk that holds {path} is full. Free some space; nothing saved is lost.", "store_full")


def explain(error: sqlite3.Error, path: Path) -> StoreError:
    kind = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if kind == sqlite3.SQLITE_FULL:
        return disk_full(path)
    if kind in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return _damaged(path)
    return StoreError(f"cannot use {path}: {error}. Check that its disk has space and that you may write there.")


def _damaged(path: Path) -> StoreError:
    return StoreError(
        f"{path} is damaged, and has been left as it is. Put a backup in its place, or move it away to start afresh."
    )
