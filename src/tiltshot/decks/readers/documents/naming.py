"""Works out which choices an answer such as "B", "2", "Lima" or "B) Lima" names."""

import re
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from tiltshot.decks.readers.documents import letters
from tiltshot.decks.readers.documents.letters import LETTER

_OPTION = r"(?:(?i:option|choice|letra|letter) )?"
_LETTER = re.compile(
    rf"{_OPTION}[(\[（]?(?P<letter>{LETTER})(?:\s*+(?P<close>[.):：,，\]）、。．(（]++|[-–—]++(?!\w)|$)|\s)\s*+"
)
_LETTERS = re.compile(
    rf"\(?{LETTER}\)?(?:(?: ?[,;&/+、，] ?|,? and | [yeи] | et | und | )\(?{LETTER}\)?)++\.?|[A-H]{{2,6}}"
)
_ONE_OF_THE_LETTERS = re.compile(rf"[A-H]|\b{LETTER}\b")
_NUMBER = re.compile(rf"{_OPTION}\(?(\d{{1,2}})(?:[.)]?$|[.)]\s++)")
_BEFORE_A_REMARK = re.compile(r"\s[-–—(]|[.。,;:]\s")
_PAUSES_TO_TRY = 5
_LONGEST_CHOICE = 500


class Naming(Struct, gc=False, kw_only=True):
    """The choices that an answer names, by their places in the list."""

    places: set[int]
    by: Literal["letter", "position", "text", "letter and text", "loose letter"]
    """A loose letter has words after it that are not its choice's text."""
    as_text: set[int] = set()
    """The choices that have this letter or number as their text, which is a second way to read it."""
    rest: str = ""
    """Whatever the answer says besides."""
    is_unclear: bool = False

    @property
    def reads_two_ways(self) -> bool:
        """Whether the answer is one choice's label and another's text."""
        return bool(self.as_text) and self.as_text != self.places


def naming(value: str, texts: Sequence[str], labels: Sequence[str]) -> Naming | None:
    """Returns what an answer says about these choices. `labels` has their letters, which may be empty."""
    by_text = _with_text(value, texts)
    if label_alone := _by_label_alone(value.strip("* "), labels):
        label_alone.as_text = by_text
        return label_alone
    if by_text:
        return Naming(places=by_text, by="text")
    if (number := _NUMBER.match(value)) and _with_text(value[number.end() :], texts) == {int(number[1]) - 1}:
        return Naming(places={int(number[1]) - 1}, by="letter and text")
    return _by_letter_and_more(value.strip("* "), texts, labels) or _by_opening_words(value, texts)


def _by_label_alone(value: str, labels: Sequence[str]) -> Naming | None:
    if (letter := _LETTER.fullmatch(value)) and (places := letters.named_by(letter["letter"], labels)):
        return Naming(places=places, by="letter", is_unclear=len(places) > 1)
    if (number := _NUMBER.fullmatch(value)) and 1 <= int(number[1]) <= len(labels):
        return Naming(places={int(number[1]) - 1}, by="position")
    return None


def _by_letter_and_more(value: str, texts: Sequence[str], labels: Sequence[str]) -> Naming | None:
    """Reads "B) Lima", "A and C" or "B - it was founded in 1535"."""
    letter = _LETTER.match(value)
    places = letters.named_by(letter["letter"], labels) if letter else set()
    rest = value[letter.end() :] if letter else ""
    if places and (told := _by_opening_words(rest, texts) or _by_opening_words(rest.rstrip(")）"), texts)):
        if agreed := told.places & places:
            return Naming(places=agreed, by="letter and text", rest=told.rest)
        if not _LETTERS.fullmatch(value):
            return Naming(places=told.places | places, by="letter and text", is_unclear=True)
    if several := _LETTERS.fullmatch(value.partition(". ")[0].partition(" - ")[0]):
        named = [letters.named_by(one, labels) for one in _ONE_OF_THE_LETTERS.findall(several[0])]
        return Naming(places=set().union(*named), by="letter") if all(named) else None
    if not (letter and places and letter["close"]):
        return None
    rest = rest.removesuffix(")") if "(" in letter["close"] else rest.lstrip("-–— ")
    # The letter in "A. Lincoln" is an initial if another choice is "Abraham Lincoln".
    holders = {place for place, text in enumerate(texts) if rest and _loosely(rest) in _loosely(text)}
    may_be_an_initial = bool(holders) and holders.isdisjoint(places)
    return Naming(places=places, by="loose letter", rest=rest, is_unclear=len(places) > 1 or may_be_an_initial)


def _by_opening_words(value: str, texts: Sequence[str]) -> Naming | None:
    """Finds the choice in an answer that may go on to explain it, such as "Lima - it was founded in 1535"."""
    pauses = [pause.span() for pause in _BEFORE_A_REMARK.finditer(value, 0, _LONGEST_CHOICE)][:_PAUSES_TO_TRY]
    for end, after in [(len(value), len(value)), *reversed(pauses)] if value else ():
        if places := _with_text(value[:end], texts):
            rest = value[after:].strip()
            if others := _with_text(rest, texts):
                return Naming(places=places | others, by="text")
            return Naming(places=places, by="text", rest=rest.removesuffix(")") if value[after - 1] == "(" else rest)
    return None


def _with_text(value: str, texts: Sequence[str]) -> set[int]:
    """Capitals, spaces and a closing full stop matter only where they tell the choices apart."""
    if value in texts:
        return {texts.index(value)}
    loose = _loosely(value)
    return {place for place, text in enumerate(texts) if loose and _loosely(text) == loose}


def _loosely(text: str) -> str:
    return text.casefold().replace(" ", "").strip('"“”«»').rstrip(".。;")
