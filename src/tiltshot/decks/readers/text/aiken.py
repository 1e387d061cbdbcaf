"""Moodle's Aiken: a question, choices lettered `A.` or `A)`, then `ANSWER: B`."""

import re
from collections.abc import Iterator
from string import ascii_uppercase

from tiltshot.decks import limits
from tiltshot.decks.checking import Question
from tiltshot.decks.messages import Message, location, message
from tiltshot.decks.readers.parsed import ParsedCard, ParsedFile

_ANSWER = re.compile(
    r"^[ \t*]*+(?:correct answer|answer|ans|correct|respuesta(?: correcta)?|r[ée]ponse|antwort|resposta)"
    r"(?:\**+[^\S\n]*+[:：]|(?: [-–=])?(?= [A-F][ *]*+$))(.*)",
    re.I | re.M,
)
_CHOICE = re.compile(r"^[ \t]*+\(?([A-ZАВСЕ]) ?[.)](.*)", re.I | re.M)
_AFTER_A_COLON = re.compile(r"^[ \t]*+([A-F]): ", re.I | re.M)
_EXPLANATION = re.compile(r"(?:explanation|feedback)\s*:(.*)", re.I)
_LETTERS = re.compile(r"\(?([A-Z](?:(?:\s*[,;&]\s*|\s+and\s+)[A-Z])*)(?:[.):].*|\s+[-–(].*)?", re.I)
_LOOK_ALIKES = str.maketrans("АВСЕ", "ABCE")  # These Cyrillic letters look the same as the Latin ones.


class _Draft:
    """The lines of the question that is being read."""

    def __init__(self) -> None:
        self.start = 0
        self.clue: list[str] = []
        self.choices: list[list[str]] = []
        self.answer: str | None = None
        self.explanation = ""

    def expects(self, letter: str) -> bool:
        return bool(self.clue) and self.answer is None and ascii_uppercase.find(_latin(letter)) == len(self.choices)

    def is_a_title(self) -> bool:
        return len(self.clue) == 1 and not self.choices and not re.search(r"[?:_]|\.$", self.clue[0])


def recognises(text: str) -> bool:
    return bool(_ANSWER.search(text) and _CHOICE.search(_with_full_stops(text)))


def read(text: str) -> ParsedFile:
    return ParsedFile("Aiken", _questions(_with_full_stops(text)))


def _with_full_stops(text: str) -> str:
    """Rewrites choices lettered "A:" as "A.". If the file already has "B." or "B)", its colons are left as dialogue."""
    return text if re.search(r"(?im)^[ \t]*+\(?B[.)]", text) else _AFTER_A_COLON.sub(r"\1. ", text)


def _questions(text: str) -> Iterator[ParsedCard]:
    lines = [(number, line) for number, line in enumerate(map(str.strip, text.split("\n")), 1) if line]
    draft, previous = _Draft(), 0
    for (number, line), (_, following) in zip(lines, [*lines[1:], (0, "")], strict=False):
        after_blank, previous = number > previous + 1, number
        choice = _CHOICE.match(line)
        if choice and draft.expects(choice[1]):
            draft.choices.append([choice[2]])
        elif draft.answer is None and (answer := _ANSWER.match(line)):
            draft.answer, draft.start = answer[1].strip()[: limits.CHOICE_LENGTH], draft.start or number
        elif draft.choices and (explanation := _EXPLANATION.match(line)):
            draft.explanation = explanation[1]
        elif (
            draft.choices
            and draft.answer is None
            and not (after_blank or choice)
            and _question_continues(draft, following)
        ):
            draft.choices[-1].append(line)
        else:
            if draft.choices or draft.answer is not None or (after_blank and draft.is_a_title()):
                yield location("line", draft.start), _question(draft)
                draft = _Draft()
            draft.start = draft.start or number
            draft.clue.append(line)
    if draft.start:
        yield location("line", draft.start), _question(draft)


def _latin(text: str) -> str:
    return text.upper() if text.isascii() else text.upper().translate(_LOOK_ALIKES)


def _question_continues(draft: _Draft, following: str) -> bool:
    """Whether the following line is the next choice or the answer. If so, the current line is a wrapped choice."""
    choice = _CHOICE.match(following)
    return bool((choice and draft.expects(choice[1])) or _ANSWER.match(following))


def _question(draft: _Draft) -> Question | Message:
    if not draft.choices:
        return message("aiken_no_choices")
    if draft.answer is None:
        return message("aiken_no_answer")
    choices = dict(zip(ascii_uppercase, (" ".join(lines).strip() for lines in draft.choices), strict=False))
    answer = draft.answer.casefold()
    right = {letter for letter, text in choices.items() if answer in (text.casefold(), f"{letter} {text}".casefold())}
    letters = _LETTERS.fullmatch(_latin(draft.answer).strip("* "))
    if letters and (len(answer) <= 2 or not right):
        right = set(re.findall(r"\b\w\b", letters[1]))
    if not right or not right <= choices.keys():
        return message("not_a_choice", answer=draft.answer)
    wrong = [choice for letter, choice in choices.items() if letter not in right]
    return Question(" ".join(draft.clue), [choices[letter] for letter in sorted(right)], wrong, draft.explanation)
