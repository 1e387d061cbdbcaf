"""Finds the label that starts each line: a number, a letter, a bullet or a box."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from tiltshot.decks.readers.documents import letters, words
from tiltshot.decks.readers.documents.letters import LETTER
from tiltshot.decks.readers.documents.lines import Line
from tiltshot.decks.wording import asks

BOX = "box"
"""The style of a bullet that can be ticked."""
WORD = r"[^\W\d_]{1,12}+"
"""A regular expression for a word that may come before a number, such as "Question"."""
_LABEL = re.compile(
    rf"""(?P<bullet>\+-\s*+|[-*+–—](?:\s++|$)|[-+](?=[^\W\d])|[•◦▪■●○·‣\uf0a7\uf0b7]\s*+|o\t)?
    (?P<box>(?:\[[ xX✓✔*]?\]|\([ xX✓*]\))(?:\s++|$)|[☐☑☒□✓✔✅❌✗✘]\ufe0f?\s*+)?
    (?:(?P<star>[*+=]\ ?)?
      (?:[(\[（]?(?P<letter>{LETTER})(?P<after_letter>\ ?(?:\.\)|[.)\]）、．:：])|/\ |\ [-–]\ |\t|(?<=[①-⑥]))
      | [(\[（【]?(?P<word>{WORD}(?:\ {WORD})?\.?\ ?\#?|[\#№]\ ?)?(?P<number>\d{{1,5}}+)
        (?P<after_number>\ ?[题題問问번][.:：、]?|\ ?(?:\.[-)]|[.:](?!\d)|[)\]）】、．：])|\ ?[-–—/]\ |\t|$|\ )
      | (?P<lone_word>{WORD})\ ?[:：.]
      )\s*+)?""",
    re.X,
)
_TICKS = frozenset("xX✓✔*☑☒✅")
_BARE_LETTERS = ("A ", "B ", "C ", "D ", "E ", "F ")


class Item(Struct, gc=False, kw_only=True):
    """A line, or one part of it. Its label runs from `first` to `start` in the line, and its text from there on."""

    line: Line
    kind: Literal["text", "code", "number", "letter", "bullet"]
    text: str
    first: int = 0
    start: int = 0
    letter: str = ""
    number: int = 0
    """It is 0 for a question that is labelled only "Q:"."""
    word: str = ""
    """The word before its number, in lower case."""
    style: str = ""
    """The sign that closes its label, or `BOX`."""
    mark: str = ""
    """How its label picks it out: "tick", or "plus" for a bullet, which may just be the list's own."""

    @property
    def whole(self) -> str:
        return self.line.text[self.first : self.start] + self.text

    @property
    def gap(self) -> int:
        return 0 if self.first else self.line.gap

    @property
    def styles(self) -> set[str]:
        return self.line.styles_of(self.start, self.start + len(self.text)) if self.line.spans else set()

    def is_labelled_like(self, other: "Item") -> bool:
        return self.kind == other.kind and self.style == other.style and self.word == other.word

    def is_indented_under(self, other: "Item") -> bool:
        """One space is not an indent, because it only lines up "9." with "10."."""
        return self.line.indent > other.line.indent + 1


def items_in(lines: Sequence[Line]) -> list[Item]:
    items = [_item(line) for line in lines]
    _label_bare_letters(items)
    _drop_false_numbers(items)
    _drop_initials(items)
    return items


def _item(line: Line) -> Item:
    text = line.text
    if line.is_code:
        return Item(line=line, kind="code", text=text)
    label = _LABEL.match(text)
    if not label or not (end := label.end()):
        return _unlabelled(line)
    bullet, box, star, letter, after_letter, word, number, after_number, lone_word = label.groups("")
    item = Item(line=line, kind="number", text=text[end:], start=end, mark="tick" if star else _mark(bullet, box))
    if letter:
        item.kind, item.letter, item.style = "letter", letters.plain(letter), after_letter
    elif number and not box and (not bullet or (after_number.strip() and words.is_question(word.strip(" .")))):
        item.number, item.word, item.style = int(number), word.strip(" .#").lower(), after_number.strip(" ")
    elif lone_word and not box and words.is_question(lone_word) and lone_word.lower() != "no":
        item.word = "q"
    elif bullet or box:
        return _bulleted(line, bullet, box)
    else:
        return _unlabelled(line)
    if item.letter == "f" and item.style == ":":  # This is short for "Frage", and is no sixth choice.
        item.kind, item.letter, item.word, item.style = "number", "", "q", ""
    return item


def _bulleted(line: Line, bullet: str, box: str) -> Item:
    start = len(bullet) + len(box)
    return Item(
        line=line, kind="bullet", text=line.text[start:], start=start, style=box and BOX, mark=_mark(bullet, box)
    )


def _mark(bullet: str, box: str) -> str:
    return "tick" if not _TICKS.isdisjoint(box) else "plus" if bullet.startswith("+") else ""


def _unlabelled(line: Line) -> Item:
    return Item(line=line, kind="text", text=line.text)


def _drop_false_numbers(items: list[Item]) -> None:
    """Takes the labels from lines such as "Apollo 11" and "3 blind mice", whose numbers count nothing."""
    numbered = [(place, item) for place, item in enumerate(items) if item.kind == "number"]
    counts: dict[tuple[str, str], set[int]] = defaultdict(set)
    for _, item in numbered:
        counts[item.word, item.style].add(item.number)
    previous = 0
    for place, item in numbered:
        if _counts_something(item, previous, counts[item.word, item.style]):
            previous = item.number
        else:
            items[place] = _unlabelled(item.line)


def _counts_something(item: Item, previous: int, numbers_alike: set[int]) -> bool:
    is_closed = bool(item.style)
    if not item.word:
        is_in_turn = item.number in (1, previous + 1) and 2 in numbers_alike
        return is_closed or (is_in_turn and asks(item.text))
    if words.is_question(item.word):
        return is_closed or not item.number or not item.text[:1].islower()
    if words.is_answer(item.word):
        return item.number != previous
    is_a_series = {1, 2} <= numbers_alike and not words.is_section(item.word)
    return is_a_series and (is_closed or not item.text)


def _drop_initials(items: list[Item]) -> None:
    """Among plain bullets, the letter in "- A. Lincoln" is part of the choice."""
    for place, item in enumerate(items):
        if item.kind != "letter" or item.line.text[0].isalpha():
            continue
        neighbours = [*items[max(0, place - 1) : place], *items[place + 1 : place + 2]]
        kinds = {other.kind for other in neighbours if other.line.indent == item.line.indent}
        if "bullet" in kinds and "letter" not in kinds and (label := _LABEL.match(item.line.text)) and label["bullet"]:
            items[place] = _bulleted(item.line, label["bullet"], label["box"] or "")


def _label_bare_letters(items: list[Item]) -> None:
    """Finds choices such as "A Lima". "A" is also a word, so it is a label only if a line with "B" follows it."""
    for first in range(len(items) - 1):
        if items[first].line.text[:2] == "A " and items[first + 1].line.text[:2] == "B ":
            for place, label in zip(range(first, len(items)), _BARE_LETTERS, strict=False):
                line = items[place].line
                if items[place].kind in ("letter", "code") or not line.text.startswith(label):
                    break
                text, letter = line.text[2:].lstrip(), label[0].lower()
                items[place] = Item(
                    line=line, kind="letter", text=text, start=len(line.text) - len(text), letter=letter
                )
