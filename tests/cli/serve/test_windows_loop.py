"""Tests only the retrying of a failed accept. tests/devices/test_windows.py runs the whole loop on Windows Python."""

import socket

import pytest

from tiltshot.cli.serve import windows_loop


def accepting(*winerrors):
    left = list(winerrors)

    async def accept(listener):
        if left:
            error = OSError()
            error.winerror = left.pop()
            raise error
        return "a phone"

    return accept


@pytest.mark.parametrize(("winerror", "logged"), [(64, 0), (10054, 0), (10055, 2)])
async def test_a_failed_accept_is_followed_by_another_and_logged_only_if_the_fault_is_here(
    winerror, logged, caplog, monkeypatch
):
    monkeypatch.setattr(windows_loop, "RETRY_S", 0)
    with socket.socket() as listener:
        assert await windows_loop.next_connection(accepting(winerror, winerror), listener) == "a phone"
    assert len(caplog.records) == logged


async def test_a_closed_listener_ends_the_accepting():
    (listener := socket.socket()).close()
    with pytest.raises(OSError):  # noqa: PT011
        await windows_loop.next_connection(accepting(64), listener)
