"""Things that happened. They are public: clients play sounds and announce them."""

from typing import Literal

from msgspec import Struct

Kind = Literal[
    "dealt", "picked", "tilted", "repetition", "challenge", "contested", "heard", "round_won", "replayed",
    "clue_started", "tossed", "passed", "lifted",
    "started", "skipped", "undone", "finished", "joined", "paused", "resumed",
]  # fmt: skip

FLEETING: frozenset[Kind] = frozenset(
    ("tilted", "repetition", "challenge", "contested", "heard", "clue_started", "tossed", "passed")
)
"""Moves within a rally or a card. A restart plays that rally or card again, so they are shown without being saved."""


class Fact(Struct, frozen=True, omit_defaults=True):
    kind: Kind
    seat: str | None = None
    team: int | None = None


Facts = tuple[Fact, ...]
