"""A room as it is stored, and as it comes back."""

from msgspec.structs import replace

from tiltshot.core import versioned
from tiltshot.dealing.card_pool import CardPool
from tiltshot.games.tilt.state import Tilt
from tiltshot.rooms.model import admission, game_setup, lifecycle, play
from tiltshot.rooms.model.room import PauseReason, Presence, Room

FORMAT = 2
_GAP = 10_000
"""Turns and facts shown since the snapshot were not saved. Numbering resumes well past any of them."""
STORAGE_RESUME_MS = 4000
"""A game that paused only for its store resumes by itself, once the phones have had this long to return."""


def encode(room: Room, clock: int) -> bytes:
    return versioned.pack(replace(room, presence=Presence(), timeline=room.timeline.stopped(clock)), FORMAT)


def decode(data: bytes) -> Room:
    return versioned.unpack(data, Room, FORMAT, "room", [_from_format_1])


def _from_format_1(room: Room) -> Room:
    """Format 1 did not note who took part. It counted those at the table, and anyone who had answered or tossed."""
    game = room.game
    if game is None:
        return room
    if isinstance(game, Tilt):
        sides = {said.seat: str(said.team) for played in game.rounds for said in played.rally}
        sides |= {seat: str(team) for team, order in enumerate(game.orders) for seat in order}
    else:
        sides = {seat: marker for marker, seats in game.markers.items() for seat in seats}
    game = replace(game, appearances={seat: {side: 1} for seat, side in sides.items()})
    return replace(room, game=game, last_finished=room.games_started if room.stage == "over" else 0)


def restore(room: Room, reason: PauseReason, clock: int, pool: CardPool) -> Room:
    """Pauses a game in play and puts its interrupted round or card aside: an outage never decides anything."""
    room = replace(room, facts=(), fact_count=room.fact_count + _GAP, last_turn=room.last_turn + _GAP, pausing=False)
    room = admission.watch_host(room, clock)
    if room.in_play and room.pause in (None, "storage", "empty"):  # The other pauses already wait for the host.
        resume_at = clock + STORAGE_RESUME_MS if reason == "storage" else None
        room = replace(room, pause=reason, presence=replace(room.presence, resume_at=resume_at))
    game, now = room.game, room.timeline.now(clock)
    if game and room.in_play:
        # Set, not sent: a game told that its voters have dropped would close the vote.
        game = replace(game, turn=game.turn + _GAP, roster=game_setup.roster(room))
        if isinstance(game, Tilt):  # The host may have edited a deck since.
            decks = game_setup.categories(room, pool, game.settings.strict)
            game = replace(game, face_down=tuple(c for c in game.face_down if any(c.id in deck for deck in decks)))
        room = play.control(replace(room, game=game), "restart", now, pool)
        room = play.control(room, game_setup.roster(room), now, pool) if room.in_play else room
    return replace(lifecycle.mind_the_pause(room, clock), facts=())
