"""What players and hosts are told when the disk fills up, and when a room has sat idle."""

from tests.server.party import Party, open_room
from tiltshot.rooms.model.snapshot import STORAGE_RESUME_MS
from tiltshot.store.interface import ROOM_KEPT_S


async def run(site, script):
    """On the store's own connection, since a limit on pages holds only there."""
    await site.services.store._database.run(lambda db: [db.execute(sql).fetchall() for sql in script.split("|")])


async def readiness(site):
    async with site.http.get(f"{site.url}/readyz") as reply:
        return reply.status


async def test_a_full_disk_pauses_the_game_with_a_message_until_there_is_space(site, clock):
    party = await Party.of(site, "Ana", "Ben")
    await party.start("best-shot")
    ana, late = party.phones[0], await site.connect(party.code)
    await run(site, "CREATE TABLE filler (bytes) | PRAGMA max_page_count = 1")
    for write in ("INSERT", "UPDATE"):
        fill = "INSERT INTO filler VALUES (zeroblob(1000000))"
        await run(site, f"CREATE TRIGGER on_{write} AFTER {write} ON rooms BEGIN {fill}; END")
    await late.send("join", name="Cleo")
    bye = await ana.dismissal()
    assert (bye["code"], bye["retry"]) == ("store_full", True)
    assert "disk is full" in bye["reason"]
    assert "Cleo" not in "".join(ana.frames)
    assert await open_room(site) == (507, "store_full")
    assert await readiness(site) == 503

    await run(site, "DROP TRIGGER on_insert | DROP TRIGGER on_update | PRAGMA max_page_count = 100000")
    assert await readiness(site) == 200
    back = await site.connect(party.code, ana.token)
    assert (back.seat, back.view["room"]["pause"]) == (ana.seat, "storage")
    clock.advance(STORAGE_RESUME_MS)
    assert await back.sees(lambda view: not view["room"].get("pause"))


async def test_an_idle_room_says_that_it_has_closed_and_its_code_finds_nothing(site, clock):
    party = await Party.of(site, "Ana")
    clock.advance(ROOM_KEPT_S * 1000)
    await site.services.registry.maintain()
    bye = await party.phones[0].dismissal()
    assert (bye["code"], bye["retry"]) == ("expired", False)
    assert (await site.connect(party.code)).bye["code"] == "no_such_room"
