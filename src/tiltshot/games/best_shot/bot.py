"""A bot that plays Best Shot."""

from random import Random

from tiltshot.core.roster import SeatId, Strength
from tiltshot.games.best_shot.commands import Pass, Toss
from tiltshot.games.best_shot.state import COLOURS, Colour
from tiltshot.games.best_shot.view import BestShotView

_TEMPERS: dict[Strength, tuple[float, float, int]] = {
    # How often it knows, the share of the clue that it needs, and how long it then takes.
    "easy": (0.5, 1.0, 2400),
    "medium": (0.7, 0.9, 1300),
    "hard": (0.88, 0.7, 700),
}
_GUESSES = 0.6


def decide(
    view: BestShotView, seat: SeatId, strength: Strength, correct: Colour, clue_ms: int, dice: Random
) -> tuple[int, Toss | Pass] | None:
    """How long the bot takes from the start of the clue, and what it then does. It is told the `correct` colour."""
    holding = any(marker.holder == seat and not marker.done for marker in view.markers)
    if view.phase != "tossing" or view.reader == seat or not holding:
        return None
    knows, needs, hesitates_ms = _TEMPERS[strength]
    delay = round(clue_ms * needs * dice.uniform(0.85, 1.1) + hesitates_ms * dice.lognormvariate(0, 0.4))
    if dice.random() < knows:
        return delay, Toss(seat=seat, turn=view.turn, colour=correct)
    if dice.random() < _GUESSES:
        return delay + 1000, Toss(seat=seat, turn=view.turn, colour=dice.choice(COLOURS))
    return delay + 1500, Pass(seat=seat, turn=view.turn)
