import sys

import pytest

from tests.server.cluster.machines import free_port
from tiltshot.cli.failure import Failure
from tiltshot.cli.serve import cluster
from tiltshot.store.interface import StoreError


async def test_without_the_extra_it_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "valkey", None)
    with pytest.raises(Failure, match=r"python play\.py --cluster.*pip install \"\.\[cluster\]\""):
        await cluster.join("valkey://127.0.0.1", None)


async def test_a_lease_names_the_address_that_was_advertised(store):
    address = f"127.0.0.1:{free_port()}"
    shared, peers = await cluster.join(store.url, address)
    await shared.acquire("BCDFG")
    assert await store.owner_of("BCDFG") == address
    with pytest.raises(Failure, match="cannot listen on --advertise"):
        await cluster.join(store.url, address)
    await shared.close()
    await peers.close()


@pytest.mark.parametrize(
    "advertise", ["0.0.0.0", "http://127.0.0.1:8643", "127.0.0.1:port", ":8643", "192.0.2.1", "::1"]
)
async def test_an_address_that_no_node_could_call_is_refused(advertise):
    with pytest.raises(Failure, match="--advertise must be"):
        await cluster.join("valkey://127.0.0.1:1", advertise)


async def test_a_store_that_is_not_there_is_named(store):
    store.kill()
    with pytest.raises(StoreError, match=f"cannot use the store at 127.0.0.1:{store.port}"):
        await cluster.join(store.url, None)
