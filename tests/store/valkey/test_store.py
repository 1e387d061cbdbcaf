import asyncio
import signal
import subprocess
import time

import pytest

from tests.clocks import FakeClock
from tests.server.cluster.machines import PASSWORD, StoreServer, free_port
from tests.store.contract import CODE, DECK, FIRST, SECOND, StoreContract, acquire_lease, is_fenced
from tiltshot.store.interface import LEASE_MS, ROOM_KEPT_S, Item, RemoteOwner, Removal, SavedRoom, StoreError
from tiltshot.store.valkey import client as valkey_client
from tiltshot.store.valkey.store import RENEWALS_AT_ONCE, ValkeyStore

LEASE = f"tiltshot:lease:{CODE}"


class ValkeyHarness:
    def __init__(self, server):
        self.server, self._clock, self._stores = server, FakeClock(), []
        self.date = self._clock.date
        self.store = self.node("one:1")

    def node(self, address, url=None):
        self._stores.append(ValkeyStore(url or self.server.url, address, self.date))
        return self._stores[-1]

    async def age(self, seconds):
        self._clock.advance(seconds * 1000)

    async def lose(self, lease):
        await self.server.ask("DEL", f"tiltshot:lease:{lease.code}")

    async def reopen(self):
        self.server.kill()
        await self.server.start()
        return self.node("one:1")

    async def close(self):
        for store in self._stores:
            await store.close()


@pytest.fixture
async def harness(tmp_path, monkeypatch):
    monkeypatch.setattr(valkey_client, "WAIT_S", 30)
    harness = ValkeyHarness(StoreServer(tmp_path))
    try:
        await harness.server.start()
        yield harness
        await harness.close()
    finally:
        harness.server.kill()


class TestValkey(StoreContract):
    pass


async def test_a_lease_tells_other_nodes_where_the_room_is(harness):
    other, lease = harness.node("[::1]:2"), await acquire_lease(harness.store)
    assert await other.acquire(CODE) == RemoteOwner("one:1")
    await harness.store.release(lease)
    await acquire_lease(other)
    assert await harness.store.acquire(CODE) == RemoteOwner("[::1]:2")


async def test_a_node_takes_back_a_lease_that_it_could_not_give_up(harness):
    stale, fresh = await acquire_lease(harness.store), await acquire_lease(harness.store)
    assert await is_fenced(harness.store.commit(stale, FIRST))
    await harness.store.commit(fresh, FIRST)


async def test_renewing_extends_every_lease_that_is_held(harness, monkeypatch):
    monkeypatch.setattr("tiltshot.store.valkey.store.LEASE_MS", 100 * LEASE_MS)
    leases = await asyncio.gather(*(acquire_lease(harness.store, f"R{n}") for n in range(RENEWALS_AT_ONCE + 5)))
    lost = [leases[3], leases[-2]]
    for lease in lost:
        await harness.lose(lease)
    monkeypatch.setattr("tiltshot.store.valkey.store.LEASE_MS", 200 * LEASE_MS)
    assert await harness.store.renew(leases) == lost
    assert await harness.server.ask("PTTL", f"tiltshot:lease:{leases[-1].code}") > 100 * LEASE_MS


async def test_the_server_itself_forgets_all_but_decks(harness):
    games = [Item("ana", "game", f"g{days}", b"", b"", harness.date() + days * 86_400) for days in (90, 3)]
    await harness.store.commit(await acquire_lease(harness.store), FIRST, [DECK, *games])
    kept_s = {key.decode(): await harness.server.ask("TTL", key) for key in await harness.server.ask("KEYS", "*")}
    assert 0 < kept_s.pop(LEASE, 1) <= LEASE_MS / 1000
    assert {key: round(s / ROOM_KEPT_S) if s > 0 else None for key, s in kept_s.items()} == {
        f"tiltshot:room:{CODE}": 1,
        "tiltshot:game:ana": 90,
        "tiltshot:game:ana:g90": 90,
        "tiltshot:game:ana:g3": 3,
        "tiltshot:deck:ana": None,
        "tiltshot:deck:ana:d1": None,
    }
    await harness.store.change(Removal("ana", "deck", "d1"))
    assert await harness.server.ask("KEYS", "tiltshot:deck:*") == []


async def test_nodes_agree_on_a_secret_even_after_the_store_is_emptied(harness):
    other = harness.node("two:2")
    for first, second in ((harness.store, other), (harness.node("three:3"), other)):
        assert first.secret != second.secret
        await first.check()
        await second.renew([])
        assert first.secret == second.secret
        await harness.server.ask("FLUSHALL")


async def test_a_store_from_a_newer_release_is_refused_by_its_format(harness):
    await harness.server.ask("HSET", "tiltshot:cluster", "format", 99)
    with pytest.raises(StoreError, match="format 99, from a newer tiltshot"):
        await harness.store.check()


