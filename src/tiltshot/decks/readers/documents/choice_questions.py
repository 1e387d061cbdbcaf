"""Settles which choice of each question is right, from its marks, the lines after it and its key."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec import Struct

from tiltshot.decks import limits
from tiltshot.decks.checking import Question
from tiltshot.decks.messages import Message, message
from tiltshot.decks.readers.documents import keys
from tiltshot.decks.readers.documents.answer_lines import Naming, Statement, naming, statement
from tiltshot.decks.readers.documents.choice_marks import DOUBTFUL, Marked, marks_on
from tiltshot.decks.readers.documents.items import Item
from tiltshot.decks.readers.documents.passages import Entry, clue_text, is_like_a_title, joined

_LINES_TO_AN_ANSWER = 12
_IN_THE_GAP = re.compile(r"（\s*+([A-H]{1,6})\s*+）|(?<=[\u4e00-\u9fff]) ?\(\s*+([A-H]{1,6})\s*+\)")


class _Claim(Struct, gc=False):
    """A line that names a choice, or that is labelled as the answer and names none."""

    item: Item
    said: Statement
    named: Naming | None


class _Asked(Struct, gc=False):
    entry: Entry
    marked: Marked
    claims: list[_Claim]


class ChoiceQuestions:
    """Reads the questions of one file. What the file does elsewhere settles what one question leaves open."""

    def __init__(self, entries: Sequence[Entry], is_aiken: bool) -> None:
        self._asked = {id(entry): _asked(entry) for entry in entries}
        asked = self._asked.values()
        used = Counter(kind for one in asked for kind, places in one.marked.places.items() if len(places) == 1)
        self._ignored = {kind for kind in DOUBTFUL if is_aiken or 2 * used[kind] <= len(asked)}
        self._answer_labels: set[str] = set()
        self._values: dict[str, set[str]] = defaultdict(set)
        self._may_count_from_zero = self._counts_places = False
        for claim in (claim for one in asked for claim in one.claims):
            self._values[claim.said.label].add(claim.said.value)
            if not claim.named:
                self._may_count_from_zero |= claim.said.value == "0"
            elif claim.named.by in ("letter", "text"):
                self._answer_labels.add(claim.said.label)
            elif claim.named.by == "place" and claim.said.role in ("answer", ""):
                self._counts_places = True

    def question(self, entry: Entry) -> tuple[Question, list[Item]]:
        """Returns an entry's question, and the lines after it that were not used."""
        asked = self._asked[id(entry)]
        marked = {kind: places for kind, places in asked.marked.places.items() if kind not in self._ignored}
        texts = asked.marked.written if "star" in self._ignored and "sign" not in marked else asked.marked.bare
        claims = self._believed(asked, bool(marked or entry.key))
        named = [(claim.said.value, claim.named) for claim in claims]
        clue, labels = clue_text(entry, entry.clue), [choice.item.letter for choice in entry.choices]
        if entry.key:
            named.append((value := keys.value_of(entry.key), naming(value, texts, labels)))
        if not (named or marked) and len(gaps := list(_IN_THE_GAP.finditer(clue))) == 1:
            named.append((value := gaps[0][1] or gaps[0][2], naming(value, texts, labels)))
            clue = clue.replace(gaps[0][0], "（ ）")
        if marked:
            # A box that is ticked may have its answer put in other words beneath it.
            named = [(value, found) for value, found in named if found or len(value) <= 2]
        right, problem = self._right(asked, named, list(marked.values()))
        explanation, unused = _explanation(entry, claims, [found.rest for _, found in named if found and found.rest])
        if any(
            not text and any(i.line.has_picture for i in (c.item, *c.more))
            for c, text in zip(entry.choices, texts, strict=True)
        ):
            problem = message("needs_picture")
        notices: tuple[Message, ...] = ()
        if len(explanation) > limits.EXPLANATION_LENGTH:
            explanation, notices = "", (message("explanation_left_out", limit=limits.EXPLANATION_LENGTH),)
        question = Question(
            clue,
            [text for place, text in enumerate(texts) if place in right],
            [text for place, text in enumerate(texts) if place not in right],
            explanation,
            illustrated=any(item.line.has_picture for item in entry.clue),
            problem=problem,
            notices=notices,
        )
        return question, unused

    def _believed(self, asked: _Asked, has_other_source: bool) -> list[_Claim]:
        """A line labelled as the answer outranks the others, and a number needs a reason not to be a score."""
        if labelled := [claim for claim in asked.claims if claim.said.role == "answer"]:
            return [claim for claim in labelled if claim.named or len(claim.said.value) <= 2] or labelled
        believed = []
        for claim in asked.claims:
            label = claim.said.label
            if not claim.named:
                continue
            if claim.named.by in ("letter", "text"):
                is_believed = not claim.named.rest or bool(label) or claim.item is asked.entry.tail[0]
            elif claim.named.by == "loose letter":
                is_believed = (
                    label in self._answer_labels if label else claim.item.line.is_quoted and len(asked.claims) == 1
                )
                is_believed = is_believed or (
                    bool(label) and len(asked.claims) == 1 and len({v[0] for v in self._values[label]}) > 1
                )
                is_believed = is_believed and not has_other_source
            else:
                is_counted = asked.entry.choices[0].item.kind == "number" and len(self._values[label]) > 1
                is_believed = label in self._answer_labels or (not has_other_source and (not label or is_counted))
            if is_believed:
                believed.append(claim)
        return [claim for claim in believed if claim.named and not claim.named.rest] or believed

    def _right(
        self, asked: _Asked, named: Sequence[tuple[str, Naming | None]], marked: list[set[int]]
    ) -> tuple[set[int], Message | None]:
        readings = list(marked)
        for value, found in named:
            if not found:
                return set(), message("not_a_choice", answer=value)
            is_place_too = found.by == "number" and self._counts_places and value.isdecimal()
            is_place_too = is_place_too and int(value) - 1 in set(range(len(asked.entry.choices))) - found.places
            if found.is_unclear or is_place_too or (found.by == "place" and self._may_count_from_zero):
                return set(), message("unclear_answer", answer=value)
            readings.append(found.places)
        if not readings:
            if asked.entry.is_key_adrift:
                return set(), message("key_adrift")
            return set(), message("all_marked" if asked.marked.are_all_marked else "none_marked")
        if any(places != readings[0] for places in readings):
            return set(), message("answers_disagree")
        return readings[0], None


