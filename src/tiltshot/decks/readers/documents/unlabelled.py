"""Finds the questions and choices that have no numbers, letters or bullets to show where they start."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from tiltshot.decks import limits
from tiltshot.decks.readers.documents import words
from tiltshot.decks.readers.documents.choice_marks import marks_on
from tiltshot.decks.readers.documents.items import Item
from tiltshot.decks.readers.documents.naming import naming
from tiltshot.decks.readers.documents.passages import Choice, Entry, ends_by_asking, is_like_a_title
from tiltshot.decks.readers.documents.statements import is_answer_line, statement
from tiltshot.decks.wording import asks

_BLOCK_SIZES = range(4, 9)
_LONGEST_BARE_CHOICE = 60


def with_unlabelled_found(entries: Sequence[Entry]) -> Iterator[Entry]:
    for entry in entries:
        if entry.has_choices:
            yield from _with_later_questions(entry)
        elif entry.is_labelled:
            yield _with_bare_choices(entry)
        else:
            items = entry.items
            yield from (_with_bare_choices(Entry(part)) for part in _even_blocks(items) or _passages(items))


def _with_later_questions(entry: Entry) -> Iterator[Entry]:
    """Splits off the questions without choices that follow an unnumbered question."""
    tail = entry.tail
    starts = (place for place, item in enumerate(tail[:-1]) if _is_a_bare_question(item))
    start = None if entry.is_labelled else next(starts, None)
    entry.tail = tail[:start]
    yield entry
    if start is not None:
        yield from (_with_bare_choices(Entry(part)) for part in _passages(tail[start:]))


def _is_a_bare_question(item: Item) -> bool:
    return item.kind == "text" and ends_by_asking(item) and not (statement(item).role or item.line.is_quoted)


def _even_blocks(items: list[Item]) -> list[list[Item]]:
    """Splits lines into blocks of one size, if each block is then a question, its choices and its answer."""
    for size in _BLOCK_SIZES:
        if len(items) >= 2 * size and len(items) % size == 0:
            starts = range(0, len(items), size)
            if all(not is_answer_line(items[at]) and _ends_with_its_answer(items[at + 1 : at + size]) for at in starts):
                return [items[start : start + size] for start in starts]
    return []


def _passages(items: list[Item]) -> Iterator[list[Item]]:
    """Splits lines before each question, and at the blank lines that do not part a question from its answer."""
    part: list[Item] = []
    has_asked = is_answered = False
    for item, following in zip(items, [*items[1:], None], strict=True):
        said = statement(item)
        is_plain = item.kind not in ("code", "bullet") and said.role in ("", "unknown") and not item.line.is_quoted
        if part and is_plain:
            is_question = asks(item.text) or (following is not None and is_answer_line(following))
            asks_anew = asks(item.text) and (has_asked or not _may_be_wrapped(item, part[-1]))
            awaits_answer = has_asked and len(part) == 1 and not is_question
            if asks_anew or (item.gap and not awaits_answer) or (is_answered and is_question):
                yield part
                part, has_asked, is_answered = [], False, False
        part.append(item)
        has_asked = has_asked or asks(item.text)
        is_answered = is_answered or (said.role == "answer" and bool(said.value))
    yield part


def _may_be_wrapped(item: Item, before: Item) -> bool:
    return not item.line.is_paragraph and (item.text[:1].islower() or not is_like_a_title(before))


def _could_be_a_choice(item: Item) -> bool:
    return item.kind != "code" and statement(item).role not in ("answer", "explanation", "aside")


def _ends_with_its_answer(items: Sequence[Item]) -> bool:
    """Whether the last of these lines names one of the others."""
    *choices, last = items
    said = statement(last)
    is_a_remark = said.role in ("aside", "explanation") or words.is_score(said.value)
    if len(choices) < 2 or is_a_remark or not all(map(_could_be_a_choice, choices)):
        return False
    texts = [item.whole for item in choices]
    # In a list of rising numbers, the last may be one more choice.
    are_numbers = not said.role and all(text.isdecimal() for text in [*texts, said.value])
    is_one_more = are_numbers and int(said.value[:9]) > int(texts[-1][:9])
    named = naming(said.value, texts, labels=[""] * len(texts))
    if named is None or named.rest or is_one_more:
        return False
    differs_by_case = named.by == "text" and said.value not in texts
    return bool(said.role) or not differs_by_case


def _with_bare_choices(entry: Entry) -> Entry:
    """Takes the lines under a question for its choices, if one is marked or named, or if they are all short."""
    items = entry.clue
    first_words = 0 if items[0].text else 1
    start = 1 + next((place for place, item in enumerate(items) if asks(item.text)), first_words)
    lines = items[start:]
    if entry.choices or len(lines) < 2 or any(item.line.is_quoted for item in lines[:2]):
        return entry
    block = [lines[0], *takewhile(lambda item: item.gap <= lines[1].gap, lines[1:])]
    run = list(takewhile(_could_be_a_choice, block))
    if not 2 <= len(run) <= limits.CHOICES + 1 or not all(item.text for item in run):
        return entry
    after = lines[len(run) : len(run) + 1]
    if after and _ends_with_its_answer(run + after):
        count = len(run)
    elif _ends_with_its_answer(run):
        count = len(run) - 1
    elif entry.asks and len(run) > 2 and _look_like_choices(run, after):
        count = len(run)
    else:
        return entry
    return Entry(items[:start], choices=_as_choices(lines[:count]), tail=lines[count:], is_labelled=entry.is_labelled)


def _look_like_choices(run: Sequence[Item], after: Sequence[Item]) -> bool:
    are_short = all(len(item.text) < _LONGEST_BARE_CHOICE and not item.text.endswith(".") for item in run)
    if any(item.text.endswith((":", "：")) for item in run):  # Such a line is a heading, even if it is in bold.
        return False
    return bool(marks_on(_as_choices(run)).places) or (are_short and not any(map(is_answer_line, after)))


def _as_choices(items: Sequence[Item]) -> list[Choice]:
    return [Choice(Item(line=i.line, kind="text", text=i.whole, first=i.first, start=i.first)) for i in items]
