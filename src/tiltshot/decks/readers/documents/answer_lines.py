"""Reads a line that may name the right choice, such as "Answer: B", "Vastaus: Lima" or a bare "2"."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from tiltshot.decks.readers.documents import letters, words
from tiltshot.decks.readers.documents.items import Item
from tiltshot.decks.readers.documents.letters import LETTER

_ORNAMENT = r"[^\w(\[【\"'“<]{0,6}+"
_KNOWN_LABEL = re.compile(
    rf"{_ORNAMENT}[(\[【]?({words.ANSWER})"
    rf"(?:\**+\s*+[:：=→】\]]|\s*+[-–—]>?\s|\.\s|\s*+(?=\(?(?-i:{LETTER})\b(?! \w))|$)",
    re.I,
)
_ANY_LABEL = re.compile(rf"{_ORNAMENT}【?([^\W\d][^:：?？!,.=】]{{0,40}}+)[:：】](?!//)")
_LETTER = re.compile(
    rf"(?:(?i:option|choice|letra|letter) )?[(\[（]?({LETTER})(?:\s*+([-–—.):：,，\]）、。．(（]++|$)|\s)\s*+"
)
_LETTERS = re.compile(
    rf"\(?{LETTER}\)?(?:(?: ?[,;&/+、，] ?|,? and | [yeи] | et | und | )\(?{LETTER}\)?)++\.?|[A-H]{{2,6}}"
)
_NUMBER = re.compile(r"(?:(?i:option|choice) )?\(?(\d{1,2})(?:[.)]?$|[.)]\s++)")
_AFTER_THE_TEXT = re.compile(r"\s[-–—(]|[.。,;:]\s")
_ROLES = (("answer", words.is_answer), ("explanation", words.is_explanation), ("aside", words.is_aside))


class Statement(Struct, gc=False):
    """A line as a label and a value. Its `role` is "answer", "explanation", "aside", "unknown", or "" for no label."""

    label: str
    role: str
    value: str


class Naming(Struct, gc=False):
    """The choices that a value names, and whatever it says besides."""

    places: set[int]
    by: Literal["letter", "text", "number", "place", "loose letter"]
    """A "number" is a choice's text, a "place" counts the choices, and a "loose letter" has other words after it."""
    rest: str = ""
    is_unclear: bool = False


def statement(item: Item) -> Statement:
    return parse(item.text if item.kind == "bullet" else item.whole)


@lru_cache(maxsize=256)
def parse(text: str) -> Statement:
    if known := _KNOWN_LABEL.match(text):
        value = text[known.end() :].strip()
        return Statement(known[1].lower(), "answer", value.rstrip(")]") if text[0] in "([" else value)
    if other := _ANY_LABEL.match(text):
        label = other[1].strip().lower()
        if label.count(" ") < 5 and (len(label) > 1 or label in "ar"):
            role = next((role for role, fits in _ROLES if fits(label)), "unknown")
            return Statement(label, role, text[other.end() :].strip())
    return Statement("", "explanation", "") if words.is_explanation(text) else Statement("", "", text)


def naming(value: str, texts: Sequence[str], labels: Sequence[str]) -> Naming | None:
    """Returns what a value says about these choices. `labels` has their letters, which may be empty."""
    letter = _LETTER.match(value.strip("* "))
    rest = value.strip("* ")[letter.end() :] if letter else ""
    by_letter = letters.named_by(letter[1], labels) if letter else set()
    if by_letter and labels[0] and not rest and len(value) <= 2:
        return Naming(by_letter, "letter", is_unclear=len(by_letter) > 1)
    by_text = _with_text(value, texts)
    if number := _NUMBER.match(value):
        place, rest = {int(number[1]) - 1} & set(range(len(texts))), value[number.end() :]
        if by_text:
            return Naming(by_text, "number", is_unclear=bool(place) and place != by_text and not labels[0])
        if place and (not rest or place == _with_text(rest, texts)):
            return Naming(place, "text" if rest else "place")
    if by_text:
        return Naming(by_text, "text", is_unclear=bool(by_letter) and not (rest or labels[0]) and by_letter != by_text)
    if by_letter and (told := _starting(rest, texts) or _starting(rest.rstrip(")）"), texts)):
        if agreed := told.places & by_letter:
            return Naming(agreed, "letter", told.rest)
        if not _LETTERS.fullmatch(value):
            return Naming(told.places | by_letter, "letter", is_unclear=True)
    if _LETTERS.match(value) and (several := _LETTERS.fullmatch(value.partition(". ")[0].partition(" - ")[0])):
        named = [letters.named_by(one, labels) for one in re.findall(rf"[A-H]|\b{LETTER}\b", several[0])]
        return Naming(set().union(*named), "letter") if all(named) else None
    if letter and by_letter and (letter[2] or not rest or letter[1] in "BCDEFGH"):
        rest = rest.removesuffix(")") if "(" in (letter[2] or "") else rest.lstrip("-–— ")
        return Naming(by_letter, "loose letter" if rest else "letter", rest, len(by_letter) > 1)
    return _starting(value, texts)


def _with_text(value: str, texts: Sequence[str]) -> set[int]:
    """Capitals and a closing full stop matter only where they tell the choices apart."""
    if value in texts:
        return {texts.index(value)}
    loose = _loosely(value)
    return {place for place, text in enumerate(texts) if loose and _loosely(text) == loose}


def _starting(value: str, texts: Sequence[str]) -> Naming | None:
    """Finds the choice in a value that goes on to explain it, such as "Lima - it was founded in 1535"."""
    ends = [(len(value), len(value)), *reversed([end.span() for end in _AFTER_THE_TEXT.finditer(value, 0, 500)][:5])]
    for end, after in ends if value else ():
        if places := _with_text(value[:end], texts):
            rest = value[after:].strip()
            if _with_text(rest, texts):
                return Naming(places | _with_text(rest, texts), "text")
            return Naming(places, "text", rest.removesuffix(")") if value[after - 1] == "(" else rest)
    return None


def _loosely(text: str) -> str:
    return " ".join(text.casefold().split()).strip('"“”«»').rstrip(".。;")
