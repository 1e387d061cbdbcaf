import csv
import io

import msgspec
import pytest

from tests.decks.helpers import read, unzipped
from tiltshot.decks import limits
from tiltshot.decks.cards import Category, Clue, Deck, Entry
from tiltshot.decks.errors import Unreadable
from tiltshot.decks.spreadsheets import csv_bytes, xlsx_bytes
from tiltshot.decks.template import TEMPLATE
from tiltshot.decks.writing import FORMATS, write_deck

FORMULAS = ["=1+1", "+1", "-1", "@A1", "\t=1", " =1", "{=A1}"]
AWKWARD = Deck(
    "quiz",
    (
        Clue("=1+1", "'=2", ("007", "<r>&</r>", "1/2")),
        Clue("question", "A) x", ("B) y", "_x0041_")),
        Clue("Text of the question (required)", "a", ("b", "c")),
    ),
    (Category("Signs", (Entry("a|b", ("c\\", "|")), Entry("1, 2, 3"))), Category("One", (Entry("a, b; c"),))),
)
LAID_OUT = Deck(
    "quiz",
    (Clue('  if x:\n\n    y = "1"', "- a\n- b", ("c",), "One\ntwo"), Clue("Cows fly.", "False", ("True",))),
    (Category("Rules", (Entry("x", common=True), Entry("---"), Entry("5")), "home", "hard", True), Category("Open")),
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
@pytest.mark.parametrize("deck", [TEMPLATE, AWKWARD, LAID_OUT], ids=["template", "awkward", "laid out"])
def test_a_deck_imports_back(deck, format):
    reading = read(write_deck(deck, format))
    assert (reading.deck.clues, reading.deck.categories, reading.skipped) == (deck.clues, deck.categories, ())


@pytest.mark.parametrize("format", FORMATS)
def test_an_export_may_be_larger_than_other_files(format, monkeypatch):
    deck = Deck("quiz", (Clue("One, two,\n" * 90 + "three?", "a", ("b",)),), LAID_OUT.categories)
    for limit, value in {"FILE_BYTES": 700, "LINES": 60, "LIST_ITEMS": 60}.items():
        monkeypatch.setattr(limits, limit, value)
    assert read(write_deck(deck, format)).deck == deck
    with pytest.raises(Unreadable, match="larger than"):
        read("question,answer\n" + "x" * 700)


@pytest.mark.parametrize("text", ["&", "<", "|", "\\", '"', "_x0041_", "é"])
def test_the_limits_on_files_leave_room_for_a_full_deck_of_escaped_text(text):
    entries = tuple(Entry(f"{n}{text * 16}", (f"{text * 16}{n}",)) for n in range(500))
    deck = Deck("quiz", categories=(Category("Signs", entries),))
    share = len(msgspec.json.encode(deck)) / limits.DECK_BYTES
    assert all(len(write_deck(deck, format)) <= share * limits.LARGE_FILE_BYTES for format in FORMATS)
    assert sum(map(len, unzipped(write_deck(deck, "xlsx")).values())) <= share * limits.UNPACKED_BYTES


def test_every_row_names_its_category_unless_the_copies_would_be_too_large(monkeypatch):
    assert write_deck(LAID_OUT, "csv").count(b"Rules") == 3
    monkeypatch.setattr(limits, "DECK_BYTES", 20)
    file = write_deck(LAID_OUT, "csv")
    assert file.count(b"Rules") == 1
    assert read(file).deck == LAID_OUT


@pytest.mark.parametrize(
    ("clues", "version"), [(TEMPLATE.clues, 1), (LAID_OUT.clues[1:], 2), ((Clue("x\ny", "a", ("b", "c")),), 2)]
)
def test_toml_is_written_in_the_oldest_format_that_holds_the_deck(clues, version):
    assert write_deck(Deck("quiz", clues), "toml").startswith(b"format = %d\n" % version)
