"""Tests when the computer is kept awake, with a fake wakepy. tests/devices/test_windows.py tests the real one."""

import contextlib
from types import SimpleNamespace

import pytest

from tests.cli.serve.test_command import QUIET, started
from tests.clocks import FakeClock
from tests.server.harness import running
from tests.server.party import Party, eventually, open_room
from tiltshot.cli.serve import awake


class Laptop(FakeClock):
    is_held = False
    glances = 0

    @contextlib.contextmanager
    def presenting(self, on_fail):
        self.is_held = True
        yield SimpleNamespace(active=True)
        self.is_held = False

    def now(self):
        self.glances += 1
        return super().now()

    async def idle(self, ms):
        for step in (0, ms):
            self.advance(step)
            wanted = self.glances + 4
            await eventually(lambda wanted=wanted: self.glances > wanted)


@pytest.fixture
def laptop(monkeypatch):
    monkeypatch.setattr(awake, "keep", laptop := Laptop())
    monkeypatch.setattr(awake, "POLL_S", 0.001)
    return laptop


async def test_it_is_awake_for_a_game_and_a_while_after_but_not_for_a_forgotten_lobby(tmp_path, laptop):
    async with running(tmp_path, FakeClock()) as site, awake.during_games(site.services.registry, laptop):
        party = await Party.of(site, "Ana", "Ben")
        await eventually(lambda: laptop.is_held)
        await laptop.idle(awake.LINGER_MS)
        await eventually(lambda: not laptop.is_held)

        await party.start("tilt")
        await eventually(lambda: laptop.is_held)
        await laptop.idle(10 * awake.LINGER_MS)
        assert laptop.is_held

        await party.screen.send("end")
        await party.settle()
        await laptop.idle(awake.LINGER_MS - 1)
        assert laptop.is_held
        await laptop.idle(1)
        await eventually(lambda: not laptop.is_held)


async def test_stopping_lets_it_sleep(laptop):
    async with awake.during_games(SimpleNamespace(runners={}), laptop):
        await eventually(lambda: laptop.is_held)
    await eventually(lambda: not laptop.is_held)


async def test_a_desktop_that_cannot_be_kept_awake_is_told_so_and_still_serves(tmp_path, monkeypatch):
    monkeypatch.setenv("DISPLAY", "a desktop")
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    async with started(*QUIET, "--port", 0, "--data-dir", tmp_path) as (process, site, _):
        assert awake.CANNOT_KEEP_AWAKE in (await process.stderr.readline()).decode()
        assert (await open_room(site))[0] == 201
