"""A game's results as spreadsheet rows, headed in the host's language."""

import json
from collections import Counter
from collections.abc import Iterator
from importlib.resources import files
from typing import Literal

from tiltshot.core.refusals import Refused
from tiltshot.decks.spreadsheets import Cell
from tiltshot.games.best_shot.state import COLOURS
from tiltshot.history.results import by_player, counted_lifts, counted_rounds, fates
from tiltshot.rooms.model.record import Record

Table = Literal["players", "cards", "answers"]
TABLES: tuple[Table, ...] = ("players", "cards", "answers")
_Row = dict[str, Cell]
"""Cells by the key of their heading."""


class Sheets:
    def __init__(self, game: Record, language: str) -> None:
        self._game, self._words = game, _words(language)
        self._names = {player.seat: player.name for player in game.players}

    def title(self, table: Table) -> str:
        return self._words[f"sheet.{table}"]

    def rows(self, table: Table) -> list[list[Cell]]:
        tilt = self._game.summary.game == "tilt"
        headings, rows = {
            ("players", True): ("player team won rounds_won stood fell closest_save bot", self._players),
            ("players", False): ("player team won score points right wrong fastest bot", self._players),
            ("cards", True): ("round category said stood fell winner ended", self._rounds),
            ("cards", False): ("card clue answer right wrong a a_tosses b b_tosses c c_tosses first", self._lifts),
            ("answers", True): ("round category player team answer result spare", self._said),
            ("answers", False): ("card clue player choice result seconds points head_start", self._tosses),
        }[table, tilt]
        keys = headings.split()
        return [[self._words[f"column.{key}"] for key in keys], *([row[key] for key in keys] for row in rows())]

    def _players(self) -> Iterator[_Row]:
        for result in by_player(self._game):
            player, best = result.player, _seconds(result.best_ms)
            yield {
                "player": player.name, "team": self._team(player.team), "won": self._yes(player.won),
                "bot": self._yes(player.bot), "score": player.score, "rounds_won": player.score,
                "points": result.points, "right": result.right, "stood": result.right, "wrong": result.wrong,
                "fell": result.wrong, "fastest": best, "closest_save": best,
            }  # fmt: skip

    def _rounds(self) -> Iterator[_Row]:
        for number, played in enumerate(counted_rounds(self._game), 1):
            count = Counter(fates(played))
            stood, fell = count["stood"] + count["upheld"], count["repetition"] + count["challenge"]
            yield {
                "round": number, "category": played.category, "said": len(played.rally), "stood": stood,
                "fell": fell, "winner": self._team(played.winner),
                "ended": self._words[f"ended.{played.by}"],
            }  # fmt: skip

    def _said(self) -> Iterator[_Row]:
        for number, played in enumerate(counted_rounds(self._game), 1):
            for said, fate in zip(played.rally, fates(played), strict=True):
                yield {
                    "round": number, "category": played.category, "player": self._names.get(said.seat),
                    "team": self._team(said.team), "answer": said.text, "result": self._words[f"fate.{fate}"],
                    "spare": _seconds(said.spare_ms),
                }  # fmt: skip

    def _lifts(self) -> Iterator[_Row]:
        for number, lift in enumerate(counted_lifts(self._game), 1):
            card, tosses = lift.card, Counter(ball.colour for ball in lift.stack)
            right = [ball.seat for ball in lift.stack if ball.colour == card.correct]
            row: _Row = {
                "card": number, "clue": card.clue, "answer": card.answer, "right": len(right),
                "wrong": len(lift.stack) - len(right), "first": self._names.get(right[0]) if right else None,
            }  # fmt: skip
            for letter, choice, colour in zip("abc", card.choices, COLOURS, strict=True):
                row |= {letter: choice, f"{letter}_tosses": tosses[colour]}
            yield row

    def _tosses(self) -> Iterator[_Row]:
        for number, lift in enumerate(counted_lifts(self._game), 1):
            for ball in lift.stack:
                yield {
                    "card": number, "clue": lift.card.clue, "player": self._names.get(ball.seat),
                    "choice": lift.card.choices[COLOURS.index(ball.colour)],
                    "result": self._words["column.right" if ball.colour == lift.card.correct else "column.wrong"],
                    "seconds": _seconds(ball.after_ms), "points": ball.points,
                    "head_start": _seconds(ball.head_start_ms or None),
                }  # fmt: skip

    def _team(self, team: int | None) -> str | None:
        return None if team is None else self._words[f"team.{team}"]

    def _yes(self, true: bool) -> str | None:
        return self._words["sheet.yes"] if true else None


def _seconds(ms: int | None) -> float | None:
    """Halves round up, as they do on the page."""
    return None if ms is None else (ms + 5) // 10 / 100


def _words(language: str) -> dict[str, str]:
    for folder in (files("tiltshot") / "client" / "text").iterdir():
        if folder.name == language:
            history, play = (json.loads((folder / f"{name}.json").read_bytes()) for name in ("history", "play"))
            return {**play, **history}
    raise Refused("bad_message", "There is no catalogue in that language.")
