"""The parts of an entry, where an unnumbered question starts, and how lines are joined into a card's text."""

import re
from collections.abc import Sequence
from textwrap import dedent

from msgspec import Struct

from tiltshot.decks.readers.documents import answer_lines
from tiltshot.decks.readers.documents.answer_lines import statement
from tiltshot.decks.readers.documents.items import Item
from tiltshot.decks.wording import asks

_LIKE_CODE = re.compile(r"[{}]$|[\w)\]];$(?<![a-z]{3};)|\);$|^(?:def|for|if|while|class) .*:$|^>>> ")
_UNSPACED = re.compile(r"[\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef]")
_LINES_TO_AN_ANSWER = 6


class Choice(Struct, gc=False):
    item: Item
    more: list[Item]
    """The lines that continue it."""


class Entry(Struct, gc=False):
    """`clue` is all of the entry if it has no choices, and `tail` is what follows its choices."""

    clue: list[Item]
    choices: list[Choice] = []
    tail: list[Item] = []
    is_labelled: bool = False
    """Whether a number or a bullet shows where it starts."""
    follows_choices: bool = False
    """Whether its start was found in the lines after another question's choices."""
    key: "Entry | None" = None
    """Its entry in a key."""
    is_key_adrift: bool = False
    """Whether it has a key whose numbers do not line up with the questions."""

    @property
    def number(self) -> int:
        return self.clue[0].number if self.is_labelled else 0

    @property
    def items(self) -> list[Item]:
        return [*self.clue, *(item for choice in self.choices for item in (choice.item, *choice.more)), *self.tail]

    @property
    def asks(self) -> bool:
        return any(asks(item.text) for item in self.clue if item.kind != "code")


def is_like_a_title(item: Item) -> bool:
    text = item.whole
    if item.kind != "text" or item.line.is_quoted or len(text) > 80 or asks(text):
        return False
    return bool(item.line.heading) or not (
        text.endswith((".", "。", ",", ";")) or "__" in text or statement(item).role == "answer"
    )


def start_of_next_question(entry: Entry, first_choice: Item) -> int:
    """Returns where, in the lines after an entry's choices, the question that has this choice starts."""
    tail, start = entry.tail, 0
    texts, labels = [c.item.text for c in entry.choices], [c.item.letter for c in entry.choices]
    for place, item in enumerate(tail):
        said = statement(item)
        is_last = place == len(tail) - 1
        if item.kind == "code" or (is_last and asks(item.text) and said.role != "answer"):
            continue
        is_bare = said.role == "answer" and not said.value
        if said.role in ("answer", "explanation") or item.line.is_quoted or (said.role == "aside" and not is_last):
            start = place + 1 + (is_bare and place + 2 < len(tail))
        elif not start and not is_last and place < _LINES_TO_AN_ANSWER:
            start = place + 1 if answer_lines.naming(said.value, texts, labels) else 0
    gaps = [place for place in range(start, len(tail)) if tail[place].gap and tail[place].kind != "code"]
    if not gaps:
        return start
    widest = max(tail[place].gap for place in gaps)
    gaps = [place for place in gaps if tail[place].gap == widest]
    # Where blank lines part all paragraphs, they do not show where one question ends.
    return _last_paragraph(tail, start) if first_choice.gap >= widest else gaps[0]


def _last_paragraph(items: Sequence[Item], earliest: int) -> int:
    """Returns where the last paragraph starts, taking in any code or picture and the words that lead up to it."""
    for place in range(len(items) - 1, earliest, -1):
        item, before = items[place], items[place - 1]
        is_apart = item.gap or (item.line.is_paragraph and is_like_a_title(before))
        is_led_up_to = item.kind == "code" or before.kind == "code" or not item.text or asks(before.text[-1:])
        if is_apart and not is_led_up_to:
            return place
    return earliest


def with_preamble_apart(entry: Entry) -> list[Entry]:
    """Splits the titles, instructions and other questions that come before an unnumbered question from it."""
    clue = entry.clue
    if entry.is_labelled or not entry.choices or len(clue) == 1:
        return [entry]
    if clue[0].line.heading and asks(clue[0].text):
        start = 0
    elif entry.follows_choices:
        start = int(
            is_like_a_title(clue[0])
            and ":" not in clue[0].text
            and clue[1].kind != "code"
            and bool(clue[1].gap or clue[1].line.is_paragraph)
        )
    else:
        answered = (
            place + 1
            for place, item in enumerate(clue[:-1])
            if item.kind == "text" and statement(item).role == "answer"
        )
        start = _last_paragraph(clue, max(answered, default=int(bool(clue[0].line.heading and clue[1].kind != "code"))))
    entry.clue = clue[start:]
    return [Entry(clue[:start]), entry] if start else [entry]


def joined(items: Sequence[Item], first: str | None = None) -> str:
    """Joins wrapped lines with spaces, and keeps the breaks of code, lists and paragraphs.

    `first` stands in for the text of the first item.
    """
    if len(items) <= 1:
        return first if first is not None else items[0].whole if items else ""
    texts = [item.whole for item in items]
    texts[0] = texts[0] if first is None else first
    is_program = any(item.kind == "text" and _LIKE_CODE.search(item.text[-200:]) for item in items)
    margin = min(item.line.indent for item in items[1:])
    parts: list[str] = []
    for before, item, text in zip([items[0], *items], items, texts, strict=False):
        if not text and item.kind != "code":
            continue
        is_listed = item.kind in ("bullet", "number") or "code" in (item.kind, before.kind)
        if not parts:
            parts.append(text)
        elif is_program and item.kind != "code":
            parts.append("\n" + " " * min(item.line.indent - margin, 80) + text)
        elif is_listed or item.gap or item.line.is_paragraph or before.line.heading:
            parts.append(f"\n{text}")
        else:
            parts.append(text if _UNSPACED.match(text) and _UNSPACED.match(parts[-1][-1:]) else f" {text}")
    return dedent("".join(parts))


def clue_text(entry: Entry, items: Sequence[Item]) -> str:
    """Joins these first items of an entry, without the entry's number."""
    return joined(items, items[0].text if entry.is_labelled else None)
