"""A sheet as rows of text."""

from collections.abc import Sequence

from msgspec import Struct

from tiltshot.decks import limits
from tiltshot.decks.errors import AmbiguousColumns
from tiltshot.decks.messages import Message
from tiltshot.decks.readers.tables.roles import Role

_SAMPLE_ROWS = 5


class Row(Struct, frozen=True):
    """A row's cells, and its number as the spreadsheet shows it."""

    number: int
    cells: list[str]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        """The number of cells that are not empty."""
        return len(self.cells) - self.cells.count("")


class Table(Struct, frozen=True):
    """The rows of one sheet, leaving out the empty ones. `separator` is empty for a sheet of a workbook."""

    rows: list[Row]
    name: str = ""
    separator: str = ""
    hidden: bool = False


class Layout(Struct, frozen=True):
    """The rows beneath a table's header, if it has one, and what each column is for."""

    header: Sequence[str]
    roles: Sequence[Role]
    rows: Sequence[Row]

    def columns(self, *roles: Role) -> list[int]:
        return [column for column, role in enumerate(self.roles) if role in roles]

    def column(self, *roles: Role) -> int | None:
        return next(iter(self.columns(*roles)), None)

    def ambiguous(self, reason: Message, guess: Sequence[Role]) -> AmbiguousColumns:
        """Builds the error that asks the user what each column is, with some sample rows and the best guess."""
        rows = [row for row in self.rows if row.filled > 1][:_SAMPLE_ROWS] or self.rows[:_SAMPLE_ROWS]
        lines = [self.header, *(row.cells for row in rows)]
        width = max((column + 1 for cells in lines for column, cell in enumerate(cells) if cell), default=0)
        header, *sample = (tuple(cell[:200] for cell in [*cells, *[""] * width][:width]) for cells in lines)
        roles = (*guess, *["ignore"] * width)[:width]
        return AmbiguousColumns(reason, header if self.header else (), tuple(sample), roles)


class SizeBudget:
    """Limits the total size of a file's rows. A few bytes of a workbook can repeat a long text a million times."""

    def __init__(self) -> None:
        self._rows = self._cells = self._characters = 0

    def row(self, number: int, cells: list[str]) -> Row:
        self._rows += 1
        self._cells += len(cells)
        self._characters += sum(map(len, cells))
        limits.at_most(limits.ROWS, self._rows, "too_many_rows")
        limits.at_most(limits.COLUMNS, len(cells), "too_many_columns")
        limits.at_most(limits.CELLS, self._cells, "too_many_cells")
        limits.at_most(2 * limits.FILE_BYTES, self._characters, "too_many_characters")
        return Row(number, cells)


def column_name(column: int) -> str:
    """Returns the letters that a spreadsheet gives a column: "A" for 0 and "AA" for 26."""
    return (column_name(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
