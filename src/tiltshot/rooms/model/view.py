"""What a room shows: one part for everyone, and one for each device."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from tiltshot.core.facts import Fact
from tiltshot.core.results import Result
from tiltshot.core.roster import SeatId, Strength
from tiltshot.core.timeline import Timeline
from tiltshot.dealing.card_pool import CardPool
from tiltshot.games.best_shot import view as best_shot_view
from tiltshot.games.best_shot.state import Reader
from tiltshot.games.tilt import view as tilt_view
from tiltshot.games.tilt.state import Mode, Tilt
from tiltshot.rooms.model import game_setup, record
from tiltshot.rooms.model.admission import HOSTLESS_MS
from tiltshot.rooms.model.highlights import Highlight, highlights
from tiltshot.rooms.model.room import Device, Gone, PauseReason, Recogniser, Room, Seat, Stage
from tiltshot.rooms.model.settings import RoomSettings

GameView = tilt_view.TiltView | best_shot_view.BestShotView
Hand = tilt_view.TiltHand | best_shot_view.BestShotHand


class SeatView(Struct, frozen=True, omit_defaults=True):
    id: SeatId
    name: str
    team: int
    bot: Strength | None = None
    spectator: bool = False
    extra_time: bool = False
    away: bool = False
    gone: bool = False
    wins: int = 0
    """Games won in this room."""
    banned: bool = False


class Setup(Struct, frozen=True):
    """The settings as chosen, and what those left open come to at this table."""

    settings: RoomSettings
    mode: Mode
    strict: bool
    carry_order: bool
    reader: Reader
    cards: int
    can_hear: bool
    blocker: game_setup.Blocker | None


class RoomView(Struct, frozen=True, omit_defaults=True, kw_only=True):
    code: str
    stage: Stage
    game: Literal["tilt", "best-shot"]
    timeline: Timeline
    seats: tuple[SeatView, ...]
    setup: Setup | None = None
    """Left out while a game is being played."""
    host: SeatId | None = None
    solo: bool = False
    remote: bool = False
    voice: Literal["missing"] | Recogniser | None = None
    """The state of the recogniser, while the room is set to Voice."""
    hands_free: bool = False
    locked: bool = False
    generated_names: bool = False
    pause: PauseReason | None = None
    pausing: bool = False
    intro_until: int | None = None
    up_for_grabs_at: int | None = None
    """Set while no host is connected: the clock reading from which a player may take control."""
    games_played: int = 0
    results: tuple[Result, ...] = ()
    """Once a game is over: everyone who played in it, as the standings and the history have them."""
    highlights: tuple[Highlight, ...] = ()


class Removed(Struct, frozen=True):
    seat: SeatId
    how: Gone


class HostView(Struct, frozen=True, omit_defaults=True):
    owner: bool = False
    """This device opened the room."""
    knocks: tuple[SeatId, ...] = ()
    removed: tuple[Removed, ...] = ()
    poor: tuple[SeatId, ...] = ()
    history_id: str | None = None
    """The finished game's id in the history, for the device that opened the room."""


class You(Struct, frozen=True, omit_defaults=True):
    seats: tuple[SeatId, ...] = ()
    host: HostView | None = None
    gone: Gone | None = None
    knocking: bool = False
    poor: bool = False
    turned_down: bool = False
    """The host has refused this device's request for a seat."""
    former: tuple[SeatId, ...] = ()
    """The seats that this device gave up or was removed from. Joining under one's name takes it again."""


class View(Struct, frozen=True, tag="view", tag_field="type"):
    clock: int
    turn: int
    room: RoomView
    game: GameView | None
    facts: tuple[Fact, ...]
    last_fact: int
    """The id of the last of `facts`; those before it count back by one."""
    you: You
    hands: dict[SeatId, Hand]


