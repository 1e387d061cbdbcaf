"""Says whether an answer is on a category's list, and whether it was already said."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from rapidfuzz import fuzz, process

from tiltshot.referee.answer_list import AnswerList
from tiltshot.referee.languages import english
from tiltshot.referee.misspellings import misspells
from tiltshot.referee.phrase import Phrase, parse

MAX_ANSWER = 80

# The cache holds this many answers besides the round's own, which is enough for a few rooms on one category.
_CACHED_ANSWERS = 64
_MIN_SIMILARITY = 60  # This is a percentage of letters in common.


class BadAnswer(ValueError):
    """An answer that cannot be judged. A player can read its message."""


class Verdict(Struct, frozen=True):
    match: str | None
    """The main name of the list's entry.

    None means that the answer is not on the list, though it may still be right.
    """
    repeat: bool
    """Whether the answer was surely said before."""
    resembles: bool
    """Whether the answer is a repeat, or is at least loosely like an earlier one."""


class _Answer(Struct, frozen=True):
    phrase: Phrase
    key: str
    match: str | None


class Referee:
    """Judges one category. `entries` gives each thing's names, its main name first, the better known things first."""

    def __init__(self, entries: Iterable[Sequence[str]]) -> None:
        self._list = AnswerList(entries)
        self._answers: dict[str, _Answer] = {}
        english.load()

    def learn(self, entries: Iterable[Sequence[str]]) -> None:
        """Appends entries to the list, so that a long list can be indexed a little at a time."""
        self._list.add(entries)
        self._answers.clear()

    def matches(self, said: Sequence[str]) -> set[str]:
        """Returns the main names of the entries that these answers name."""
        return {match for text in said if (match := self._read_cached(text).match) is not None}

    def judge(self, answer: str, said: Sequence[str] = ()) -> Verdict:
        """Judges an answer, or raises `BadAnswer`. `said` holds this round's earlier answers, as they were typed."""
        if len(self._answers) > _CACHED_ANSWERS + len(said):
            self._answers = {text: self._answers[text] for text in said if text in self._answers}
        new = self._read_cached(answer)
        _check(answer, new)
        earlier = [self._read_cached(text) for text in said]
        repeat = _SaidAnswers(earlier).includes(new)
        return Verdict(new.match, repeat, repeat or _resembles(new, earlier))

    def _read_cached(self, text: str) -> _Answer:
        answer = self._answers.get(text) or _read(text, self._list)
        if len(text) <= MAX_ANSWER:
            self._answers[text] = answer
        return answer


class RoundJudge:
    """Judges one round's answers in order, and remembers them.

    `Referee` goes through the earlier answers again for each new one, which suits a rally but not thousands of answers.
    """

    def __init__(self, entries: Iterable[Sequence[str]]) -> None:
        self._list = AnswerList(entries)
        self._said = _SaidAnswers()

    def say(self, answer: str) -> tuple[str | None, bool]:
        """Returns the main name of the list's entry, and whether the answer was surely said before."""
        new = _read(answer, self._list)
        _check(answer, new)
        repeat = self._said.includes(new)
        if not repeat:
            self._said.add(new)
        return new.match, repeat


class _SaidAnswers:
    """A round's earlier answers. Those on the list are compared by entry, and the others by spelling."""

    def __init__(self, answers: Iterable[_Answer] = ()) -> None:
        self._matches: set[str] = set()
        self._forms: set[str] = set()
        self._keys: list[str] = []
        self._unlisted: list[Phrase] = []
        for answer in answers:
            self.add(answer)

    def add(self, answer: _Answer) -> None:
        if answer.match is not None:
            self._matches.add(answer.match)
        else:
            self._forms.update(answer.phrase.forms)
            self._keys.append(answer.key)
            self._unlisted.append(answer.phrase)

    def includes(self, new: _Answer) -> bool:
        if new.match is not None:
            return new.match in self._matches
        if not self._forms.isdisjoint(new.phrase.forms):
            return True
        near = process.extract(new.key, self._keys, scorer=fuzz.ratio, score_cutoff=_MIN_SIMILARITY, limit=3)
        others = (self._unlisted[at] for _, _, at in near)
        return any(misspells(new.phrase, other) or misspells(other, new.phrase) for other in others)


def _check(text: str, answer: _Answer) -> None:
    if len(text.strip()) > MAX_ANSWER:
        raise BadAnswer(f"An answer can have at most {MAX_ANSWER} characters.")
    if not answer.key:
        raise BadAnswer("An answer needs at least one letter, digit or emoji.")


def _read(text: str, answers: AnswerList) -> _Answer:
    typed = text.strip()[:MAX_ANSWER]
    phrase = parse(typed)
    return _Answer(phrase, phrase.key, answers.find(typed, phrase) if phrase.written else None)


def _resembles(new: _Answer, earlier: list[_Answer]) -> bool:
    """Whether the answer shares many letters or a word with an earlier one, or either contains the other."""
    keys = [old.key for old in earlier]
    if process.extractOne(new.key, keys, scorer=fuzz.ratio, score_cutoff=_MIN_SIMILARITY):
        return True
    everything = " ".join(keys)
    parts = new.phrase.forms + new.phrase.words
    if any(part in everything for part in parts if len(part) > 2 or not part.isascii()):
        return True
    key = new.key
    return any(len(other) > 2 or (other and not other.isascii()) for other in keys if other in key)
