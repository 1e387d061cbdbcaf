"""A category's list, made ready to be listened for."""

import heapq
import math
from collections.abc import Sequence
from typing import NamedTuple

from tiltshot.voice.speech.phonetics import likeness, sounds
from tiltshot.voice.speech.search import Tokenise, capitalised, spelling_tree
from tiltshot.voice.speech.transcript import Names

HUNCHES = 3  # The search begins with this many of the names that sound like the free transcript,
ALIKE = 0.6  # which is to say more than this.

# The log-odds that a name was said, and not something off the list: a logistic fit to bench/voice's "tune" part.
BASE = 2.55
PER_SCORE = 0.89
PER_LIKENESS = 2.89
PER_TOKEN = 2.51  # Up to four: the model marks long names down for being rare.
PER_LOG_PLACE = -0.53  # The better known entries come first.


class Candidate(NamedTuple):
    chance: float
    entry: str
    name: str


class Candidates:
    def __init__(self, entries: Sequence[Sequence[str]], tokenise: Tokenise) -> None:
        entries = [names for names in entries if names]
        self._tokenise = tokenise
        self._entries = {name: names[0] for names in reversed(entries) for name in names if name.strip()}
        self._places = {names[0]: place for place, names in enumerate(entries)}
        self._sounds = {name: sounds(name) for name in self._entries}
        self.names = Names(entries)
        self.tree = spelling_tree(self._entries, tokenise)

    def hunches(self, transcript: str) -> list[Sequence[int]]:
        heard = sounds(transcript)
        nearest = heapq.nlargest(HUNCHES, ((likeness(heard, sound), name) for name, sound in self._sounds.items()))
        return [self._tokenise(f" {capitalised(name)}") for alike, name in nearest if alike > ALIKE]

    def ranked(self, scores: dict[str, float], transcript: str) -> list[Candidate]:
        """Each entry once, by its best name, and the likeliest first. What chance is left over is that of none."""
        heard = sounds(transcript)
        odds = {name: self._odds(name, score, heard) for name, score in scores.items()}
        total, best = 1 + sum(odds.values()), dict[str, Candidate]()
        for name in sorted(odds, key=odds.__getitem__, reverse=True):
            entry = self._entries[name]
            best.setdefault(entry, Candidate(odds[name] / total, entry, name))
        return list(best.values())

    def _odds(self, name: str, score: float, heard: str) -> float:
        return math.exp(
            BASE
            + PER_SCORE * score
            + PER_LIKENESS * likeness(heard, self._sounds[name])
            + PER_TOKEN * min(len(self._tokenise(f" {name}")), 4)
            + PER_LOG_PLACE * math.log(self._places[self._entries[name]] + 3)
        )
