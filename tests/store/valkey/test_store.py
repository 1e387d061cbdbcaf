import asyncio
import signal
import subprocess
import time

import pytest

from tests.clocks import FakeClock
from tests.server.cluster.machines import PASSWORD, StoreServer, free_port
from tests.store.contract import CODE, DECK, FIRST, SECOND, StoreContract, hold, is_fenced
from tiltshot.store.interface import LEASE_MS, ROOM_KEPT_S, Item, RemoteOwner, Removal, SavedRoom, StoreError
from tiltshot.store.valkey import client as valkey_client
from tiltshot.store.valkey.store import RENEWALS_AT_ONCE, ValkeyStore

LEASE = f"tiltshot:lease:{CODE}"


class ValkeyRig:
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
async def rig(tmp_path, monkeypatch):
    monkeypatch.setattr(valkey_client, "WAIT_S", 30)
    rig = ValkeyRig(StoreServer(tmp_path))
    try:
        await rig.server.start()
        yield rig
        await rig.close()
    finally:
        rig.server.kill()


class TestValkey(StoreContract):
    pass


async def test_a_lease_is_the_directory(rig):
    other, lease = rig.node("[::1]:2"), await hold(rig.store)
    assert await other.acquire(CODE) == RemoteOwner("one:1")
    await rig.store.release(lease)
    await hold(other)
    assert await rig.store.acquire(CODE) == RemoteOwner("[::1]:2")


async def test_a_node_takes_back_a_lease_that_it_could_not_give_up(rig):
    stale, fresh = await hold(rig.store), await hold(rig.store)
    assert await is_fenced(rig.store.commit(stale, FIRST))
    await rig.store.commit(fresh, FIRST)


async def test_renewing_extends_every_lease_that_is_held(rig, monkeypatch):
    monkeypatch.setattr("tiltshot.store.valkey.store.LEASE_MS", 100 * LEASE_MS)
    leases = await asyncio.gather(*(hold(rig.store, f"R{n}") for n in range(RENEWALS_AT_ONCE + 5)))
    lost = [leases[3], leases[-2]]
    for lease in lost:
        await rig.lose(lease)
    monkeypatch.setattr("tiltshot.store.valkey.store.LEASE_MS", 200 * LEASE_MS)
    assert await rig.store.renew(leases) == lost
    assert await rig.server.ask("PTTL", f"tiltshot:lease:{leases[-1].code}") > 100 * LEASE_MS


async def test_the_server_itself_forgets_all_but_decks(rig):
    games = [Item("ana", "game", f"g{days}", b"", b"", rig.date() + days * 86_400) for days in (90, 3)]
    await rig.store.commit(await hold(rig.store), FIRST, [DECK, *games])
    kept_s = {key.decode(): await rig.server.ask("TTL", key) for key in await rig.server.ask("KEYS", "*")}
    assert 0 < kept_s.pop(LEASE, 1) <= LEASE_MS / 1000
    assert {key: round(s / ROOM_KEPT_S) if s > 0 else None for key, s in kept_s.items()} == {
        f"tiltshot:room:{CODE}": 1,
        "tiltshot:game:ana": 90,
        "tiltshot:game:ana:g90": 90,
        "tiltshot:game:ana:g3": 3,
        "tiltshot:deck:ana": None,
        "tiltshot:deck:ana:d1": None,
    }
    await rig.store.change(Removal("ana", "deck", "d1"))
    assert await rig.server.ask("KEYS", "tiltshot:deck:*") == []


async def test_nodes_agree_on_a_secret_even_after_the_store_is_emptied(rig):
    other = rig.node("two:2")
    for first, second in ((rig.store, other), (rig.node("three:3"), other)):
        assert first.secret != second.secret
        await first.check()
        await second.renew([])
        assert first.secret == second.secret
        await rig.server.ask("FLUSHALL")


async def test_a_store_from_a_newer_release_is_refused_by_its_format(rig):
    await rig.server.ask("HSET", "tiltshot:cluster", "format", 99)
    with pytest.raises(StoreError, match="format 99, from a newer tiltshot"):
        await rig.store.check()


