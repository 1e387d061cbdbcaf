"""Why a file, or one card in it, was refused. Every message is written for the person who brought the file."""

from tiltshot.decks.messages import Message


class _DeckError(ValueError):
    """`str()` gives the reason in English. `code` and `values` let a client translate it."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason)
        self.reason, self.code, self.values = reason, reason.code, reason.values

    def __str__(self) -> str:
        return str(self.reason)


class Unreadable(_DeckError):
    """The file as a whole cannot be read."""


class BadCard(_DeckError):
    """One question or category cannot be a card. The rest of its file is still offered."""


class AmbiguousColumns(Unreadable):
    """A table can be read in more than one way. Ask the user, then read it again with a role for each column.

    `header`, `guess` and each row of `sample` have one item for each column, but `header` is empty if the table has
    none. `table` is its number in the file, and `sheet` names its sheet if the file has several.
    """

    def __init__(
        self,
        reason: Message,
        header: tuple[str, ...],
        sample: tuple[tuple[str, ...], ...],
        guess: tuple[str, ...],
        table: int = 1,
        sheet: str = "",
    ) -> None:
        super().__init__(reason)
        self.header, self.sample, self.guess, self.table, self.sheet = header, sample, guess, table, sheet
        # Pickling rebuilds the error from `args` when it comes back from a worker process.
        self.args = (reason, header, sample, guess, table, sheet)
