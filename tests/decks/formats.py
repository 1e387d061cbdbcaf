"""Writes clues in each format that can be imported, for the property tests, the import benchmark and the fuzzer."""

import csv
import html
import io
import json
import re
from collections.abc import Callable, Sequence
from functools import partial
from xml.sax.saxutils import escape

from tests.decks.containers import anki_flash_cards, anki_multiple_choice, json_with_flags, json_with_indexes
from tests.decks.documents import DOCUMENTS
from tests.decks.helpers import ods_of, ods_rows, with_choices
from tiltshot.decks.cards import Clue, Deck
from tiltshot.decks.spreadsheets import xlsx_bytes
from tiltshot.decks.writing import write_deck

Clues = Sequence[Clue]


def _kahoot_rows(clues: Clues) -> list[list[str]]:
    header = ["Question", *(f"Answer {n}" for n in "1234"), "Time limit (sec)", "Correct answer(s)"]
    return [header, *([clue, *[*choices, "", ""][:4], "20", str(n + 1)] for clue, choices, n in with_choices(clues))]


def _delimited(rows: Sequence[Sequence[str]], separator: str) -> bytes:
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(rows)
    return file.getvalue().encode()


def _gift(clues: Clues) -> bytes:
    def escaped(text: str) -> str:
        return re.sub(r"([\\:#={}~])", r"\\\1", text)

    def block(clue: str, choices: list[str], right: int) -> str:
        lines = "".join(f"  {'=' if n == right else '~'}[plain]{escaped(text)}\n" for n, text in enumerate(choices))
        return f"::Title::[plain]{escaped(clue)} {{\n{lines}}}\n"

    return "\n".join(block(*card) for card in with_choices(clues)).encode()


def _aiken(clues: Clues) -> bytes:
    return "\n".join(
        f"{clue}\n" + "".join(f"{'ABCD'[n]}) {text}\n" for n, text in enumerate(choices)) + f"ANSWER: {'ABCD'[right]}\n"
        for clue, choices, right in with_choices(clues)
    ).encode()


def _open_trivia_qa(clues: Clues) -> bytes:
    return "\n".join(
        f"#Q {clue}\n^ {choices[right]}\n" + "".join(f"{'ABCD'[n]} {text}\n" for n, text in enumerate(choices))
        for clue, choices, right in with_choices(clues)
    ).encode()


def _moodle_xml(clues: Clues) -> bytes:
    def field(tag: str, text: str, more: str = "") -> str:
        return f'<{tag} format="html"{more}><text>{escape(f"<p>{html.escape(text)}</p>")}</text></{tag}>\n'

    questions = "".join(
        f'<question type="multichoice">{field("questiontext", clue)}<single>true</single>'
        + "".join(field("answer", text, f' fraction="{100 * (n == right)}"') for n, text in enumerate(choices))
        + "</question>\n"
        for clue, choices, right in with_choices(clues)
    )
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<quiz>{questions}</quiz>'.encode()


def _open_trivia_db(clues: Clues) -> bytes:
    results = [
        {
            "question": html.escape(clue.clue),
            "correct_answer": html.escape(clue.answer),
            "incorrect_answers": [html.escape(text) for text in clue.wrong],
        }
        for clue in clues
    ]
    return json.dumps({"response_code": 0, "results": results}).encode()


def _kahoot(clues: Clues) -> bytes:
    questions = [
        {
            "type": "quiz",
            "question": f"<b>{html.escape(clue)}</b>",
            "choices": [{"answer": html.escape(text), "correct": n == right} for n, text in enumerate(choices)],
        }
        for clue, choices, right in with_choices(clues)
    ]
    return json.dumps({"title": "Quiz", "questions": questions}).encode()


def _razzia(clues: Clues) -> bytes:
    questions = [{"question": clue, "answers": choices, "solutions": [n]} for clue, choices, n in with_choices(clues)]
    return json.dumps({"subject": "Quiz", "questions": questions}).encode()


QUIZZES: dict[str, Callable[[Clues], bytes]] = {
    "CSV": lambda clues: _delimited(_kahoot_rows(clues), ","),
    "TSV": lambda clues: _delimited(_kahoot_rows(clues), "\t"),
    "XLSX": lambda clues: xlsx_bytes({"Quiz": _kahoot_rows(clues)}),
    "ODS": lambda clues: ods_of(ods_rows(_kahoot_rows(clues))),
    "GIFT": _gift,
    "Aiken": _aiken,
    "Moodle XML": _moodle_xml,
    "Open Trivia DB JSON": _open_trivia_db,
    "Kahoot JSON": _kahoot,
    "Razzia JSON": _razzia,
    "OpenTriviaQA": _open_trivia_qa,
    "Tiltshot TOML": lambda clues: write_deck(Deck("Quiz", tuple(clues)), "toml"),
}


def anki(clues: Clues) -> bytes:
    notes = [[f"<div>{html.escape(clue.clue)}</div>", html.escape(clue.answer)] for clue in clues]
    return b"#separator:tab\n#html:true\n" + _delimited(notes, "\t")


def category_list(clues: Clues) -> bytes:
    return "".join(f"Kinds of {clue.answer}: {', '.join(clue.wrong)}\n" for clue in clues).encode()


OTHER_FORMATS: dict[str, Callable[[Clues], bytes]] = {
    **DOCUMENTS,
    "JSON with a key": json_with_indexes,
    "JSON with flags": json_with_flags,
    "Anki text": anki,
    "Anki package": partial(anki_flash_cards, "anki21b"),
    "Anki package with choices": partial(anki_multiple_choice, "anki21b"),
    "List of categories": category_list,
}
"""These do not promise to give back every awkward text, and have tests of their own."""


def numbered_clues(count: int) -> list[Clue]:
    """Returns clues that share no text, which gives a reader the most work."""
    return [
        Clue(
            f"Which café on street {n} of the old town serves the best breakfast?",
            f"The Blue Door {n}",
            (f"The Old Mill {n}", f"Harbour View {n}", f"The Corner House {n}"),
        )
        for n in range(count)
    ]
