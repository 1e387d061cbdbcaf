"""Splits a line that holds several choices, or several answers of a key."""

import re
from collections.abc import Iterator, Sequence

from tiltshot.decks import limits
from tiltshot.decks.readers.documents import letters, words
from tiltshot.decks.readers.documents.items import WORD, Item
from tiltshot.decks.readers.documents.letters import LETTER, LONE_LETTER
from tiltshot.decks.readers.documents.lines import Line
from tiltshot.decks.wording import asks

KEY = "key"
"""The style of a number that has only a letter after it, as in "1-B"."""
_LATER_LETTER = re.compile(
    rf"(?<=[\s?？:：;；。)）])(?P<mark>[*+✓✔]?)[(\[（]?(?P<letter>{LETTER})(?:[.)\]）、．]|(?<=[①-⑥]))\s*+"
)
_END_OF_A_LABEL = re.compile(r"[.)\]）、．①-⑥]")
_LATER_ANSWER = re.compile(rf"\s(?={words.ANSWER} ?[:：])", re.I)
_START_OF_A_KEY = re.compile(rf"(?:[^\d:：]*+[:：]\s*+)?(?=(?:[Qq]|{WORD} )?\d)")
_BETWEEN_PAIRS = r"[\s,;.|/·•，；、]*+"
_KEY_PAIR = re.compile(rf"(?:[Qq]|{WORD} )?(\d{{1,5}}+) ?[-–.:)=、．]?\s*+\(?({LETTER})\)?(?![^\W\d]){_BETWEEN_PAIRS}")
_KEY_RANGE = re.compile(rf"(\d{{1,5}}) ?[-–~～—]{{1,2}} ?(\d{{1,5}})[\s.:：、]*+((?:[A-H] ?)++){_BETWEEN_PAIRS}")
_LONGEST_TO_SPLIT = 5_000


def with_lines_split(whole_lines: Sequence[Item]) -> list[Item]:
    items: list[Item] = []
    for item, following in zip(whole_lines, [*whole_lines[1:], None], strict=True):
        previous = items[-1] if items else None
        if item.kind == "code" or len(item.text) > _LONGEST_TO_SPLIT:
            items.append(item)
            continue
        parts = _key_pairs(item.line)
        if len(parts) == 1 and _is_a_numbered_choice(item, previous, following):
            parts = []
        if not parts and _END_OF_A_LABEL.search(item.text):
            parts = _choices(item, previous, following)
        if not parts:
            items.append(item)
            continue
        items += parts
        limits.at_most(limits.ROWS, len(items), "too_many_lines")
        if [item.letter for item in items[-4:]] == ["a", "c", "b", "d"]:  # The choices are set in two columns.
            items[-3], items[-2] = items[-2], items[-3]
    return items


def _is_a_numbered_choice(item: Item, previous: Item | None, following: Item | None) -> bool:
    """A line such as "2. B" is from a key unless it is indented, or follows a question, or is listed with words."""
    if item.kind != "number" or previous is None:
        return False
    follows_a_question = previous.kind == "text" and asks(previous.text[-1:])
    continues_a_list = previous.is_labelled_like(item) and previous.number == item.number - 1
    precedes_words = bool(following and following.is_labelled_like(item) and not LONE_LETTER.fullmatch(following.text))
    return item.line.indent > 1 or follows_a_question or continues_a_list or precedes_words


def _key_pairs(line: Line) -> list[Item]:
    """Reads a line such as "1-B 2-C", "Answers: 1B, 2C" or "1-5 BCADA"."""
    text = line.text
    if not (title := _START_OF_A_KEY.match(text)):
        return []
    at = title.end()
    pairs: list[tuple[int, str]] = []
    while at < len(text):
        run = _KEY_RANGE.match(text, at)
        if run and int(run[2]) - int(run[1]) + 1 == len(run[3].replace(" ", "")):
            pairs += enumerate(run[3].replace(" ", ""), int(run[1]))
            at = run.end()
        elif pair := _KEY_PAIR.match(text, at):
            pairs.append((int(pair[1]), pair[2]))
            at = pair.end()
        else:
            return []
    if title.end() and len(pairs) < 2:
        return []
    return [
        Item(line=Line(line.number, letter), kind="number", text=letter, number=n, style=KEY) for n, letter in pairs
    ]


def _choices(item: Item, previous: Item | None, following: Item | None) -> list[Item]:
    """Returns the parts of a line that has later choices in it."""
    labels = _later_labels(item)
    if not labels or (following and following.letter == letters.plain(labels[0]["letter"])):
        return []
    is_spaced_out = _has_wide_space_before(labels[0])
    if item.letter:
        follows_a_split = previous is not None and previous.first > 0
        is_a_list = is_spaced_out or follows_a_split or 0 in letters.places(item.letter)
    else:
        before = item.line.text[: labels[0].start()].rstrip(" :：")
        fewest = 2 if is_spaced_out or asks(before[-1:]) else 3
        is_a_list = len(labels) >= fewest and not words.is_answer(before)
    return list(_parts(item, labels)) if is_a_list else []


def _later_labels(item: Item) -> list[re.Match[str]]:
    """Returns the letters in a line that go on from its own label, or that count from A if it has none."""
    labels: list[re.Match[str]] = []
    place = min(letters.places(item.letter), default=-1)
    for label in _LATER_LETTER.finditer(item.line.text, item.start + 1):
        places = letters.places(label["letter"])
        heads_a_column = not labels and place in (0, 1) and place + 2 in places and _has_wide_space_before(label)
        if place + 1 in places or heads_a_column:
            labels.append(label)
            place += 1
    return labels


def _has_wide_space_before(label: re.Match[str]) -> bool:
    before = label.string[max(0, label.start() - 2) : label.start()]
    return before.isspace() or before.endswith(("\t", "\u3000"))


def _parts(item: Item, labels: Sequence[re.Match[str]]) -> Iterator[Item]:
    line = item.line
    answer = _LATER_ANSWER.search(line.text, labels[-1].end())
    ends = [*(label.start() for label in labels), answer.start() if answer else len(line.text)]
    item.text = line.text[item.start : ends[0]].rstrip().rstrip(",;；" if item.letter else "")
    yield item
    for label, end in zip(labels, ends[1:], strict=True):
        yield Item(
            line=line,
            kind="letter",
            text=line.text[label.end() : end].rstrip().rstrip(",;；"),
            first=label.start(),
            start=label.end(),
            letter=letters.plain(label["letter"]),
            style=label[0].strip()[-1],
            mark=label["mark"] and "tick",
        )
    if answer:
        yield Item(line=line, kind="text", text=line.text[answer.end() :], first=answer.end(), start=answer.end())
