"""Finds the speech model: downloaded at set-up into the user's cache, or taken from a folder."""

import hashlib
import os.path
import shutil
import sys
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from tiltshot.voice.heard import NoModel

NAME = "openai/whisper-base.en"
REVISION = "911407f4214e0e1d82085af863093ec0b66f9cd6"
"""The commit on Hugging Face that the tests and the benchmark run against."""
PUBLISHED = ("config.json", "preprocessor_config.json", "tokenizer.json", "model.safetensors")
PREPARED = ("config.json", "vocabulary.json", "tokenizer.json", "model.bin", "search.safetensors")
FORMAT = 2  # This is part of a prepared folder's name. Raise it whenever the output of `convert` changes.
DOWNLOADED = f"{NAME.partition('/')[2]}-{REVISION[:12]}-{FORMAT}"
NOT_DOWNLOADED = "Voice mode's model is not on this computer. Start tiltshot with --voice once, while it is online."


def prepared_model(folder: Path | None = None, cache: Path | None = None, *, download: bool = False) -> Path:
    """Returns a folder that the recogniser can load. `folder` holds either the published files or a prepared model.

    The network is used only with `download`, which a server never asks for once guests can join.
    """
    if folder and not _missing_files(folder, PREPARED):
        return folder
    if folder and (missing := _missing_files(folder, PUBLISHED)):
        raise NoModel(f"{folder} holds no speech model: it lacks {', '.join(missing)} from {NAME} on Hugging Face.")
    cache = cache or _users_cache()
    target = cache / (f"{_fingerprint(folder)}-{FORMAT}" if folder else DOWNLOADED)
    if not _missing_files(target, PREPARED):
        return target
    if not (folder or download):
        raise NoModel(NOT_DOWNLOADED)
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with FileLock(cache / "lock"):
            if not _missing_files(target, PREPARED):  # Another process made it while this one waited.
                return target
            if folder:
                _prepare(folder, target)
            else:
                _fetch(cache / "download", target)
    except OSError as error:
        raise NoModel(f"The speech model could not be saved in {cache}: {error.strerror or error}.") from error
    return target


def is_downloaded() -> bool:
    return os.path.isdir(_users_cache() / DOWNLOADED)  # The folder gets this name only once it is complete.


def _users_cache() -> Path:
    return user_cache_path("tiltshot", appauthor=False) / "voice"


def _missing_files(folder: Path, names: tuple[str, ...]) -> list[str]:
    return [name for name in names if not (folder / name).is_file()]


def _fingerprint(folder: Path) -> str:
    stats = [(folder / name).stat() for name in PUBLISHED]
    identity = repr((folder.resolve(), [(stat.st_size, stat.st_mtime_ns) for stat in stats]))
    return "folder-" + hashlib.sha256(identity.encode()).hexdigest()[:12]


def _fetch(folder: Path, target: Path) -> None:
    """Downloads and prepares the model.

    Downloaded files survive an interruption, but are deleted if they are damaged.
    """
    _download(folder)
    try:
        _prepare(folder, target)
    except NoModel as error:
        shutil.rmtree(folder, ignore_errors=True)
        raise NoModel(f"The download of {NAME} was damaged, and has been removed. Try again.") from error
    shutil.rmtree(folder, ignore_errors=True)


def _download(folder: Path) -> None:
    from huggingface_hub import hf_hub_download

    print(f"Downloading the speech model, {NAME} (290 MB). This happens once.", file=sys.stderr)
    try:
        for name in PUBLISHED:
            hf_hub_download(NAME, name, revision=REVISION, local_dir=folder)
    except Exception as error:  # The hub's own errors, its HTTP client's and the disk's share no base class.
        raise NoModel(
            f"The speech model {NAME} could not be downloaded ({type(error).__name__}). Connect to the internet once, "
            "or set TILTSHOT_VOICE_MODEL to a folder that holds it."
        ) from error


def _prepare(source: Path, target: Path) -> None:
    """Converts into a temporary folder and then renames it, so that a killed process leaves no partial model."""
    from tiltshot.voice.speech.convert import convert

    unfinished = target.with_name("unfinished")
    for leftover in (unfinished, target):
        shutil.rmtree(leftover, ignore_errors=True)
    unfinished.mkdir()
    try:
        convert(source, unfinished)
    except OSError:
        raise
    except Exception as error:
        raise NoModel(f"The files in {source} are damaged, or are not a Whisper model ({error}).") from error
    unfinished.rename(target)
