"""A game's results as spreadsheet rows, headed in the host's language."""

import json
from collections.abc import Iterator
from importlib.resources import files
from typing import Literal

from tiltshot.core.refusals import Refused
from tiltshot.core.roster import SeatId
from tiltshot.decks.spreadsheets import Cell
from tiltshot.games.report import Row, Total, seconds
from tiltshot.history.results import by_player
from tiltshot.rooms.model.record import Record

SheetName = Literal["players", "cards", "answers"]
SHEET_NAMES: tuple[SheetName, ...] = ("players", "cards", "answers")


class Sheets:
    def __init__(self, game: Record, language: str) -> None:
        self._game, self._words = game, _words(language)
        self._names = {player.seat: player.name for player in game.players}

    def title(self, table: SheetName) -> str:
        return self._words[f"sheet.{table}"]

    def rows(self, table: SheetName) -> list[list[Cell]]:
        """The first row has the headings."""
        report, log = self._game.report, self._game.log
        columns, rows = {
            "players": (("player", "team", "won", *dict(report.player_columns), "bot"), self._player_rows()),
            "cards": (report.card_columns, report.card_rows(log, self)),
            "answers": (report.answer_columns, report.answer_rows(log, self)),
        }[table]
        return [[self.word(f"column.{key}") for key in columns], *([row[key] for key in columns] for row in rows)]

    def player(self, seat: SeatId) -> str | None:
        return self._names.get(seat)

    def team(self, team: int | None) -> str | None:
        return None if team is None else self.word(f"team.{team}")

    def word(self, key: str) -> str:
        return self._words[key]

    def _player_rows(self) -> Iterator[Row]:
        for totals in by_player(self._game):
            player = totals.player
            figures: dict[Total, float | None] = {
                "score": player.score, "points": totals.points, "right": totals.right, "wrong": totals.wrong,
                "best": seconds(totals.best_ms),
            }  # fmt: skip
            yield {
                "player": player.name,
                "team": self.team(player.team),
                "won": self._yes(player.won),
                "bot": self._yes(player.bot),
                **{column: figures[total] for column, total in self._game.report.player_columns},
            }

    def _yes(self, true: bool) -> str | None:
        return self.word("sheet.yes") if true else None


def _words(language: str) -> dict[str, str]:
    for folder in (files("tiltshot") / "client" / "text").iterdir():
        if folder.name == language:
            history, play = (json.loads((folder / f"{name}.json").read_bytes()) for name in ("history", "play"))
            return {**play, **history}
    raise Refused("bad_message", "There is no catalogue in that language.")