async def test_a_full_store_says_so_and_writes_no_part_of_a_commit(harness):
    await harness.store.commit(lease := await acquire_lease(harness.store), FIRST)
    await harness.server.ask("CONFIG SET", "maxmemory", 1)
    with pytest.raises(StoreError, match="is full") as failure:
        await harness.store.commit(lease, SECOND, [Removal("ana", "deck", "d0"), DECK])
    assert failure.value.code == "store_full"
    assert (await harness.store.load(CODE), await harness.store.labels("ana", "deck")) == (FIRST, [])


async def test_a_full_store_fails_its_check_keeps_its_leases_and_is_logged_once(harness, caplog):
    await harness.store.check()
    lease = await acquire_lease(harness.store)
    await harness.server.ask("CONFIG SET", "maxmemory", 1)
    for _ in range(3):
        with pytest.raises(StoreError, match="is full"):
            await harness.store.check()
        assert await harness.store.renew([lease]) == []
    assert len(caplog.records) == 1
    await harness.server.ask("CONFIG SET", "maxmemory", 0)
    await harness.store.check()


async def test_a_freeze_of_the_node_itself_is_not_taken_for_a_store_that_does_not_answer(harness, monkeypatch, caplog):
    await harness.store.commit(await acquire_lease(harness.store), FIRST)
    monkeypatch.setattr(valkey_client, "WAIT_S", 0.8)
    loading = asyncio.create_task(harness.store.load(CODE))
    await asyncio.sleep(0)
    time.sleep(0.9)  # noqa: ASYNC251
    assert (await loading, caplog.records) == (FIRST, [])


async def test_a_frozen_store_is_given_up_and_its_late_answer_is_not_taken_for_the_next(harness, monkeypatch):
    await harness.store.commit(await acquire_lease(harness.store), SavedRoom(1, b"late"))
    harness.server.process.send_signal(signal.SIGSTOP)
    with monkeypatch.context() as patch:
        patch.setattr(valkey_client, "WAIT_S", 0.1)
        with pytest.raises(StoreError, match="did not answer"):
            await harness.store.load(CODE)
    harness.server.process.send_signal(signal.SIGCONT)
    assert await harness.store.load("CDFGH") is None


async def test_settings_that_can_lose_games_are_named(harness):
    assert await harness.store.risks() == []
    await harness.server.ask("CONFIG SET", "appendfsync", "everysec")
    (risk,) = await harness.store.risks()
    assert "Set `appendfsync always`" in risk
    await harness.server.ask("ACL SETUSER", "default", "-config")
    assert await harness.store.risks() == []


async def test_no_failure_shows_the_password(harness):
    await harness.store.check()
    with pytest.raises(StoreError, match="did not accept") as refused:
        await harness.node("two:2", harness.server.url.replace("s3cret", "s3cretive")).check()
    harness.server.kill()
    with pytest.raises(StoreError, match=f"127.0.0.1:{harness.server.port}") as down:
        await harness.store.check()
    await harness.server.start("--rename-command", "AUTH", "", "--requirepass", "")
    with pytest.raises(StoreError, match="unknown command") as quoted:
        await harness.store.check()
    assert all(PASSWORD[:6] not in str(failure.value) for failure in (refused, down, quoted))


@pytest.mark.parametrize(
    "url",
    [
        *(f"valkey://:s3cret{mark}x@127.0.0.1" for mark in "/?#["),
        "valkey://s3cret:1/x@127.0.0.1",
        "valkey://127.0.0.1/s3cret",
        "valkey://127.0.0.1?password=s3cret",
        "valkeys://:s3cret@127.0.0.1?ssl_cert_reqs=none",
        "postgres://ana:s3cret@127.0.0.1",
        "valkey://:s3cret@",
        "127.0.0.1:6379",
    ],
)
def test_an_invalid_url_is_refused_without_being_repeated(url):
    with pytest.raises(StoreError, match="--store must look like") as failure:
        ValkeyStore(url, "one:1")
    assert "s3cret" not in str(failure.value)


@pytest.fixture
def certificate(tmp_path):
    command = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=store -addext subjectAltName=IP:127.0.0.1 -keyout"
    subprocess.run([*command.split(), "key.pem", "-out", "cert.pem"], cwd=tmp_path, check=True, capture_output=True)
    return tmp_path / "cert.pem"


@pytest.mark.parametrize("scheme", ["valkeys", "rediss"])
async def test_tls_checks_the_certificate_and_its_name(harness, certificate, scheme):
    harness.server.kill()
    port, key = free_port(), certificate.with_name("key.pem")
    await harness.server.start(
        *("--tls-port", str(port), "--tls-cert-file", certificate, "--tls-key-file", key, "--tls-auth-clients", "no")
    )
    url = harness.server.url.replace("valkey", scheme).replace(f":{harness.server.port}", f":{port}")
    await harness.node("two:2", f"{url}?ssl_ca_certs={certificate}").check()
    for untrusted in (url, f"{url.replace('127.0.0.1', 'localhost')}?ssl_ca_certs={certificate}"):
        with pytest.raises(StoreError, match="certificate verify failed"):
            await harness.node("two:2", untrusted).check()
