"""Finds the questions and choices that have no numbers, letters or bullets to show where they start."""

from collections.abc import Iterator, Sequence

from tiltshot.decks import limits
from tiltshot.decks.readers.documents import words
from tiltshot.decks.readers.documents.answer_lines import naming, statement
from tiltshot.decks.readers.documents.choice_marks import marks_on
from tiltshot.decks.readers.documents.items import Item
from tiltshot.decks.readers.documents.passages import Choice, Entry, is_like_a_title
from tiltshot.decks.wording import asks

_BLOCK_SIZES = range(4, 9)


def with_unlabelled_found(entries: Sequence[Entry]) -> Iterator[Entry]:
    for entry in entries:
        if len(entry.choices) > 1:
            yield from _with_later_questions(entry)
        elif entry.is_labelled:
            yield _with_bare_choices(entry)
        else:
            yield from _questions_in(entry.items)


def _with_later_questions(entry: Entry) -> Iterator[Entry]:
    """Splits off the questions without choices that follow an unnumbered question."""
    tail = entry.tail
    starts = (
        n
        for n in range(len(tail) - 1)
        if tail[n].kind == "text" and asks(tail[n].text[-1:]) and not statement(tail[n]).role
    )
    start = None if entry.is_labelled else next((n for n in starts if not tail[n].line.is_quoted), None)
    entry.tail = tail[:start]
    yield entry
    if start is not None:
        yield from _questions_in(tail[start:])


def _questions_in(items: list[Item]) -> Iterator[Entry]:
    for size in _BLOCK_SIZES:
        if len(items) >= 2 * size and len(items) % size == 0:
            starts = range(0, len(items), size)
            if all(_ends_with_its_answer(items[start + 1 : start + size]) for start in starts):
                yield from (_with_bare_choices(Entry(items[start : start + size])) for start in starts)
                return
    part: list[Item] = []
    has_asked = is_answered = False
    for item, following in zip(items, [*items[1:], None], strict=False):
        said = statement(item)
        is_plain = item.kind not in ("code", "bullet") and said.role in ("", "unknown") and not item.line.is_quoted
        is_question = asks(item.text) or (following is not None and statement(following).role == "answer")
        if part and is_plain:
            is_next = asks(item.text) and (
                has_asked or item.line.is_paragraph or (not item.text[:1].islower() and is_like_a_title(part[-1]))
            )
            is_block = item.gap and (is_question or not has_asked or len(part) > 1)
            if is_next or is_block or (is_answered and is_question):
                yield _with_bare_choices(Entry(part))
                part, has_asked, is_answered = [], False, False
        part.append(item)
        has_asked = has_asked or asks(item.text)
        is_answered = is_answered or (said.role == "answer" and bool(said.value))
    yield _with_bare_choices(Entry(part))


def _ends_with_its_answer(items: Sequence[Item]) -> bool:
    """Whether the last of these lines names one of the others."""
    *choices, last = items
    said = statement(last)
    if len(choices) < 2 or said.role in ("aside", "explanation") or words.is_score(said.value):
        return False
    if any(statement(item).role in ("answer", "explanation", "aside") or item.kind == "code" for item in choices):
        return False
    named = naming(said.value, [item.whole for item in choices], [""] * len(choices))
    # In a list of small numbers, the last may be one more choice.
    is_one_more = not said.role and said.value.isdigit() and all(item.whole.isdigit() for item in choices)
    is_one_more = is_one_more and int(said.value[:9]) > int(choices[-1].whole[:9])
    return named is not None and not named.rest and not is_one_more


def _with_bare_choices(entry: Entry) -> Entry:
    """Takes the short lines under a question for its choices, if there are several."""
    items = entry.clue
    start = next((n for n, item in enumerate(items) if asks(item.text)), 0 if items[0].text else 1) + 1
    lines = items[start:]
    if entry.choices or len(lines) < 2 or any(item.line.is_quoted for item in lines[:2]):
        return entry
    count = next(
        (
            n
            for n, item in enumerate(lines)
            if item.kind == "code"
            or statement(item).role in ("answer", "explanation", "aside")
            or (n and item.gap > lines[1].gap)
        ),
        len(lines),
    )
    if count > limits.CHOICES + 1:
        return entry
    is_named = count < len(lines) and _ends_with_its_answer(lines[: count + 1])
    if not is_named and count > 2 and _ends_with_its_answer(lines[:count]):
        is_named, count = True, count - 1
    choices = [Choice(Item(item.line, "text", item.whole, item.first, item.first), []) for item in lines[:count]]
    if count < 2 or any(not item.text for item in lines[:count]):
        return entry
    is_marked = entry.asks and count > 2 and bool(marks_on(choices).places)
    are_alike = (
        entry.asks and count > 2 and all(len(item.text) < 60 and not item.text.endswith(".") for item in lines[:count])
    )
    if is_named or is_marked or (are_alike and (count == len(lines) or statement(lines[count]).role != "answer")):
        return Entry(items[:start], choices, lines[count:], entry.is_labelled)
    return entry
