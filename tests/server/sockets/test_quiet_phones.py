"""A phone that stops answering while its socket stays open. The test fires the pings' timer itself."""

import pytest

from tests.server.party import Party, echo
from tiltshot.server.sockets import pinger

pytestmark = pytest.mark.quiet_phones


@pytest.fixture
def elapse(monkeypatch):
    """Lets seconds pass for the pings, one interval at a time. Phones that answer pings do so in between."""
    now = 0.0
    monkeypatch.setattr(pinger, "perf_counter", lambda: now)
    monkeypatch.setattr(pinger.SharedTimer, "_fire", lambda *_: None)

    async def run(party, seconds):
        nonlocal now
        for _ in range(round(seconds / pinger.INTERVAL_S)):
            now += pinger.INTERVAL_S
            party.site.services.clock.advance(round(pinger.INTERVAL_S * 1000))
            party.site.services.ping_timers.for_room(party.code).check_all(round(now / pinger.INTERVAL_S))
            for _ in range(2):  # The first brings the ping, and the second follows its pong.
                for client in party.present:
                    if client.answers_pings:
                        await echo(client)
        await party.runner.saved()

    return run


async def rally(site, elapse, *names):
    party = await Party.of(site, *names)
    await party.start("tilt")
    await elapse(party, 5)
    await party.roll()
    return party


async def test_a_teammate_steps_in_for_a_quiet_phone_within_two_seconds(site, elapse):
    party = await rally(site, elapse, "Ana", "Ben", "Cy", "Dee")
    _, ben, _, dee = party.phones
    roll, ben.answers_pings = party.game.roll, False
    await elapse(party, 1.5)
    assert party.game.player == ben.seat
    await elapse(party, 0.5)
    assert (party.game.player, party.game.roll, party.runner.room.pause) == (dee.seat, roll, None)
    assert await party.screen.sees(lambda view: view["room"]["seats"][1].get("away"))


async def test_a_quiet_phones_move_brings_it_back_and_counts(site, elapse):
    party = await rally(site, elapse, "Ana", "Ben")
    ana, ben = party.phones
    ben.answers_pings = False
    await elapse(party, 3)
    assert party.game.player is None
    await ben.move("answer")
    await party.settle()
    assert (party.game.player, ben.refusals, ben.bye) == (ana.seat, [], None)


async def test_all_phones_quiet_together_pause_the_game_within_three_seconds(site, elapse):
    party = await rally(site, elapse, "Ana", "Ben", "Cy", "Dee")
    for phone in party.phones:
        phone.answers_pings = False
    await elapse(party, 3)
    assert (party.runner.room.pause, party.game.rounds) == ("network", ())


async def test_a_quiet_phone_in_the_lobby_is_left_alone(site, elapse):
    party = await Party.of(site, "Ana")
    party.phones[0].answers_pings = False
    await elapse(party, 5)
    assert party.runner.room.is_online(party.runner.room.seats[0])
