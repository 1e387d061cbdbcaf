"""Makes this server a node of a cluster: it connects to the shared store, and listens for the other nodes."""

import contextlib
import ipaddress
import logging
import socket
from importlib.util import find_spec
from urllib.parse import urlsplit

from tiltshot.cli.failure import Failure
from tiltshot.server.cluster import peers
from tiltshot.store.interface import Store

log = logging.getLogger(__name__)


async def join(url: str, advertise: str | None) -> tuple[Store, peers.Peers]:
    if find_spec("valkey") is None:
        raise Failure(
            '--store needs the Valkey client. Start with `python play.py --cluster`, or `pip install ".[cluster]"`.'
        )
    from tiltshot.store.valkey.store import ValkeyStore

    async with contextlib.AsyncExitStack() as on_failure:
        listener = on_failure.enter_context(_listen(advertise or "127.0.0.1"))
        store = ValkeyStore(url, peers.address_of(listener))
        on_failure.push_async_callback(store.close)
        await store.check()
        for risk in await store.risks():
            log.warning("%s", risk)
        on_failure.pop_all()
    return store, peers.Peers(listener, lambda: store.secret)


def _listen(advertise: str) -> socket.socket:
    bad_address = Failure(
        "--advertise must be an address or name of this machine that other nodes can reach, with or without a port,"
        " such as 10.0.0.5:8643 or [fd00::5]."
    )
    try:
        parts = urlsplit(f"//{advertise}")
        if not parts.hostname or parts.netloc != advertise or "@" in advertise:
            raise bad_address
        listener = peers.listen(parts.hostname, parts.port or 0)
    except ValueError:
        raise bad_address from None
    except OSError as error:
        raise Failure(f"cannot listen on --advertise {advertise}: {error.strerror}. {bad_address}") from None
    if ipaddress.ip_address(listener.getsockname()[0]).is_unspecified:
        listener.close()
        raise bad_address
    return listener
