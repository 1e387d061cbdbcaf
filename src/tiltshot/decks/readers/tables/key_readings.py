"""Works out which readings of an answer key fit the whole table, and chooses one only if no rival disagrees.

A key of "2" beside the choices 1, 4 and 2 could be the second choice, or the third, or counted from 0. Each of those is
a reading. A reading fits if it gives a right answer in every row. How many rows a reading fits is never taken as proof
that it is the right one, but a reading that fails in only a few rows is reason enough to ask.
"""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from tiltshot.decks.columns import Role
from tiltshot.decks.messages import Message, message
from tiltshot.decks.readers.tables.answer_keys import KeyedRow, keyed_rows, pointed_places
from tiltshot.decks.readers.tables.headings import choice_label, words_of
from tiltshot.decks.readers.tables.table import Layout, Row, column_name

_NEARLY_ALL = 0.9
_SMALL_NUMBER = re.compile(r"-?1?\d")
_SAYS_POSITION = re.compile(r"\b(number|nr|num|numero|nummer|letter|letra|lettre|buchstabe|position)\b")
_SAYS_INDEX = re.compile(r"\b(index|idx|indice)\b")
_VENDOR_TEMPLATE = re.compile(r"answer #|at least one|time limit|time in seconds", re.I)
"""The templates of Kahoot, Blooket and Quizizz have these headings, and their keys count from 1."""

Answers = list[tuple[str, ...]]
"""The right answers that a reading gives for each row. A row that it does not fit has none."""


class KeyReading(Struct, frozen=True):
    layout: Layout
    key: int
    answers: Answers

    @property
    def role(self) -> Role:
        return self.layout.roles[self.key]

    @property
    def rows_fitted(self) -> int:
        return len(self.answers) - self.answers.count(())


def readings_of(layout: Layout, key: int, rows: Sequence[Row]) -> Iterator[KeyReading]:
    """Yields the readings in which the `key` column names one of the layout's choices."""
    return _readings(layout, key, keyed_rows(layout, key, rows))


def _readings(layout: Layout, key: int, keyed: Sequence[KeyedRow]) -> Iterator[KeyReading]:
    def reading(role: Role, places: Iterator[tuple[int, ...]]) -> KeyReading:
        answers = [tuple([row.choices[n] for n in right]) for row, right in zip(keyed, places, strict=True)]
        return KeyReading(layout.with_role(role, [key]), key, answers)

    yield reading("answer", (row.by_text for row in keyed))
    yield reading("position", (row.by_position() for row in keyed))
    # People count from 1, so counting from 0 needs a sign: a 0 in the key, a heading, or a file written by a program.
    has_zero = any(-1 in pointed_places(row.key) for row in keyed)
    if has_zero or layout.table.fields or _SAYS_INDEX.search(words_of(layout.heading(key))):
        yield reading("index", (row.by_position(0) for row in keyed))


def best_of(readings: Sequence[KeyReading]) -> KeyReading:
    """Returns the reading to offer first. Of two that fit as well, one that needs no counting is the plainer."""
    return max(readings, key=lambda reading: (reading.rows_fitted, reading.role == "answer"))


def choose(readings: Sequence[KeyReading], rows: Sequence[Row]) -> Layout:
    """Returns the layout of the reading that fits, or raises `AmbiguousColumns` if another gives other answers.

    A row that no reading fits is a mistake, and counts against none of them. If no reading fits all the other rows,
    the table may still mix its styles, as long as no row can be read in two ways.
    """
    readable = sum(any(answers) for answers in zip(*(reading.answers for reading in readings), strict=True))
    best = best_of(readings)
    fits = best.rows_fitted == readable
    for rival in readings:
        if rival is not best and (not fits or rival.rows_fitted >= _NEARLY_ALL * readable):
            for row, ours, theirs in zip(rows, best.answers, rival.answers, strict=True):
                if ours and theirs and ours != theirs:
                    raise best.layout.ambiguous(_disagreement(best, rival, row))
    if not fits and best.role == "answer":
        return next(r for r in readings if r.key == best.key and r.role != "answer" and r.rows_fitted).layout
    return _remarking_on_count(best, rows)


def _disagreement(one: KeyReading, other: KeyReading, row: Row) -> Message:
    column = column_name(one.key)
    keys = [reading.key for reading in (one, other) if "choice" in reading.layout.roles]
    if len(keys) < 2:
        return message("maybe_key", column=column_name(min(keys, default=one.key)))
    if one.key != other.key:
        return message("two_keys", column=column, other=column_name(other.key))
    if only_in_one := set(one.layout.columns("choice")) ^ set(other.layout.columns("choice")):
        return message("maybe_choice", column=column_name(min(only_in_one)))
    if {one.role, other.role} == {"position", "index"}:
        return message("from_0_or_1", column=column)
    return message("text_or_number", number=str(row.number), answer=row.at(one.key), column=column)


def _remarking_on_count(reading: KeyReading, rows: Sequence[Row]) -> Layout:
    """Says how the choices were counted, unless the key has letters or names the last choice by counting from 1."""
    keys = {row.at(reading.key) for row in rows}
    last = str(len(reading.layout.columns("choice")))
    if reading.role == "answer" or not any(map(str.isdigit, keys)) or (reading.role == "position" and last in keys):
        return reading.layout
    return reading.layout.remarking(reading.key, message("counted_from", first=int(reading.role == "position")))


