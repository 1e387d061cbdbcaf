"""How a game of Best Shot came out: each player's result, the highlights, and what the history shows."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec import Struct

from tiltshot.core.highlights import Highlight, best_of, most_often
from tiltshot.core.results import Result
from tiltshot.games.best_shot.state import COLOURS, BestShot, Lift
from tiltshot.games.report import Attempt, Labels, Report, Row, seconds


class BestShotLog(Struct, frozen=True):
    lifts: tuple[Lift, ...] = ()


def counted(lifts: Iterable[Lift]) -> list[Lift]:
    return [lift for lift in lifts if not lift.practice]


def results(state: BestShot) -> tuple[Result, ...]:
    return tuple(
        Result(
            seat, int(marker) if state.settings.teams else None, state.scores.get(marker, 0), marker in state.winners
        )
        for seat, marker in state.played_for.items()
    )


def highlights(state: BestShot) -> Iterator[Highlight]:
    balls = [(lift.card, ball) for lift in counted(state.lifts) for ball in lift.stack]
    if correct := [(ball.after_ms, ball.seat, card.answer) for card, ball in balls if ball.colour == card.correct]:
        yield best_of("fastest_toss", sorted(correct, key=lambda toss: toss[0]))
        yield most_often("most_correct", (seat for _, seat, _ in correct))


class BestShotReport(Report[BestShot, BestShotLog]):
    log_type = BestShotLog
    has_points = True
    player_columns = (
        ("score", "score"), ("points", "points"), ("right", "right"), ("wrong", "wrong"), ("fastest", "best"),
    )  # fmt: skip
    card_columns = (
        "card", "clue", "answer", "right", "wrong", "a", "a_tosses", "b", "b_tosses", "c", "c_tosses", "first",
    )  # fmt: skip
    answer_columns = ("card", "clue", "player", "choice", "result", "seconds", "points", "head_start")

    def log(self, state: BestShot) -> BestShotLog:
        return BestShotLog(state.lifts)

    def attempts(self, log: BestShotLog) -> Iterator[Attempt]:
        for lift in counted(log.lifts):
            for ball in lift.stack:
                yield Attempt(ball.seat, ball.colour == lift.card.correct, ball.after_ms, ball.points)

    def review(self, log: BestShotLog) -> dict[str, object]:
        return {"lifts": counted(log.lifts)}

    def card_rows(self, log: BestShotLog, labels: Labels) -> Iterator[Row]:
        for number, lift in enumerate(counted(log.lifts), 1):
            card, tosses = lift.card, Counter(ball.colour for ball in lift.stack)
            right = [ball.seat for ball in lift.stack if ball.colour == card.correct]
            row: Row = {
                "card": number, "clue": card.clue, "answer": card.answer, "right": len(right),
                "wrong": len(lift.stack) - len(right), "first": labels.player(right[0]) if right else None,
            }  # fmt: skip
            for letter, choice, colour in zip("abc", card.choices, COLOURS, strict=True):
                row |= {letter: choice, f"{letter}_tosses": tosses[colour]}
            yield row

    def answer_rows(self, log: BestShotLog, labels: Labels) -> Iterator[Row]:
        for number, lift in enumerate(counted(log.lifts), 1):
            for ball in lift.stack:
                yield {
                    "card": number, "clue": lift.card.clue, "player": labels.player(ball.seat),
                    "choice": lift.card.choices[COLOURS.index(ball.colour)],
                    "result": labels.word("column.right" if ball.colour == lift.card.correct else "column.wrong"),
                    "seconds": seconds(ball.after_ms), "points": ball.points,
                    "head_start": seconds(ball.head_start_ms or None),
                }  # fmt: skip
