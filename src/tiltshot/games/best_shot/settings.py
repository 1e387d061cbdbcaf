"""What the host may choose for Best Shot, and how a game begins from those choices."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from tiltshot.core.fair_timing import CAP_MS
from tiltshot.core.refusals import Refused
from tiltshot.core.roster import SeatId
from tiltshot.games.best_shot import dealing, rules
from tiltshot.games.best_shot.state import BestShot, BestShotConfig, Reader
from tiltshot.games.table import GameTable

FEWEST_WITH_A_READER = 3


class BestShotSettings(Struct, frozen=True):
    track: Literal[10, 20, 30] = 20
    reader: Reader | None = None
    """None lets `setup` choose to suit the table."""
    first_reader: Annotated[SeatId, Meta(max_length=40)] | None = None
    teams: Literal[0, 2, 3, 4, 5, 6, 7, 8] = 0
    every_correct: bool = False


class BestShotSetup(Struct, frozen=True):
    reader: Reader
    two_choice_cards: int
    """How many of the chosen cards are left out, because they have fewer choices than there are balls."""


class BestShotCarried(Struct, frozen=True):
    last_holders: tuple[SeatId, ...] = ()
    """Who has tossed for a team lately, so that a rematch goes on with the next players."""


def setup(settings: BestShotSettings, table: GameTable) -> BestShotSetup:
    people = table.player_count - len(table.roster.bots)
    # Players who share a device would read the clue over the reader's shoulder.
    screen_reads = table.remote or people < FEWEST_WITH_A_READER or table.shares_devices or settings.teams > 0
    left_out = table.clues().card_count - card_count(settings, table)
    return BestShotSetup(settings.reader or ("screen" if screen_reads else "rotate"), left_out)


def card_count(settings: BestShotSettings, table: GameTable) -> int:
    return dealing.clues(table).card_count


def check_table(settings: BestShotSettings, table: GameTable) -> None:
    if not card_count(settings, table):
        raise Refused("only_two_choices" if table.clues().card_count else "no_clues")


def start(settings: BestShotSettings, table: GameTable, carried: BestShotCarried, turn: int, now: int) -> BestShot:
    config = BestShotConfig(
        track=settings.track,
        reader=setup(settings, table).reader,
        teams=settings.teams > 0,
        every_correct=settings.every_correct,
        in_flight_ms=CAP_MS,
    )
    state = rules.start(config, table.roster, None, turn=turn, practice=table.practice)
    first_reader = next((marker for marker, seats in state.markers.items() if settings.first_reader in seats), None)
    return replace(state, next_reader=first_reader, last_holders=carried.last_holders)