def settle_named_key(layout: Layout, keys: Sequence[int], rows: Sequence[Row]) -> Layout:
    """Decides how to read the columns whose headings say that they give the right answer. There is usually one."""
    layout, key = layout.with_role("ignore", keys), keys[0]
    rows = [row for row in rows if any(map(row.at, keys))]
    if not rows:
        return layout.with_role("position", [key])
    own = as_own_answers(layout, key)
    keyed = keyed_rows(layout, key, rows)
    if _choices_start_at_second(layout, key) or all(len(row.choices) < 2 for row in keyed):
        return own
    readings = list(_readings(layout, key, keyed))
    by_position = readings[1]
    if 2 * by_position.rows_fitted > len(rows):
        if any(map(_VENDOR_TEMPLATE.search, layout.header)):
            return by_position.layout
        if _SAYS_POSITION.search(words_of(layout.heading(key))):
            return choose(readings[1:], rows)
    for other in keys[1:]:
        readings += readings_of(layout, other, rows)
    readable = sum(any(answers) for answers in zip(*(reading.answers for reading in readings), strict=True))
    if len(keys) == 1 and (own_reading := _own_reading(own, key, keyed)):
        return _choose_with_own(own_reading, readings, keyed, readable)
    if 2 * readable < len(rows) and len(rows) > 1:
        raise own.ambiguous(message("answers_not_choices", column=column_name(key)))
    return choose(readings, rows)


def as_own_answers(layout: Layout, key: int) -> Layout:
    """Returns the layout in which the `key` column holds the right answers, and all the choices are wrong."""
    return layout.with_role("wrong", layout.columns("choice")).with_role("answer", [key])


def _choices_start_at_second(layout: Layout, key: int) -> bool:
    """Whether the headings are like "Correct answer", "Answer 2", "Answer 3", so that the key is the first choice."""
    choices = layout.columns("choice")
    return (
        choices[0] == key + 1
        and choice_label(layout.heading(choices[0])) == 2
        and not any(choice_label(layout.heading(column)) == 1 for column in choices)
    )


def _own_reading(own: Layout, key: int, keyed: Sequence[KeyedRow]) -> KeyReading | None:
    """Returns the reading in which each key is the right answer itself, if that is a serious one.

    Where a key is also among its row's choices, this agrees with reading it as their text. The count of such rows
    therefore changes no right answer. It only decides whether a key that is not among them is a mistake.
    """
    is_first = key < min(own.columns("wrong"))
    answers: Answers = [(row.key,) if _could_be_an_answer(row, is_first) else () for row in keyed]
    reading = KeyReading(own, key, answers)
    among = sum(bool(row.by_text) for row in keyed)
    has_free_text = any(not (row.by_text or row.by_position() or pointed_places(row.key)) for row in keyed)
    is_serious = 2 * reading.rows_fitted > len(keyed) or (is_first and has_free_text)
    return reading if is_serious and 2 * among < len(keyed) else None


def is_like_a_letter(choice: str) -> bool:
    return len(choice) <= 2 and choice.isascii() and choice.isalpha()


def _could_be_an_answer(row: KeyedRow, is_first: bool) -> bool:
    """A key such as "2" or "B" could be an answer only beside choices of its own kind."""
    if not (pointed_places(row.key) or row.by_position()):
        return True
    if row.key.isalpha():
        return len(row.key) == 1 and any(map(is_like_a_letter, row.choices))
    if is_first:
        return any(choice.lstrip("-−")[:1].isdigit() for choice in row.choices)
    return any(map(_SMALL_NUMBER.fullmatch, row.choices))


def _choose_with_own(own: KeyReading, others: list[KeyReading], keyed: Sequence[KeyedRow], readable: int) -> Layout:
    rows = [row.row for row in keyed]
    doubt = own.layout.ambiguous(message("answers_not_choices", column=column_name(own.key)))
    if own.rows_fitted < len(rows):
        if any(other.rows_fitted == len(rows) for other in others):
            return choose([*others, own], rows)
        raise doubt
    layout = choose([own, *others], rows)
    # After the choices is where a key belongs, so there it takes more to believe that the column is something else.
    if own.key > min(layout.columns("wrong")) and (2 * readable >= len(rows) or _look_like_codes(keyed)):
        raise doubt
    return layout.remarking(own.key, message("options_all_wrong"))


def _look_like_codes(keyed: Sequence[KeyedRow]) -> bool:
    """Whether the keys might refer to the choices in some unknown way: they are alike, or they quote a choice."""
    keys = [row.key.casefold() for row in keyed]
    quoting = sum(
        any(len(text) > 2 and (text in key or key in text) for text in map(str.casefold, row.choices))
        for key, row in zip(keys, keyed, strict=True)
    )
    stems = {key if key.isdigit() else re.sub(r"\b\w\b|\d", "", key) for key in keys}
    return len(keys) < 3 or len(stems) <= 0.7 * len(keys) or 3 * quoting >= len(keys)
