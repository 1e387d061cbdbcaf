import pytest

from tests.client.venue import opening


@pytest.fixture
async def venue(tmp_path):
    async with opening(tmp_path) as venue:
        yield venue
