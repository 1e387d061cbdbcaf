"""What can be asked of a game of Tilt."""

from typing import Annotated

from msgspec import Meta, Struct

from tiltshot.core.moves import Move, SpeechEnded, TimedMove
from tiltshot.core.roster import SeatId
from tiltshot.games.tilt.state import CategoryCard, Ruling

Team = Annotated[int, Meta(ge=0, le=1)]
MAX_TEXT = 80


class Pick(Move, frozen=True, tag="pick"):
    card: Annotated[int, Meta(ge=0, le=2)]


class Answer(TimedMove, frozen=True, tag="answer"):
    """Answers and tilts. `text` is empty when the answer was said aloud."""

    text: str = ""


class Repetition(TimedMove, frozen=True, tag="repetition"):
    pass


class Challenge(TimedMove, frozen=True, tag="challenge"):
    pass


class Contest(TimedMove, frozen=True, tag="contest"):
    pass


class Vote(Struct, frozen=True, tag="vote", tag_field="type", forbid_unknown_fields=True):
    """Says which team was right. A host with no seat leaves `seat` out; `right: null` abstains."""

    turn: int
    right: Team | None
    seat: SeatId | None = None


class Hint(Move, frozen=True, tag="hint"):
    text: str


class Deal(Struct, frozen=True):
    card: CategoryCard


class Judged(Struct, frozen=True):
    """An answer in words, with what the referee made of it."""

    answer: Answer
    ruling: Ruling


class Heard(Struct, frozen=True):
    """What the recogniser made of the words spoken on `turn`."""

    turn: int
    seat: SeatId
    text: str
    ruling: Ruling
    confident: bool


Call = Repetition | Challenge
Play = Pick | Answer | Repetition | Challenge | Contest | Vote | Hint
Command = Play | Deal | Judged | SpeechEnded | Heard
