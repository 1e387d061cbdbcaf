"""Finds where a question ends and its answer starts, in an entry that has no choices."""

import re
from collections.abc import Sequence

from msgspec import Struct

from tiltshot.decks import limits
from tiltshot.decks.readers.documents import words
from tiltshot.decks.readers.documents.items import Item
from tiltshot.decks.readers.documents.passages import Entry, ends_by_asking, joined
from tiltshot.decks.readers.documents.statements import parse, statement
from tiltshot.decks.wording import asks

LABELLED = "labelled"
"""The shape of an answer that follows a word such as "Answer:"."""
_ANSWER_LABEL = re.compile(rf"[\s(\[]{words.ANSWER} ?[:：]\s*+", re.I)
_IN_BRACKETS = re.compile(r"[(\[（]([^()\[\]（）]++)[)\]）]\.?$")
_AFTER_ASKING = re.compile(r"[?？؟][\"”']?(?:\s*+(?:[-–—=:→]++>?\s)|\s|(?<=？))\s*+(?=[^?？؟]++$)")
_DASH = re.compile(r" (?:[-–—=→]|[-=]>) ")
_CHOICE_LETTER = re.compile(r"^\(?[A-Ha-h]\) (?=\S)")
_LONGEST_LINE = 2 * limits.CLUE_LENGTH
_FULL_LINE = 60
"""A line that is longer than this may have been wrapped."""
_SPANS_AT_THE_END = 4


class Split(Struct, gc=False, kw_only=True):
    """An entry as a question and an answer. `shape` says how the answer was told apart, such as "in brackets"."""

    shape: str
    clue: str
    answer: str
    rest: Sequence[Item]


def split(entry: Entry) -> Split | None:
    items = entry.items
    if labelled := _at_an_answer_line(entry, items):
        return labelled
    if len(items[0].text) > _LONGEST_LINE or not (entry.is_labelled or entry.asks):
        return None
    end = 1 + next((place for place, item in enumerate(items) if asks(item.text) and item.kind != "code"), 0)
    same_line = _on_the_same_line(entry, items[:end], rest=items[end:])
    has_line_set_apart = end < len(items) and _is_set_apart(items[end], items[0])
    if same_line and (same_line.shape == LABELLED or not has_line_set_apart):
        return same_line
    return _beneath(entry, items, end)


def _at_an_answer_line(entry: Entry, items: Sequence[Item]) -> Split | None:
    for place in range(1, len(items)):
        said = statement(items[place])
        if said.role != "answer" or items[place].kind == "code":
            continue
        if said.value:
            return _from_lines(LABELLED, entry, clue=items[:place], answer=said.value, lines=items[place:])
        if lines := items[place + 1 :]:
            return _from_lines(LABELLED, entry, clue=items[:place], answer=_without_label(lines[0]), lines=lines)
    return None


def _beneath(entry: Entry, items: Sequence[Item], end: int) -> Split | None:
    """Takes the first line of words after the question's `end` for its answer."""
    while end < len(items) and _belongs_to_question(items[end]):
        end += 1
    if end == len(items):
        return None
    clue, lines, said = items[:end], items[end:], statement(items[end])
    leads_on = ends_by_asking(lines[0]) or lines[0].text.endswith((":", "："))
    if leads_on or said.role == "explanation" or words.is_score(lines[0].text):
        return None
    if _may_be_the_first_choice(lines):
        return None
    is_wordy = items[0].text.count(" ") > 1 or not items[0].text.isascii()
    stands_out = _is_set_apart(lines[0], items[0])
    stands_alone = len(lines) == 1 or lines[1].gap > 0 or bool(statement(lines[1]).role)
    if not ((entry.asks and (stands_out or stands_alone)) or (is_wordy and (stands_out or said.role == "unknown"))):
        return None
    if said.role == "unknown" and len(said.label.split()) <= 2 and not entry.choices:
        return _from_lines(f"after {said.label}", entry, clue=clue, answer=said.value, lines=lines)
    return _from_lines("beneath", entry, clue=clue, answer=_without_label(lines[0]), lines=lines)


