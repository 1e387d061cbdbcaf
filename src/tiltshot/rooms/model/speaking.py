"""Who may speak in Voice mode, and what their words come to."""

from tiltshot.core.refusals import Refused
from tiltshot.core.roster import SeatId
from tiltshot.dealing.card_pool import CardPool
from tiltshot.games.tilt.commands import MAX_TEXT, Heard
from tiltshot.games.tilt.state import Ruling, Said, Tilt
from tiltshot.rooms.model import play, player_names
from tiltshot.rooms.model.room import Device, Room

AFTER_TAP_MS = 1000
"""A hand is often quicker than a mouth, so an answer's words may begin this long after its tap."""


def check_microphone(room: Room, device: Device, seat_id: SeatId) -> None:
    """A player is heard through their own device, or through the screen that opened the room."""
    seat = room.seat(seat_id)
    if seat.gone or seat.bot or device not in (seat.device, room.screen):
        raise Refused("not_your_seat")


def check_start(room: Room, device: Device, seat: SeatId, turn: int, clock: int) -> None:
    game = _listening(room)
    check_microphone(room, device, seat)
    if not room.timeline.is_running(clock):
        raise Refused("paused")
    if turn != game.turn:
        tapped = _tapped(game, seat, turn)
        if tapped.text or turn != game.turn - 1 or room.timeline.now(clock) - game.since > AFTER_TAP_MS:
            raise Refused("stale")
    elif seat != game.player:
        raise Refused("not_your_turn")


def vocabulary(room: Room, pool: CardPool, seat: SeatId, turn: int) -> tuple[str, list[tuple[str, ...]]]:
    """The list to listen for, if that turn's words are still wanted."""
    game = _listening(room)
    if turn != game.turn:
        _tapped(game, seat, turn)
    category = pool.category(game.card.id) if game.card else None
    return game.card.name if game.card else "", [entry.names for entry in category.answers] if category else []


def heard(room: Room, pool: CardPool, seat: SeatId, turn: int, text: str, confident: bool) -> Heard:
    text = player_names.tidy(text[:MAX_TEXT])[:MAX_TEXT]
    try:
        return Heard(turn, seat, text, play.ruling(_listening(room), text, pool, before_turn=turn), confident)
    except Refused:
        return Heard(turn, seat, "", Ruling(), confident=False)


def _listening(room: Room) -> Tilt:
    game = room.game
    if not isinstance(game, Tilt) or game.settings.mode != "voice":
        raise Refused("not_now")
    if game.phase not in ("opening", "rolling", "contest"):
        raise Refused("not_now")
    return game


def _tapped(game: Tilt, seat: SeatId, turn: int) -> Said:
    for said in reversed(game.rally):
        if (said.turn, said.seat) == (turn, seat):
            return said
    raise Refused("stale")
