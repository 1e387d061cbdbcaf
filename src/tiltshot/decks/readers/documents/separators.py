"""Tells the separators of a table from the commas in sentences and the tabs that a word processor puts in lists."""

import re
from collections.abc import Sequence

from tiltshot.decks.readers.documents import words
from tiltshot.decks.readers.documents.letters import LETTER
from tiltshot.decks.readers.tables import delimited

Rows = Sequence[Sequence[str]]

_SAMPLE = 100_000
_CHOICE_OR_ANSWER = re.compile(
    rf"[*+]?\(?{LETTER}(?:[)、]|\.(?!\w\.))|[-*+•>](?: |$)|#{{1,6}} |(?i:{words.ANSWER}|[qa]) ?[:：]"
)
_NUMBER = re.compile(r"\d{1,5}[.)](?: |$)")
_TIGHT_SEPARATOR = re.compile(r"[,;](?![ \n\"”']|\d{3}\b|$)|[,;] ?\"[^\"\n]*+\"(?:[,;]|$)|^\"[^\"\n]*+\"[,;]", re.M)
"""A typist puts a space after a comma, and a program that writes CSV does not."""
_SHARE_OF_LABELLED_ROWS = 1 / 3
_TIGHT_SEPARATORS_IN_A_ROW = 0.1
_SPACES_IN_A_SENTENCE = 8


def are_punctuation(text: str, separator: str) -> bool:
    if separator == "|":
        return False
    sample = text[:_SAMPLE]
    rows = [[cell for cell in row.cells if cell] for row in delimited.to_table(sample, separator).rows]
    return _tabs_follow_labels(rows) if separator == "\t" else _commas_are_typed(sample, rows)


def _tabs_follow_labels(rows: Rows) -> bool:
    if all(len(row) == 1 or (len(row) == 2 and _NUMBER.fullmatch(row[0])) for row in rows):
        return True
    are_flash_cards = all(len(row) == 2 and len(row[0]) > 2 for row in rows)
    labelled = sum(_is_labelled(row[0]) and (len(row) <= 2 or _is_labelled(row[1])) for row in rows)
    return labelled > _SHARE_OF_LABELLED_ROWS * len(rows) and not are_flash_cards


def _commas_are_typed(sample: str, rows: Rows) -> bool:
    is_ragged = len({len(row) for row in rows}) > 1
    tight = len(_TIGHT_SEPARATOR.findall(sample))
    are_labelled = sum(_is_labelled(row[0]) for row in rows) > _SHARE_OF_LABELLED_ROWS * len(rows)
    if are_labelled and (is_ragged or not tight):
        return True
    start_with_a_clue = all(row[0].endswith("?") or row[0].count(" ") < 3 for row in rows)
    is_an_even_table = len(rows) > 2 and start_with_a_clue and not is_ragged
    have_answers_beside = 2 * sum(row[0].endswith("?") and len(row) > 1 for row in rows) >= len(rows)
    if tight > _TIGHT_SEPARATORS_IN_A_ROW * len(rows) or is_an_even_table or have_answers_beside:
        return False
    sentences = sum(row[-1].endswith((".", "?", "!", ":")) or bool(_NUMBER.match(row[0])) for row in rows)
    return 2 * sentences >= len(rows) or (is_ragged and sample.count(" ") > _SPACES_IN_A_SENTENCE * len(rows))


def _is_labelled(cell: str) -> bool:
    return bool(_CHOICE_OR_ANSWER.match(cell))
