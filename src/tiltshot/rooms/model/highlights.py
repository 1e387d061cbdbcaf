"""The moments of a finished game that are worth a cheer."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

from tiltshot.core.roster import SeatId
from tiltshot.games.best_shot.state import BestShot
from tiltshot.games.tilt.state import Tilt

Kind = Literal["fastest_toss", "most_correct", "closest_save", "longest_rally", "most_answers"]


class Highlight(Struct, frozen=True, omit_defaults=True):
    kind: Kind
    value: int
    """Milliseconds for a toss or a save, otherwise a count."""
    seat: SeatId | None = None
    about: str = ""
    tied: tuple[SeatId, ...] = ()
    """The others who did exactly as well as `seat`."""


def highlights(game: Tilt | BestShot) -> tuple[Highlight, ...]:
    return tuple(_of_tilt(game) if isinstance(game, Tilt) else _of_best_shot(game))


def _of_tilt(game: Tilt) -> Iterator[Highlight]:
    rounds = [played for played in game.rounds if played.rally and not played.practice]
    if not rounds:
        return
    answers = [(said, played.category) for played in rounds for said in played.rally]
    if saves := [(said.spare_ms, said.seat, about) for said, about in answers if said.spare_ms is not None]:
        yield _first("closest_save", sorted(saves))
    longest = max(rounds, key=lambda played: len(played.rally))
    yield Highlight("longest_rally", len(longest.rally), about=longest.category)
    yield _most("most_answers", (said.seat for said, _ in answers))


def _of_best_shot(game: BestShot) -> Iterator[Highlight]:
    cards = [(lift.card, ball) for lift in game.lifts if not lift.practice for ball in lift.stack]
    if correct := [(ball.after_ms, ball.seat, card.answer) for card, ball in cards if ball.colour == card.correct]:
        yield _first("fastest_toss", sorted(correct))
        yield _most("most_correct", (seat for _, seat, _ in correct))


def _most(kind: Kind, seats: Iterable[SeatId]) -> Highlight:
    return _first(kind, [(count, seat, "") for seat, count in Counter(seats).most_common()])


def _first(kind: Kind, ranked: list[tuple[int, SeatId, str]]) -> Highlight:
    best, winner, about = ranked[0]
    tied = dict.fromkeys(seat for value, seat, _ in ranked if value == best and seat != winner)
    return Highlight(kind, best, winner, about, tuple(tied))
