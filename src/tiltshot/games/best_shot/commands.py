"""The commands of Best Shot."""

from msgspec import Struct

from tiltshot.core.moves import Move, TimedMove
from tiltshot.games.best_shot.state import ClueCard, Colour


class Toss(TimedMove, frozen=True, tag="toss"):
    colour: Colour


class Pass(Move, frozen=True, tag="pass"):
    pass


class StartReading(Move, frozen=True, tag="start_reading"):
    pass


class EndReading(Move, frozen=True, tag="end_reading"):
    pass


class Deal(Struct, frozen=True):
    card: ClueCard


Play = Toss | Pass | StartReading | EndReading
Command = Play | Deal
