"""Decides what may be a card. Imported files and the deck editor both go through `check_card`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import overload

from msgspec import Struct

from tiltshot.decks import limits, wording
from tiltshot.decks.cards import Category, Clue, Entry, Level, Theme
from tiltshot.decks.errors import BadCard
from tiltshot.decks.messages import message

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\ud800-\udfff\ufeff\ufffe\uffff]")


class Question(Struct, frozen=True):
    """A question as a file gave it. `illustrated` says that it came with a picture, needed or not."""

    clue: str
    right: Sequence[str]
    wrong: Sequence[str]
    explanation: str = ""
    theme: Theme = "misc"
    level: Level = "medium"
    illustrated: bool = False


@overload
def check_card(card: Clue | Question) -> Clue: ...
@overload
def check_card(card: Category) -> Category: ...
def check_card(card: Clue | Question | Category) -> Clue | Category:
    """Returns the card with its text tidied and its duplicates dropped, or raises `BadCard` with the reason."""
    if isinstance(card, Category):
        return _check_category(card)
    if isinstance(card, Clue):
        card = Question(card.clue, [card.answer], card.wrong, card.explanation, card.theme, card.level)
    return _check_question(card)


def tidy(text: str) -> str:
    """Returns the text on one line, with single spaces and no invisible characters."""
    if not text.isprintable():
        text = _INVISIBLE.sub("", text)
    return unicodedata.normalize("NFC", " ".join(text.split()))


def _check_question(question: Question) -> Clue:
    clue = _tidy_within_limit(question.clue, limits.CLUE_LENGTH, "long_question")
    if not clue:
        raise BadCard(message("needs_picture" if question.illustrated else "no_question"))
    right = _choices(question.right)
    if not right:
        raise BadCard(message("no_answer"))
    if len(right) > 1:
        raise BadCard(message("several_right"))
    choices = _distinct(tuple(dict.fromkeys(right + _choices(question.wrong))))
    answer, wrong = choices[0], choices[1:]
    if wording.is_true_or_false(choices):
        raise BadCard(message("true_or_false"))
    if len(wrong) < 2:
        raise BadCard(message("one_wrong_choice" if wrong else "no_wrong_choice"))
    if len(choices) > limits.CHOICES:
        raise BadCard(message("many_choices", limit=limits.CHOICES))
    if wording.refers_to_other_choices(answer, wrong):
        raise BadCard(message("about_the_others", answer=answer))
    if wording.needs_picture(clue, question.illustrated):
        raise BadCard(message("needs_picture"))
    explanation = _tidy_within_limit(question.explanation, limits.EXPLANATION_LENGTH, "long_explanation")
    return Clue(clue, answer, wrong, explanation, question.theme, question.level)


def _choices(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(
        dict.fromkeys(filter(None, [_tidy_within_limit(text, limits.CHOICE_LENGTH, "long_choice") for text in texts]))
    )


def _distinct(choices: tuple[str, ...]) -> tuple[str, ...]:
    """Drops a choice that differs from an earlier one only in letter case, which is usually a mistake.

    Three such choices, such as BB, Bb and bb, are taken to be deliberate, and then all the choices are kept.
    """
    first = {choice.casefold(): choice for choice in reversed(choices)}
    if len(first) == len(choices) or max(Counter(map(str.casefold, choices)).values()) >= 3:
        return choices
    return tuple(choice for choice in choices if first[choice.casefold()] == choice)


def _check_category(category: Category) -> Category:
    name = _tidy_within_limit(category.name, limits.NAME_LENGTH, "long_name")
    if not name:
        raise BadCard(message("no_name"))
    if len(category.answers) > limits.ANSWERS:
        raise BadCard(message("many_answers", count=len(category.answers), limit=limits.ANSWERS))
    seen = {""}
    answers = []
    for entry in sorted(category.answers, key=lambda entry: not entry.common):
        if len(entry.names) > limits.NAMES:
            raise BadCard(message("many_names", count=len(entry.names), limit=limits.NAMES))
        names = []
        for text in entry.names:
            text = _tidy_within_limit(text, limits.NAME_LENGTH, "long_answer")
            if text.casefold() not in seen:
                seen.add(text.casefold())
                names.append(text)
        if names:
            answers.append(Entry(names[0], tuple(names[1:]), entry.common))
    if category.complete and not answers:
        raise BadCard(message("complete_but_empty"))
    return Category(name, tuple(answers), category.theme, category.level, category.complete)


def _tidy_within_limit(text: str, limit: int, code: str) -> str:
    # Normalising is slow on a long run of accents, so text far past the limit is refused as it is.
    if len(text) <= 10 * limit:
        text = tidy(text)
    if len(text) > limit:
        raise BadCard(message(code, length=len(text), limit=limit))
    return text
