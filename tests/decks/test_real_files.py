"""Reads quiz files that teachers and tools really wrote."""

import csv

from tests.decks.helpers import read
from tests.shared_files import SHARED, needs_shared

FOLDER = SHARED / "quiz-files"

# The expected counts include an "all of the mentioned" and a question about a sound, which cannot be cards.
UNPLAYABLE = {"aiken/en_python.txt": 1, "moodle_xml/moodle_multichoice.xml": 1}
FLASH_CARDS = {"flashcards/anki_headers.txt": 40, "flashcards/anki_no_headers.txt": 30}
NOT_A_QUIZ = "gift/es_not_really_gift.gift"


@needs_shared("quiz-files")
def test_real_files_give_their_expected_cards_and_account_for_the_rest():
    with (FOLDER / "expected.tsv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["file"] != NOT_A_QUIZ]
    for row in rows:
        name = row["file"]
        reading = read((FOLDER / name).read_bytes())
        cards = reading.deck.clues
        expected = FLASH_CARDS.get(name, int(row["and_three_distinct_choices"]) - UNPLAYABLE.get(name, 0))
        assert len(cards) == expected, name
        assert len(cards) + len(reading.skipped) >= int(row["questions"]), name
        assert not cards or row["first_right_answer"] in ("", cards[0].answer), name
