"""Reads a line as a label and a value, as in "Answer: B", "Vastaus: Lima" or "Points: 2"."""

import re
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from tiltshot.decks.readers.documents import words
from tiltshot.decks.readers.documents.items import Item
from tiltshot.decks.readers.documents.letters import LETTER

Role = Literal["answer", "explanation", "aside", "unknown", ""]
"""An aside is a score, a hint or the like. The role is "" if the line has no label."""

_ORNAMENT = r"[^\w(\[【\"'“<]{0,6}+"
_BEFORE_A_LONE_LETTER = rf"\s*+(?=\(?(?-i:{LETTER})\b(?! \w))"
_ANSWER_LABEL = re.compile(
    rf"{_ORNAMENT}[(\[【]?({words.ANSWER})(?:\**+\s*+[:：=→】\]]|\s*+[-–—]>?\s|\.\s|{_BEFORE_A_LONE_LETTER}|$)", re.I
)
_ORDINARY_WORDS = re.compile(r"key|solution [a-h]", re.I)
"""These have the form of an answer's label, but are likelier to be a choice."""
_ANY_LABEL = re.compile(rf"{_ORNAMENT}【?([^\W\d][^:：?？!,.=】]{{0,40}}+)[:：】](?!//)")
_WORDS_IN_A_LABEL = 5


class Statement(Struct, gc=False, kw_only=True):
    value: str
    label: str = ""
    role: Role = ""


def statement(item: Item) -> Statement:
    if item.kind != "bullet":
        return parse(item.whole)
    # With no colon, a bullet such as "Key" or "Solution A" is one of the choices.
    return parse(item.text) if ":" in item.text or "：" in item.text else Statement(value=item.text)


def is_answer_line(item: Item) -> bool:
    return statement(item).role == "answer"


@lru_cache(maxsize=256)
def parse(text: str) -> Statement:
    if (known := _ANSWER_LABEL.match(text)) and not _ORDINARY_WORDS.fullmatch(text):
        value = text[known.end() :].strip()
        return Statement(value=value.rstrip(")]") if text[0] in "([" else value, label=known[1].lower(), role="answer")
    if other := _ANY_LABEL.match(text):
        label = other[1].strip().lower()
        is_a_choices_letter = len(label) == 1 and not words.is_answer(label)
        if label.count(" ") < _WORDS_IN_A_LABEL and not is_a_choices_letter:
            return Statement(value=text[other.end() :].strip(), label=label, role=_role_of(label))
    return Statement(value="", role="explanation") if words.is_explanation(text) else Statement(value=text)


def _role_of(label: str) -> Role:
    if words.is_answer(label):
        return "answer"
    if words.is_explanation(label):
        return "explanation"
    return "aside" if words.is_aside(label) else "unknown"
