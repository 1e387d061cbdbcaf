"""Finds where a question starts when it has no number to show that."""

from collections.abc import Sequence

from tiltshot.decks.readers.documents.items import Item
from tiltshot.decks.readers.documents.passages import Entry, ends_by_asking, is_like_a_title
from tiltshot.decks.readers.documents.statements import is_answer_line, statement
from tiltshot.decks.wording import asks

_LINES_TO_AN_ANSWER = 6


def start_of_next_question(entry: Entry, first_choice: Item) -> int:
    """Returns where, in the lines after an entry's choices, the question that has this choice starts."""
    tail, start = entry.tail, _end_of_answer(entry)
    gaps = {place: tail[place].gap for place in range(start, len(tail)) if tail[place].kind != "code"}
    if not (widest := max(gaps.values(), default=0)):
        return start
    # Where blank lines part all paragraphs, they do not show where one question ends.
    if first_choice.gap >= widest:
        return _last_paragraph(tail, start)
    return next(place for place, gap in gaps.items() if gap == widest)


def _end_of_answer(entry: Entry) -> int:
    """Returns how many lines of an entry's tail give its answer, its explanation and its score."""
    end, last = 0, len(entry.tail) - 1
    for place, item in enumerate(entry.tail):
        said = statement(item)
        is_next_question = place == last and asks(item.text) and said.role != "answer"
        if item.kind == "code" or is_next_question:
            continue
        if said.role in ("answer", "explanation") or item.line.is_quoted:
            has_value_beneath = said.role == "answer" and not said.value and place + 1 < last
            end = place + (2 if has_value_beneath else 1)
        elif place < last:
            may_name_a_choice = not end and place < _LINES_TO_AN_ANSWER
            if said.role == "aside" or (may_name_a_choice and entry.named_by(said.value)):
                end = place + 1
    return end


def _last_paragraph(items: Sequence[Item], earliest: int) -> int:
    """Returns where the last paragraph starts, taking in any code or picture and the words that lead up to it."""
    for place in range(len(items) - 1, earliest, -1):
        item, before = items[place], items[place - 1]
        is_apart = item.gap or (item.line.is_paragraph and is_like_a_title(before))
        is_led_up_to = "code" in (item.kind, before.kind) or not item.text or ends_by_asking(before)
        if is_apart and not is_led_up_to:
            return place
    return earliest


def with_preamble_apart(entry: Entry) -> list[Entry]:
    """Splits the titles, instructions and other questions that come before an unnumbered question from it."""
    clue = entry.clue
    if entry.is_labelled or not entry.choices or len(clue) == 1:
        return [entry]
    start = _length_of_preamble(entry)
    while start < len(clue) - 1 and statement(clue[start]).role == "aside" and not asks(clue[start].text):
        start += 1
    entry.clue = clue[start:]
    return [Entry(clue[:start]), entry] if start else [entry]


def _length_of_preamble(entry: Entry) -> int:
    first, second, *_ = clue = entry.clue
    if first.line.heading and asks(first.text):
        return 0
    if entry.follows_choices:
        stands_alone = second.kind != "code" and bool(second.gap or second.line.is_paragraph)
        return 1 if stands_alone and is_like_a_title(first) and ":" not in first.text else 0
    after_title = 1 if first.line.heading and second.kind != "code" else 0
    after_answers = [n + 1 for n, item in enumerate(clue[:-1]) if item.kind == "text" and is_answer_line(item)]
    return _last_paragraph(clue, max(after_answers, default=after_title))
