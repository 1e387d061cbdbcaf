"""`tiltshot backup`: copies the rooms, decks and history to a file."""

import os
from pathlib import Path
from typing import Annotated

import typer

from tiltshot.cli.failure import Failure
from tiltshot.cli.folders import DataDir, data_folder, expanded


def backup(
    out: Annotated[Path, typer.Argument(metavar="OUT", help="The file to make. It must not exist.")],
    data_dir: DataDir = None,
) -> None:
    """Copy the rooms, decks and history to one file. The server can keep running."""
    from tiltshot.store.interface import StoreError
    from tiltshot.store.sqlite.backup import back_up
    from tiltshot.store.sqlite.store import FILE_NAME

    if os.environ.get("TILTSHOT_STORE"):
        raise Failure("TILTSHOT_STORE is set, so the data is in Valkey. Back that up with `valkey-cli --rdb FILE`.")
    try:
        back_up(data_folder(data_dir), expanded(out))
    except StoreError as error:
        raise Failure(str(error)) from None
    typer.echo(
        f"Saved {out}. To restore it, copy it into an empty folder as {FILE_NAME} and serve with that --data-dir."
    )
