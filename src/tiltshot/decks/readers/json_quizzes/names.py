"""Says what the name of a JSON field suggests that it holds."""

import re
from functools import lru_cache

from tiltshot.decks.columns import Role
from tiltshot.decks.readers.tables import headings

_OTHER_LISTS = re.compile(
    r"\b(tags?|keywords?|topics|themes|subjects|hints?|regions|sources?|references?|links|images|authors?|skills|files"
    r"|etiquetas|etiquettes|pistas|schlagworte|accepted|acceptable|aliases|synonyms)\b"
)
_ANY_LIST = re.compile(r"items?|entries|members|list")
"""As a heading, each of these is a category's answers. In JSON, it says nothing of what a list holds."""
_TEXT = re.compile(r"\b(text[eo]?|content|body|title|description|statement|caption)\b")
_LABEL = re.compile(r"\b(u?u?id|key|letter|letra|index|number|no|order|position|code)\b")
_ID = re.compile(r"\b(u?u?ids?)\b")
_STATE_OF_PLAY = re.compile(r"\b(selected|chosen|picked|clicked|disabled|visible|active|fixed)\b")


@lru_cache(maxsize=1024)
def role_of(name: str) -> Role:
    """Returns what a field's name would mean as the heading of a column."""
    if _ANY_LIST.fullmatch(headings.words_of(name)):
        return "ignore"
    # Beside these two headings, none is given another role than its own.
    return headings.roles_of([name, "wrong", "correct"])[0]


@lru_cache(maxsize=1024)
def questions_among(fields: tuple[str, ...]) -> tuple[str, ...]:
    """Returns the fields that are named as the question. A name such as "front" is one only beside another side."""
    names = [name for name in fields if not _ANY_LIST.fullmatch(headings.words_of(name))]
    return tuple(name for name, role in zip(names, headings.roles_of(names), strict=True) if role == "question")


def is_key(name: str) -> bool:
    """Whether the field gives the right answer, as "answer" and "correctIndex" do."""
    return role_of(name) in ("answer", "correct")


def is_choices(name: str) -> bool:
    """Whether the field holds a choice or several, as "options", "b" and "distractors" do."""
    return role_of(name) in ("choice", "wrong")


@lru_cache(maxsize=1024)
def may_be_choices(name: str) -> bool:
    """Whether a list with this name could be the choices. A list of tags could not."""
    return role_of(name) in ("choice", "wrong", "answer", "ignore") and not _has_word(_OTHER_LISTS, name)


@lru_cache(maxsize=1024)
def may_be_key(name: str) -> bool:
    """Whether the field could say which choice is right. A question's own id or its points could not."""
    is_unknown = role_of(name) == "ignore" or len(name) == 1
    return is_key(name) or (is_unknown and not headings.is_aside(name))


@lru_cache(maxsize=1024)
def is_text(name: str) -> bool:
    return _has_word(_TEXT, name)


@lru_cache(maxsize=1024)
def is_label(name: str) -> bool:
    """Whether the field numbers or names the thing that has it."""
    return _has_word(_LABEL, name)


def is_id(name: str) -> bool:
    return _has_word(_ID, name)


def is_state_of_play(name: str) -> bool:
    """Whether a flag is about what a player sees or picked, rather than what is right."""
    return _has_word(_STATE_OF_PLAY, name)


def _has_word(words: re.Pattern[str], name: str) -> bool:
    return bool(words.search(headings.words_of(name)))