def _may_be_the_first_choice(lines: Sequence[Item]) -> bool:
    """Whether more lines like the first follow it, so that nothing shows which of them is the answer."""
    first, *others = lines[:2]
    if not others or first.line.is_quoted or statement(others[0]).role or _wraps(others[0], first):
        return False
    looks_alike = others[0].is_labelled_like(first) and others[0].line.indent == first.line.indent
    return looks_alike and (first.kind != "text" or not others[0].gap)


def _belongs_to_question(item: Item) -> bool:
    return item.kind == "code" or not item.text or statement(item).role == "aside"


def _without_label(item: Item) -> str:
    """A capital letter with a full stop is kept, because it may be an initial."""
    is_an_initial = item.kind == "letter" and item.style == "." and item.whole[0].isupper()
    return item.whole if is_an_initial else item.text


def _is_set_apart(item: Item, head: Item) -> bool:
    is_listed = item.kind in ("bullet", "number", "letter")
    is_indented = item.line.indent > head.line.indent and not item.text[:1].islower()
    return item.line.is_quoted or is_listed or is_indented or bool(item.styles - head.styles)


def _from_lines(shape: str, entry: Entry, *, clue: Sequence[Item], answer: str, lines: Sequence[Item]) -> Split:
    """`answer` is the text of the first of `lines`, and is joined to any of the others that wrap it."""
    end = 1
    while end < len(lines) and _wraps(lines[end], lines[end - 1]):
        end += 1
    answer = joined(lines[:end], first=_CHOICE_LETTER.sub("", answer))
    return Split(shape=shape, clue=entry.clue_text(clue), answer=answer, rest=lines[end:])


def _wraps(item: Item, before: Item) -> bool:
    if item.kind == "code":
        return before.kind == "code"
    is_plain = item.kind == "text" and not (item.gap or item.line.is_paragraph or statement(item).role)
    return is_plain and (item.text[:1].islower() or len(before.text) > _FULL_LINE)


def _on_the_same_line(entry: Entry, items: Sequence[Item], rest: Sequence[Item]) -> Split | None:
    text = entry.clue_text(items)
    if len(text) > _LONGEST_LINE:
        return None
    if label := _ANSWER_LABEL.search(text):
        shape, clue, answer = LABELLED, text[: label.start()].rstrip(" -–—"), text[label.end() :]
        answer = answer.rstrip(")]") if label[0][0] in "([" else answer
    elif styled := _styled_ending(items[-1]):
        shape, clue = "styled", text.removesuffix(styled).rstrip(" -–—=\t")
        answer = _unbracketed(styled.strip().removeprefix("- ").lstrip("–— "))
    elif pause := _AFTER_ASKING.search(text):
        clue, answer = text[: pause.start()] + pause[0].rstrip(" \t-–—=:→>"), text[pause.end() :]
        shape, answer = "in brackets" if _IN_BRACKETS.fullmatch(answer) else "after a pause", _unbracketed(answer)
    elif judged := words.with_verdict(text):
        shape, (clue, answer) = "after a pause", judged
    elif asks(text) or text.count(" ") <= 3:
        return None
    elif brackets := _IN_BRACKETS.search(text):
        shape, clue, answer = "in brackets", text[: brackets.start()].rstrip(), brackets[1]
    elif len(sides := _DASH.split(text)) == 2 and len(sides[0]) > len(sides[1]):
        shape, (clue, answer) = "after a pause", sides
    else:
        return None
    is_an_aside = shape != LABELLED and (words.is_score(answer) or parse(answer).role == "aside")
    return None if is_an_aside else Split(shape=shape, clue=clue, answer=answer, rest=rest)


def _styled_ending(item: Item) -> str:
    """Returns the end of a line, if it has a style that the whole line does not have."""
    line, end = item.line, item.start + len(item.text)
    for start, _, style in line.spans[-_SPANS_AT_THE_END:]:
        if start > item.start and style in line.styles_of(start, end) - item.styles and not asks(line.text[start:end]):
            return line.text[start:end]
    return ""


def _unbracketed(text: str) -> str:
    return found[1] if (found := _IN_BRACKETS.fullmatch(text)) else text