def _asked(entry: Entry) -> _Asked:
    _continue_last_choice(entry)
    marked = marks_on(entry.choices)
    labels = [choice.item.letter for choice in entry.choices]
    claims: list[_Claim] = []
    is_announced = False
    for place, item in enumerate(entry.tail[:_LINES_TO_AN_ANSWER]):
        said = statement(item)
        if said.role == "explanation" and not claims and len(entry.tail) > place + 1:
            claims += [
                _Claim(i, s, naming(s.value, marked.bare, labels))
                for i in entry.tail[place + 1 :]
                if (s := statement(i)).role == "answer" and len(s.label) > 1
            ][:1]
        if said.role == "explanation":
            break
        if said.role == "aside" or item.kind == "code":
            continue
        if said.label and not said.value:
            is_announced = said.role == "answer"
            continue
        if len(said.label) == 1 and labels[0] and not naming(said.value, marked.bare, labels):
            said = Statement("", "", item.whole)  # This "A:" is about the first choice.
        if is_announced and not said.role:
            said = Statement("answer", "answer", said.value)
        named = naming(said.value, marked.written, labels) or naming(said.value, marked.bare, labels)
        if not named and said.role == "unknown":
            named = naming(item.whole, marked.bare, labels)
        is_near = bool(said.role) or place == 0 or (place == 1 and item.line.is_quoted and not claims)
        if (named and is_near) or said.role == "answer" or said.value == "0":
            claims.append(_Claim(item, said, named))
        is_announced = False
    return _Asked(entry, marked, claims)


def _continue_last_choice(entry: Entry) -> None:
    """Moves the lines that wrap the last choice, or that hold its code, from the entry's tail to that choice."""
    last, count = entry.choices[-1], 0
    for item, following in zip(entry.tail, [*entry.tail[1:], None], strict=False):
        if item.kind == "code":
            continues = not last.item.text or any(i.kind == "code" for i in entry.choices[-2].more)
        elif not item.text or not (last.item.text or count):
            continues = not last.item.text and statement(item).role != "answer"
        elif item.gap or item.kind != "text" or item.line.is_quoted or item.line.is_paragraph or statement(item).role:
            continues = False
        else:
            is_wrapped = item.text[0].islower() or item.line.indent > last.item.line.indent
            is_wrapped = is_wrapped or (following is not None and statement(following).role == "answer")
            texts = [choice.item.text for choice in entry.choices]
            continues = is_wrapped and not naming(item.text, texts, [choice.item.letter for choice in entry.choices])
        if not continues:
            break
        count += 1
    if count:
        last.more, entry.tail = entry.tail[:count], entry.tail[count:]


def _explanation(entry: Entry, claims: Sequence[_Claim], remarks: list[str]) -> tuple[str, list[Item]]:
    """Returns what is said about the answer, and the lines that are left: scores, hints, titles and the like."""
    told: list[Item] = []
    unused: list[Item] = []
    has_ended = False
    for item in entry.tail:
        said = statement(item)
        if any(item is claim.item for claim in claims) or (said.role == "answer" and not said.value):
            continue
        is_apart = not (said.role or item.line.is_quoted or item.line.indent) and item.kind == "text"
        has_ended = (
            has_ended
            or (item.gap > 1 and is_apart)
            or (is_apart and item is entry.tail[-1] and is_like_a_title(item) and bool(item.gap) and not told)
        )
        (unused if has_ended or (said.role == "aside" and said.value and not told) else told).append(item)
    if told:
        said = statement(told[0])
        remarks.append(joined(told, said.value if said.role == "explanation" else None))
    if entry.key:
        remarks.append(keys.explanation_of(entry.key))
    return "\n".join(filter(None, remarks)), unused
