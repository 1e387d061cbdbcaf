"""Turns the front and back of an Anki note into questions."""

import re
from collections.abc import Iterator

from tiltshot.decks import limits
from tiltshot.decks.checking import Question, trim
from tiltshot.decks.messages import message
from tiltshot.decks.readers import markup

_GAP = "_____"
_SOUND = re.compile(r"\[sound:[^\][]*+\]")
_CLOZE = re.compile(r"\{\{c(\d++)::((?:[^{}]++|\{[^{}]*+\})*+)\}\}")
_CLOZE_START = re.compile(r"\{\{c\d++::")
_SHOWN_GAP = re.compile(r"\[[^\][]{1,60}+\]")
_MOST_CLOZES = 20


def plain(field: str, *, is_html: bool = True) -> str:
    field = _SOUND.sub("", field)
    return trim(markup.from_html(field) if is_html else field)


def is_cloze(field: str) -> bool:
    return bool(_CLOZE_START.search(field))


def questions(front: str, back: str, *, is_html: bool = True) -> Iterator[Question]:
    """Yields one question, or one for each number among a cloze's gaps, as Anki makes a card for each."""
    clue, answer, illustrated = plain(front, is_html=is_html), plain(back, is_html=is_html), markup.has_media(front)
    if "::image-occlusion:" in clue:
        yield Question("", [], [], illustrated=True)
    elif is_cloze(clue) and len(clue) <= 10 * limits.CLUE_LENGTH:
        yield from _clozes(clue, answer, illustrated)
    elif not answer and markup.has_media(back):
        yield Question(clue, [], [], problem=message("needs_picture"))
    else:
        yield _two_sided(clue, answer, illustrated, markup.has_media(back))


def _clozes(text: str, extra: str, illustrated: bool) -> Iterator[Question]:
    gaps = [(gap[1], *gap[2].partition("::")[::2]) for gap in _CLOZE.finditer(text)]
    between = _CLOZE.split(text)[::3]
    numbers = dict.fromkeys(number for number, _, _ in gaps)
    if len(numbers) > _MOST_CLOZES or any(map(is_cloze, between)):
        yield Question(text, [], [], problem=message("several_gaps"))
        return
    for asked in numbers:
        shown = [_GAP if number == asked else answer for number, answer, _ in gaps]
        clue = "".join(before + gap for before, gap in zip(between, [*shown, ""], strict=True))
        answers = list(dict.fromkeys(answer for number, answer, _ in gaps if number == asked))
        problem = message("several_gaps") if len(answers) > 1 else None
        yield Question(clue, answers, [], extra, illustrated=illustrated, problem=problem)


def _two_sided(clue: str, answer: str, illustrated: bool, back_has_media: bool) -> Question:
    """An exported card's back may repeat its front, with any gap such as "[...]" filled in."""
    explanation, problem = "", None
    if clue.count("[...]") > 1:
        problem = message("several_gaps")
    elif filled := _filled_gap(clue, answer):
        clue, answer, explanation = filled
    elif "[...]" in clue and any(len(part) > 12 and part.strip() in answer for part in clue.split("[...]")):
        problem = message("back_repeats_front")
    elif clue and answer.startswith(f"{clue}\n"):
        answer = trim(answer[len(clue) :])
    notices = (message("media_left_out"),) if back_has_media and not illustrated else ()
    clue = clue.replace("[...]", _GAP)
    return Question(clue, [answer], [], explanation, illustrated=illustrated, problem=problem, notices=notices)


def _filled_gap(front: str, back: str) -> tuple[str, str, str] | None:
    """Returns the clue, what fills its gap, and whatever follows on the back. A gap shows "..." or a hint."""
    for gap in _SHOWN_GAP.finditer(front) if len(front) <= limits.CLUE_LENGTH else ():
        before, after = front[: gap.start()], front[gap.end() :]
        if (before or after) and back.startswith(before) and not back.startswith(before + gap[0]):
            rest = back[len(before) : 10 * limits.EXPLANATION_LENGTH]
            line, _, below = rest.partition("\n")
            answer, found, extra = (line.removesuffix(after), "\n", below) if line.endswith(after) else ("", "", "")
            if not found:
                answer, found, extra = rest.partition(after)
            if found and answer.strip():
                return before + _GAP + after, answer.strip(), extra.strip()
    return None
