"""What the host chooses. `None` leaves a choice to suit the table."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tiltshot.decks.cards import Level, Theme
from tiltshot.games.best_shot.state import Reader
from tiltshot.games.tilt.state import Mode

GameName = Literal["tilt", "best-shot"]
BUILT_IN = "built-in"
MAX_DECKS = 10
MAX_TEAMS = 8
ShortId = Annotated[str, Meta(max_length=40)]


class RoomSettings(Struct, frozen=True, forbid_unknown_fields=True):
    game: GameName = "tilt"
    remote: bool = False
    practice: bool = False
    names: Literal["free", "filtered", "generated"] = "free"

    decks: Annotated[tuple[ShortId, ...], Meta(max_length=MAX_DECKS)] = (BUILT_IN,)
    themes: Annotated[tuple[Theme, ...], Meta(max_length=20)] = ()
    levels: Annotated[tuple[Level, ...], Meta(max_length=3)] = ()

    mode: Mode | None = None
    strict: bool | None = None
    hands_free: bool = True
    pace: Literal["calm", "normal", "fast"] = "normal"
    first_team: Literal[0, 1] = 0
    carry_order: bool | None = None

    track: Literal[10, 20, 30] = 20
    reader: Reader | None = None
    first_reader: ShortId | None = None
    teams: Literal[0, 2, 3, 4, 5, 6, 7, 8] = 0
    every_correct: bool = False

    @property
    def is_voice(self) -> bool:
        return self.game == "tilt" and self.mode == "voice"

    @property
    def team_count(self) -> int:
        """Players keep a team even in a game without teams, for when the room goes back to Tilt."""
        return 2 if self.game == "tilt" else max(2, self.teams)
