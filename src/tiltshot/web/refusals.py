"""A refusal as a client receives it, over HTTP or on a socket."""

import json
from functools import cache
from importlib.resources import files

from msgspec import Struct

from tiltshot.core.refusals import Refused


class Refusal(Struct, frozen=True, tag_field="type", tag="refused", forbid_unknown_fields=True, omit_defaults=True):
    code: str
    reason: str
    detail: str = ""
    command: str | None = None


def refusal(refused: Refused, command: object = None) -> Refusal:
    tag = command.__struct_config__.tag if isinstance(command, Struct) else None
    return Refusal(refused.code, reason(refused.code), refused.detail, None if tag is None else str(tag))


def reason(code: str) -> str:
    return _english()[f"refused.{code}"]


@cache
def _english() -> dict[str, str]:
    """Reasons are written once, in the client's English catalogues."""
    catalogues = (files("tiltshot") / "client" / "text" / "en").iterdir()
    return {key: text for catalogue in catalogues for key, text in json.loads(catalogue.read_bytes()).items()}
