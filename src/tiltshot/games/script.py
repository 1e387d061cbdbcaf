"""What the written games of `tiltshot simulate` have in common."""

from collections.abc import Collection, Iterable
from typing import Annotated, Any

from msgspec import Meta, Struct

MAX_PLAYERS = 100

Name = Annotated[str, Meta(min_length=1, max_length=100)]
Milliseconds = Annotated[int, Meta(ge=0, le=10**12)]


class BadScript(Exception):
    """A fault in a script. The message says what is wrong and where, in the same form as msgspec's messages."""

    def __init__(self, what: str, where: str) -> None:
        super().__init__(f"{what} - at `$.{where}`")


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    """Any object in a script. Unknown keys are refused, because a misspelt key would silently change the game."""


class Script(Part, frozen=True, kw_only=True, tag_field="game"):
    expect: Any = None


def check_distinct(players: Iterable[str], where: str) -> None:
    seen: set[str] = set()
    for name in players:
        if name in seen:
            raise BadScript(f"Two players are called {name!r}", where)
        seen.add(name)


def check_known(kind: str, name: str, known: Collection[str], where: str) -> None:
    if name not in known:
        raise BadScript(f"There is no {kind} called {name!r}", where)
