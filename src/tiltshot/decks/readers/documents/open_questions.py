"""Reads questions that have an answer and no choices, as a pub quiz does."""

import re
from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from tiltshot.decks import limits
from tiltshot.decks.checking import Question
from tiltshot.decks.messages import message
from tiltshot.decks.readers.documents import keys, words
from tiltshot.decks.readers.documents.answer_lines import statement
from tiltshot.decks.readers.documents.items import Item
from tiltshot.decks.readers.documents.passages import Entry, clue_text, joined
from tiltshot.decks.wording import asks

_LABELLED = re.compile(rf"[\s(\[]{words.ANSWER} ?[:：]\s*+", re.I)
_IN_BRACKETS = re.compile(r"[(\[（]([^()\[\]（）]++)[)\]）]\.?$")
_AFTER_ASKING = re.compile(r"[?？؟][\"”']?(?:\s*+(?:[-–—=:→]++>?\s)|\s|(?<=？))\s*+(?=[^?？؟]++$)")
_AFTER_A_DASH = re.compile(r" (?:[-–—=→]|[-=]>) ")
_LONE_LETTER = re.compile(r"\(?[A-H][.)]?")
_LONGEST_LINE = 2 * limits.CLUE_LENGTH


class _Split(Struct, gc=False):
    """An entry as a question and an answer. `shape` says how the answer was told apart, such as "in brackets"."""

    shape: str
    clue: str
    answer: str
    rest: Sequence[Item] = ()


class OpenQuestions:
    """An answer with no label is believed only if most of the file's questions give theirs in the same way."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._splits = {id(entry): None if entry.key else _split(entry) for entry in entries}
        asked = [self._splits[id(entry)] for entry in entries if entry.asks or self._splits[id(entry)]]
        shapes = Counter(split.shape for split in asked if split)
        answers = {(split.shape, split.answer) for split in asked if split}
        varied = Counter(shape for shape, _ in answers)
        labelled = shapes.pop("labelled", 0)
        self._habits = {s for s, count in shapes.items() if 2 * count > len(asked) - labelled and varied[s] > 1}
        self.guesses = 0
        """How many answers were known only by their place."""

    def question(self, entry: Entry) -> tuple[Question, list[Item]] | None:
        """Returns an entry's question and its unused lines, or None if the entry is no question."""
        split, items = self._splits[id(entry)], entry.items
        is_pictured = any(item.line.has_picture for item in items)
        if entry.key:
            answer = keys.value_of(entry.key)
            is_letter = entry.key.clue[0].style == "|key" or bool(_LONE_LETTER.fullmatch(answer))
            problem = message("letter_without_choices", answer=answer) if is_letter else None
            clue, explanation = clue_text(entry, items), keys.explanation_of(entry.key)
            return Question(clue, [answer], [], explanation, illustrated=is_pictured, problem=problem), []
        if split and (split.shape == "labelled" or (split.shape in self._habits and not entry.is_key_adrift)):
            self.guesses += split.shape != "labelled"
            is_letter = bool(_LONE_LETTER.fullmatch(split.answer)) and (len(entry.clue) > 2 or bool(entry.choices))
            problem = message("letter_without_choices", answer=split.answer) if is_letter else None
            explanation, unused = _explanation(split.rest)
            return Question(
                split.clue, [split.answer], [], explanation, illustrated=is_pictured, problem=problem
            ), unused
        if entry.asks or entry.is_key_adrift:
            problem = message("key_adrift" if entry.is_key_adrift else "no_answer")
            return Question(clue_text(entry, items), [], [], problem=problem), []
        return None


def _explanation(rest: Sequence[Item]) -> tuple[str, list[Item]]:
    said = statement(rest[0]) if rest else None
    if not said or said.role == "aside" or (rest[0].gap and said.role != "explanation" and not rest[0].line.is_quoted):
        return "", list(rest)
    text = joined(rest, said.value if said.role == "explanation" else None)
    return (text, []) if len(text) <= limits.EXPLANATION_LENGTH else ("", list(rest))


