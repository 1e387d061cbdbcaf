"""Reads the cards in a document's lines: its questions if it is a quiz, and otherwise a typed list."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal

from msgspec import Struct

from tiltshot.decks import limits
from tiltshot.decks.checking import Question
from tiltshot.decks.errors import Unreadable
from tiltshot.decks.messages import Message, message
from tiltshot.decks.readers.documents import keys
from tiltshot.decks.readers.documents.choice_questions import ChoiceQuestions
from tiltshot.decks.readers.documents.entries import entries_in
from tiltshot.decks.readers.documents.items import Item, items_in
from tiltshot.decks.readers.documents.lines import Line
from tiltshot.decks.readers.documents.open_questions import OpenQuestions
from tiltshot.decks.readers.documents.passages import Entry, is_like_a_title
from tiltshot.decks.readers.documents.unlabelled import with_unlabelled_found
from tiltshot.decks.readers.flash_cards import with_wrong_choices
from tiltshot.decks.readers.parsed import WHOLE_FILE, ParsedCard, Remark
from tiltshot.decks.readers.text import typed_list

Place = Callable[[int], Message]
"""Names the place of the line that has this number."""
_UNUSED_NOTICES = 50
_UNANSWERED = ("none_marked", "no_answer")


class Contents(Struct, frozen=True):
    kind: Literal["choices", "flash cards", "categories"]
    cards: Sequence[ParsedCard]
    title: str = ""


def contents_of(lines: Sequence[Line], place: Place, is_aiken: bool = False) -> Contents:
    """Raises `Unreadable`, with advice, if the lines are neither a quiz nor a list."""
    limits.at_most(limits.ROWS, len(lines), "too_many_lines")
    if not any(line.text for line in lines):
        raise Unreadable(message("only_pictures" if lines else "empty"))
    items = items_in(lines)
    entries = keys.without_keys(list(with_unlabelled_found(entries_in(items))))
    limits.at_most(3 * limits.CARDS, len(entries), "too_many_entries")
    with_choices = ChoiceQuestions([entry for entry in entries if len(entry.choices) > 1], is_aiken)
    without = OpenQuestions([entry for entry in entries if len(entry.choices) < 2])
    found = [_question(entry, with_choices, without) for entry in entries]
    questions = [(entry, question) for entry, (question, _) in zip(entries, found, strict=True) if question]
    answered = [entry for entry, question in questions if not _is_unanswered(question)]
    is_guessed = without.guesses == len(answered)
    if answered and not (is_guessed and _is_mostly_other_text(answered, items)):
        title = _title(items[0], found[0][1])
        cards = list(with_wrong_choices(list(_cards(entries, found, place, title))))
        if without.guesses:
            cards.append((WHOLE_FILE, Remark(message("answers_by_place", count=without.guesses))))
        return Contents("choices" if any(len(entry.choices) > 1 for entry in answered) else "flash cards", cards, title)
    has_choices = any(len(e.choices) > 1 and (e.choices[0].item.kind == "letter" or e.asks) for e, _ in questions)
    if has_choices and 2 * sum(len(entry.items) for entry, _ in questions) > len(items):
        raise Unreadable(message("unmarked_questions"))
    title = lines[0].text if lines[0].heading and sum(line.heading == lines[0].heading for line in lines) == 1 else ""
    listed = [(place(line.number), line) for line in lines[bool(title) :] if line.text]
    named: list[ParsedCard] = [(place(lines[0].number), Remark(message("title_names_deck")))] if title else []
    if flash_cards := typed_list.flash_cards(listed):
        return Contents("flash cards", named + flash_cards, title)
    return Contents("categories", named + typed_list.categories(listed), title)


def _question(
    entry: Entry, with_choices: ChoiceQuestions, without: OpenQuestions
) -> tuple[Question | None, list[Item]]:
    """Returns the entry's question, if it is one, and the lines that it leaves unused."""
    if len(entry.choices) < 2:
        return without.question(entry) or (None, entry.items)
    question, unused = with_choices.question(entry)
    first = entry.choices[0].item
    if entry.asks or first.kind == "letter" or entry.key:
        return question, unused
    # A list under a title may have an item in bold, and a list of tasks may have some ticked.
    is_a_list = _is_unanswered(question) or (not entry.is_labelled and (len(question.right) != 1 or _is_a_title(entry)))
    return (None, entry.items) if is_a_list and not (entry.number and first.style == "box") else (question, unused)


def _is_a_title(entry: Entry) -> bool:
    text = entry.clue[-1].text
    return text.isascii() and len(text.split()) < 3 and not entry.tail and is_like_a_title(entry.clue[-1])


def _is_unanswered(question: Question) -> bool:
    return question.problem is not None and question.problem.code in _UNANSWERED


def _is_mostly_other_text(answered: Sequence[Entry], items: Sequence[Item]) -> bool:
    """A letter or a manual has a few questions, and lines that follow them, without being a quiz."""
    if len(answered) >= 3 and all(entry.number and entry.asks for entry in answered):
        return False
    used = sum(len(item.text) for entry in answered for item in entry.items)
    return len(answered) < 2 or 3 * used < 2 * sum(len(item.text) for item in items)


def _title(first: Item, unused: Sequence[Item]) -> str:
    return first.whole if unused and unused[0] is first and (first.line.heading or is_like_a_title(first)) else ""


def _cards(
    entries: Sequence[Entry], found: Sequence[tuple[Question | None, list[Item]]], place: Place, title: str
) -> Iterator[ParsedCard]:
    """Yields the questions, and one notice for each stretch of unused text."""
    # A quiz may be printed twice, first for the players and then with its answers.
    answered = {question.clue for question, _ in found if question and question.right}
    stretches: list[list[Item]] = [[]]
    for entry, (question, unused) in zip(entries, found, strict=True):
        if question and _is_unanswered(question) and question.clue in answered:
            unused = entry.items
        elif question:
            yield place(entry.clue[0].line.number), question
            stretches.append([])
        elif entry.number and not entry.choices and len(entry.clue) == 1 and entry.number > 1 and not stretches[-1]:
            yield place(entry.clue[0].line.number), Question(entry.clue[0].text, [], [], problem=message("no_answer"))
            continue
        stretches[-1] += (item for item in unused if item.text)
    if title and stretches[0]:
        yield place(stretches[0].pop(0).line.number), Remark(message("title_names_deck"))
    stretches = [stretch for stretch in stretches if stretch]
    for stretch in stretches[:_UNUSED_NOTICES]:
        yield (
            place(stretch[0].line.number),
            Remark(message("unused_text", text=" ".join(i.whole for i in stretch[:20]))),
        )
    if len(stretches) > _UNUSED_NOTICES:
        yield WHOLE_FILE, Remark(message("more_unused_text", count=len(stretches) - _UNUSED_NOTICES))
