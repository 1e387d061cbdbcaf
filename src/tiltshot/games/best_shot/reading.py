"""Who reads the clue, and when it starts and ends."""

from msgspec.structs import replace

from tiltshot.core.facts import Fact, Facts
from tiltshot.core.results import appeared
from tiltshot.games.best_shot.state import BestShot, ClueTiming, MarkerId

MANY_MARKERS = 8
"""With more markers than this, tossing opens only halfway through the clue.

Otherwise players who guess at once would take all three scoring places.
"""
READER_SLACK_MS = 10_000


def hand_out(state: BestShot) -> BestShot:
    """Chooses who holds each marker's balls, and who reads.

    In a team the balls go to whoever has waited longest. The card goes to the next reader who is online.
    """
    recency = {seat: place for place, seat in enumerate(state.last_holders)}
    markers = {
        marker: tuple(sorted(seats, key=lambda seat: recency.get(seat, -1))) for marker, seats in state.markers.items()
    }
    present = {marker: state.roster.first_present(seats) for marker, seats in markers.items()}
    holders = {marker: seat or markers[marker][0] for marker, seat in present.items()}
    reader: MarkerId | None = None
    if state.settings.reader != "screen" and sum(seat is not None for seat in present.values()) > 1:
        reader = next(marker for marker in state.clockwise(state.next_reader) if present[marker])
    return replace(state, holders=holders, reader=reader)


def clue_ms(state: BestShot) -> int:
    """How long the screen takes to show the clue. Text in a language without spaces is timed by its length."""
    assert state.card
    return max(len(state.card.clue.split()), len(state.card.clue) // 8, 1) * state.settings.word_ms


def start_clue(state: BestShot, now: int, *, on_screen: bool) -> tuple[BestShot, Facts]:
    starts_at, length = now + state.settings.in_flight_ms, clue_ms(state)
    opens_at = starts_at + (length // 2 if len(state.holders) > MANY_MARKERS else 0)
    ends_at = starts_at + (length if on_screen else 2 * length + READER_SLACK_MS)
    reading = ClueTiming(starts_at, opens_at, ends_at, on_screen)
    return count_in(replace(state, phase="tossing", since=now, reading=reading)), (Fact("clue_started"),)


def count_in(state: BestShot) -> BestShot:
    """Records everyone who is dealt this card as having taken part. Before the first card, that is every player."""
    markers = state.markers
    dealt_in = ((marker, markers[marker]) for marker in state.holders or markers if marker in markers)
    return replace(state, appearances=appeared(state.appearances, dealt_in))


def end_clue(state: BestShot, now: int) -> BestShot:
    """Shows the clue to everyone, because its human reader has finished, gone or run out of time."""
    assert state.reading
    ends_at = max(now, state.reading.starts_at)
    ended = replace(state.reading, opens_at=min(state.reading.opens_at, ends_at), ends_at=ends_at, ended=True)
    return replace(state, reading=ended)


def being_read_aloud(state: BestShot) -> bool:
    return (
        state.phase == "tossing"
        and state.reading is not None
        and not state.reading.on_screen
        and not state.reading.ended
    )
