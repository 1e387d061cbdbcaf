"""Decides whether what was typed is a misspelling of a name, or another thing with a name like it."""

import re
from collections.abc import Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tiltshot.referee import typos
from tiltshot.referee.languages import english
from tiltshot.referee.phrase import Phrase

_SHORTLIST = 5
_NUMBER = re.compile(r".*\d.*|[ivx]+")
# The most that slips may cost, by the length of the part that differs. Long words have few neighbours.
_ALLOWANCE = (0, 0, 0, 8, 11, 12, 14, 15, 16, 18, 20, 22, 24)
_IN_CONTEXT = 3
_RIVAL_MARGIN = 5


class Mender:
    def __init__(self) -> None:
        self._names: list[Phrase] = []
        self._keys: list[str] = []
        self._sounds: list[str] = []

    def add(self, names: Sequence[Phrase]) -> None:
        keys = [name.key for name in names]
        self._names += names
        self._keys += keys
        self._sounds += english.sounds(keys)

    def mend(self, typed: Phrase) -> int | None:
        """The index of the name that `typed` misspells. A tie goes to the earlier, better known name."""
        # Pricing slips is slow, so only the few names that are fewest edits away are priced.
        found = _nearest(typed.key, self._keys) + _nearest(english.sound(typed.key), self._sounds)
        fewest = min((edits for edits, _ in found), default=0)
        near = {at for edits, at in found if edits <= fewest + 1}
        costs = [(cost, at) for at in near if (cost := _cost(typed, self._names[at])) is not None]
        if not costs:
            return None
        cost, at = min(costs)
        return None if _has_rival(typed, self._names[at], cost) else at


def _nearest(key: str, keys: Sequence[str]) -> list[tuple[int, int]]:
    near = process.extract(key, keys, scorer=OSA.distance, score_cutoff=min(4, (len(key) + 1) // 3), limit=_SHORTLIST)
    return [(int(edits), at) for _, edits, at in near]


def misspells(typed: Phrase, other: Phrase) -> bool:
    """With no list to say which spelling is right: is `typed` surely `other`, misspelt?"""
    cost = _cost(typed, other)
    if cost is None:
        return False
    # Two unknown words may well be two names, such as Pidgey and Pidgeot.
    most = typos.WRONG if all(map(english.is_word, _differing(typed, other)[1])) else typos.DOUBLING
    return cost <= most and not _has_rival(typed, other, cost)


def _cost(typed: Phrase, name: Phrase) -> int | None:
    wrong, right = _differing(typed, name)
    if not wrong or not right or _numbers(wrong) != _numbers(right):
        return None
    written, meant = "".join(wrong), "".join(right)
    # A known name passes only for a doubled letter: among vehicles, a "lory" is a lorry and no parrot.
    if english.means_another_thing(typed.key, name.key) and not typos.is_doubling(written, meant):
        return None
    in_context = len(wrong) < len(typed.words)
    if all(map(english.is_word, wrong)):
        return _cost_of_real_word(written, meant, in_context)
    cost = typos.cost(written, meant)
    if written.endswith(english.PLURAL_SUFFIX) != meant.endswith(english.PLURAL_SUFFIX):
        pairs = [(one, meant) for one in english.singulars(written)[-2:]]
        pairs += [(written, one) for one in english.singulars(meant)[:1]]
        cost = min([cost, *(typos.BY_EAR + typos.cost(*pair) for pair in pairs)])
    length = min(len(written), len(meant) + 1, len(_ALLOWANCE) - 1)
    if len(meant) < 3 or not written.isascii():
        # One letter of another script can be a whole word, and the prices are those of English.
        return cost if length > 5 and OSA.distance(written, meant) == 1 else None
    if cost > _ALLOWANCE[length] + _IN_CONTEXT * in_context:
        return None
    return None if cost > typos.STRAY and _are_compounds(written, meant) else cost


def _are_compounds(a: str, b: str) -> bool:
    """Like lanternfly and lanternfish: too rare for the word list, but each made of two words, one of them shared."""
    splits = [(a[:at], a[at:], b[at:]) for at in range(3, len(a) - 2) if a[:at] == b[:at]]
    splits += [(a[-at:], a[:-at], b[:-at]) for at in range(3, len(a) - 2) if a[-at:] == b[-at:]]
    return any(all(len(part) > 2 and english.is_familiar(part) for part in parts) for parts in splits)


def _cost_of_real_word(written: str, meant: str, in_context: bool) -> int | None:
    """A real word is seldom a typo: a carrot is no parrot. Only the slightest slips are mended."""
    if in_context and len(meant) > 3 and sorted(written) == sorted(meant) and OSA.distance(written, meant) <= 2:
        return typos.MISSED  # "sea loin"
    if len(written) >= 6 and english.differ_only_by_s_or_z(written, meant):
        return typos.BY_EAR
    common = english.is_common(written)
    named = english.means_another_thing(written, meant)
    # The word list holds surnames, such as Hawke, which people type for a hawk. But a mousse is no mouse.
    by_ear = english.sound(written) == english.sound(meant) and (len(written) < len(meant) or not named)
    if in_context and not common and not named and len(written) >= 6:
        most = typos.WRONG  # "German shepard"
    elif not common and not named and len(written) >= 7:
        most = typos.SWAP
    elif in_context and english.sound(written) == english.sound(meant):
        most = typos.VOWEL  # "base guitar"
    elif len(written) >= 8 or (by_ear and not common) or (len(written) >= 5 and not english.is_familiar(written)):
        most = typos.VOWEL
    else:
        return None
    cost = typos.cost(written, meant)
    return cost if cost <= most else None


def _has_rival(typed: Phrase, name: Phrase, cost: int) -> bool:
    """Whether some other word explains it clearly better: "carot" is a carrot before it is a parrot."""
    if cost <= typos.MISSED or len(typed.words) > 1:
        return False
    word = typed.key
    rivals = english.neighbours(word).difference(name.forms, name.words, [word])
    return any(typos.cost(word, rival) + _RIVAL_MARGIN < cost for rival in rivals if not rival.startswith(name.key))


def _differing(typed: Phrase, name: Phrase) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Leaves out the words that both start or end with, so that "north" is weighed against "south" alone."""
    ours, theirs = typed.words, name.words
    while ours and theirs and _same(ours[0], theirs[0]):
        ours, theirs = ours[1:], theirs[1:]
    while ours and theirs and _same(ours[-1], theirs[-1]):
        ours, theirs = ours[:-1], theirs[:-1]
    return ours, theirs


def _same(a: str, b: str) -> bool:
    shorter, longer = sorted((a, b), key=len)
    return a == b or (longer == shorter + english.PLURAL_SUFFIX and not shorter.endswith(english.PLURAL_SUFFIX))


def _numbers(words: Sequence[str]) -> list[str]:
    return [word for word in words if _NUMBER.fullmatch(word)]
