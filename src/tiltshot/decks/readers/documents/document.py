"""Reads a document's lines and tables. A table may be the quiz, or its key, or only a way to lay out text."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from msgspec.structs import replace

from tiltshot.decks.columns import HostChoices
from tiltshot.decks.errors import Unreadable
from tiltshot.decks.messages import message
from tiltshot.decks.readers.documents.letters import LETTER
from tiltshot.decks.readers.documents.lines import Block, Grid, Line
from tiltshot.decks.readers.documents.quiz import Contents, Place, contents_of
from tiltshot.decks.readers.parsed import ParsedCard, ParsedFile, Remark
from tiltshot.decks.readers.tables.sheets import read_tables
from tiltshot.decks.readers.tables.table import SizeBudget, Table
from tiltshot.decks.wording import asks

_NUMBER = re.compile(r"(?:[^\W\d]{1,12} ?)?(\d{1,5})[.):]?")
_LABEL = re.compile(rf"\(?(?:{LETTER}|\d{{1,5}})[.)]?")
_CHOICE = re.compile(rf"\*?\(?{LETTER}[.)、．]")


def read_document(format: str, blocks: Sequence[Block], place: Place, choices: HostChoices) -> ParsedFile:
    lines: list[Line] = []
    grids: list[Grid] = []
    has_asked = False
    for block in blocks:
        if isinstance(block, Line):
            lines.append(block)
            has_asked = has_asked or asks(block.text) or bool(_CHOICE.match(block.text))
        elif has_asked and (key := _key_lines(block)):
            lines += key
        elif _is_layout(block):
            lines += _laid_out_lines(block)
            has_asked = True
        else:
            grids.append(block)
    if not grids:
        contents = contents_of(lines, place)
        return ParsedFile(format, contents.cards, contents.title)
    quiz = _quiz_in(lines, place)
    if quiz and sum(len(grid.rows) for grid in grids if _asks(grid)) < 2:
        return ParsedFile(format, [*quiz.cards, *_unused_tables(grids, place)], quiz.title)
    asking = [grid for grid in grids if _asks(grid)] or grids
    parsed = read_tables(format, _tables(asking), choices)
    others = _unused_tables([grid for grid in grids if not _asks(grid)] if asking is not grids else [], place)
    text = " ".join(line.text for line in lines[:20])
    unused = [(place(lines[0].number), Remark(message("unused_text", text=text)))] if text else []
    title = quiz.title if quiz else lines[0].text if lines and lines[0].heading else ""
    return replace(parsed, cards=chain(quiz.cards if quiz else unused, parsed.cards, others), title=title)


def _quiz_in(lines: Sequence[Line], place: Place) -> Contents | None:
    """Returns the quiz in the text round a document's tables, if there is one."""
    try:
        contents = contents_of(lines, place)
    except Unreadable as refusal:
        if refusal.code.startswith("too_") or refusal.code == "unmarked_questions":
            raise
        return None
    return (
        contents
        if contents.kind == "choices" or (any(asks(line.text) for line in lines) and contents.kind != "categories")
        else None
    )


def _text(cell: Sequence[Line]) -> str:
    return "\n".join(line.text for line in cell).strip()


def _asks(grid: Grid) -> bool:
    return 3 * sum(any(asks(_text(cell)) for cell in row) for row in grid.rows) > len(grid.rows)


def _unused_tables(grids: Sequence[Grid], place: Place) -> Iterator[ParsedCard]:
    for grid in grids:
        if lines := [line for row in grid.rows[:2] for cell in row for line in cell]:
            yield place(lines[0].number), Remark(message("unused_table", text=" ".join(line.text for line in lines)))


def _tables(grids: Sequence[Grid]) -> list[Table]:
    budget, tables = SizeBudget(), []
    for number, grid in enumerate(grids, 1):
        rows = []
        for count, cells in enumerate(grid.rows, 1):
            marked = (
                n
                for n, cell in enumerate(cells)
                if cell and cell[0].spans and cell[0].styles_of(0, len(cell[0].text)) - {"italic"}
            )
            rows.append(replace(budget.row(count, [_text(cell) for cell in cells]), highlighted=tuple(marked)))
        tables.append(Table([row for row in rows if row.filled], str(number)))
    return tables


def _key_lines(grid: Grid) -> list[Line]:
    """Reads a table that has numbers with their answers beneath them or beside them."""
    rows = [[_text(cell) for cell in row] for row in grid.rows]
    if _asks(grid) or not (first := next((line for row in grid.rows for cell in row for line in cell), None)):
        return []
    pairs: list[tuple[str, str, str]] = []
    if len(rows) % 2 == 0 and len(rows[0]) > 2 and all(_NUMBER.fullmatch(cell) for cell in rows[0][1:] if cell):
        for numbers, answers in zip(rows[::2], rows[1::2], strict=True):
            pairs += [(number, answer, "") for number, answer in zip(numbers, answers, strict=False)]
    else:
        for row in rows:
            if len(row) == 3:
                pairs.append((row[0], row[1], row[2]))
            else:
                pairs += [(number, answer, "") for number, answer in zip(row[::2], row[1::2], strict=False)]
    counted = [(int(found[1]), answer, why) for number, answer, why in pairs if (found := _NUMBER.fullmatch(number))]
    if len(counted) < 2 or 2 * len(counted) < sum(bool(number) for number, _, _ in pairs):
        return []
    if len({number for number, _, _ in counted}) == len(counted):
        counted.sort()
    lines = [Line(first.number, "Answers", gap=1, heading=1)]
    for number, answer, why in counted:
        lines += [Line(first.number, f"{number}. {answer}"), *([Line(first.number, why)] if why else [])]
    return lines


def _is_layout(grid: Grid) -> bool:
    """Whether a table only arranges text, such as a question's choices, and has no question to each row."""
    rows = [[text for cell in row if (text := _text(cell))] for row in grid.rows]
    rows = [row for row in rows if row]
    starts_with_choice = sum(bool(_CHOICE.match(row[0]) or re.fullmatch(LETTER, row[0])) for row in rows)
    holds_choices = sum(
        len(row) <= 2
        and sum(bool(_CHOICE.match(line)) for line in row[-1].split("\n")) > 1
        and not _CHOICE.match(row[-1])
        for row in rows
    )
    is_key = all(re.fullmatch(rf"\d+ ?[-.:)]? ?{LETTER}", text) for row in rows for text in row)
    return is_key or all(len(row) == 1 for row in rows) or 2 * (starts_with_choice + holds_choices) >= len(rows)


def _laid_out_lines(grid: Grid) -> Iterator[Line]:
    """Yields the cells' lines. A label that has a cell to itself is joined to the text in the next one."""
    for row in grid.rows:
        label = ""
        cells = [cell for cell in row if cell]
        for place, cell in enumerate(cells):
            if not label and place + 1 < len(cells) and _LABEL.fullmatch(text := _text(cell)):
                label = f"{text.rstrip('.)')}. "
                continue
            spans = tuple((start + len(label), end + len(label), style) for start, end, style in cell[0].spans)
            yield replace(cell[0], text=label + cell[0].text, spans=spans)
            yield from cell[1:]
            label = ""
