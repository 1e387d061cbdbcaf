"""The messages on a socket, beside the rooms' commands and views. docs/develop/protocol.md describes them."""

import json
from functools import cache
from importlib.resources import files
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from tiltshot.core.refusals import Refused
from tiltshot.core.roster import SeatId
from tiltshot.rooms.model.commands import FromClient
from tiltshot.rooms.model.view import View
from tiltshot.voice.heard import Outcome

VERSION = 1
MAX_MESSAGE = 4096
Token = Annotated[str, Meta(pattern="^[A-Za-z0-9_-]{32,128}$")]


class _Message(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    pass


class Hello(_Message, frozen=True, tag="hello"):
    """A socket's first message. The client makes `token` up, keeps it, and is known by it from then on."""

    room: str
    token: Token
    protocol: int = VERSION


class Pong(_Message, frozen=True, tag="pong"):
    id: int


class Sync(_Message, frozen=True, tag="sync"):
    """Asks for a burst of pings, after waking."""


class Speak(_Message, frozen=True, tag="speak"):
    """Opens a clip, whose audio follows in binary frames. `clip` is the client's own number for it."""

    clip: Annotated[int, Meta(ge=0, lt=2**31)]
    seat: SeatId
    turn: int


class Lull(_Message, frozen=True, tag="lull"):
    """The speech may be over: the recogniser can start, and its work is used if no more audio comes."""


class Spoken(_Message, frozen=True, tag="spoken"):
    """Ends the open clip. `at` is when the speech ended, on the room's timeline."""

    at: int


class ClipResult(_Message, frozen=True, tag="heard", omit_defaults=True):
    """What came of a clip. With the outcome "refused", `code` says why."""

    clip: int
    outcome: Outcome | Literal["refused"]
    text: str = ""
    code: str | None = None


class Ping(_Message, frozen=True, tag="ping"):
    id: int
    clock: int
    rtt: float | None
    """The round trip of the ping before this one."""


class Refusal(_Message, frozen=True, tag="refused", omit_defaults=True):
    code: str
    reason: str
    detail: str = ""
    command: str | None = None


class Bye(_Message, frozen=True, tag="bye"):
    """The last message before the server closes a socket."""

    code: str
    reason: str
    retry: bool


Incoming = FromClient | Hello | Pong | Sync | Speak | Lull | Spoken
Outgoing = View | Ping | ClipResult | Refusal | Bye

_PASSING = frozenset(
    ("restarting", "moved", "fault", "silent", "store_down", "store_full", "server_full", "too_fast", "no_hello")
)
_decoder: msgspec.json.Decoder[Incoming] = msgspec.json.Decoder(Incoming)
encode = msgspec.json.Encoder().encode


def decode(text: str | bytes) -> Incoming:
    if len(text) > MAX_MESSAGE:
        raise Refused("too_big", f"A message holds at most {MAX_MESSAGE} characters.")
    try:
        return _decoder.decode(text)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refused("bad_message", str(error)[:200]) from None


def refusal(refused: Refused, command: object = None) -> Refusal:
    tag = command.__struct_config__.tag if isinstance(command, Struct) else None
    return Refusal(refused.code, reason(refused.code), refused.detail, None if tag is None else str(tag))


def bye(code: str) -> Bye:
    return Bye(code, reason(code), code in _PASSING)


def reason(code: str) -> str:
    return _english()[f"refused.{code}"]


@cache
def _english() -> dict[str, str]:
    """Reasons are written once, in the client's English catalogues."""
    catalogues = (files("tiltshot") / "client" / "text" / "en").iterdir()
    return {key: text for catalogue in catalogues for key, text in json.loads(catalogue.read_bytes()).items()}
