"""Reads the lines after a question's choices: the rest of the last choice, the answer and the explanation."""

from collections.abc import Sequence

from msgspec import Struct

from tiltshot.decks import limits
from tiltshot.decks.readers.documents.choice_marks import Marked
from tiltshot.decks.readers.documents.items import Item
from tiltshot.decks.readers.documents.naming import Naming, naming
from tiltshot.decks.readers.documents.passages import Entry, explanation_in, is_like_a_title
from tiltshot.decks.readers.documents.statements import Statement, is_answer_line, statement

_LINES_TO_AN_ANSWER = 12


class Claim(Struct, gc=False):
    """A line that names a choice, or that is labelled as the answer and names none."""

    item: Item
    said: Statement
    named: Naming | None


def continue_last_choice(entry: Entry) -> None:
    """Moves the lines that wrap the last choice, or that hold its code, from the entry's tail to that choice."""
    count = 0
    while count < len(entry.tail) and len(entry.choices) <= limits.CHOICES and _continues_last_choice(entry, count):
        count += 1
    entry.choices[-1].more, entry.tail = entry.tail[:count], entry.tail[count:]


def _continues_last_choice(entry: Entry, place: int) -> bool:
    item, last = entry.tail[place], entry.choices[-1].item
    if item.kind == "code":
        return not last.text or any(line.kind == "code" for line in entry.choices[-2].more)
    if not item.text or (not last.text and place == 0):
        return not last.text and not is_answer_line(item)
    stands_apart = item.gap or item.kind != "text" or item.line.is_quoted or item.line.is_paragraph
    if stands_apart or statement(item).role:
        return False
    is_before_answer = any(map(is_answer_line, entry.tail[place + 1 : place + 2]))
    is_wrapped = item.text[0].islower() or item.line.indent > last.line.indent or is_before_answer
    return is_wrapped and not entry.named_by(item.text)


def claims_in(entry: Entry, marked: Marked) -> list[Claim]:
    claims: list[Claim] = []
    is_announced = False
    for place, item in enumerate(entry.tail[:_LINES_TO_AN_ANSWER]):
        said = statement(item)
        if said.role == "explanation":
            return claims or _claim_in_explanation(entry.tail[place + 1 :], entry, marked)
        if said.role == "aside" or item.kind == "code":
            continue
        if said.label and not said.value:
            is_announced = said.role == "answer"
            continue
        if is_announced and not said.role:
            said = Statement(value=said.value, label="answer", role="answer")
        is_announced = False
        named = named_in(said.value, entry, marked)
        if not named and said.label == "a" and entry.has_lettered_choices:  # This "A:" is about the first choice.
            continue
        if said.role == "unknown" and item.whole in marked.bare:  # The colon is part of a choice.
            said, named = Statement(value=item.whole), named_in(item.whole, entry, marked)
        is_near = bool(said.role) or place == 0 or (place == 1 and item.line.is_quoted)
        if (named and is_near) or said.role == "answer" or said.value == "0":
            claims.append(Claim(item, said, named))
    return claims


def named_in(answer: str, entry: Entry, marked: Marked) -> Naming | None:
    return naming(answer, marked.written, entry.letters) or naming(answer, marked.bare, entry.letters)


def _claim_in_explanation(items: Sequence[Item], entry: Entry, marked: Marked) -> list[Claim]:
    for item in items:
        said = statement(item)
        if said.role == "answer" and len(said.label) > 1:
            return [Claim(item, said, named_in(said.value, entry, marked))]
    return []


def explanation_and_unused(entry: Entry, used: Sequence[Claim]) -> tuple[str, list[Item]]:
    """Returns what the tail says about the answer, and the lines that are left: scores, hints, titles and the like."""
    told: list[Item] = []
    unused: list[Item] = []
    has_ended = False
    for item in entry.tail:
        said = statement(item)
        if any(item is claim.item for claim in used) or (said.role == "answer" and not said.value):
            continue
        if item.kind == "text" and said.role in ("", "unknown") and not (item.line.is_quoted or item.line.indent):
            is_next_title = item is entry.tail[-1] and item.gap > 0 and not told and is_like_a_title(item)
            has_ended = has_ended or item.gap > 1 or is_next_title
        is_an_aside = said.role == "aside" and said.value and not told
        (unused if has_ended or is_an_aside else told).append(item)
    return explanation_in(told), unused
