import csv
import io

import pytest

from tests.decks.helpers import read, unzipped
from tiltshot.decks.cards import Category, Clue, Deck, Entry
from tiltshot.decks.spreadsheets import csv_bytes, xlsx_bytes
from tiltshot.decks.template import TEMPLATE
from tiltshot.decks.writing import FORMATS, write_deck

FORMULAS = ["=1+1", "+1", "-1", "@A1", "\t=1", " =1", "{=A1}"]
AWKWARD = Deck(
    "quiz",
    (Clue("=1+1", "'=2", ("007", "<r>&</r>", "1/2")), Clue("question", "A) x", ("B) y", "_x0041_"))),
    (Category("Signs", (Entry("a|b", ("c\\", "|")), Entry("1, 2, 3"))), Category("One", (Entry("a, b; c"),))),
)


def test_csv_text_never_starts_a_formula_and_numbers_stay_numbers():
    (row,) = csv.reader(io.StringIO(csv_bytes([[*FORMULAS, -1, None]]).decode("utf-8-sig")))
    assert row == ["'=1+1", "'+1", "'-1", "'@A1", "'\t=1", "' =1", "{=A1}", "-1", ""]


def test_xlsx_text_is_never_a_formula_or_a_link():
    sheet = unzipped(xlsx_bytes({"Results": [[*FORMULAS, "https://example.org", -1]]}))["xl/worksheets/sheet1.xml"]
    assert sheet.count(b't="s"') == len(FORMULAS) + 1
    assert b"<v>-1</v>" in sheet
    assert b"<f" not in sheet
    assert b"hyperlink" not in sheet


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("deck", [TEMPLATE, AWKWARD], ids=["template", "awkward"])
def test_a_deck_imports_back(deck, format):
    reading = read(write_deck(deck, format))
    assert (reading.deck.clues, reading.deck.categories, reading.skipped) == (deck.clues, deck.categories, ())
