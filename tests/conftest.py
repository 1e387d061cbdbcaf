import os
from random import Random
from types import SimpleNamespace

import pytest

from tiltshot.rooms import registry


@pytest.fixture(autouse=True)
def seeded_rooms(request, monkeypatch):
    """A test's rooms deal the same cards on every run, so that a failure can be had again. SEED deals others."""
    chance = Random(f"{os.environ.get('SEED', '')}:{request.node.nodeid}")
    monkeypatch.setattr(registry, "secrets", SimpleNamespace(token_hex=lambda size: chance.randbytes(size).hex()))
