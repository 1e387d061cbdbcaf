"""What may be seen of a game of Best Shot."""

from msgspec import Struct
from msgspec.structs import replace

from tiltshot.core.roster import SeatId
from tiltshot.games.best_shot import funnel, reading, rules
from tiltshot.games.best_shot.state import BestShot, ClueTiming, Colour, Landing, MarkerId, Phase


class MarkerView(Struct, frozen=True, omit_defaults=True):
    id: MarkerId
    score: int
    holder: SeatId | None = None
    done: bool = False


class Reveal(Struct, frozen=True):
    at: int
    correct: Colour
    explanation: str
    stack: tuple[Landing, ...]


class BestShotView(Struct, frozen=True, tag="best-shot", tag_field="game", omit_defaults=True):
    phase: Phase
    turn: int
    track: int
    number: int
    markers: tuple[MarkerView, ...]
    deadline: int | None
    balls: int
    teams: bool = False
    choices: tuple[str, ...] = ()
    theme: str | None = None
    reader: SeatId | None = None
    reading: ClueTiming | None = None
    closes_at: int | None = None
    clue: str | None = None
    reveal: Reveal | None = None
    winners: tuple[MarkerId, ...] = ()
    won_by_first_ball: bool = False
    practice: bool = False
    every_correct: bool = False


class BestShotHand(Struct, frozen=True, tag="best-shot", tag_field="game", omit_defaults=True):
    """What one seat sees beside the public view."""

    clue: str | None = None
    tossed: Colour | None = None


def _on_track(state: BestShot) -> list[MarkerId]:
    """Lists the markers to draw. One whose players have left stays while it has points, because it can still win."""
    playing = state.markers
    return [*playing, *[id for id, score in state.scores.items() if score and id not in playing]]


def public(state: BestShot) -> BestShotView:
    card, lifts, done = state.card, state.lifts, state.done
    score, holder = state.scores.get, state.holders.get
    markers = state.final_markers if state.phase == "over" else _on_track(state)
    clue_is_out = state.reading is not None and not reading.being_read_aloud(state)
    view = BestShotView(
        state.phase,
        state.turn,
        state.settings.track,
        number=len(lifts) if lifts and lifts[0].practice else len(lifts) + 1,
        markers=tuple([MarkerView(id, score(id, 0), holder(id), id in done) for id in markers]),
        deadline=rules.deadline(state),
        balls=len(state.funnel),
        teams=state.settings.teams,
        choices=card.choices if card else (),
        theme=card.theme if card else None,
        reader=holder(state.reader) if state.reader and card else None,
        reading=state.reading,
        closes_at=funnel.closes_at(state) if state.phase == "tossing" and clue_is_out else None,
        clue=card.clue if card and clue_is_out else None,
        practice=state.practice,
        every_correct=state.settings.every_correct,
    )
    if state.phase == "reveal":
        lift = lifts[-1]
        reveal = Reveal(state.since, lift.card.correct, lift.card.explanation, lift.stack)
        view = replace(view, number=view.number - 1, reveal=reveal, practice=lift.practice)
    return replace(view, winners=state.winners, won_by_first_ball=state.won_by_first_ball) if state.winners else view


def hand_versions(state: BestShot) -> dict[SeatId, object]:
    held: dict[SeatId, object] = {ball.seat: ball.colour for ball in state.funnel}
    if state.reader in state.holders:
        seat = state.holders[state.reader]
        held[seat] = state.card, state.reading is None, held.get(seat)
    return held


def hand(state: BestShot, seat: SeatId, private: bool) -> BestShotHand:
    """A device that other people can see never shows a tossed colour, and shows the clue only once it has started."""
    reads = state.reader is not None and state.holders.get(state.reader) == seat
    clue = state.card.clue if state.card and reads and (private or state.reading) else None
    for ball in state.funnel if private else ():
        if ball.seat == seat:
            return BestShotHand(clue, ball.colour)
    return BestShotHand(clue)
