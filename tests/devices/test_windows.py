"""The downloaded ZIP on Windows Python under Wine: the double click, set-up, both games, and Windows' own faults."""

import asyncio
import contextlib
import shutil
import socket
import ssl
from pathlib import Path
from random import Random

import aiohttp
import pytest

from bench.rig.crash.party import Party
from bench.rig.server import session
from tests.devices.wine import PATIENCE_S, Windows, windows_path
from tests.install.download import unzipped
from tests.voice.clips import spoken
from tiltshot.cli.serve import awake

LAUNCHER = "start-windows.bat"
STORE_STUB = (
    "@echo Python was not found; run without arguments to install from the Microsoft Store\r\n@exit /b 9009\r\n"
)
OLD_PYTHON = """
import runpy, sys
sys.version, sys.version_info = "3.9.13 (tags)", (3, 9, 13)
exec(sys.argv[2]) if sys.argv[1] == "-c" else runpy.run_path(sys.argv[1])
"""


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    windows = Windows(tmp_path_factory.mktemp("windows"))
    windows.install()
    yield windows
    windows.shut_down()


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return unzipped(tmp_path_factory.mktemp("download"))


@pytest.fixture(scope="module")
def python(windows, project):
    """The environment's own, once a first double click has set it up."""
    assert "tiltshot 0." in asyncio.run(double_click(windows, project, "--version", path=[windows.python.parent]))
    return project / ".venv" / "Scripts" / "python.exe"


@pytest.fixture
def store_stub(tmp_path):
    (folder := tmp_path / "WindowsApps").mkdir()
    for name in ("python.bat", "python3.bat"):
        (folder / name).write_text(STORE_STUB)
    return folder


async def double_click(windows, project, *flags, **options):
    """What the window shows as it waits for a key."""
    async with windows.start(project / LAUNCHER, *flags, **options) as console:
        await console.shows("Press any key")
        assert console.process.returncode is None
        return console.text


def serving(folder):
    return "--host", "127.0.0.1", "--port", "0", "--no-open", "--data-dir", windows_path(folder)


async def port_of(console):
    return int((await console.shows(r"http://127\.0\.0\.1:(\d+)/"))[1])


async def test_with_only_the_store_s_stub_it_says_that_python_is_missing(windows, project, store_stub):
    shown = await double_click(windows, project, path=[store_stub])
    assert "there is no Python on this computer.\nInstall it from https://www.python.org/downloads/" in shown
    assert "Microsoft Store" not in shown


async def test_it_says_that_python_is_too_old(windows, project, store_stub):
    (old := store_stub / "old.py").write_text(OLD_PYTHON)
    (store_stub / "py.bat").write_text(f'@"{windows_path(windows.python)}" "{windows_path(old)}" %*\r\n')
    shown = await double_click(windows, project, path=[store_stub])
    assert "tiltshot needs Python 3.11 or later, and this is Python 3.9.13." in shown


async def test_a_double_click_inside_the_zip_says_to_extract_it(windows, project, tmp_path):
    shutil.copy(project / LAUNCHER, tmp_path)  # Explorer unpacks just the one file.
    assert 'choose "Extract All"' in await double_click(windows, tmp_path)


class Steady(Random):
    """A party with this for its luck never ends a game early."""

    def random(self):
        return 0.5

    def getrandbits(self, count):  # Defined here, it is what `choice` draws on, in place of `random`.
        return super().getrandbits(count)


async def play_to_the_end(http, port, game):
    party = Party(http, Steady(1), game, on_progress=lambda: None)
    playing = asyncio.create_task(party.play(port))
    while not party.shown.get("room", {}).get("games_played"):
        if (await asyncio.wait([playing], timeout=0.1))[0]:
            playing.result()
    playing.cancel()
    await asyncio.wait([playing])
    await party.leave()
    assert party.lost == []


@pytest.mark.usefixtures("python")
async def test_a_double_click_with_no_network_serves_a_whole_game_of_each_kind(windows, project, tmp_path):
    offline = {"path": [windows.python.parent], "PIP_NO_INDEX": "1"}
    async with (
        windows.start(project / LAUNCHER, *serving(tmp_path), "--https", **offline) as console,
        session() as http,
    ):
        url = f"http://127.0.0.1:{(port := await port_of(console))}"
        secure = (await console.shows(r"https://127\.0\.0\.1:\d+/"))[0]
        trust = ssl.create_default_context(cafile=tmp_path / "https.pem")
        async with http.get(secure, ssl=trust, raise_for_status=True) as page:
            assert page.content_type == "text/html"
        async with asyncio.timeout(PATIENCE_S):
            await asyncio.gather(*(play_to_the_end(http, port, game) for game in ("tilt", "best-shot")))
        async with http.get(f"{url}/api/history", raise_for_status=True) as reply:
            assert {game["game"] for game in (await reply.json())["games"]} == {"tilt", "best-shot"}
    assert [word for word in ("Setting up", "Traceback", awake.CANNOT_KEEP_AWAKE) if word in console.text] == []


@contextlib.asynccontextmanager
async def after_a_reset(windows, python, folder, **variables):
    script = windows_path(Path(__file__).with_name("reset_during_accept.py"))
    async with windows.start(python, script, *serving(folder), **variables) as console, session() as http:
        port = await port_of(console)
        socket.create_connection(("127.0.0.1", port)).close()
        await console.shows("A connection was reset.")
        yield console, lambda: http.get(f"http://127.0.0.1:{port}/healthz")


async def test_a_reset_during_accept_leaves_the_server_listening(windows, python, tmp_path):
    async with after_a_reset(windows, python, tmp_path) as (console, visit), visit() as reply:
        assert reply.status == 200
    assert "ERROR" not in console.text


async def test_the_same_reset_deafens_asyncio_s_own_loop(windows, python, tmp_path):
    """The control. Once every Python that tiltshot supports fails this, cli/serve/windows_loop.py can go."""
    async with after_a_reset(windows, python, tmp_path, STOCK_LOOP="1") as (console, visit):
        await console.shows("Accept failed on a socket")
        with pytest.raises(aiohttp.ClientConnectionError):
            await visit()


@pytest.mark.usefixtures("python")
async def test_voice_names_a_missing_msvcp140_and_hears_once_it_is_there(windows, project, tmp_path, speech_model):
    options = {"path": [windows.python.parent], "TILTSHOT_VOICE_MODEL": windows_path(speech_model)}
    shown = await double_click(windows, project, "--voice", *serving(tmp_path), without_dll="msvcp140", **options)
    assert "Voice needs MSVCP140.dll" in shown
    clip = windows_path(spoken("elephant", tmp_path))
    assert "(elephant)" in await double_click(windows, project, "--voice", "hear", "Animals", clip, **options)
