"""What rooms need of a store. SQLite and Valkey both provide it, and one contract suite tests them."""

from collections.abc import Sequence
from typing import Literal, Protocol

from msgspec import Struct

Kind = Literal["deck", "game"]
LEASE_MS = 6000
RENEW_MS = 2000
ROOM_KEPT_S = 24 * 3600
"""A room that has saved nothing for this long is gone."""


class StoreError(Exception):
    """The store could not do it. `code` names the reason for players; the message is for whoever runs the server."""

    def __init__(self, message: str, code: Literal["store_down", "store_full", "moved"] = "store_down") -> None:
        super().__init__(message)
        self.code = code


class Lease(Struct, frozen=True):
    """The right to write one room."""

    code: str
    token: str


class RemoteOwner(Struct, frozen=True):
    """Another node holds the room's lease."""

    address: str


class SavedRoom(Struct, frozen=True):
    revision: int
    snapshot: bytes


class Item(Struct, frozen=True):
    """A deck or a finished game of one host. `label` is its line in a list."""

    owner: str
    kind: Kind
    id: str
    label: bytes
    body: bytes
    expires_at: int | None = None


class Removal(Struct, frozen=True):
    owner: str
    kind: Kind
    id: str


class Store(Protocol):
    """Every method raises `StoreError` when the store fails. The store logs its own outages."""

    async def acquire(self, code: str) -> Lease | RemoteOwner: ...

    async def renew(self, leases: Sequence[Lease]) -> list[Lease]:
        """Returns the leases that have been lost."""

    async def load(self, code: str) -> SavedRoom | None: ...

    async def commit(self, lease: Lease, saved: SavedRoom, changes: Sequence[Item | Removal] = ()) -> None:
        """Writes all of it or none. The fence: refused as `moved` unless the lease holds and the revision is next."""

    async def release(self, lease: Lease, *, discard: bool = False) -> None:
        """Gives the lease up, deleting the room too with `discard`. A lost lease does neither."""

    async def change(self, change: Item | Removal) -> None: ...

    async def get(self, owner: str, kind: Kind, id: str) -> Item | None: ...

    async def labels(self, owner: str, kind: Kind) -> list[bytes]: ...

    async def check(self) -> None:
        """Raises unless the store answers and can save."""

    async def close(self) -> None: ...
