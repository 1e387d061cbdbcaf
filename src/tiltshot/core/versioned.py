"""Stored JSON that says which format it is in."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import msgspec

_Body = TypeVar("_Body")
Migrations = Sequence[Callable[[_Body], _Body]]
"""Functions that upgrade a stored value. The first goes from format 1 to format 2, and so on."""


class Unopenable(Exception):
    """Stored data that this release cannot read. It is left as it is."""

    def __init__(self, message: str, *, newer: bool) -> None:
        super().__init__(message)
        self.newer = newer


class _Envelope(msgspec.Struct):
    format: int
    body: msgspec.Raw


def pack(body: object, version: int) -> bytes:
    return msgspec.json.encode({"format": version, "body": body})


def unpack(data: bytes, shape: type[_Body], version: int, what: str, migrations: Migrations[_Body] = ()) -> _Body:
    try:
        envelope = msgspec.json.decode(data, type=_Envelope)
        if envelope.format > version:
            raise Unopenable(
                f"This {what} was saved in format {envelope.format} by a newer tiltshot; this one reads up to"
                f" format {version}. Upgrade to open it.",
                newer=True,
            )
        body = msgspec.json.decode(envelope.body, type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Unopenable(f"This saved {what} is damaged: {error}", newer=False) from None
    for migrate in migrations[envelope.format - 1 :]:
        body = migrate(body)
    return body
