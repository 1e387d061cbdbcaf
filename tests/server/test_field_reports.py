"""Ways in which party games fail their players, tried over real sockets."""

import asyncio
import json

import pytest
import segno

from tests.server.harness import running
from tests.server.party import Party, open_room, views
from tiltshot.rooms.model import rules
from tiltshot.rooms.runtime.clock import Clock
from tiltshot.server import addresses
from tiltshot.server.addresses import Address


async def test_reload(site):
    party = await Party.of(site, "Ana", "Ben")
    await party.start("best-shot", reader="screen")
    await party.open_funnel()
    old, colour = party.phones[0], party.game.card.correct
    await old.move("toss", colour=colour)
    await party.settle()
    ana = party.phones[0] = await site.connect(party.code, old.token)
    assert (await old.dismissal())["code"] == "replaced"
    await ana.move("toss", colour=colour)
    assert (await ana.refusal())["code"] == "already_tossed"
    assert (ana.seat, ana.view["game"]["balls"]) == (old.seat, 1)
    await party.reach("reveal")
    await party.open_funnel()
    await ana.move("toss", colour=colour)
    await party.settle()
    assert (ana.view["game"]["number"], ana.view["game"]["balls"]) == (2, 1)


async def test_sleep(site):
    party = await Party.of(site, "Ana", "Ben")
    await party.start("best-shot", reader="screen")
    ana = party.phones[0]
    await party.drop(ana)
    await party.wait(180_000)
    awake = await site.connect(party.code, ana.token)
    assert (awake.seat, awake.view["room"]["stage"]) == (ana.seat, "playing")
    await party.screen.sees(lambda view: not any(seat.get("away") for seat in view["room"]["seats"]))


async def test_lost_tab(site):
    party = await Party.of(site, "Ana")
    ana = party.phones[0]
    await party.drop(ana)
    again = await site.connect(f" {party.code.lower()} ", ana.token)
    assert again.seat == ana.seat
    await party.drop(again)
    borrowed = await site.connect(party.code)
    await borrowed.send("join", name="ana")
    assert (await borrowed.refusal())["code"] == "name_away"
    await borrowed.send("knock", name="ana")
    await party.screen.sees(lambda view: view["you"]["host"].get("knocks") == [ana.seat])
    await party.screen.send("hand_back", seat=ana.seat, allow=True)
    await borrowed.sees(lambda view: view["you"].get("seats") == [ana.seat])
    assert "seats" not in (await site.connect(party.code, ana.token)).view["you"]


async def test_host(site):
    party = await Party.of(site, "Ana", "Ben")
    await party.start("best-shot", reader="screen")
    await party.drop(party.screen)
    await party.wait(120_000)
    host = await site.connect(party.code, party.screen.token)
    assert host.view["game"]["number"] > 2
    assert (host.view["room"]["stage"], host.view["you"]["host"]) == ("playing", {"owner": True})
    ana = party.phones[0]
    await host.send("pass_control", seat=ana.seat)
    await ana.sees(lambda view: "host" in view["you"])
    await ana.send("pause")
    await host.sees(lambda view: view["room"].get("pause") == "host")


async def test_race_of_two_tosses_at_one_instant(site):
    party = await Party.of(site, "Ana", "Ben")
    await party.start("best-shot", reader="screen")
    await party.open_funnel()
    now = party.runner.room.timeline.now(site.services.clock.now())
    await asyncio.gather(*(phone.move("toss", colour=party.game.card.correct, at=now) for phone in party.phones))
    await party.settle()
    await party.reach("reveal")
    assert {tuple(sorted(m["score"] for m in c.view["game"]["markers"])) for c in party.present} == {(2, 3)}


async def test_race_of_a_tilt_and_the_fall(site, clock):
    party = await Party.of(site, "Ana", "Ben")
    await party.start("tilt", mode="shout")
    await party.roll()
    late, turn = party.phone(party.game.player), party.game.turn
    await late.move("answer", at=0)  # On its way as the clock runs out.
    clock.advance(rules.deadline(party.runner.room) - clock.now())
    await party.settle()
    assert len(late.refusals) == 1
    assert {(sum(c.view["game"]["wins"]), c.view["game"]["answers"]) for c in party.present} == {(1, 1)}
    assert party.game.turn > turn


