"""Finds the entry of a category's list that an answer names."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from tiltshot.referee import english
from tiltshot.referee.mending import Mender
from tiltshot.referee.phrase import Phrase, parse, phrase_of
from tiltshot.referee.words import is_emoji

# Words that leave a thing what it was. Colours are not among them: a red panda is no panda.
_LEADING = frozenset({
    "um", "uh", "er", "erm", "my", "your", "pair", "bunch", "slice", "piece",
    "baby", "young", "adult", "old", "male", "female", "pet", "wild", "domestic", "common",
    "big", "large", "huge", "small", "little", "tiny", "left", "right", "light", "dark", "pale", "bright",
    "fresh", "ripe", "raw", "frozen", "dried", "wooden", "plastic", "leather", "cotton", "woollen", "woolly",
    "wool", "woolen", "silk", "metal", "cooked", "boiled", "mashed", "roast", "roasted", "smoked", "pickled",
    "grated", "shredded", "sliced", "tinned", "canned", "seedless",
})  # fmt: skip
# Words that name a thing's kind, as in "oak tree". Each is dropped only for a list that uses it too.
_KINDS = (
    "tree", "bush", "plant", "flower", "fruit", "cheese", "fish", "bird", "dog", "bear", "snake", "stone", "gas",
    "pasta", "sauce", "river", "lake", "sea", "ocean", "island", "mountain", "desert", "language", "dance", "music",
    "lettuce", "mushroom", "pepper", "muscle", "gland", "drum", "crystal",
)  # fmt: skip
_KIND_USES = 2
_ASIDE = re.compile(r"\([^()]*\)?")


class AnswerList:
    def __init__(self, entries: Iterable[Sequence[str]]) -> None:
        self._mender = Mender()
        self._owners: list[str] = []
        # A name as written outranks another's singular, so glass and glasses stay two things.
        self._written: dict[str, str] = {}
        self._forms: dict[str, str] = {}
        self._kind_uses = Counter({"colour": _KIND_USES, "color": _KIND_USES})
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
            if phrase.written.endswith(_KINDS):
                self._kind_uses.update(kind for kind in _KINDS if phrase.written.endswith(kind))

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
            if len(phrase.words) > 1 and phrase.words[0] in _LEADING and not _is_compound(phrase):
                yield (phrase := phrase_of(list(phrase.words[1:])))
        ends_in_kind = len(phrase.words) > 1 and self._kind_uses[phrase.words[-1].removesuffix("s")] >= _KIND_USES
        if ends_in_kind and not _is_compound(phrase):
            yield phrase_of(list(phrase.words[:-1]))


def _is_compound(phrase: Phrase) -> bool:
    """A "dog fish" is a dogfish, and no dog."""
    return english.is_word(phrase.key)
