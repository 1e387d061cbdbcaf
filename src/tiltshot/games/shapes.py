"""The types that cover all games. They are built from the registry, so that msgspec can check messages and stored data.

Settings, the lobby's set-up, a room and a finished game's record are each one flat object, on the wire and in the
store. Each of them inherits from a struct here, which has the fields of every game side by side.
"""

import operator
from collections import Counter
from collections.abc import Iterable
from functools import reduce
from typing import TYPE_CHECKING, Any, Literal, TypeVar

import msgspec
from msgspec import Struct

from tiltshot.core.moves import GameCommand
from tiltshot.games.interface import GameState
from tiltshot.games.registry import GAMES

_Part = TypeVar("_Part", bound=Struct)

PARTS: dict[type[Struct], list[type[Struct]]] = {}
"""For each joined struct, the games' structs that it was made from."""


def part_of(whole: Struct, part: type[_Part]) -> _Part:
    """Takes one game's fields out of a struct that has every game's."""
    return part(**{name: getattr(whole, name) for name in part.__struct_fields__})


def fields_of(*parts: Struct) -> dict[str, Any]:
    """Gives the fields of games' structs as keyword arguments, to put into a struct that has every game's."""
    return {name: value for part in parts for name, value in msgspec.structs.asdict(part).items()}


def _joined(name: str, parts: list[type[Struct]]) -> type[Struct]:
    fields = [field for part in parts for field in msgspec.structs.fields(part)]
    if clashes := [name for name, count in Counter(field.name for field in fields).items() if count > 1]:
        raise TypeError(f"More than one game has a field called {clashes[0]!r}.")
    specs = [
        (field.name, field.type, msgspec.field(default=field.default, default_factory=field.default_factory))  # type: ignore[call-overload]
        for field in fields
    ]
    joined = msgspec.defstruct(name, specs, module=__name__, frozen=True, kw_only=True)
    PARTS[joined] = parts
    return joined


def _union(types: Iterable[type[Struct]]) -> object:
    return reduce(operator.or_, types)


if TYPE_CHECKING:  # A type checker cannot read the registry, so it sees only what all games have in common.
    GameName = str
    AnyState = GameState
    AnyMove = GameCommand
    AnyView = Struct
    AnyHand = Struct

    class AllSettings(Struct, frozen=True): ...

    class AllSetups(Struct, frozen=True): ...

    class AllCarried(Struct, frozen=True): ...

    class AllLogs(Struct, frozen=True): ...

else:
    GameName = Literal[tuple(GAMES)]
    AnyState = _union(game.state_type for game in GAMES.values())
    AnyMove = _union(move for game in GAMES.values() for move in game.move_types)
    AnyView = _union(game.view_type for game in GAMES.values())
    AnyHand = _union(game.hand_type for game in GAMES.values())
    AllSettings = _joined("AllSettings", [game.settings_type for game in GAMES.values()])
    AllSetups = _joined("AllSetups", [game.setup_type for game in GAMES.values()])
    AllCarried = _joined("AllCarried", [game.carried_type for game in GAMES.values()])
    AllLogs = _joined("AllLogs", [game.report.log_type for game in GAMES.values()])
