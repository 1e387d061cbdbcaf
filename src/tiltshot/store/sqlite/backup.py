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
    """`out` appears whole or not at all, readable by its owner alone, and never in place of another file."""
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
            out.touch(exist_ok=False)  # Claims the name. A hard link would too, but not on a USB stick.
            os.replace(name, out)
        finally:
            Path(name).unlink(missing_ok=True)
    except FileExistsError:
        raise StoreError(f"{out} already exists, and a backup replaces nothing. Name a new file.") from None
    except OSError as error:
        raise StoreError(f"cannot back {source} up to {out}: {error.strerror}.") from None


def _copy(source: Path, partial: Path, out: Path) -> None:
    """One read transaction, which in WAL mode holds up no writer. The copy leaves out deleted data."""
    try:
        with contextlib.closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as database:
            database.execute("VACUUM INTO ?", (str(partial.resolve()),))
    except sqlite3.Error as error:
        raise explain(error, out if error.sqlite_errorcode == sqlite3.SQLITE_FULL else source) from None
