"""Decides what a table's columns are for, from its headings and then from its cells."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from tiltshot.decks.messages import message
from tiltshot.decks.readers.tables import guessing, headings
from tiltshot.decks.readers.tables.answer_keys import KeyedRow, choice_columns, named_places
from tiltshot.decks.readers.tables.roles import ANSWER_KEY_ROLES, Role
from tiltshot.decks.readers.tables.table import Layout, Row, column_name

_KEY = re.compile(r"[A-Ea-e\d]")
_NUMBERED = re.compile(r"(\D{2,30}?)[ _]?(\d|\b[A-D])")


def split_header(rows: Sequence[Row]) -> tuple[Sequence[Row], Layout]:
    """Returns the rows above the header, and the table as its headings describe it."""
    place = headings.find_header(rows)
    if place is None and len(rows) > 1:
        place = _unknown_header(rows)
    if place is None:
        return [], Layout([], [], rows)
    header = rows[place].cells
    return rows[:place], Layout(header, headings.roles_of(header), [r for r in rows[place + 1 :] if r.cells != header])


def complete_roles(layout: Layout) -> Layout:
    """Fills in the roles that the headings left out. Raises `AmbiguousColumns` if the cells do not show them either."""
    roles = list(layout.roles)
    has_choices = "wrong" in roles or "choice" in roles
    lacks_question = (
        "question" not in roles and set(roles) & {*ANSWER_KEY_ROLES} and (has_choices or "category" not in roles)
    )
    if lacks_question and (question := guessing.question_column(layout)) is not None:
        roles[question] = "question"
    if lacks_question and has_choices and not {"question", "category"} & set(roles) and layout.rows:
        raise layout.ambiguous(message("which_question"), roles)
    if "question" not in roles:
        return _with_answers(layout) if "category" in roles else replace(layout, roles=guessing.guess_roles(layout))
    layout = replace(layout, roles=_one_question(layout, roles))
    if not layout.rows:
        return layout
    if "choice" in roles:
        return _with_key(layout)
    if roles.count("answer") > 1 and "wrong" not in roles:
        return _with_key(replace(layout, roles=["choice" if role == "answer" else role for role in layout.roles]))
    if "answer" in roles:
        return _with_unheaded_wrong_choices(layout if "wrong" in roles else _with_unknown_choices(layout))
    if "wrong" in roles and (answer := guessing.question_column(layout)) is not None:
        guess: list[Role] = ["answer" if n == answer else role for n, role in enumerate(layout.roles)]
        raise layout.ambiguous(message("which_answer"), guess)
    return replace(layout, roles=guessing.guess_roles(layout))


def _unknown_header(rows: Sequence[Row]) -> int | None:
    """Finds a header in an unknown language: it numbers its choices, or is short words above questions or keys."""
    place = next((n for n, row in enumerate(rows[:5]) if row.filled > 1), 0)
    first, below = rows[place], [row for row in rows[place + 1 : place + 21] if row.filled > 1]
    if _is_numbered(first) and not any(map(_is_numbered, below[:5])):
        return place
    if len(below) < 3 or any("?" in cell or len(cell.split()) > 3 for cell in first.cells):
        return None
    for column, heading in enumerate(first.cells):
        cells = [row.at(column) for row in below]
        keys = (
            len(heading) > 2
            and heading[0].isalpha()
            and not _KEY.fullmatch(heading)
            and all(map(_KEY.fullmatch, cells))
        )
        if keys or (heading.isalpha() and all("?" in cell for cell in cells)):
            return place
    return None


def _is_numbered(row: Row) -> bool:
    """Whether a row has numbered headings in any language, such as "Vastaus 1" and "Vastaus 2"."""
    labels = [match.groups() for match in map(_NUMBERED.fullmatch, row.cells) if match]
    in_order = "".join(label for _, label in labels).startswith(("12", "AB"))
    return in_order and labels[0][0] == labels[1][0] and not any("?" in cell for cell in row.cells)


def _one_question(layout: Layout, roles: list[Role]) -> list[Role]:
    """Keeps only the question column with the most text. Beside "Question", a column "Q" just numbers the rows."""
    columns = [column for column, role in enumerate(roles) if role == "question"]
    longest = max(columns, key=lambda column: sum(len(row.at(column)) for row in layout.rows[:50]))
    return ["ignore" if role == "question" and column != longest else role for column, role in enumerate(roles)]


def _with_answers(layout: Layout) -> Layout:
    """Raises `AmbiguousColumns` if categories have no answers, but a column with an unknown heading might hold some."""
    if layout.columns("answer", "choice"):
        return layout
    column = guessing.question_column(layout)
    if column is None or not layout.header[column]:
        return layout
    guess: list[Role] = ["answer" if n == column else role for n, role in enumerate(layout.roles)]
    raise layout.ambiguous(message("maybe_answers", column=column_name(column)), guess)


def _with_key(layout: Layout) -> Layout:
    """Finds the column that says which choice is right, and checks that it really refers to the choices."""
    roles, choices = list(layout.roles), layout.columns("choice")
    key = layout.column("correct")
    if key is None and (key := guessing.find_key(layout)) is None:
        guess: list[Role] = ["wrong" if role == "choice" else role for role in roles]
        guess[choices[0]] = "answer"
        raise layout.ambiguous(message("which_choice"), guess)
    roles[key] = "correct"
    counted = choice_columns(layout)
    named = named_places(layout, counted)
    rows = [KeyedRow(r.number, r.at(key), [*map(r.at, counted)], named) for r in layout.rows[:200] if r.at(key)]
    texts = sum(bool(row.by_text) for row in rows)
    pointers = sum(bool(row.by_position() or row.by_position(0)) for row in rows)
    if len(choices) == 1 or texts or pointers >= len(rows) / 2:
        return replace(layout, roles=roles)
    # The right answers are never among the choices, so those are probably the wrong ones.
    own: list[Role] = ["wrong" if role == "choice" else "answer" if role == "correct" else role for role in roles]
    if key < choices[0] or (len(rows) > 2 and _are_answers(rows)):
        return replace(layout, roles=own)
    if len(rows) == 1:
        return replace(layout, roles=roles)
    raise layout.ambiguous(message("answers_not_choices", column=column_name(key)), own)


def _are_answers(rows: Sequence[KeyedRow]) -> bool:
    """Whether the keys are answers in their own right.

    Keys that referred to the choices in some unknown way would be short, repeat each other or quote a choice.
    """
    keys = [row.key.casefold() for row in rows]
    quoting = sum(
        any(len(text) > 2 and (text in key or key in text) for text in map(str.casefold, row.choices))
        for key, row in zip(keys, rows, strict=True)
    )
    return len({re.sub(r"\b\w\b|\d", "", key) for key in keys}) > 0.7 * len(keys) and quoting < len(keys) / 3


def _with_unknown_choices(layout: Layout) -> Layout:
    """A question and an answer make a flash card, unless the columns with unknown headings are its choices."""
    answer = layout.columns("answer")[0]
    if choices := guessing.choices_for(layout, answer):
        roles: list[Role] = ["choice" if n in choices else role for n, role in enumerate(layout.roles)]
        roles[answer] = "correct"
        return replace(layout, roles=roles)
    if alike := guessing.columns_like_answer(layout, answer):
        guess: list[Role] = ["wrong" if n in alike else role for n, role in enumerate(layout.roles)]
        raise layout.ambiguous(message("maybe_wrong", column=column_name(alike[0])), guess)
    return layout


def _with_unheaded_wrong_choices(layout: Layout) -> Layout:
    """Extends a single heading such as "Wrong answers" over the columns with no heading that follow it."""
    roles = list(layout.roles)
    width = max(len(row.cells) for row in layout.rows)
    roles += ["ignore"] * (width - len(roles))
    if "choice" in roles:
        return layout
    if "wrong" not in roles:
        unheaded = [n for n in range(roles.index("answer"), width) if not any(layout.header[n : n + 1])]
        if sum(sum(map(bool, map(row.at, unheaded[:3]))) >= 2 for row in layout.rows) > len(layout.rows) / 2:
            guess: list[Role] = ["wrong" if n in unheaded else role for n, role in enumerate(roles)]
            raise layout.ambiguous(message("unheaded_column", column=column_name(unheaded[0])), guess)
    elif roles.count("wrong") == 1:
        column = roles.index("wrong") + 1
        while column < width and not any(layout.header[column : column + 1]):
            roles[column] = "wrong"
            column += 1
    return replace(layout, roles=roles)
