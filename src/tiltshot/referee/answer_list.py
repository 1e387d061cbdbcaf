"""Finds the entry of a category's list that an answer names."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from tiltshot.referee.languages import english
from tiltshot.referee.misspellings import Mender
from tiltshot.referee.phrase import Phrase, parse, phrase_of
from tiltshot.referee.words import is_emoji

_KIND_USES = 2
_ASIDE = re.compile(r"\([^()]*\)?")


class AnswerList:
    def __init__(self, entries: Iterable[Sequence[str]]) -> None:
        self._mender = Mender()
        self._owners: list[str] = []
        # A name as written outranks another's singular, so glass and glasses stay two things.
        self._written: dict[str, str] = {}
        self._forms: dict[str, str] = {}
        self._kind_uses = Counter(dict.fromkeys(english.UNIVERSAL_KINDS, _KIND_USES))
        self.add(entries)

    def add(self, entries: Iterable[Sequence[str]]) -> None:
        """Where two entries share a name, the earlier keeps it."""
        named = [(phrase, names[0]) for names in entries for name in names if (phrase := parse(name)).written]
        self._mender.add([phrase for phrase, _ in named])
        for phrase, owner in named:
            self._owners.append(owner)
            self._written.setdefault(phrase.written, owner)
            for form in phrase.forms:
                self._forms.setdefault(form, owner)
            if phrase.written.endswith(english.KINDS):
                self._kind_uses.update(kind for kind in english.KINDS if phrase.written.endswith(kind))

    def find(self, text: str, phrase: Phrase) -> str | None:
        """The main name of the entry that `text`, parsed as `phrase`, names."""
        if found := self._look_up(phrase):
            return found
        readings = [phrase, *self._plainer(text, phrase)]
        for reading in readings:
            if found := self._look_up(reading) or self._said_twice(reading):
                return found
        for reading in readings:
            if (at := self._mender.mend(reading)) is not None:
                return self._owners[at]
        return None

    def _look_up(self, phrase: Phrase) -> str | None:
        for index in (self._written, self._forms):
            for form in phrase.forms:
                if form in index:
                    return index[form]
        return None

    def _said_twice(self, phrase: Phrase) -> str | None:
        """Two names of one thing, as in "bunny rabbit"."""
        if len(phrase.words) != 2:
            return None
        first, second = (self._look_up(phrase_of([word])) for word in phrase.words)
        return first if first == second else None

    def _plainer(self, text: str, phrase: Phrase) -> Iterator[Phrase]:
        """The answer with less and less of what people add to a name."""
        if is_emoji(phrase.key):
            yield (phrase := parse(unicodedata.name(phrase.key, "").removesuffix(" FACE")))
        if "(" in text and (outside := parse(_ASIDE.sub(" ", text))).written:
            yield (phrase := outside)
        for _ in range(2):
            if len(phrase.words) > 1 and phrase.words[0] in english.MODIFIERS and not _is_compound(phrase):
                yield (phrase := phrase_of(list(phrase.words[1:])))
        if len(phrase.words) > 1 and self._is_optional_kind(phrase.words[-1]) and not _is_compound(phrase):
            yield phrase_of(list(phrase.words[:-1]))

    def _is_optional_kind(self, word: str) -> bool:
        return self._kind_uses[word.removesuffix(english.PLURAL_SUFFIX)] >= _KIND_USES


def _is_compound(phrase: Phrase) -> bool:
    """A "dog fish" is a dogfish, and no dog."""
    return english.is_word(phrase.key)
