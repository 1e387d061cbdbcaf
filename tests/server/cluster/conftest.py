import asyncio

import pytest

from tests.server.cluster.machines import Node, StoreServer


@pytest.fixture
async def store(tmp_path):
    server = StoreServer(tmp_path)
    try:
        yield await server.start()
    finally:
        server.kill()


@pytest.fixture
async def nodes(store, tmp_path):
    pair = [Node(store, tmp_path / f"node{number}.log") for number in (1, 2)]
    try:
        await asyncio.gather(*(node.start() for node in pair))
        yield pair
    finally:
        for node in pair:
            node.kill()
