"""Finds the lettered, bulleted and numbered lists that may be a question's choices."""

from collections.abc import Sequence

from msgspec import Struct

from tiltshot.decks import limits
from tiltshot.decks.readers.documents import letters, words
from tiltshot.decks.readers.documents.crowded_lines import KEY
from tiltshot.decks.readers.documents.items import BOX, Item
from tiltshot.decks.readers.documents.passages import Choice, Entry, ends_by_asking
from tiltshot.decks.readers.documents.statements import is_answer_line, statement
from tiltshot.decks.wording import asks

_LINES_IN_A_CHOICE = 40


class ChoiceList(Struct, gc=False):
    choices: list[Choice]
    end: int
    """The index of the item after the list."""


def list_at(items: Sequence[Item], at: int, entry: Entry) -> ChoiceList | None:
    """Returns the list that starts at this index, if there is one. `entry` has the lines that lead up to it."""
    item = items[at]
    if item.kind == "letter" and 0 in letters.places(item.letter):
        found = _gathered(items, at)
        return found if len(found.choices) > 1 else None
    if item.kind == "bullet":
        is_a_choice = item.style == BOX or not (is_a_bulleted_question(items, at, entry) or is_answer_line(item))
        return _gathered(items, at) if is_a_choice else None
    if item.number == 1 and entry.clue and item.style != KEY and not item.line.heading:
        found = _gathered(items, at)
        after = items[found.end] if found.end < len(items) else None
        return found if _are_numbered_choices(found.choices, entry, after) else None
    return None


def is_a_bulleted_question(items: Sequence[Item], at: int, entry: Entry) -> bool:
    item = items[at]
    if entry.is_labelled:
        head = entry.clue[0]
        belongs_to_entry = head.kind != "bullet" or item.line.indent > head.line.indent
    else:
        belongs_to_entry = bool(entry.clue) and not entry.choices and ends_by_asking(entry.clue[-1])
    if item.style == BOX or belongs_to_entry:
        return False
    heads_a_list = any(below.line.indent > item.line.indent or below.letter for below in items[at + 1 : at + 2])
    return asks(item.text) or (heads_a_list and item.text.count(" ") > 1)


def _gathered(items: Sequence[Item], at: int) -> ChoiceList:
    """Gathers the list that starts here. The lines between two of its labels belong to the first of them."""
    first = items[at]
    choices, end = [Choice(first)], at + 1
    for place in range(at + 1, len(items)):
        item = items[place]
        if item.kind == first.kind and _is_next(items, place, first, len(choices)):
            if place > end:
                choices[-1].more += items[end:place]
            choices.append(Choice(item))
            end = place + 1
        elif place - end > _LINES_IN_A_CHOICE or not _may_lie_between(item, first):
            break
    return ChoiceList(choices, end)


def _is_next(items: Sequence[Item], place: int, first: Item, count: int) -> bool:
    """Whether the item at this place goes on with a list that has `count` choices so far."""
    item = items[place]
    if item.kind == "letter":
        places = letters.places(item.letter)
        if count in places:
            return True
        skips_a_letter = count > 1 and count + 1 in places and items[place - 1].kind == "letter"
        return skips_a_letter and item.style == first.style
    if abs(item.line.indent - first.line.indent) > 1 or not item.is_labelled_like(first):
        return False
    if item.kind == "bullet":
        return first.style == BOX or statement(item).role not in ("answer", "explanation")
    if item.number == 1:  # Markdown lets every item of a list be numbered 1.
        return first.line.indent > 1 and count <= limits.CHOICES
    heads_a_list = any(below.number == 1 and below.is_labelled_like(first) for below in items[place + 1 : place + 2])
    return item.number == count + 1 and not (heads_a_list and asks(item.text))


def _may_lie_between(item: Item, first: Item) -> bool:
    if item.kind == "code":
        return first.kind != "number"
    if item.line.heading or item.kind == "letter":
        return False
    if item.line.indent > first.line.indent:
        return first.kind != "number" or (item.kind == "text" and first.line.indent > 0)
    if item.kind != "text" or first.kind == "number":
        return False
    if first.kind == "letter":
        return not is_answer_line(item)
    is_wrapped = not item.gap and not item.line.is_paragraph and item.text[:1].islower()
    return is_wrapped and not asks(item.text)


def _are_numbered_choices(choices: Sequence[Choice], entry: Entry, after: Item | None) -> bool:
    """Whether a numbered list is a question's choices, and not a list of questions or a key."""
    first, head, lead_in = choices[0].item, entry.clue[0], (entry.tail or entry.clue)[-1]
    if entry.is_labelled and first.is_indented_under(head):
        return True
    are_questions = words.is_question(first.word) or any(asks(choice.item.text) for choice in choices)
    are_questions = are_questions or bool(words.with_verdict(first.text))
    is_a_key = words.announces_answers(lead_in.text) and not asks(lead_in.text)
    has_no_question = entry.choices and (entry.is_labelled or not entry.tail)
    if len(choices) < 2 or are_questions or is_a_key or has_no_question:
        return False
    is_answered = after is not None and after.kind == "text" and is_answer_line(after)
    is_marked = sum(bool(choice.item.mark or choice.item.styles) for choice in choices) == 1
    if not entry.is_labelled:
        return ends_by_asking(lead_in) or is_answered or (is_marked and not lead_in.line.heading)
    looks_lesser = not first.is_labelled_like(head) or bool(head.line.heading)
    questions_go_on = after is not None and (after.kind == "letter" or after.number == head.number + 1)
    return looks_lesser or is_answered or is_marked or questions_go_on
