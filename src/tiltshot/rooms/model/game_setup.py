"""Turns a room's seats and settings into what a game needs, and says why a game cannot start."""

from typing import Literal

from tiltshot.core.fair_timing import CAP_MS, END_OF_SPEECH_MS
from tiltshot.core.roster import Roster
from tiltshot.dealing.card_pool import CardPool
from tiltshot.dealing.indexed_deck import FilteredDecks
from tiltshot.decks.cards import Category, Clue
from tiltshot.games.best_shot import state as best_shot
from tiltshot.games.tilt import state as tilt
from tiltshot.rooms.model.room import Room
from tiltshot.rooms.model.settings import BUILT_IN

Blocker = Literal[
    "need_players", "need_two_teams", "bots_cannot_hear", "voice_missing", "no_clues", "no_categories",
    "no_lists", "no_complete_lists",
]  # fmt: skip

SPOKEN_PACE_MS, TYPED_PACE_MS = (6000, 1000), (12_000, 2500)
PACES = {"calm": 1.5, "normal": 1.0, "fast": 0.7}
LONG_ORDER = 4
"""A rally seldom gets past this many players a team, so longer orders carry over by default."""


def has_bots(room: Room) -> bool:
    return any(seat.bot for seat in room.players)


def roster(room: Room) -> Roster:
    players, settings = room.players, room.settings
    if settings.game == "tilt" or settings.teams:
        numbers = range(settings.team_count)
        teams = tuple(tuple(seat.id for seat in players if room.team_of(seat) == number) for number in numbers)
    else:
        teams = tuple((seat.id,) for seat in players)
    hosts, playing = room.host_devices, {seat.device for seat in players}
    # A device that plays has no say as a spectator, or a player could seat a jury of their own.
    onlookers = (seat for seat in room.seated if seat.device not in playing)
    return Roster(
        teams=teams,
        absent=tuple(seat.id for seat in players if not room.is_online(seat)),
        extra_time=tuple(seat.id for seat in players if seat.extra_time),
        bots=tuple(seat.id for seat in players if seat.bot),
        spectators=tuple(seat.id for seat in onlookers if room.is_online(seat)),
        neutral_host=bool(hosts & room.presence.online) and hosts.isdisjoint(playing),
    )


def _suits_strict_play(room: Room, pool: CardPool) -> bool:
    """Strict play deals only complete lists, which would leave out most of a host's own cards."""
    return room.settings.decks == (BUILT_IN,) and categories(room, pool, True).card_count >= tilt.FACE_DOWN


def tilt_settings(room: Room, pool: CardPool) -> tilt.TiltConfig:
    chosen, bots = room.settings, has_bots(room)
    mode = chosen.mode or ("type" if bots or chosen.remote else "shout")
    roll_ms, min_turn_ms = TYPED_PACE_MS if mode == "type" else SPOKEN_PACE_MS
    hands_free = mode == "voice" and chosen.hands_free
    return tilt.TiltConfig(
        mode=mode,
        roll_ms=round(roll_ms * PACES[chosen.pace]),
        min_turn_ms=min_turn_ms,
        strict=mode != "shout"
        and (bots and _suits_strict_play(room, pool) if chosen.strict is None else chosen.strict),
        hands_free=hands_free,
        carry_order=len(room.players) > 2 * LONG_ORDER if chosen.carry_order is None else chosen.carry_order,
        teeter_ms=CAP_MS + (END_OF_SPEECH_MS if hands_free else 0),
    )


def best_shot_settings(room: Room) -> best_shot.BestShotConfig:
    chosen = room.settings
    devices = [seat.device for seat in room.players if not seat.bot]
    # Players who share a device would read the clue over the reader's shoulder.
    shared = room.screen in devices or len(set(devices)) < len(devices)
    screen_reads = chosen.remote or len(devices) < 3 or shared or chosen.teams > 0
    return best_shot.BestShotConfig(
        track=chosen.track,
        reader=chosen.reader or ("screen" if screen_reads else "rotate"),
        teams=chosen.teams > 0,
        every_correct=chosen.every_correct,
        in_flight_ms=CAP_MS,
    )


def clues(room: Room, pool: CardPool) -> FilteredDecks[Clue]:
    return pool.clues(room.settings.themes, room.settings.levels)


def categories(room: Room, pool: CardPool, strict: bool) -> FilteredDecks[Category]:
    return pool.categories(room.settings.themes, room.settings.levels, strict or has_bots(room), strict)


def stock(room: Room, pool: CardPool) -> int:
    """How many cards the chosen game can deal."""
    if room.settings.game == "tilt":
        return categories(room, pool, tilt_settings(room, pool).strict).card_count
    return clues(room, pool).card_count


def blocker(room: Room, pool: CardPool) -> Blocker | None:
    settings = room.settings
    if not room.players or (settings.game == "tilt" and len(room.players) < 2):
        return "need_players"
    if (settings.game == "tilt" or settings.teams) and len({room.team_of(seat) for seat in room.players}) < 2:
        return "need_two_teams"
    if settings.game == "best-shot":
        return None if stock(room, pool) else "no_clues"
    mode = tilt_settings(room, pool).mode
    if mode == "shout" and has_bots(room):
        return "bots_cannot_hear"
    if mode == "voice" and not room.presence.can_hear:
        return "voice_missing"
    if stock(room, pool) >= tilt.FACE_DOWN:
        return None
    if pool.categories(settings.themes, settings.levels, False, False).card_count < tilt.FACE_DOWN:
        return "no_categories"
    return "no_lists" if categories(room, pool, False).card_count < tilt.FACE_DOWN else "no_complete_lists"
