"""Turns two-sided cards into questions, by using the answers of other cards as their wrong choices."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random

from msgspec.structs import replace

from tiltshot.decks import limits, wording
from tiltshot.decks.checking import Question
from tiltshot.decks.messages import message
from tiltshot.decks.readers.parsed import ParsedCard

_WRONG_CHOICES = 3
_NEIGHBOURS = 6


def with_wrong_choices(cards: Sequence[ParsedCard]) -> Iterator[ParsedCard]:
    """Adds wrong choices from the answers most alike in kind and length, so that the right one does not stand out."""
    spelling: dict[str, str] = {}
    right_for: dict[str, set[str]] = defaultdict(set)
    for _, card in cards:
        if isinstance(card, Question) and card.clue and _can_be_a_choice(card.right[0]):
            spelling.setdefault(_key(card.right[0]), card.right[0])
            right_for[_key(card.clue)].add(_key(card.right[0]))
    pool = sorted(spelling, key=lambda answer: (answer[0].isdigit(), len(answer), answer))
    places = {answer: n for n, answer in enumerate(pool)}
    random = Random(0)
    for where, card in cards:
        if not isinstance(card, Question):
            yield where, card
        elif wording.is_true_or_false((card.right[0], "true")):
            yield where, message("true_or_false")
        elif (at := places.get(_key(card.right[0]))) is None:
            yield where, replace(card, wrong=[spelling[answer] for answer in pool[:_WRONG_CHOICES]])
        else:
            start = max(0, min(at - _NEIGHBOURS, len(pool) - 2 * _NEIGHBOURS - 1))
            near = pool[start : start + 2 * _NEIGHBOURS + 1]
            others = [answer for answer in near if answer not in right_for[_key(card.clue)]]
            alike = [answer for answer in others if answer[0].isdigit() == pool[at][0].isdigit()]
            others = alike if len(alike) >= 2 else others
            wrong = [spelling[answer] for answer in random.sample(others, min(_WRONG_CHOICES, len(others)))]
            too_few = message("few_other_rows")
            yield where, replace(card, wrong=wrong) if len(wrong) >= 2 else too_few


def _key(text: str) -> str:
    return " ".join(text.casefold().split())


def _can_be_a_choice(answer: str) -> bool:
    return (
        0 < len(answer.strip()) <= limits.CHOICE_LENGTH
        and not wording.is_true_or_false((answer, "true"))
        and not wording.refers_to_other_choices(answer, ())
    )
