"""Writes decks in every layout of table. Each must come back exactly or be asked about, and plain ones never asked."""

import csv
import io
from collections import Counter
from random import Random

import pytest

from tests.decks.helpers import read
from tiltshot.decks.errors import AmbiguousColumns

DECKS_OF_EACH_KIND = 12
WORDS = [
    "oak",
    "elm",
    "ash",
    "birch",
    "maple",
    "willow",
    "cedar",
    "pine",
    "larch",
    "beech",
    "alder",
    "hazel",
    "rowan",
    "holly",
    "poplar",
    "spruce",
    "walnut",
    "aspen",
]
ANSWERS = {
    "plain": WORDS,
    "small numbers": list("012345"),
    "any numbers": [*"1234", "7", "12", "20", "30", "100"],
    "letters": list("ABCDE"),
    "repeating names": ["Mum", "Dad", "Gran", "Tom"],
    "only case differs": ["Co", "CO", "co", "cO"],
    "a mixture": [*"123AB", "Mum", "mum", "oak", "yes", "no", "x"],
}
HEADINGS = {
    "known": {
        "question": "Question", "answer": "Answer", "wrong": "Wrong {}", "choice": "Option {}", "key": "Correct answer",
        "mark": "Correct", "number": "No", "round": "Round", "time": "Time", "topic": "Topic", "why": "Explanation",
    },
    "unknown": {
        "question": "Swali", "answer": "Jibu", "wrong": "Kosa {}", "choice": "Chaguo {}", "key": "Sahihi",
        "mark": "Sawa", "number": "Nambari", "round": "Mzunguko", "time": "Muda", "topic": "Mada", "why": "Maelezo",
    },
    "none": None,
}  # fmt: skip


def options(choices):
    return [("choice", choice) for choice in choices]


def wrong(choices, right):
    return [("wrong", choice) for place, choice in enumerate(choices) if place != right]


LAYOUTS = {
    "answer first": lambda c, n: [("answer", c[n]), *wrong(c, n)],
    "answer last": lambda c, n: [*wrong(c, n), ("answer", c[n])],
    "answer before other options": lambda c, n: [("key", c[n]), *options(text for _, text in wrong(c, n))],
    "letter last": lambda c, n: [*options(c), ("key", "ABCD"[n])],
    "letter first": lambda c, n: [("key", "abcd"[n]), *options(c)],
    "number last": lambda c, n: [*options(c), ("key", str(n + 1))],
    "number first": lambda c, n: [("key", str(n + 1)), *options(c)],
    "number from 0": lambda c, n: [*options(c), ("key", str(n))],
    "text last": lambda c, n: [*options(c), ("key", c[n])],
    "text first": lambda c, n: [("key", c[n]), *options(c)],
    "starred": lambda c, n: options(f"*{choice}" if place == n else choice for place, choice in enumerate(c)),
    "flags": lambda c, n: [x for p, choice in enumerate(c) for x in (("choice", choice), ("mark", str(p == n)))],
}
EXTRAS = {
    "nothing": lambda row: ([], []),
    "numbers": lambda row: ([("number", str(row + 1))], []),
    "rounds and topics": lambda row: ([("round", str(row // 3 + 1)), ("topic", ("Trees", "Woods")[row // 3 % 2])], []),
    "time": lambda row: ([], [("time", "30 s")]),
    "explanation": lambda row: ([], [("why", f"This is so for reason {row}, as every book on the subject will say.")]),
}


def random_deck(dice, answers):
    """Leaves out two kinds of deck that nobody could read with certainty.

    The first choice of the first card is right, because a key from 0 that holds no 0 looks just like one from 1. A
    mixture starts with a card of words, because right answers that all happen to be 1 or 2 look just like a key.
    """
    count = dice.randint(2, 4)
    rights = [0, *(dice.randrange(count) for _ in range(dice.randint(2, 8)))]
    pools = [WORDS if answers is ANSWERS["a mixture"] else answers, *[answers] * len(rights)]
    return [(f"What is thing {n} called?", dice.sample(pools[n], count), right) for n, right in enumerate(rights)]


def written(deck, layout, headings, extras, separator):
    rows = []
    for number, (clue, choices, right) in enumerate(deck):
        before, after = extras(number)
        rows.append([*before, ("question", clue), *layout(choices, right), *after])
    file, counts = io.StringIO(), Counter()
    writer = csv.writer(file, delimiter=separator)
    if headings:
        writer.writerow(counts.update([kind]) or headings[kind].format(counts[kind]) for kind, _ in rows[0])
    writer.writerows([cell for _, cell in row] for row in rows)
    return file.getvalue()


def read_or_question(file):
    try:
        return read(file)
    except AmbiguousColumns as question:
        return question


def is_awkward_anyway(deck, headings):
    """Two unknown headings do not show which is the answer, and a long key that never falls may count the rounds."""
    rights = [right for _, _, right in deck]
    return (headings == "unknown" and len(deck[0][1]) == 2) or (len(deck) > 7 and rights == sorted(rights))


@pytest.mark.parametrize("headings", HEADINGS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_deck_comes_back_exactly_or_is_asked_about(layout, headings):
    if (layout, headings) == ("answer last", "none"):
        layout = "answer first"  # With no headings and no key, the rule is that the first choice is right.
    dice = Random(f"{layout} {headings}")
    for kind, answers in ANSWERS.items():
        for _ in range(DECKS_OF_EACH_KIND):
            deck, extras = random_deck(dice, answers), dice.choice(list(EXTRAS.values()))
            file = written(deck, LAYOUTS[layout], HEADINGS[headings], extras, dice.choice(",;\t"))
            reading = read_or_question(file)
            if isinstance(reading, AmbiguousColumns):
                assert kind != "plain" or is_awkward_anyway(deck, headings), f"{reading}\n{file}"
                assert read(file, ",".join(reading.guess)).tables
                continue
            found = [(card.clue, card.answer, set(card.wrong)) for card in reading.deck.clues]
            assert found == [(clue, c[right], set(c) - {c[right]}) for clue, c, right in deck], file
            assert not reading.skipped, file
