"""Finds the keys that list answers apart from their questions, and gives each question its entry."""

import re
from collections.abc import Sequence
from statistics import fmean

from tiltshot.decks.readers.documents import answer_lines, words
from tiltshot.decks.readers.documents.letters import LETTER
from tiltshot.decks.readers.documents.passages import Entry, joined

_LETTER = re.compile(rf"\(?{LETTER}(?:[.)]?$|[.):] | [-–—(]|(?:, ?{LETTER})+$)")


def without_keys(entries: Sequence[Entry]) -> list[Entry]:
    """Returns the entries that are no part of a key. A key answers the questions since the key before it."""
    kept: list[Entry] = []
    waiting: list[Entry] = []
    key: list[Entry] = []
    titles: list[Entry] = []
    is_announced = False
    groups = _rounds(entries)
    for group in groups:
        if not group[0].number and not _is_question(group[0]):
            titles += group
            is_announced = is_announced or any(
                words.announces_answers(item.text) for item in group[0].clue[:1] + group[0].clue[-1:]
            )
            continue
        count = _length_of_key(group, waiting, is_announced, group is groups[-1] or bool(key))
        key += group[:count]
        if count:
            kept += [title for title in titles if len(title.items) > 1]
        else:
            kept += titles
        titles = []
        if questions := group[count:]:
            if key:
                _hand_out(key, waiting)
                key, waiting = [], []
            waiting += questions
            kept += questions
            is_announced = False
    if key:
        _hand_out(key, waiting)
    return kept + titles


def value_of(key: Entry) -> str:
    """Returns the answer that an entry of a key gives. An entry may repeat its question first."""
    for item in key.items[:4]:
        said = answer_lines.parse(item.text if item is key.clue[0] or item.kind == "bullet" else item.whole)
        if said.role == "answer" and said.value:
            return said.value
    return next((item.text if item is key.clue[0] else item.whole for item in key.items if item.text), "")


def explanation_of(key: Entry) -> str:
    value, items = value_of(key), key.items
    rest = items[1 + next((place for place, item in enumerate(items) if item.whole.endswith(value)), 0) :]
    said = answer_lines.statement(rest[0]) if rest else None
    return joined(rest, said.value if said and said.role == "explanation" else None)


def _is_question(entry: Entry) -> bool:
    return entry.is_labelled or (len(entry.choices) > 1 and (entry.asks or entry.choices[0].item.kind == "letter"))


def _rounds(entries: Sequence[Entry]) -> list[list[Entry]]:
    """Groups neighbours whose numbers rise. Any other entry is a group by itself."""
    groups: list[list[Entry]] = []
    for entry in entries:
        last = groups[-1][-1] if groups else None
        if last and 0 < last.number < entry.number:
            groups[-1].append(entry)
        else:
            groups.append([entry])
    return groups


def _length_of_key(group: Sequence[Entry], waiting: Sequence[Entry], is_announced: bool, is_last: bool) -> int:
    """Returns how many of a group's first entries are answers to the waiting questions."""
    if not waiting or not group[0].number:
        return 0
    first = group[0]
    is_asked_again = first.asks and not answer_lines.parse(first.clue[0].text).role == "answer"
    if any(len(entry.choices) > 1 and entry.choices[0].item.kind == "letter" for entry in group[:1]):
        return 0
    if is_announced and waiting[-1].choices and not any(entry.choices and entry.asks for entry in group):
        return len(group)
    if is_announced and not is_asked_again:
        return len(group) if 2 * sum(entry.asks for entry in group) <= len(group) else 0
    lettered = next((place for place, entry in enumerate(group) if not _LETTER.match(value_of(entry))), len(group))
    if lettered:
        return len(group) if not any(entry.asks or entry.choices for entry in group[lettered:]) else lettered
    if len(group) > len(waiting) or any(entry.asks or len(entry.items) > 1 for entry in group[:-1] or group):
        return 0
    asked = waiting[-len(group) :]
    if all(_names_a_choice(answer, question) for answer, question in zip(group, asked, strict=True)):
        return len(group)
    # With no title that is understood, answers in words are told from more questions by their brevity.
    is_brief = 2 * fmean(len(e.clue[0].text) for e in group) < fmean(len(e.clue[0].text) for e in asked)
    return (
        len(group)
        if is_last and is_brief and not group[-1].asks and all(e.asks and len(e.items) == 1 for e in asked)
        else 0
    )


def _names_a_choice(answer: Entry, question: Entry) -> bool:
    items = [choice.item for choice in question.choices]
    return bool(items and answer_lines.naming(value_of(answer), [i.text for i in items], [i.letter for i in items]))


def _hand_out(key: list[Entry], questions: Sequence[Entry]) -> None:
    numbers = [entry.number for entry in key]
    if len(set(numbers)) == len(numbers):  # A key may be set in columns.
        key, numbers = sorted(key, key=lambda entry: entry.number), sorted(numbers)
    if not all(question.number for question in questions):
        questions = [question for question in questions if question.number] or questions
    # Numbered rules and instructions may come before the questions.
    start = next((place for place, entry in enumerate(questions) if entry.asks or entry.choices), 0)
    while start and questions[start].number > 1:
        start -= 1
    for asked in (questions, questions[start:], [question for question in questions if question.choices]):
        is_uncounted = len({question.number for question in asked}) == 1 and numbers == list(range(1, len(asked) + 1))
        if is_uncounted or numbers == [question.number for question in asked]:
            for question, answer in zip(asked, key, strict=True):
                question.key = answer
            return
    for question in questions:
        question.is_key_adrift = True
