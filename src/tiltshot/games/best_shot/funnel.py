"""Takes tosses into the funnel, and scores the stack of balls when the funnel is lifted."""

from itertools import pairwise
from random import Random

from msgspec.structs import replace

from tiltshot.core.facts import Fact, Facts
from tiltshot.core.refusals import Refused
from tiltshot.core.roster import SeatId
from tiltshot.games.best_shot.commands import Pass, Toss
from tiltshot.games.best_shot.state import Ball, BestShot, ClueCard, Landing, Lift, MarkerId

PLACES = (3, 2, 1)
WRONG_BALL = -1
OPEN_AFTER_CLUE_MS = 10_000
PHOTO_FINISH_MS = 30
HEAD_START_MS = 2000
EXTRA_OPEN_MS = 5000


def awaited(state: BestShot) -> list[str]:
    """The seats that may still toss."""
    done = state.done
    return [seat for marker, seat in state.holders.items() if marker != state.reader and marker not in done]


def awaits_nobody(state: BestShot) -> bool:
    """Whether everyone has tossed or passed. Only a holder can toss, pass or read, so counting those is enough."""
    return len(state.funnel) + len(state.passed) + (state.reader is not None) >= len(state.holders)


def closes_at(state: BestShot) -> int:
    assert state.reading
    extra = state.roster.extra_time and any(seat in state.roster.extra_time for seat in awaited(state))
    return state.reading.ends_at + OPEN_AFTER_CLUE_MS + (EXTRA_OPEN_MS if extra else 0)


def toss(state: BestShot, move: Toss | Pass, now: int) -> tuple[BestShot, Facts]:
    marker = state.marker_of(move.seat)
    at = move.made_at(now) if isinstance(move, Toss) else now
    if marker is None:
        raise Refused("not_your_turn")
    if marker == state.reader:
        raise Refused("reader_cannot_toss")
    if state.phase == "reveal":
        raise Refused("too_late")
    reading = state.reading
    if state.phase != "tossing" or reading is None or at < reading.opens_at:
        raise Refused("too_early")
    if marker in state.done:
        raise Refused("already_tossed")
    if isinstance(move, Toss) and at >= closes_at(state):
        raise Refused("too_late")
    if isinstance(move, Pass):
        state, fact = replace(state, passed=(*state.passed, marker), since=now), Fact("passed")
    else:
        head_start = HEAD_START_MS if move.seat in state.roster.extra_time else 0
        ball = Ball(marker, move.seat, move.colour, at - reading.starts_at, head_start)
        state, fact = replace(state, funnel=(*state.funnel, ball), since=now), Fact("tossed")
    if not awaits_nobody(state):
        return state, (fact,)
    state, facts = lift(state, now)
    return state, (fact, *facts)


def lift(state: BestShot, now: int) -> tuple[BestShot, Facts]:
    assert state.card
    stack = _stack(state, state.card)
    scores = dict(state.scores)
    for landing in stack:
        scores[landing.marker] = scores.get(landing.marker, 0) + landing.moved
    home = [landing.marker for landing in stack if landing.moved > 0 and scores[landing.marker] == state.settings.track]
    lifted = replace(
        state,
        phase="reveal",
        since=now,
        scores=scores,
        lifts=(*state.lifts, Lift(state.card, state.reader, stack, state.practice)),
        practice=False,
        next_reader=_next_reader(state, stack),
        winners=tuple(home[:1]),
        won_by_first_ball=len(home) > 1,
        last_holders=_last_holders(state) if state.settings.teams else state.last_holders,
    )
    return lifted, (Fact("lifted"),)


def _stack(state: BestShot, card: ClueCard) -> tuple[Landing, ...]:
    balls = sorted(state.funnel, key=lambda ball: ball.marker)
    if len({ball.ranked_ms for ball in balls}) < len(balls):
        Random(card.lot).shuffle(balls)  # The sort below is stable, so this shuffle decides an exact tie by lot.
    balls.sort(key=lambda ball: ball.ranked_ms)
    correct = [ball for ball in balls if ball.colour == card.correct]
    places = {ball.marker: points for ball, points in zip(correct, PLACES, strict=False)}
    photos = {
        ball.marker
        for ahead, behind in pairwise(correct[: len(PLACES) + 1])
        if behind.ranked_ms - ahead.ranked_ms < PHOTO_FINISH_MS
        for ball in (ahead, behind)
    }
    stack = []
    for ball in balls:
        score = state.scores.get(ball.marker, 0)
        if ball.colour == card.correct:
            points = places.get(ball.marker, int(state.settings.every_correct))
        else:
            points = WRONG_BALL if score else 0
        moved = 0 if state.practice else min(points, state.settings.track - score)
        photo = ball.marker in photos
        stack.append(
            Landing(ball.marker, ball.seat, ball.colour, ball.after_ms, points, moved, ball.head_start_ms, photo)
        )
    return tuple(stack)


def _last_holders(state: BestShot) -> tuple[SeatId, ...]:
    """Moves this card's tossers to the back of the queue.

    The reader keeps their place, or the same member of a team could always be reading and never toss.
    """
    held = [seat for marker, seat in state.holders.items() if marker != state.reader]
    seated = set().union(*state.roster.teams)
    return (*(seat for seat in state.last_holders if seat in seated and seat not in held), *held)


def _next_reader(state: BestShot, stack: tuple[Landing, ...]) -> MarkerId | None:
    if state.practice or state.reader is None:
        return state.next_reader
    if state.settings.reader == "high-scorer":
        for landing in stack:
            if landing.points == PLACES[0]:
                return landing.marker
    return next((marker for marker in state.clockwise(state.reader) if marker != state.reader), state.reader)
