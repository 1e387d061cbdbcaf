"""The two promises to release 7530871: what it stored still opens, and a client written for it still plays.

`first_day` is what that release answered on an empty data folder, and `data` is the folder that it left.
`next_start` is what it answered when it was started on that folder again. record.py made all three.
"""

import asyncio
import contextlib
import gzip
import json
import shutil
from pathlib import Path

import aiohttp
import pytest

from tests.server.harness import PATIENCE_S, running
from tests.server.release_1.driver import DATES, Driver

HERE = Path(__file__).parent
ABSENT = "(absent)"


@pytest.fixture
def seeded_rooms():
    """Replaces the fixture that seeds every test's rooms, because the driver seeds them as it did for the recording."""


def recording(name):
    return [json.loads(line) for line in gzip.decompress((HERE / f"{name}.jsonl.gz").read_bytes()).splitlines()]


def expected_today(step):
    """Returns the release's answers to a step, with every value that is allowed to differ changed or removed."""
    answers = step["answers"]
    for view in answers.get("views", {}).values():
        if setup := view["room"].get("setup"):
            setup["can_hear"] = ...  # It says whether the voice extra is installed on this machine.
            if "built-in" in setup["settings"]["decks"]:
                setup["cards"] = ...  # The built-in decks may grow.
    return answers


def field_names(value, path=()):
    """Yields the path of every field in `value`. The items of a list share a path, and so do all devices."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield (longer := _extended(path, key))
            yield from field_names(inner, longer)
    elif isinstance(value, list):
        for inner in value:
            yield from field_names(inner, path)


def _extended(path, key):
    return (*path, "*" if path in (("views",), ("messages",)) else key)


def differences(old, new, known, path=(), where=""):
    """Yields each place where `new` does not say what `old` said. `...` in `old` stands for any value.

    `new` may add fields, but not one that is `known` to the release: by leaving that out, `old` gave its default.
    """
    if isinstance(old, dict) and isinstance(new, dict):
        for key in [*old, *(key for key in new if key not in old and _extended(path, key) in known)]:
            inner = old.get(key, ABSENT), new.get(key, ABSENT)
            yield from differences(*inner, known, _extended(path, key), f"{where}/{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for at, inner in enumerate(zip(old, new, strict=True)):
            yield from differences(*inner, known, path, f"{where}/{at}")
    elif (new == ABSENT) if old is ... else (old != new or isinstance(old, bool) != isinstance(new, bool)):
        yield f"{where}: was {old!r}, is {new!r}"


KNOWN = {path for name in DATES for step in recording(name) for path in field_names(step["answers"])}


async def replay(name, folder, clock, patience_s=PATIENCE_S):
    """Sends what the recorded client sent, and fails at the first step whose answers do not come to match."""
    clock.BEGAN_S = DATES[name]
    async with (
        running(folder, clock, date=clock.date) as site,
        aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as http,
        Driver(name, site.url, http, clock).driving() as driver,
    ):
        for number, step in enumerate(recording(name), 1):
            expected = {"messages": {}, "views": {}, **expected_today(step)}
            await driver.carry_out(step)
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(patience_s):
                    while found := list(differences(expected, _answered(driver, expected), KNOWN)):
                        driver.news.clear()
                        await driver.news.wait()
            asked = {key: value for key, value in step.items() if key != "answers"}
            assert not found, "\n".join([f"Step {number} of {name}: {asked}", *found])


def _answered(driver, expected):
    """A view replaces the one before it, so each device's latest view counts, whichever step brought it."""
    views = {device: driver.views.get(device) for device in expected["views"]}
    return {"messages": {}, **driver.answers, "views": views}


async def test_the_releases_client_gets_all_that_the_release_answered(tmp_path, clock):
    await replay("first_day", tmp_path, clock)


async def test_the_releases_data_folder_opens_whole_and_its_rooms_play_on(tmp_path, clock):
    await replay("next_start", shutil.copytree(HERE / "data", tmp_path / "data"), clock)


async def test_the_replay_fails_without_the_data_folder(tmp_path, clock):
    with pytest.raises(AssertionError, match="Step 1 of next_start"):
        await replay("next_start", tmp_path, clock, patience_s=0)


@pytest.mark.parametrize(
    ("change", "complaints"),
    [
        (lambda seat: seat.pop("team"), ["/views/Ana/room/seats/0/team: was 0, is '(absent)'"]),
        (lambda seat: seat.update(name="Anna"), ["/views/Ana/room/seats/0/name: was 'Ana', is 'Anna'"]),
        (lambda seat: seat.update(team=False), ["/views/Ana/room/seats/0/team: was 0, is False"]),
        (lambda seat: seat.update(away=True), ["/views/Ana/room/seats/0/away: was '(absent)', is True"]),
        (lambda seat: seat.update(added_later=1), []),
    ],
)
def test_the_comparison_catches_a_dropped_or_changed_field_and_allows_a_new_one(change, complaints):
    old = next(step["answers"] for step in recording("first_day") if step.get("message", {}).get("type") == "join")
    new = json.loads(json.dumps(old))
    change(new["views"]["Ana"]["room"]["seats"][0])
    assert list(differences(old, new, KNOWN)) == complaints
