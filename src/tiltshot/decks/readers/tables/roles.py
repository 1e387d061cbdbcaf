"""What a column can be for."""

from collections.abc import Sequence
from typing import Literal, get_args

from tiltshot.decks.errors import Unreadable
from tiltshot.decks.messages import message

Role = Literal[
    "question", "answer", "wrong", "choice", "correct", "position", "index", "explanation", "picture",
    "category", "list", "also", "common", "complete", "theme", "level", "ignore",
]  # fmt: skip

ROLES: dict[Role, str] = {
    "question": "The question",
    "answer": "The right answer, or a category's answers",
    "wrong": "A wrong choice",
    "choice": "A choice, right or wrong",
    "correct": "Which choice is right, by number, letter or text",
    "position": "The right choice's number, counting from 1",
    "index": "The right choice's number, counting from 0",
    "explanation": "The explanation",
    "picture": "A link to a picture",
    "category": "A category's name",
    "list": "A category's name, with its answers beneath",
    "also": "An answer's other names",
    "common": "Whether an answer is an obvious one",
    "complete": "Whether a category's list is complete",
    "theme": "The theme",
    "level": "The level",
    "ignore": "Nothing",
}
ANSWER_KEY_ROLES: tuple[Role, ...] = ("correct", "position", "index", "answer")
"""The roles of a column that gives the right answer or says which choice is right."""


def check_roles(columns: Sequence[str]) -> list[Role]:
    known: dict[str, Role] = {role: role for role in get_args(Role)} | {"": "ignore"}
    try:
        roles = [known[column.strip().lower()] for column in columns]
    except KeyError as error:
        raise Unreadable(message("unknown_role", role=error.args[0], roles=", ".join(ROLES))) from None
    if roles.count("question") > 1:
        raise Unreadable(message("two_question_columns"))
    if "question" in roles and not set(roles) & set(ANSWER_KEY_ROLES):
        raise Unreadable(message("no_answer_column"))
    if set(roles) & {"correct", "position", "index"} and "choice" not in roles:
        raise Unreadable(message("no_choice_columns"))
    if not set(roles) & {"question", "category", "list"}:
        raise Unreadable(message("no_question_column"))
    return roles
