"""Wrong room codes from a school, which is one address."""

from tests.server.party import Party, open_room, wrong_codes
from tiltshot.server.sockets import code_guesses

SCHOOL = {"X-Forwarded-For": "192.0.2.7"}


async def answers(site, codes, token=None):
    clients = [await site.connect(code, token, headers=SCHOOL) for code in codes]
    return {client.bye["code"] if client.bye else "in" for client in clients}


async def test_a_stale_code_counts_once_however_often_and_however_it_is_typed(site):
    party = await Party.of(site)
    assert await answers(site, ["XXBCD", "xxbcd", "XX BCD", " xxBcd"] * 30) == {"no_such_room"}
    assert await answers(site, wrong_codes(code_guesses.BURST - 2)) == {"no_such_room"}
    assert await answers(site, [party.code]) == {"in"}


async def test_text_that_could_be_no_code_does_not_count(site):
    party = await Party.of(site)
    assert await answers(site, map(str, range(code_guesses.BURST + 1))) == {"no_such_room"}
    assert await answers(site, [party.code]) == {"in"}


async def test_a_guesser_keeps_nobody_from_the_rooms_that_the_school_hosts_or_has_entered(site):
    (_, hosted), entered = await open_room(site, SCHOOL), await Party.of(site)
    await answers(site, [entered.code])
    assert await answers(site, wrong_codes(code_guesses.BURST + 20)) == {"no_such_room", "too_many_guesses"}
    assert await answers(site, [hosted, entered.code] * 30) == {"in"}


async def test_a_guesser_learns_nothing_of_other_rooms_while_their_players_still_return(site, clock):
    party, other = await Party.of(site, "Ana"), await Party.of(site)
    *tried, new = wrong_codes(code_guesses.BURST + 1)
    assert await answers(site, tried) == {"no_such_room"}
    assert await answers(site, [new, new, party.code, party.code, other.code]) == {"too_many_guesses"}
    assert await answers(site, [party.code], party.phones[0].token) == {"in"}
    assert (await site.connect(other.code)).view
    clock.advance(2000)
    assert await answers(site, [other.code]) == {"in"}


async def test_only_so_many_wrong_codes_are_remembered(site, monkeypatch):
    monkeypatch.setattr(code_guesses, "REMEMBERED", 2)
    assert await answers(site, wrong_codes(3) * 34) == {"no_such_room", "too_many_guesses"}
