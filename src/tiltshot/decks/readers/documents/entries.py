"""Groups a document's items into entries. An entry is a question with its choices, or a title, or loose text."""

from collections.abc import Sequence

from msgspec import Struct

from tiltshot.decks import limits
from tiltshot.decks.readers.documents import letters, passages, words
from tiltshot.decks.readers.documents.answer_lines import statement
from tiltshot.decks.readers.documents.items import Item
from tiltshot.decks.readers.documents.passages import Choice, Entry, is_like_a_title
from tiltshot.decks.wording import asks

_LONGEST_CHOICE = 40
"""How many lines may lie between one choice's label and the next."""


class _List(Struct):
    """The choices that start at some item, and the index of the item after them."""

    choices: list[Choice]
    end: int


def entries_in(items: Sequence[Item]) -> list[Entry]:
    entries = [Entry([])]
    at = 0
    while at < len(items):
        item, entry = items[at], entries[-1]
        found = _list_at(items, at, entry) if item.kind != "text" else None
        if found and (taker := _taker(entry, found.choices)):
            if taker is not entry:
                entries.append(taker)
            taker.choices, at = found.choices, found.end
            continue
        if found:
            (entry.tail if entry.choices else entry.clue).extend(items[at : found.end])
        elif _starts_an_entry(items, at, entry):
            entries.append(Entry([item], is_labelled=item.kind in ("number", "bullet")))
            limits.at_most(4 * limits.CARDS, len(entries), "too_many_entries")
        else:
            (entry.tail if entry.choices else entry.clue).append(item)
        at = found.end if found else at + 1
    return [part for entry in entries if entry.clue for part in passages.with_preamble_apart(entry)]


def _starts_an_entry(items: Sequence[Item], at: int, entry: Entry) -> bool:
    item, head = items[at], entry.clue[0] if entry.clue else None
    following = items[at + 1] if at + 1 < len(items) else None
    if item.kind == "number":
        if not (head and entry.is_labelled) or item.style == "|key":
            return True
        is_inside = item.line.indent > head.line.indent + 1 or item.line.is_quoted > head.line.is_quoted
        is_lesser = item.style[0] == "|" and not item.line.heading and (head.style[0:1] != "|" or head.line.heading)
        is_question = asks(item.text) or (following and following.kind == "letter")
        return (item.number == head.number + 1 > 1 and item.style == head.style and not is_inside) or not (
            is_inside or (is_lesser and not is_question)
        )
    if item.kind == "bullet":
        return _is_a_bulleted_question(item, following, entry)
    if item.kind == "code":
        return False
    starts_a_count = following is not None and following.kind == "number" and following.number == 1
    if starts_a_count and not item.line.is_quoted and words.announces_answers(item.text):
        return not statement(item).value or not statement(item).role
    if item.line.heading:
        said = statement(item)
        is_below = head is not None and not 0 < item.line.heading <= head.line.heading
        return not (is_below and (said.role == "explanation" or (said.role == "answer" and not starts_a_count)))
    return bool(starts_a_count and item.gap and entry.is_labelled and head and head.text and is_like_a_title(item))


def _is_a_bulleted_question(item: Item, following: Item | None, entry: Entry) -> bool:
    head = entry.clue[0] if entry.clue else None
    if item.style == "box" or (
        head and entry.is_labelled and (head.kind != "bullet" or item.line.indent > head.line.indent)
    ):
        return False
    is_above = following is not None and (following.line.indent > item.line.indent or following.kind == "letter")
    is_asked = head is not None and not entry.is_labelled and not entry.choices and asks(entry.clue[-1].text[-1:])
    return (asks(item.text) and not is_asked) or (is_above and not is_asked and item.text.count(" ") > 1)


def _list_at(items: Sequence[Item], at: int, entry: Entry) -> _List | None:
    item = items[at]
    if item.kind == "letter" and 0 in letters.places(item.letter):
        found = _gathered(items, at)
        return found if len(found.choices) > 1 else None
    if item.kind == "bullet":
        is_question = _is_a_bulleted_question(item, items[at + 1] if at + 1 < len(items) else None, entry)
        return None if is_question or statement(item).role == "answer" else _gathered(items, at)
    if item.kind == "number" and item.number == 1 and entry.clue and item.style != "|key" and not item.line.heading:
        found = _gathered(items, at)
        return found if _is_under_a_question(found, items[found.end : found.end + 1], entry) else None
    return None


