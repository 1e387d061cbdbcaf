"""Runs jobs on a SQLite file, with one thread for writing and one for reading.

All the writes that are requested while one transaction commits are run together in the next.
"""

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
"""How long a write waits for another program, such as a backup, to unlock the file. Every room's saves wait too."""


class _Request(Struct):
    job: _Job
    result: asyncio.Future[Any]
    erasing: bool
    min_interval_s: float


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
        self._thread = Thread(target=self._write_batches, name="sqlite", daemon=True)
        self._thread.start()

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(self._path, timeout=BUSY_S, isolation_level=None, check_same_thread=False)

    def _prepare(self) -> None:
        """Checks the file and then migrates it.

        A damaged file, or one from a newer release, is left exactly as it was.
        """
        (health,) = self._db.execute("PRAGMA quick_check(1)").fetchone()
        if health != "ok":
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
        self, job: Callable[[sqlite3.Connection], _Result], *, erasing: bool = False, min_interval_s: float = 0
    ) -> _Result:
        """Runs a job on the writing thread, and returns its result once the transaction is on disk.

        `erasing` also empties the write-ahead log, where deleted names would otherwise remain. The transaction may be
        delayed until `min_interval_s` after the previous one began, so that more jobs share it.
        """
        self._check_open()
        result: asyncio.Future[_Result] = asyncio.get_running_loop().create_future()
        self._requests.put(_Request(job, result, erasing, min_interval_s))
        return await result

    async def read(self, job: Callable[[sqlite3.Connection], _Result]) -> _Result:
        """Runs a job on the reading thread. The job sees everything committed so far, and delays no write."""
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

    def _write_batches(self) -> None:
        """Runs the writing thread.

        An executor would work too, but its futures and locks add CPU time to each commit.
        """
        began_at = 0.0
        while True:
            taken = [first := self._requests.get()]
            if first and (wait_s := began_at + first.min_interval_s - time.perf_counter()) > 0:
                time.sleep(wait_s)
            began_at = time.perf_counter()
            taken += [self._requests.get() for _ in range(self._requests.qsize())]
            if batch := [request for request in taken if request]:
                outcomes = self._transact([request.job for request in batch], any(request.erasing for request in batch))
                with contextlib.suppress(RuntimeError):  # This is raised if the event loop has closed.
                    batch[0].result.get_loop().call_soon_threadsafe(_deliver, batch, outcomes)
            if taken[-1] is None:
                return

    def _transact(self, jobs: list[_Job], erasing: bool) -> list[Any]:
        try:
            # The write lock is taken at once. Otherwise a write by `tiltshot deck` after this transaction's first read
            # would make it fail.
            self._db.execute("BEGIN IMMEDIATE")
            outcomes = [job(self._db) for job in jobs]
            self._db.execute("COMMIT")
        except Exception as error:
            with contextlib.suppress(sqlite3.Error):
                self._db.rollback()
            if len(jobs) > 1:  # Each job is tried again alone, so that only the faulty one fails.
                return [self._transact([job], erasing)[0] for job in jobs]
            return [explain(error, self._path) if isinstance(error, sqlite3.Error) else error]
        if erasing:
            # This fails while a backup is reading. A later checkpoint will then empty the log.
            with contextlib.suppress(sqlite3.Error):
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
    """Raises `StoreError` if the database is empty or missing while its write-ahead log holds data.

    SQLite would take such a file for a new database, and delete the log.
    """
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
    """Turns an error from SQLite into one that tells the operator what to do."""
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
