"""Where a user's rooms, decks and history are kept."""

import os.path
from pathlib import Path
from typing import Annotated

import platformdirs
import typer

DataDir = Annotated[
    Path | None,
    typer.Option(
        envvar="TILTSHOT_DATA_DIR", help="Where rooms, decks and history are kept. By default, your data folder."
    ),
]


def data_folder(chosen: Path | None) -> Path:
    return expanded(chosen) if chosen else platformdirs.user_data_path("tiltshot", appauthor=False)


def expanded(path: Path) -> Path:
    """Expands a leading "~". `Path.expanduser` is not used, because it raises on "~name" if there is no such user."""
    return Path(os.path.expanduser(path))
