import asyncio
import json
import logging

import pytest

from tests.server.harness import running
from tiltshot.cli.serve import logs
from tiltshot.rooms.model import rules


@pytest.fixture(params=[logs.JsonLines(), logs.TextLines()], ids=["json", "text"])
def log(request, caplog):
    caplog.set_level(logging.INFO)
    return lambda: "\n".join(map(request.param.format, caplog.records))


async def test_a_fault_is_logged_by_its_place_and_not_by_the_data_it_quotes(log, tmp_path, monkeypatch):
    def broken(room, *_):
        raise KeyError(room)

    async with running(tmp_path) as site:
        code = (await site.host()).view["room"]["code"]
        player, room = await site.join(code, "Wilhelmina"), site.services.registry.runners[code].room
        monkeypatch.setattr(rules, "apply", broken)
        await player.send("leave", seat=player.seat)
        await player.dismissal()
    assert all(useful in log() for useful in ("KeyError", "in broken", room.id))
    assert not any(private in log() for private in (code, player.token, "Wilhelmina", room.screen))


async def test_a_malformed_request_is_not_quoted(log, tmp_path):
    async with running(tmp_path) as site:
        reader, writer = await asyncio.open_connection("127.0.0.1", int(site.url.rpartition(":")[2]))
        writer.write(b"GET /BCDFG HTTP/1.1\r\nCookie: tiltshot_host=s3cret\x00\r\n\r\n")
        assert b" 400 " in await reader.readline()
        writer.close()
    assert "s3cret" not in log()


async def test_what_the_event_loop_prints_of_a_callback_is_cut_off(log):
    asyncio.get_running_loop().call_soon(int, "BCDFG")
    await asyncio.sleep(0)
    assert "Exception in callback" in log()
    assert "BCDFG" not in log()


def test_a_json_entry_is_one_line_with_its_fields():
    record = logging.makeLogRecord({"name": "tiltshot.rooms", "levelname": "ERROR", "msg": 'a\n"b"', "room": "1f"})
    record.created = 0
    (line,) = logs.JsonLines().format(record).splitlines()
    assert json.loads(line) == {
        "time": "1970-01-01T00:00:00.000+00:00",
        "level": "error",
        "logger": "tiltshot.rooms",
        "message": 'a\n"b"',
        "room": "1f",
    }
