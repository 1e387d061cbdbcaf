"""What `tiltshot deck` prints."""

import sys
from typing import TYPE_CHECKING

import typer

if TYPE_CHECKING:
    from tiltshot.decks.cards import Deck
    from tiltshot.decks.errors import AmbiguousColumns
    from tiltshot.decks.reading import Reading


def columns_advice(ambiguity: "AmbiguousColumns") -> str:
    """Shows the start of each column of an ambiguous table, and explains how to use --columns."""
    from tiltshot.decks.checking import tidy
    from tiltshot.decks.readers.tables.roles import ROLES
    from tiltshot.decks.readers.tables.table import column_name

    rows = [row for row in (ambiguity.header, *ambiguity.sample) if row][:3]
    columns = [
        f"  {column_name(n)}: {' | '.join(tidy(row[n])[:30] for row in rows)}" for n in range(len(ambiguity.guess))
    ]
    roles = [f"  {role:12} {meaning}" for role, meaning in ROLES.items()]
    example = f"Say what each column is, for example: --columns {','.join(ambiguity.guess)}"
    return "\n".join([*columns, "A column can be:", *roles, example])


def as_json(reading: "Reading") -> dict[str, object]:
    from msgspec.structs import asdict

    clues = [asdict(clue) for clue in reading.deck.clues]
    categories = [
        asdict(category) | {"answers": [entry.name for entry in category.answers]}
        for category in reading.deck.categories
    ]
    return {
        "cards": clues + categories,
        "skipped": [{"where": str(s.where), "reason": str(s.reason)} for s in reading.skipped],
    }


def card_lines(deck: "Deck") -> list[str]:
    lines = []
    for clue in deck.clues:
        explanation = [f"  Why:   {clue.explanation}"] if clue.explanation else []
        lines += [clue.clue, f"  Right: {clue.answer}", f"  Wrong: {' | '.join(clue.wrong)}", *explanation, ""]
    for category in deck.categories:
        answers = ", ".join(entry.name for entry in category.answers)
        lines += [category.name, f"  {answers or 'No list of answers, so bots cannot play it.'}", ""]
    return lines


def skipped_lines(reading: "Reading") -> list[str]:
    return [f"Skipped {skipped.where}: {skipped.reason}" for skipped in reading.skipped]


def summary(reading: "Reading") -> str:
    return f"{counts(len(reading.deck.clues), len(reading.deck.categories))}, {len(reading.skipped):,} skipped"


def counts(clues: int, categories: int) -> str:
    return f"{count(clues, 'clue', 'clues')}, {count(categories, 'category', 'categories')}"


def count(number: int, one: str, many: str) -> str:
    return f"{number:,} {one if number == 1 else many}"


def echo(lines: list[str]) -> None:
    """Prints lines, with "?" for any character that the output cannot encode.

    Redirected on Windows, it is not UTF-8.
    """
    encoding = sys.stdout.encoding or "utf-8"
    if lines:
        typer.echo("\n".join(lines).encode(encoding, "replace").decode(encoding))