def _split(entry: Entry) -> _Split | None:
    items = entry.items
    for place, item in enumerate(items[1:], 1):
        said = statement(item)
        if said.role == "answer" and item.kind != "code" and (said.value or place + 1 < len(items)):
            start = place if said.value else place + 1
            return _from_line("labelled", entry, place, start, said.value or _bare(items[start]))
    if len(items[0].text) > _LONGEST_LINE or not (entry.is_labelled or entry.asks):
        return None
    end = next((n for n, item in enumerate(items) if asks(item.text) and item.kind != "code"), 0) + 1
    same_line = _on_the_same_line(entry, items[:end], items[end:])
    if same_line and (same_line.shape == "labelled" or len(items) == end or not _is_set_apart(items[end], items[0])):
        return same_line
    while end < len(items) and (
        items[end].kind == "code" or not items[end].text or statement(items[end]).role == "aside"
    ):
        end += 1
    if end == len(items):
        return None
    answer, said = items[end], statement(items[end])
    is_wordy = items[0].text.count(" ") > 1 or not items[0].text.isascii()
    if said.role == "explanation" or asks(answer.text[-1:]) or words.is_score(answer.text):
        return None
    if _is_set_apart(answer, items[0]) and (entry.asks or is_wordy):
        shape = "set apart"
    elif (entry.asks and (len(items) == end + 1 or items[end + 1].gap or statement(items[end + 1]).role)) or (
        said.role == "unknown" and is_wordy
    ):
        shape = "next line"
    else:
        return None
    if said.role == "unknown" and said.value and len(said.label.split()) <= 2 and not entry.choices:
        return _from_line(f"after {said.label}", entry, end, end, said.value)
    return _from_line(shape, entry, end, end, _bare(answer))


def _bare(item: Item) -> str:
    is_listed = item.kind in ("bullet", "number") or (
        item.kind == "letter" and item.letter == "a" and item.style != "."
    )
    return item.text if is_listed or item.whole.startswith("a. ") else item.whole


def _is_set_apart(item: Item, head: Item) -> bool:
    is_listed = item.kind in ("bullet", "number", "letter") or bool(item.styles - head.styles)
    is_indented = item.line.indent > head.line.indent and not item.text[:1].islower()
    return item.line.is_quoted or is_listed or is_indented


def _from_line(shape: str, entry: Entry, end: int, start: int, answer: str) -> _Split:
    """The question is the items before `end`. The answer is the item at `start`, with any lines that wrap it."""
    items, after = entry.items, start + 1
    while after < len(items) and _wraps(items[after], items[after - 1]):
        after += 1
    return _Split(shape, clue_text(entry, items[:end]), joined(items[start:after], answer), items[after:])


def _wraps(item: Item, before: Item) -> bool:
    if item.kind == "code":
        return before.kind == "code"
    is_plain = item.kind == "text" and not (item.gap or item.line.is_paragraph or statement(item).role)
    return is_plain and (item.text[:1].islower() or len(before.text) > 60)


def _on_the_same_line(entry: Entry, items: Sequence[Item], rest: Sequence[Item]) -> _Split | None:
    last, text = items[-1], clue_text(entry, items)
    if len(text) > _LONGEST_LINE:
        return None
    if label := _LABELLED.search(text):
        answer = text[label.end() :]
        answer = answer.rstrip(")]") if label[0][0] in "([" else answer
        return _Split("labelled", text[: label.start()].rstrip(" -–—"), answer, rest)
    end = last.start + len(last.text)
    for start, _, style in last.line.spans:
        if start > last.start and style in last.line.styles_of(start, end) - last.styles:
            answer = last.line.text[start:end]
            if not asks(answer) and not words.is_score(answer.strip()):
                return _Split(
                    "styled", text.removesuffix(answer).rstrip(" -–—=\t"), _unbracketed(answer.strip(" -–—")), rest
                )
    if after := _AFTER_ASKING.search(text):
        clue, answer = text[: after.start()] + after[0].rstrip(" \t-–—=:→>"), text[after.end() :]
        shape = "in brackets" if _IN_BRACKETS.fullmatch(answer) else "after asking"
        return None if words.is_score(answer) else _Split(shape, clue, _unbracketed(answer), rest)
    if not asks(text) and text.count(" ") > 3:
        if (found := _IN_BRACKETS.search(text)) and not words.is_score(found[1]):
            return _Split("in brackets", text[: found.start()].rstrip(), found[1], rest)
        if len(sides := _AFTER_A_DASH.split(text)) == 2 and len(sides[0]) > len(sides[1]):
            return _Split("after asking", sides[0], sides[1], rest)
    return None


def _unbracketed(text: str) -> str:
    return found[1] if (found := _IN_BRACKETS.fullmatch(text)) else text
