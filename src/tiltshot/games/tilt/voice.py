"""Spoken answers: the ball waits, briefly, for the recogniser."""

from msgspec.structs import replace

from tiltshot.core.facts import Fact, Facts
from tiltshot.core.moves import SpeechEnded
from tiltshot.core.refusals import Refused
from tiltshot.games.tilt import rally
from tiltshot.games.tilt.commands import Answer, Heard
from tiltshot.games.tilt.state import Ruling, Said, Tilt

HEARING_MS = 2000
"""The longest that a ball waits on the rim for words which ended before it got there."""


def listen(state: Tilt, move: SpeechEnded, now: int) -> tuple[Tilt, Facts]:
    if state.settings.mode != "voice":
        raise Refused("not_now")
    at = now if state.phase == "opening" else rally.in_time(state, move, now)
    return replace(state, spoke_at=at), ()


def heard(state: Tilt, words: Heard, now: int) -> tuple[Tilt, Facts]:
    if state.settings.mode != "voice" or state.phase not in ("opening", "rolling", "contest"):
        raise Refused("not_now")
    facts = (Fact("heard", words.seat),) if words.text else ()
    if words.turn != state.turn:
        return _after_a_tap(state, words), facts
    if words.seat != state.player:
        raise Refused("not_your_turn")
    sure = words.confident and words.ruling.fits and not words.ruling.repeat
    if sure and state.settings.hands_free and state.spoke_at is not None:
        move = Answer(seat=words.seat, turn=words.turn, at=state.spoke_at, text=words.text)
        return rally.answer(state, move, words.ruling, now)
    if _adds_to(words, state.caught_ruling):
        state = replace(state, caught=words.text, caught_ruling=_ruling(words))
    return replace(state, spoke_at=None), facts


def _adds_to(words: Heard, earlier: Ruling | None) -> bool:
    """Chatter after an answer that fits does not take its place; another answer that fits does."""
    return bool(words.text) and (words.ruling.fits or not (earlier and earlier.fits))


def _ruling(words: Heard) -> Ruling | None:
    """A doubtful hearing must not settle a contest, so people judge it as they would a shout."""
    return None if not words.confident and (words.ruling.fits or words.ruling.repeat) else words.ruling


def _mends(words: Heard, said: Said) -> bool:
    """Words stand once they have been called, or are known to be a good answer."""
    good = said.ruling is not None and said.ruling.fits and not said.ruling.repeat
    return not (good or (said.text and said.called)) and _adds_to(words, said.ruling)


def _after_a_tap(state: Tilt, words: Heard) -> Tilt:
    """The player tapped before their words were recognised: the words join that answer."""
    for index, said in enumerate(state.rally):
        if (said.turn, said.seat) == (words.turn, words.seat) and _mends(words, said):
            worded = replace(said, text=words.text, ruling=_ruling(words))
            return replace(state, rally=(*state.rally[:index], worded, *state.rally[index + 1 :]))
    raise Refused("stale")