async def test_address(site, monkeypatch):
    adapters = [
        Address("127.0.0.1", "lo"), Address("172.17.0.1", "docker0"), Address("10.8.0.2", "utun3"),
        Address("192.168.56.1", "VirtualBox Host-Only Ethernet Adapter"), Address("10.0.0.23", "Intel(R) Wi-Fi 6"),
    ]  # fmt: skip
    monkeypatch.setattr(addresses, "reachable", lambda host: addresses.ranked(adapters))

    async def offered(**headers):
        async with site.http.get(f"{site.url}/api/server", headers=headers) as reply:
            return [address["ip"] for address in (await reply.json())["addresses"]]

    assert await offered() == ["10.0.0.23", "192.168.56.1", "172.17.0.1", "10.8.0.2"]
    assert await offered(Host="other.example") == await offered(**{"X-Forwarded-For": "192.0.2.7"}) == []
    link = "http://10.0.0.23:8642/BCDFG"
    async with site.http.get(f"{site.url}/api/qr", params={"text": link}) as reply:
        drawn = segno.make_qr(link, error="m", mask=2).svg_inline(border=3).partition(' d="')[2].partition('"')[0]
        assert drawn
        assert drawn in await reply.text()


async def test_proxy(tmp_path, clock):
    async with running(tmp_path, clock, public_url="https://games.example.org/party") as site:
        page = {"Origin": "https://games.example.org"}
        _, code = await open_room(site, page)
        assert (await site.connect(code, headers=page)).view
        async with site.http.get(f"{site.url}/api/server") as reply:
            assert (await reply.json())["public_url"] == "https://games.example.org/party"


@pytest.mark.parametrize("clock", [Clock()], ids=["real time"])
async def test_one_address(site):
    party = await Party.of(site)
    mistyped = await asyncio.gather(*(site.connect("ZZZZZ") for _ in range(70)))
    assert {client.bye["code"] for client in mistyped} == {"no_such_room"}
    pupils = await asyncio.gather(*(site.join(party.code, f"Pupil {n}") for n in range(35)))
    await asyncio.gather(*(pupil.close() for pupil in pupils))
    back = await asyncio.gather(*(site.connect(party.code, pupil.token) for pupil in pupils))
    assert [pupil.seat for pupil in back] == [pupil.seat for pupil in pupils]
    assert len({pupil.seat for pupil in back}) == 35


def recorded(*clients):
    """All that they were sent since this was last asked."""
    text = "".join(frame for client in clients for frame in client.frames)
    for client in clients:
        client.frames.clear()
    return text


def quoted(text):
    return json.dumps(text, ensure_ascii=False)


async def test_leak_in_best_shot(site):
    party = await Party.of(site, "Ana", "Ben")
    await party.start("best-shot", reader="screen", track=10)
    ana, ben = party.phones
    while party.game.phase != "over":
        card = party.game.card
        assert quoted(card.clue) not in recorded(*party.present)
        await party.open_funnel()
        await ana.move("toss", colour=card.correct)
        await party.settle()
        assert ana.view["hands"][ana.seat]["tossed"] == card.correct
        rivals = recorded(party.screen, ben)
        assert quoted(card.clue) in rivals
        for secret in (f":{quoted(card.correct)}", '"correct"', quoted(card.explanation)):
            assert secret not in rivals
        assert quoted(card.explanation) not in recorded(ana)
        await party.reach("reveal")
        assert quoted(card.explanation) in recorded(*party.present)
        await party.next_deadline()
    assert party.screen.view["game"]["winners"] == [ana.seat]


async def test_leak_in_tilt(site):
    party = await Party.of(site, "Ana", "Ben", "Cy", "Di")
    await party.start("tilt", mode="shout")
    while party.game.phase != "over":
        names = [quoted(card.name) for card in party.game.face_down]
        face_down = recorded(*party.present)
        assert len(names) == 3
        assert not [name for name in names if name in face_down]
        await party.roll()
        player = party.phone(party.game.player)
        mate = next(party.phone(seat) for seat in party.game.orders[party.game.team] if seat != player.seat)
        await mate.move("hint", text="whispered")
        await party.settle()
        await party.reach("result")
        assert any("whispered" in str(view["hands"]) for view in views(player))
        rivals = recorded(*(client for client in party.present if client not in (player, mate)))
        assert names[0] in rivals
        assert "whispered" not in rivals
        everyone = rivals + recorded(player, mate)
        assert not [name for name in names[1:] if name in everyone]
        await party.next_deadline()
    assert max(party.screen.view["game"]["wins"]) == 4
