"""Copies the SQLite store, whether or not a server is using it."""

import contextlib
import os
import sqlite3
import tempfile
from pathlib import Path

from tiltshot.store.interface import StoreError
from tiltshot.store.sqlite.database import check_not_emptied, explain
from tiltshot.store.sqlite.store import FILE_NAME


def back_up(folder: Path, out: Path) -> None:
    """Copies the database in `folder` to a new file, `out`, which only its owner can read.

    The copy appears complete or not at all, and never replaces an existing file.
    """
    source = folder / FILE_NAME
    check_not_emptied(source)
    try:
        if not source.is_file():
            raise StoreError(f"there is nothing to back up: {source} does not exist. Is --data-dir the server's?")
        if os.path.lexists(out):
            raise FileExistsError
        handle, name = tempfile.mkstemp(".partial", ".tiltshot-", out.parent)
        try:
            with open(handle, "r+b") as partial:
                _copy(source, Path(name), out)
                os.fsync(partial.fileno())  # VACUUM INTO does not wait for the disk in every release of SQLite.
            # This fails if the name is taken. A hard link would too, but the file systems of USB sticks have none.
            out.touch(exist_ok=False)
            os.replace(name, out)
        finally:
            Path(name).unlink(missing_ok=True)
    except FileExistsError:
        raise StoreError(f"{out} already exists, and a backup replaces nothing. Name a new file.") from None
    except OSError as error:
        raise StoreError(f"cannot back {source} up to {out}: {error.strerror}.") from None


def _copy(source: Path, partial: Path, out: Path) -> None:
    """Copies in one read transaction, which blocks no writer in WAL mode. The copy leaves out deleted data."""
    try:
        with contextlib.closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as database:
            database.execute("VACUUM INTO ?", (str(partial.resolve()),))
    except sqlite3.Error as error:
        raise explain(error, out if error.sqlite_errorcode == sqlite3.SQLITE_FULL else source) from None
