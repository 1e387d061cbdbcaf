"""Which keys are next to each other on a QWERTY keyboard."""

from itertools import permutations

_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS = {key: (column + row / 2, row) for row, keys in enumerate(_ROWS) for column, key in enumerate(keys)}
ADJACENT_KEYS = frozenset(
    a + b for (a, (ax, ay)), (b, (bx, by)) in permutations(_KEYS.items(), 2) if abs(ax - bx) <= 1 and abs(ay - by) <= 1
)
"""Every pair of neighbouring keys, in both orders, as a string of two letters."""
