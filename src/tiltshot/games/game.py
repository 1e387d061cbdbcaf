"""What the two games have in common."""

from typing import Protocol, TypeVar

from tiltshot.core.facts import Facts
from tiltshot.core.moves import Control
from tiltshot.core.roster import Roster

State = TypeVar("State")
Command_contra = TypeVar("Command_contra", contravariant=True)


class Game(Protocol[State, Command_contra]):
    """Each game's `rules` module is one of these. Time is integer milliseconds on the room's own timeline."""

    def apply(self, state: State, command: Command_contra | Roster | Control, now: int) -> tuple[State, Facts]: ...

    def deadline(self, state: State) -> int | None: ...
