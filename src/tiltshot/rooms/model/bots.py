"""Tells each bot what it sees and knows, and finds the one that acts next."""

from collections.abc import Iterator
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from tiltshot.core.moves import TimedMove
from tiltshot.core.roster import Strength
from tiltshot.dealing.card_pool import CardPool
from tiltshot.games.best_shot import bot as best_shot_bot
from tiltshot.games.best_shot import funnel, reading
from tiltshot.games.best_shot import view as best_shot_view
from tiltshot.games.best_shot.state import BestShot
from tiltshot.games.tilt import bot as tilt_bot
from tiltshot.games.tilt import view as tilt_view
from tiltshot.games.tilt.state import Tilt
from tiltshot.referee.languages.english import is_word
from tiltshot.referee.words import split
from tiltshot.rooms.model.commands import Play
from tiltshot.rooms.model.room import Device, Room, Seat

_VOCABULARY: dict[Strength, tuple[float, float]] = {
    # The shares of a list's common answers, and of its other answers, that a bot knows.
    "easy": (0.6, 0.0),
    "medium": (1.0, 0.15),
    "hard": (1.0, 0.5),
}
_UNMARKED_COMMON = 12
"""In a list that marks none, the first few answers count as common."""


class Plan(Struct, frozen=True):
    at: int
    device: Device
    command: Play


def next_plan(room: Room, pool: CardPool, now: int) -> Plan | None:
    """The dice are seeded by seat and turn, so asking again gives the same plan, though never one before `now`."""
    game = room.game
    if game is None or room.pause or not game.roster.bots:
        return None
    plans = _tilt(room, game, pool, now) if isinstance(game, Tilt) else _best_shot(room, game, now)
    plan = min(plans, key=lambda plan: plan.at, default=None)
    if plan and isinstance(plan.command, TimedMove):
        return replace(plan, command=replace(plan.command, at=plan.at))
    return plan


def _bots(room: Room) -> Iterator[tuple[Seat, Strength, Random]]:
    for seat in room.players:
        if seat.bot:
            yield seat, seat.bot, Random(f"{room.seed}:{seat.id}:{room.turn}")


def _best_shot(room: Room, game: BestShot, now: int) -> Iterator[Plan]:
    if game.phase != "tossing" or game.card is None or game.reading is None or now >= funnel.closes_at(game):
        return
    view, clue_ms = best_shot_view.public(game), reading.clue_ms(game)
    for seat, strength, dice in _bots(room):
        if decision := best_shot_bot.decide(view, seat.id, strength, game.card.correct, clue_ms, dice):
            at = max(game.reading.starts_at + decision[0], game.reading.opens_at, now)
            yield Plan(min(at, funnel.closes_at(game) - 1), seat.device, decision[1])


def _tilt(room: Room, game: Tilt, pool: CardPool, now: int) -> Iterator[Plan]:
    view = tilt_view.public(game)
    roll = game.roll if game.phase == "rolling" else None
    people = {game.team_of(seat.id) for seat in room.players if not seat.bot and room.is_online(seat)}
    for seat, strength, dice in _bots(room):
        hand = tilt_view.hand(game, seat.id, private=True)
        speaks_for_team = hand.may_vote and game.team_of(seat.id) not in people
        if seat.id != game.player and not speaks_for_team:
            continue
        if decision := tilt_bot.decide(view, hand, seat.id, strength, _knowledge(game, strength, pool), dice):
            at = max(now, (roll.starts_at if roll else game.since) + decision[0])
            if roll is None or at < roll.falls_at:
                yield Plan(at, seat.device, decision[1])


def _knowledge(game: Tilt, strength: Strength, pool: CardPool) -> tilt_bot.Knowledge:
    learnt = pool.lesson(game.card.id).finish() if game.card and game.phase not in ("result", "over") else None
    if learnt is None or learnt.category is None:
        return tilt_bot.Knowledge((), (), None, nonsense=False)
    category, entries = learnt.category, learnt.sayable
    names = [entry.name for entry in entries]
    common = sum(entry.common for entry in entries) or min(len(names), _UNMARKED_COMMON)
    of_common, of_rest = _VOCABULARY[strength]
    known = names[: max(1, round(common * of_common + (len(names) - common) * of_rest))]

    taken = learnt.referee.matches([said.text for said in game.rally if said.text])
    unsaid = tuple(name for name in known if name not in taken)
    # Strict play would refuse a slip, so there a bot that has run dry lets the ball fall.
    slips = () if game.settings.strict else tuple(name for name in known if name in taken)
    latest = game.rally[-1] if game.rally else None
    if latest is None or latest.ruling is None:
        return tilt_bot.Knowledge(unsaid, slips, None, nonsense=False)
    nonsense = not latest.ruling.fits and (category.complete or not any(map(is_word, split(latest.text))))
    return tilt_bot.Knowledge(unsaid, slips, latest.ruling, nonsense)
