"""How unlikely it is that someone who meant one word typed another. An unexplained wrong letter costs about 12."""

from itertools import permutations

from tiltshot.referee.languages import english

DOUBLING = 3
VOWEL = 5
SWAP = 6
NEAR_MISS = 7
MISSED = 8
STRAY = 10
WRONG = 12
FIRST_LETTER = 4  # On top of the slip itself: people seldom get the start wrong.
BY_EAR = 2
_SOUND_WEIGHT = 1.25

_REPLACED = (
    dict.fromkeys(english.ADJACENT_KEYS, NEAR_MISS)
    | {a + b: NEAR_MISS for letters in english.CONFUSED_LETTERS for a, b in permutations(letters, 2)}
    | {a + b: VOWEL for a, b in permutations(english.VOWELS, 2)}
)


def cost(typed: str, meant: str) -> int:
    """The cheaper explanation: slips of the thumb, or spelling by ear."""
    by_thumb = _distance(typed, meant)
    if by_thumb <= VOWEL:
        return by_thumb
    heard, said = english.sound(typed), english.sound(meant)
    if (heard, said) == (typed, meant):
        return by_thumb
    # A sound stands for several letters, so a slip in one weighs more.
    return min(by_thumb, BY_EAR + round(_distance(heard, said) * _SOUND_WEIGHT))


def is_doubling(typed: str, meant: str) -> bool:
    """Whether the only slip is one letter doubled, or one not doubled."""
    return abs(len(typed) - len(meant)) == 1 and _distance(typed, meant) == DOUBLING


def _distance(typed: str, meant: str) -> int:
    """Edit distance with swaps, each edit priced by how often people make it."""
    starts_right = typed[:1] == meant[:1] or typed[:2] == meant[1::-1]
    typed, meant = _trimmed(typed, meant)
    missed = [_missed(meant, at) for at in range(len(meant))]
    row = [0]
    for price in missed:
        row.append(row[-1] + price)
    above = row
    for i, letter in enumerate(typed):
        stray = _stray(typed, i)
        two_above, above, row = above, row, [row[0] + stray]
        for j, wanted in enumerate(meant):
            best = above[j]
            if letter != wanted:
                best += _REPLACED.get(letter + wanted, WRONG)
                if i and j and letter == meant[j - 1] and wanted == typed[i - 1]:
                    best = min(best, two_above[j - 1] + SWAP)
            row.append(min(best, above[j + 1] + stray, row[j] + missed[j]))
    return row[-1] + (0 if starts_right else FIRST_LETTER)


def _trimmed(typed: str, meant: str) -> tuple[str, str]:
    """Without what both start and end with, but for the letter on each side that a slip is priced by."""
    while len(typed) > 2 and typed[:2] == meant[:2]:
        typed, meant = typed[1:], meant[1:]
    while len(typed) > 2 and typed[-2:] == meant[-2:]:
        typed, meant = typed[:-1], meant[:-1]
    return typed, meant


def _missed(meant: str, at: int) -> int:
    if at and meant[at] == meant[at - 1]:
        return DOUBLING
    return SWAP if meant[at] in english.WEAK_LETTERS else MISSED


def _stray(typed: str, at: int) -> int:
    letter, before, after = typed[at], typed[at - 1 : at], typed[at + 1 : at + 2]
    if letter == before:
        return DOUBLING
    if letter in english.WEAK_LETTERS:
        return SWAP
    return NEAR_MISS if letter + before in english.ADJACENT_KEYS or letter + after in english.ADJACENT_KEYS else STRAY