def room_view(room: Room, pool: CardPool) -> RoomView:
    left_at, finished = room.presence.host_left_at, room.game if room.stage == "over" else None
    return RoomView(
        code=room.code,
        stage=room.stage,
        game=room.settings.game,
        timeline=room.timeline,
        seats=tuple(_seat_view(room, seat) for seat in room.seats),
        setup=None if room.stage == "playing" else _setup(room, pool),
        host=room.host,
        solo=room.solo,
        remote=room.settings.remote,
        voice=_voice(room),
        hands_free=isinstance(room.game, Tilt) and room.game.settings.hands_free,
        locked=room.locked,
        generated_names=room.settings.names == "generated",
        pause=room.pause,
        pausing=room.pausing,
        intro_until=room.intro_until,
        up_for_grabs_at=None if left_at is None else left_at + HOSTLESS_MS,
        games_played=len(room.played),
        results=finished.results if finished else (),
        highlights=highlights(finished) if finished else (),
    )


def _voice(room: Room) -> Literal["missing"] | Recogniser | None:
    if not room.settings.is_voice:
        return None
    return room.presence.recogniser if room.presence.can_hear else "missing"


def _seat_view(room: Room, seat: Seat) -> SeatView:
    return SeatView(
        id=seat.id,
        name=seat.name,
        team=room.team_of(seat),
        bot=seat.bot,
        spectator=seat.spectator,
        extra_time=seat.extra_time,
        away=not room.is_online(seat),
        gone=seat.gone is not None,
        wins=sum(seat.id in game.winners for game in room.played),
        banned=seat.gone == "banned",
    )


def _setup(room: Room, pool: CardPool) -> Setup:
    tilt = game_setup.tilt_settings(room, pool)
    return Setup(
        settings=room.settings,
        mode=tilt.mode,
        strict=tilt.strict,
        carry_order=tilt.carry_order,
        reader=game_setup.best_shot_settings(room).reader,
        cards=game_setup.stock(room, pool),
        can_hear=room.presence.can_hear,
        blocker=game_setup.blocker(room, pool),
    )


def game_view(room: Room) -> GameView | None:
    if room.game is None:
        return None
    return tilt_view.public(room.game) if isinstance(room.game, Tilt) else best_shot_view.public(room.game)


def you(room: Room, device: Device) -> You:
    own = [seat for seat in room.seats if seat.device == device]
    held = tuple(seat.id for seat in own if not seat.gone)
    return You(
        seats=held,
        host=_host_view(room, device) if device == room.screen or room.host in held else None,
        gone=own[-1].gone if own and not held and device != room.screen else None,
        knocking=any(knocker == device for _, knocker in room.presence.knocks),
        poor=device in room.presence.poor,
        turned_down=device in room.presence.turned_down,
        former=tuple(seat.id for seat in own if seat.gone),
    )


def _host_view(room: Room, device: Device) -> HostView:
    return HostView(
        owner=device == room.screen,
        knocks=tuple(seat for seat, _ in room.presence.knocks),
        removed=tuple(Removed(seat.id, seat.gone) for seat in room.seats if seat.gone and seat.gone != "left"),
        poor=tuple(seat.id for seat in room.seated if seat.device in room.presence.poor),
        history_id=record.record_id(room) if device == room.screen and room.stage == "over" else None,
    )


def holding(room: Room) -> Mapping[SeatId, object]:
    """The seats whose hands may have something in them, each with a value that changes whenever its hand does."""
    if room.game is None:
        return {}
    return tilt_view.holding(room.game) if isinstance(room.game, Tilt) else best_shot_view.holding(room.game)


def hands(room: Room, device: Device, seats: tuple[SeatId, ...]) -> dict[SeatId, Hand]:
    game = room.game
    if game is None:
        return {}
    private = len(seats) == 1 and (device != room.screen or room.solo)
    if isinstance(game, Tilt):
        return {seat: tilt_view.hand(game, seat, private) for seat in seats}
    return {seat: best_shot_view.hand(game, seat, private) for seat in seats}
