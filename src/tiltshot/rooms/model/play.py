"""Carries commands into the game in play, and keeps that game supplied with cards."""

from typing import Any, get_args

from msgspec.structs import replace

from tiltshot.core.moves import Control, SpeechEnded
from tiltshot.core.refusals import Refused
from tiltshot.core.roster import Roster
from tiltshot.dealing import dealer
from tiltshot.dealing.card_pool import CardPool
from tiltshot.games.best_shot import commands as best_shot_commands
from tiltshot.games.best_shot import rules as best_shot_rules
from tiltshot.games.best_shot.state import BestShot
from tiltshot.games.game import Game
from tiltshot.games.tilt import commands as tilt_commands
from tiltshot.games.tilt import rules as tilt_rules
from tiltshot.games.tilt.state import CategoryCard, Ruling, Tilt
from tiltshot.referee.languages.english import is_gibberish
from tiltshot.referee.referee import BadAnswer
from tiltshot.rooms.model import player_names
from tiltshot.rooms.model.commands import Play
from tiltshot.rooms.model.room import Played, Room

MAX_STANDINGS = 200
LIST_SAMPLE = 30
"""This many of a list's answers show what language it is in."""
RULES: dict[type[Tilt | BestShot], Game[Any, Any]] = {Tilt: tilt_rules, BestShot: best_shot_rules}
_BEST_SHOT_MOVES = frozenset(get_args(best_shot_commands.Play))


def move(room: Room, command: Play | SpeechEnded | tilt_commands.Heard, now: int, pool: CardPool) -> Room:
    game = room.game
    if game is None or (type(game) is BestShot) != (type(command) in _BEST_SHOT_MOVES):
        raise Refused("not_now")
    if type(command) is tilt_commands.Answer and command.text and isinstance(game, Tilt):
        if game.settings.mode != "shout" and command.turn == game.turn and command.seat == game.player:
            if len(command.text) > tilt_commands.MAX_TEXT:
                raise Refused("answer_long")
            answer = replace(command, text=player_names.tidy(command.text))
            return _apply(room, tilt_commands.Judged(answer, ruling(game, answer.text, pool)), now, pool)
        command = replace(command, text="")
    elif type(command) is tilt_commands.Hint:
        command = replace(command, text=player_names.tidy(command.text))
    return _apply(room, command, now, pool)


def ruling(game: Tilt, text: str, pool: CardPool, before_turn: int | None = None) -> Ruling:
    """What the referee makes of an answer, given those before it this round. Doubtful hearings have no ruling."""
    if game.card is None:
        raise Refused("not_now")
    said = [
        said.text
        for said in game.rally
        if said.text and said.ruling and (before_turn is None or said.turn < before_turn)
    ]
    try:
        verdict = pool.referee(game.card.id).judge(text, said)
    except BadAnswer:
        raise Refused("answer_empty") from None
    # A recogniser can make gibberish of a good answer, so only typing is held to it.
    nonsense = game.settings.mode == "type" and verdict.match is None and _is_nonsense(text, game.card, pool)
    return Ruling(verdict.match is not None, verdict.repeat, verdict.resembles, nonsense)


def _is_nonsense(text: str, card: CategoryCard, pool: CardPool) -> bool:
    category = pool.category(card.id)
    return is_gibberish(text, card.name, (entry.name for entry in category.answers[:LIST_SAMPLE]) if category else ())


def control(room: Room, command: Control | Roster, now: int, pool: CardPool) -> Room:
    return _apply(room, command, now, pool)


def _apply(room: Room, command: object, now: int, pool: CardPool) -> Room:
    before = room.game
    if before is None:
        raise Refused("not_now")
    game, facts = RULES[type(before)].apply(before, command, now)
    room = replace(room, game=game, facts=room.facts + facts, fact_count=room.fact_count + len(facts))
    if game.phase == before.phase and game.phase not in ("picking", "dealing"):
        return room
    if isinstance(game, Tilt) and game.card and before.phase == "picking":
        room = dealer.seen(room, game.card.id)
        if game.settings.mode != "shout" and pool.is_ready(game.card.id):
            pool.lesson(game.card.id).finish()  # Any short list is learnt by now, and not while the ball rolls.
    if game.phase == "over":
        results = game.results
        played = Played(tuple(each.seat for each in results), tuple(each.seat for each in results if each.won))
        room = replace(room, played=(*room.played[-MAX_STANDINGS:], played), last_finished=room.games_started)
    elif before.phase == "over":
        room = replace(room, played=room.played[:-1])
    return deal(room, now, pool)


def deal(room: Room, now: int, pool: CardPool) -> Room:
    """Deals what the game lacks. If the decks have nothing to give, as when one was deleted, the game ends."""
    game = room.game
    if isinstance(game, Tilt) and tilt_rules.wants_card(game):
        if category := dealer.next_category(room, game, pool):
            return _apply(category[0], tilt_commands.Deal(category[1]), now, pool)
        return room if game.face_down else _apply(room, "end", now, pool)
    if isinstance(game, BestShot) and best_shot_rules.wants_card(game):
        if clue := dealer.next_clue(room, pool):
            return _apply(clue[0], best_shot_commands.Deal(clue[1]), now, pool)
        return _apply(room, "end", now, pool)
    return room
