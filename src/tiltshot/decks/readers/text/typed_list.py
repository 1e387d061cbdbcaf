"""A list that someone typed, which holds either categories or flash cards.

Each category has its own line, and its answers follow a colon or are bullets beneath it.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from tiltshot.decks import limits
from tiltshot.decks.cards import Category
from tiltshot.decks.checking import Question
from tiltshot.decks.errors import Unreadable
from tiltshot.decks.messages import Message, location, message
from tiltshot.decks.readers.flash_cards import with_wrong_choices
from tiltshot.decks.readers.parsed import ParsedCard, ParsedFile
from tiltshot.decks.readers.tables.categories import entries_in

_BULLET = re.compile(r"(?:[-•]|\*(?!\*)|\d{1,5}[.)](?=\s))\s*")
_CHOICE = re.compile(r"\(?[a-dA-D] ?[.):]\s|[+=~]|\[[ xX]\]")
_WITH_ANSWERS = re.compile(r"[^,;\t:\"?]++:[^\t]*+")
_BEFORE_ANSWERS = re.compile(r":(?!\d)|\t| [-–—=] (?=[^,;]*+[,;])|[,;](?=[^\s\d])")
_DASH = re.compile(r" [-–—=] ")
_AFTER_A_QUESTION = re.compile(r"(?<=\?) ++(?=\w)")
_COLON = re.compile(r"::|: ")
_ANY_LIST = re.compile(r"[^,;|]*+[,;|]")
_LONG_LIST = re.compile(r"(?:[^,;]{1,20}[,;]){2,}[^,;.]{1,20}$")
_QUESTION_PREFIX = re.compile(r"^(?:(?:q|question|p|pregunta|f|frage) ?\d*+ ?[:.]|\d++[.)] )", re.I)
_ANSWER = re.compile(r"(?:a|ans|answer|r|respuesta|r[ée]ponse|antwort) ?\d*+ ?:", re.I)


def recognises(text: str) -> bool:
    """Whether the lines with separators in them look typed, as `Fruit: apple, pear` does, and not like table rows."""
    listed = [line for line in text[:100_000].split("\n") if re.search(r"[,;\t]\s*\w", line)]
    typed = [line for line in listed if _WITH_ANSWERS.fullmatch(line.strip()) or _is_a_pair(line)]
    return len(typed) > 0.8 * len(listed) and not any("\t" in line.strip() for line in typed)


def read(text: str) -> ParsedFile:
    numbered = ((n, line.strip(" \t,;")) for n, line in enumerate(text.split("\n"), 1))
    lines = list(
        islice(((location("line", n), _unquoted(line)) for n, line in numbered if line.strip()), limits.ROWS + 1)
    )
    limits.at_most(limits.ROWS, len(lines), "too_many_rows")
    if cards := _flash_cards_on_two_lines(lines) or _flash_cards_on_one_line(lines):
        limits.at_most(2 * limits.CARDS, len(cards), "too_many_entries")
        return ParsedFile("Flash cards", with_wrong_choices(cards))
    return ParsedFile("List of categories", categories(lines))


def categories(lines: Sequence[tuple[Message, str]]) -> Iterator[ParsedCard]:
    """Reads categories from lines, each given as its location and its text."""
    lines = [(where, line) for where, line in lines if not line.startswith(("# ", "//"))]
    plain = [line for _, line in lines if not _BULLET.match(line)]
    choices = sum(bool(_CHOICE.match(line)) for _, line in lines)
    if choices > max(1, len(lines) // 10) or sum("?" in line for line in plain) > len(plain) / 2:
        raise Unreadable(message("unmarked_questions"))
    # One plain line above bullets is the title of a list of categories, unless a colon makes it a category.
    outline = len(plain) > 1 or any(line.endswith(":") for line in plain)
    groups: list[tuple[Message, str, list[str]]] = []
    for where, line in lines:
        bullet = _BULLET.match(line)
        text = line[bullet.end() :] if bullet else line
        if bullet and outline and groups:
            groups[-1][2].append(text)
        elif bullet or outline or len(plain) == len(lines):
            name, *answers = _BEFORE_ANSWERS.split(text, maxsplit=1)
            groups.append((where, name, answers))
            limits.at_most(2 * limits.CARDS, len(groups), "too_many_entries")
        else:
            yield where, message("list_title")
    for where, name, answers in groups:
        entries = tuple(entry for text in answers for entry in entries_in(text))
        yield where, Category(name, entries) if any(map(str.isalnum, name)) else message("no_words")


def _flash_cards_on_one_line(lines: Sequence[tuple[Message, str]]) -> list[ParsedCard]:
    """Reads `term - meaning`, `Why? Because` or `term: meaning`, unless the meanings are lists of answers."""
    for between, a_list in ((_DASH, _LONG_LIST), (_AFTER_A_QUESTION, _LONG_LIST), (_COLON, _ANY_LIST)):
        sides = [(where, [*between.split(line, maxsplit=1), ""]) for where, line in lines]
        answered = sum(bool(back) and not a_list.match(back) for _, (_, back, *_) in sides)
        if answered > 0.7 * len(lines) and (between is _DASH or answered >= 3):
            return [(where, Question(front, [back], [])) for where, (front, back, *_) in sides]
    return []


def _is_a_pair(line: str) -> bool:
    """Whether a line is a typed flash card. A typist puts a space after each comma, and a CSV file does not."""
    start = re.split("[,;]", line, maxsplit=1)[0]
    paired = _DASH.search(start) or _AFTER_A_QUESTION.search(start) or re.match(r"\w+ ?\d*:", start)
    return bool(paired) and not re.search(r"[,;](?!\d{3}\b)\S", line)


def _flash_cards_on_two_lines(lines: Sequence[tuple[Message, str]]) -> list[ParsedCard]:
    """Reads `Q: Why?` with `A: Because` on the next line."""
    if 3 * sum(bool(_ANSWER.match(line)) for _, line in lines) <= len(lines):
        return []
    cards: list[ParsedCard] = []
    front: list[tuple[Message, str]] = []
    for where, line in lines:
        if answer := _ANSWER.match(line):
            cards += [(at, message("no_answer")) for at, _ in front[:-1]]
            where, clue = front[-1] if front else (where, "")
            cards.append((where, Question(_QUESTION_PREFIX.sub("", clue), [line[answer.end() :]], [])))
            front = []
        else:
            front.append((where, line))
    return cards + [(at, message("no_answer")) for at, _ in front]


def _unquoted(line: str) -> str:
    """Removes the quotation marks that a spreadsheet with one column puts round a line with commas."""
    return line[1:-1].replace('""', '"') if re.fullmatch(r'"(?:[^"]|"")*+"', line) else line
