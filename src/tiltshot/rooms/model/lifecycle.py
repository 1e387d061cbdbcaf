"""Choosing, starting, pausing and ending games."""

from typing import Any

import msgspec
from msgspec.structs import replace

from tiltshot.core.facts import Fact
from tiltshot.core.refusals import Refused
from tiltshot.dealing.card_pool import CardPool
from tiltshot.games.best_shot import rules as best_shot_rules
from tiltshot.games.tilt import rounds
from tiltshot.games.tilt import rules as tilt_rules
from tiltshot.games.tilt.state import Tilt
from tiltshot.rooms.model import game_setup, play, seating
from tiltshot.rooms.model.room import PauseReason, Room
from tiltshot.rooms.model.settings import GameName, RoomSettings

INTRO_MS = 12_000
COUNTDOWN_MS = 3000


def merged(settings: RoomSettings, changes: dict[str, Any]) -> RoomSettings:
    try:
        return msgspec.convert(msgspec.structs.asdict(settings) | changes, RoomSettings)
    except msgspec.ValidationError as error:
        raise Refused("bad_message", str(error)) from None


def configure(room: Room, changes: dict[str, Any]) -> Room:
    """During a game, only the rule for names can change; during its introduction, also the practice round."""
    open_to_change = {"intro": {"names", "practice"}, "playing": {"names"}}.get(room.stage)
    if open_to_change and not changes.keys() <= open_to_change:
        raise Refused("game_in_play")
    before = room
    room = replace(room, settings=merged(before.settings, changes))
    if room.stage == "over" and changes.keys() != {"names"}:
        room = to_lobby(room)
    return room if room.settings.team_count == before.settings.team_count else seating.regroup(room, before)


def to_lobby(room: Room) -> Room:
    if isinstance(room.game, Tilt):
        room = replace(room, next_up=room.game.next_up)
    elif room.game:
        room = replace(room, last_holders=room.game.last_holders)
    return replace(room, game=None, intro_until=None, last_turn=room.turn + 1)


def start(room: Room, game: GameName | None, now: int, pool: CardPool) -> Room:
    if room.in_play:
        raise Refused("game_in_play")
    room = configure(to_lobby(room), {"game": game or room.settings.game})
    if blocker := game_setup.blocker(room, pool):
        raise Refused(blocker)
    if room.settings.game in room.taught or room.solo:  # Against bots, the lobby itself shows how to play.
        return begin(room, now, pool)
    return replace(room, intro_until=now + INTRO_MS, taught=(*room.taught, room.settings.game))


def begin(room: Room, now: int, pool: CardPool) -> Room:
    room = to_lobby(room)
    if game_setup.blocker(room, pool):  # Somebody left during the introduction.
        return room
    chosen, roster = room.settings, game_setup.roster(room)
    started = replace(room, games_started=room.games_started + 1, settings=replace(chosen, practice=False))
    if chosen.game == "tilt":
        settings = game_setup.tilt_settings(room, pool)
        tilt = rounds.start(
            settings, roster, chosen.first_team, now, turn=room.turn, practice=chosen.practice, next_up=room.next_up
        )
        started = replace(started, game=tilt)
    else:
        first = next((seat for seat in room.players if seat.id == chosen.first_reader), None)
        marker = None if first is None else str(room.team_of(first)) if chosen.teams else first.id
        best_shot = best_shot_rules.start(
            game_setup.best_shot_settings(room), roster, marker, turn=room.turn, practice=chosen.practice
        )
        started = replace(started, game=replace(best_shot, last_holders=room.last_holders))
    return play.deal(started.noting(Fact("started")), now, pool)


def close(room: Room, now: int, pool: CardPool) -> Room:
    """A game that has any result is ended first, so that it reaches the history."""
    if room.game and room.in_play and room.game.has_scored:
        room = play.control(room, "end", now, pool)
    return replace(room, closed=True)


def pause(room: Room, reason: PauseReason, clock: int) -> Room:
    """A rolling ball is never stopped: the pause waits for the next tilt, or for the ball to fall."""
    if isinstance(room.game, Tilt) and not tilt_rules.can_pause(room.game, room.timeline.now(clock)):
        return replace(room, pausing=True)
    if isinstance(room.game, Tilt):  # Words that are recognised during a pause are refused, so none are awaited.
        room = replace(room, game=replace(room.game, spoke_at=None))
    return replace(room, pause=reason, pausing=False, timeline=room.timeline.stopped(clock)).noting(Fact("paused"))


def resume(room: Room, clock: int, countdown_ms: int = COUNTDOWN_MS) -> Room:
    if room.pause is None:
        return replace(room, pausing=False)
    timeline = room.timeline.running_from(clock + countdown_ms)
    presence = replace(room.presence, resume_at=None)
    return replace(room, pause=None, timeline=timeline, presence=presence).noting(Fact("resumed"))


def mind_the_pause(room: Room, clock: int) -> Room:
    """Takes a pause that was waiting for the ball, and rests a game that all its people have left."""
    if not room.in_play:
        return room if room.timeline.is_running(clock) and not room.pausing else _run_at_once(room, clock)
    if room.pausing:
        return pause(room, "host", clock)
    between_cards = room.game is not None and room.game.phase in ("picking", "opening", "choices")
    if room.pause == "empty" or (room.pause is None and between_cards):
        deserted = _is_deserted(room)
        if deserted != (room.pause == "empty"):
            return pause(room, "empty", clock) if deserted else resume(room, clock, countdown_ms=0)
    return room


def _is_deserted(room: Room) -> bool:
    """A game needs one of its people or, if only bots play, somebody to watch."""
    people = False
    for seat in room.seats:
        if not (seat.gone or seat.spectator or seat.bot):
            if seat.device in room.presence.online:
                return False
            people = True
    return people or not (room.players and room.presence.online)


def _run_at_once(room: Room, clock: int) -> Room:
    timeline = room.timeline.stopped(clock).running_from(clock)
    return replace(room, pause=None, pausing=False, timeline=timeline, presence=replace(room.presence, resume_at=None))