async def test_a_full_store_says_so_and_writes_no_part_of_a_commit(rig):
    await rig.store.commit(lease := await hold(rig.store), FIRST)
    await rig.server.ask("CONFIG SET", "maxmemory", 1)
    with pytest.raises(StoreError, match="is full") as failure:
        await rig.store.commit(lease, SECOND, [Removal("ana", "deck", "d0"), DECK])
    assert failure.value.code == "store_full"
    assert (await rig.store.load(CODE), await rig.store.labels("ana", "deck")) == (FIRST, [])


async def test_a_full_store_fails_its_check_keeps_its_leases_and_is_logged_once(rig, caplog):
    await rig.store.check()
    lease = await hold(rig.store)
    await rig.server.ask("CONFIG SET", "maxmemory", 1)
    for _ in range(3):
        with pytest.raises(StoreError, match="is full"):
            await rig.store.check()
        assert await rig.store.renew([lease]) == []
    assert len(caplog.records) == 1
    await rig.server.ask("CONFIG SET", "maxmemory", 0)
    await rig.store.check()


async def test_a_freeze_of_the_node_itself_is_not_taken_for_a_store_that_does_not_answer(rig, monkeypatch, caplog):
    await rig.store.commit(await hold(rig.store), FIRST)
    monkeypatch.setattr(valkey_client, "WAIT_S", 0.8)
    loading = asyncio.create_task(rig.store.load(CODE))
    await asyncio.sleep(0)
    time.sleep(0.9)  # noqa: ASYNC251
    assert (await loading, caplog.records) == (FIRST, [])


async def test_a_frozen_store_is_given_up_and_its_late_answer_is_not_taken_for_the_next(rig, monkeypatch):
    await rig.store.commit(await hold(rig.store), SavedRoom(1, b"late"))
    rig.server.process.send_signal(signal.SIGSTOP)
    with monkeypatch.context() as patch:
        patch.setattr(valkey_client, "WAIT_S", 0.1)
        with pytest.raises(StoreError, match="did not answer"):
            await rig.store.load(CODE)
    rig.server.process.send_signal(signal.SIGCONT)
    assert await rig.store.load("CDFGH") is None


async def test_settings_that_can_lose_games_are_named(rig):
    assert await rig.store.risks() == []
    await rig.server.ask("CONFIG SET", "appendfsync", "everysec")
    (risk,) = await rig.store.risks()
    assert "Set `appendfsync always`" in risk
    await rig.server.ask("ACL SETUSER", "default", "-config")
    assert await rig.store.risks() == []


async def test_no_failure_shows_the_password(rig):
    await rig.store.check()
    with pytest.raises(StoreError, match="did not accept") as refused:
        await rig.node("two:2", rig.server.url.replace("s3cret", "s3cretive")).check()
    rig.server.kill()
    with pytest.raises(StoreError, match=f"127.0.0.1:{rig.server.port}") as down:
        await rig.store.check()
    await rig.server.start("--rename-command", "AUTH", "", "--requirepass", "")
    with pytest.raises(StoreError, match="unknown command") as quoted:
        await rig.store.check()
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
def test_a_url_that_is_unfit_is_refused_without_being_repeated(url):
    with pytest.raises(StoreError, match="--store must look like") as failure:
        ValkeyStore(url, "one:1")
    assert "s3cret" not in str(failure.value)


@pytest.fixture
def certificate(tmp_path):
    command = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=store -addext subjectAltName=IP:127.0.0.1 -keyout"
    subprocess.run([*command.split(), "key.pem", "-out", "cert.pem"], cwd=tmp_path, check=True, capture_output=True)
    return tmp_path / "cert.pem"


@pytest.mark.parametrize("scheme", ["valkeys", "rediss"])
async def test_tls_checks_the_certificate_and_its_name(rig, certificate, scheme):
    rig.server.kill()
    port, key = free_port(), certificate.with_name("key.pem")
    await rig.server.start(
        *("--tls-port", str(port), "--tls-cert-file", certificate, "--tls-key-file", key, "--tls-auth-clients", "no")
    )
    url = rig.server.url.replace("valkey", scheme).replace(f":{rig.server.port}", f":{port}")
    await rig.node("two:2", f"{url}?ssl_ca_certs={certificate}").check()
    for untrusted in (url, f"{url.replace('127.0.0.1', 'localhost')}?ssl_ca_certs={certificate}"):
        with pytest.raises(StoreError, match="certificate verify failed"):
            await rig.node("two:2", untrusted).check()
