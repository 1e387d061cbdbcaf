"""Finds the label that starts each line, and splits a line that holds several choices or several answers of a key."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from tiltshot.decks import limits
from tiltshot.decks.readers.documents import letters, words
from tiltshot.decks.readers.documents.letters import LETTER
from tiltshot.decks.readers.documents.lines import Line
from tiltshot.decks.wording import asks

_WORD = r"[^\W\d_]{1,12}+"
_LABEL = re.compile(
    rf"""(?P<bullet>\+-\s*+|[-*+–—](?:\s++|$)|[-+](?=[^\W\d])|[•◦▪■●○·‣\uf0a7\uf0b7]\s*+|o\t)?
    (?P<box>(?:\[[ xX✓✔*]?\]|\([ xX✓*]\))(?:\s++|$)|[☐☑☒□✓✔✅❌✗✘]\ufe0f?\s*+)?
    (?:(?P<star>[*+=]\ ?)?
      (?:[(\[（]?(?P<letter>{LETTER})(?P<after_letter>\ ?(?:\.\)|[.)\]）、．:：])|/\ |\ [-–]\ |\t|(?<=[①-⑥]))
      | [(\[（【]?(?P<word>{_WORD}(?:\ {_WORD})?\.?\ ?\#?|[\#№]\ ?)?(?P<number>\d{{1,5}}+)
        (?P<after_number>\ ?[题題問问번][.:：、]?|\ ?(?:\.[-)]|[.:](?!\d)|[)\]）】、．：])|\ ?[-–—/]\ |\t|$|\ )
      | (?P<asker>{_WORD})\ ?[:：.]
      )\s*+)?""",
    re.X,
)
_LATER_LETTER = re.compile(rf"(?<=[\s?？:：;；。)）])([*+✓✔]?)[(\[（]?({LETTER})(?:[.)\]）、．]|(?<=[①-⑥]))\s*+")
_LATER_ANSWER = re.compile(rf"\s(?={words.ANSWER} ?[:：])", re.I)
_KEY_PAIR = re.compile(
    rf"(?:[Qq]|{_WORD} )?(\d{{1,5}}+) ?[-–.:)=、．]?\s*+\(?({LETTER})\)?(?![^\W\d])[\s,;.|/，；、]*+"
)
_KEY_RANGE = re.compile(r"(\d{1,5}) ?[-–~～—]{1,2} ?(\d{1,5})[\s.:：、]*+((?:[A-H] ?)++)[\s,;，；]*+")
_TICKS = frozenset("xX✓✔*☑☒✅")
_LONGEST_TO_SPLIT = 5_000


class Item(Struct, gc=False):
    """A line, or one part of it. Its label runs from `first` to `start` in the line, and its text from there on."""

    line: Line
    kind: Literal["text", "code", "number", "letter", "bullet"]
    text: str
    first: int = 0
    start: int = 0
    letter: str = ""
    number: int = 0
    """It is 0 for a question that is labelled only "Q:"."""
    style: str = ""
    """The form of its label, which the other items of its list share."""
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


def items_in(lines: Sequence[Line]) -> list[Item]:
    labelled = [_item(line) for line in lines]
    _drop_false_numbers(labelled)
    items: list[Item] = []
    for item, following in zip(labelled, [*labelled[1:], None], strict=False):
        if item.kind == "code" or len(item.text) > _LONGEST_TO_SPLIT:
            items.append(item)
        elif pairs := _key_pairs(item.line):
            items += pairs
        elif _LATER_LETTER.search(item.text):
            items += _split(item, following.letter if following else "", bool(items and items[-1].first))
            if "".join(item.letter for item in items[-4:]) == "acbd":  # The choices are set in two columns.
                items[-3], items[-2] = items[-2], items[-3]
        else:
            items.append(item)
        if len(items) > limits.ROWS:
            limits.at_most(limits.ROWS, len(items), "too_many_lines")
    return items


def _item(line: Line) -> Item:
    text = line.text
    if line.is_code:
        return Item(line, "code", text)
    label = _LABEL.match(text)
    if not label or not (end := label.end()):
        return Item(line, "text", text)
    bullet, box, star, letter, after_letter, word, number, after_number, asker = label.groups("")
    mark = "tick" if star or not _TICKS.isdisjoint(box) else "plus" if bullet.startswith("+") else ""
    if letter and not (after_letter in ":：" and words.is_question(letter)):
        return Item(line, "letter", text[end:], 0, end, letters.plain(letter), 0, after_letter, mark)
    if number and not box and (not bullet or words.is_question(word.strip(" ."))):
        style = f"{word.strip(' .#').lower()}|{after_number.strip(' ')}"
        return Item(line, "number", text[end:], 0, end, "", int(number), style, mark)
    if words.is_question(asker or letter) and (asker.lower() != "no") and not box:
        return Item(line, "number", text[end:], 0, end, style="q|")
    if bullet or box:
        end = len(bullet) + len(box)
        mark = "tick" if not _TICKS.isdisjoint(box) else "plus" if bullet.startswith("+") else ""
        return Item(line, "bullet", text[end:], 0, end, style="box" if box else "", mark=mark)
    return Item(line, "text", text)


def _drop_false_numbers(items: list[Item]) -> None:
    """Takes the labels from lines such as "Apollo 11" and "3 blind mice", whose numbers count nothing."""
    counted: dict[str, set[int]] = defaultdict(set)
    for item in items:
        if item.kind == "number":
            counted[item.style].add(item.number)
    previous = 0
    for place, item in enumerate(items):
        if item.kind != "number":
            continue
        word, _, after = item.style.partition("|")
        if not word:
            counts = bool(after) or (item.number in (1, previous + 1) and asks(item.text) and 2 in counted[item.style])
        elif words.is_question(word):
            counts = bool(after) or not item.text[:1].islower()
        elif words.is_answer(word):
            counts = item.number != previous
        else:
            counts = {1, 2} <= counted[item.style] and bool(after or not item.text) and not words.is_section(word)
        if counts:
            previous = item.number
        else:
            items[place] = Item(item.line, "text", item.line.text)


def _key_pairs(line: Line) -> list[Item]:
    """Reads a line such as "1-B 2-C", "Answers: 1B, 2C" or "1-5 BCADA"."""
    text = line.text
    label, colon, _ = text.replace("：", ":").partition(":") if not text[:1].isdigit() else ("", "", "")
    at = first = len(text) - len(text[len(label) + 1 :].lstrip()) if colon and not label[-1:].isdigit() else 0
    pairs: list[tuple[int, str]] = []
    while at < len(text):
        if (run := _KEY_RANGE.match(text, at)) and int(run[2]) - int(run[1]) + 1 == len(run[3].replace(" ", "")):
            pairs += enumerate(run[3].replace(" ", ""), int(run[1]))
            at = run.end()
        elif pair := _KEY_PAIR.match(text, at):
            pairs.append((int(pair[1]), pair[2]))
            at = pair.end()
        else:
            return []
    if first and len(pairs) < 2:
        return []
    return [Item(Line(line.number, letter), "number", letter, number=n, style="|key") for n, letter in pairs]


def _split(item: Item, next_letter: str, follows_split: bool) -> Iterator[Item]:
    """Splits a line at each later choice. `next_letter` is the label of the next line."""
    line = item.line
    cuts: list[tuple[re.Match[str], bool]] = []
    place = min(letters.places(item.letter), default=-1) if item.letter else -1
    for cut in _LATER_LETTER.finditer(line.text, item.start + 1):
        is_wide = line.text[cut.start() - 1] in "\t\u3000" or line.text[max(0, cut.start() - 2) : cut.start()].isspace()
        is_in_column = is_wide and not cuts and place in (0, 1) and place + 2 in letters.places(cut[2])
        if place + 1 in letters.places(cut[2]) or is_in_column:
            cuts.append((cut, is_wide))
            place += 1
    if not cuts or letters.plain(cuts[0][0][2]) == next_letter:
        is_list = False
    elif item.letter:
        is_list = cuts[0][1] or follows_split or 0 in letters.places(item.letter)
    else:
        before = line.text[: cuts[0][0].start()].rstrip(" :：")
        is_list = len(cuts) > (1 if cuts[0][1] or asks(before[-1:]) else 2) and not words.is_answer(before)
    if not is_list:
        yield item
        return
    answer = _LATER_ANSWER.search(line.text, cuts[-1][0].end())
    ends = [*(cut.start() for cut, _ in cuts), answer.start() if answer else len(line.text)]
    item.text = line.text[item.start : ends[0]].rstrip().rstrip(",;；" if item.letter else "")
    yield item
    for (cut, _), end in zip(cuts, ends[1:], strict=True):
        text, style = line.text[cut.end() : end].rstrip().rstrip(",;；"), cut[0].strip()[-1]
        yield Item(line, "letter", text, cut.start(), cut.end(), letters.plain(cut[2]), 0, style, cut[1] and "tick")
    if answer:
        yield Item(line, "text", line.text[answer.end() :], answer.end(), answer.end())