def _gathered(items: Sequence[Item], at: int) -> _List:
    """Gathers the list that starts here. The lines between two of its labels belong to the first of them."""
    first = items[at]
    choices, end = [Choice(first, [])], at + 1
    for place in range(at + 1, len(items)):
        item = items[place]
        if item.kind == first.kind and _is_next(items, place, first, len(choices)):
            choices[-1].more += items[end:place]
            choices.append(Choice(item, []))
            end = place + 1
        elif place - end > _LONGEST_CHOICE or not _may_lie_between(item, first):
            break
    return _List(choices, end)


def _is_next(items: Sequence[Item], place: int, first: Item, count: int) -> bool:
    item = items[place]
    if item.kind == "letter":
        # A label that is repeated or left out is a slip, and the choice still belongs to the list.
        is_a_slip = count > 1 and items[place - 1].kind == "letter" and count + 1 in letters.places(item.letter)
        return count in letters.places(item.letter) or (is_a_slip and item.style == first.style)
    if abs(item.line.indent - first.line.indent) > 1 or item.style != first.style:
        return False
    if item.kind == "bullet":
        return first.style == "box" or statement(item).role not in ("answer", "explanation")
    following = items[place + 1] if place + 1 < len(items) else item
    heads_a_list = following.number == 1 and following.style == first.style and following is not item
    return (item.number == count + 1 and not (heads_a_list and asks(item.text))) or item.number == 1 < first.line.indent


def _may_lie_between(item: Item, first: Item) -> bool:
    if item.kind == "code":
        return first.kind != "number"
    if item.line.heading or (item.kind == "letter" and first.kind == "letter"):
        return False
    if item.line.indent > first.line.indent and item.kind != "letter":
        return first.kind != "number" or (item.kind == "text" and first.line.indent > 0)
    if item.kind != "text" or first.kind == "number":
        return False
    if first.kind == "letter":
        return statement(item).role != "answer"
    return not item.gap and not item.line.is_paragraph and item.text[:1].islower() and not asks(item.text)


def _is_under_a_question(found: _List, after: Sequence[Item], entry: Entry) -> bool:
    """Whether a numbered list is a question's choices, and not a list of questions or a key."""
    first, head, last = found.choices[0].item, entry.clue[0], (entry.tail or entry.clue)[-1]
    if entry.is_labelled and first.line.indent > head.line.indent + 1:
        return True
    if any(asks(choice.item.text) for choice in found.choices) or len(found.choices) < 2:
        return False
    if words.is_question(first.style.partition("|")[0]) or (words.announces_answers(last.text) and not asks(last.text)):
        return False
    if entry.choices and (entry.is_labelled or not entry.tail):
        return False
    is_answered = bool(after) and after[0].kind == "text" and statement(after[0]).role == "answer"
    is_marked = sum(bool(choice.item.mark or choice.item.styles) for choice in found.choices) == 1
    if not entry.is_labelled:
        return asks(last.text[-1:]) or is_answered or (is_marked and not last.line.heading)
    is_continued = bool(after) and (after[0].kind == "letter" or after[0].number == head.number + 1)
    return first.style != head.style or bool(head.line.heading) or is_answered or is_marked or is_continued


def _taker(entry: Entry, choices: list[Choice]) -> Entry | None:
    """Returns the entry that these choices belong to, which may be a new one, or None if they explain an answer."""
    first = choices[0].item
    if not entry.choices:
        is_answered = entry.is_labelled and any(statement(item).role == "answer" for item in entry.clue[1:-1])
        if entry.is_labelled and (is_answered or entry.clue[-1].line.is_quoted) and first.kind == "bullet":
            return entry if first.style == "box" else None
        return entry if entry.clue else None
    earlier = entry.choices[0].item
    is_surer = (first.kind == "letter" or first.style == "box") and (first.kind, first.style) != (
        earlier.kind,
        earlier.style,
    )
    if is_surer and earlier.style != "box" and (earlier.kind != "letter" or earlier.style in ":："):
        is_open = not any(statement(item).role == "answer" or item.line.is_quoted for item in entry.tail)
        if not entry.tail or (entry.is_labelled and is_open):
            # The earlier list was part of the question.
            entry.clue += [*(item for choice in entry.choices for item in (choice.item, *choice.more)), *entry.tail]
            entry.tail = []
            return entry
    start = passages.start_of_next_question(entry, first)
    clue = entry.tail[start:]
    if not clue or first.line.is_quoted > earlier.line.is_quoted:
        return None
    if not any(asks(item.text) for item in clue) and first.style != "box":
        is_headed = entry.is_labelled or entry.clue[0].line.heading
        if (first.kind != earlier.kind and first.kind != "letter") or (
            is_headed and (first.kind != "letter" or (clue[-1].text.endswith((":", "：")) and start))
        ):
            return None
    del entry.tail[start:]
    return Entry(clue, follows_choices=True)
