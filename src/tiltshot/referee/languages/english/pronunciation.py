"""How English words sound, for recognising an answer that was spelt by ear."""

import re
from collections.abc import Sequence
from functools import lru_cache

VOWELS = "aeiouy"
WEAK_LETTERS = "aeiouyh"
"""Letters that are often silent or unclear, so that people easily add them or leave them out."""
CONFUSED_LETTERS = ("Ck", "Cs", "Cj", "mn", "csz", "ckq", "gj", "gq", "gk", "dt", "bp", "bd", "fv", "uw", "lr")
"""Groups of consonants that people write for one another. "C" is the sound of "ch" and "sh", as in `_SOUNDS`."""

# These replacements are made in order. A capital stands for a sound that has no letter of its own.
_SOUNDS = [
    (re.compile(spelling, re.MULTILINE), sound)
    for spelling, sound in (
        (r"^[kgp](?=n)|^p(?=[st])|^w(?=r)|(?<=m)b$|(?<=[iu])gh(?=t|$)|(?<=[wrgk])h|(?<=a)l(?=[fmk])", ""),
        (r"ph", "f"),
        (r"(?<=[aeiou])hu(?=a)", "w"),
        (r"sch(?=o[ol]|e[md])", "sk"),
        (r"(?<=m)n$", ""),
        (r"ture$", "Cer"),
        (r"[tsc]i(?=[oa]n)|t?s?ch(?![rl])|sh|(?<=.)t(?=u[la])", "C"),
        (r"^x", "s"),
        (r"x", "ks"),
        (r"s?c(?=[eiy])|z", "s"),
        (r"que$|ch|c", "k"),
        (r"qu", "kw"),
        (r"q", "k"),
        (r"gue$|gu(?=[ei])", "g"),
        (r"dg(?=[eiy])|g(?=[eiy])", "j"),
        (r"eaux?$|ow$|oa|oe$", "o"),
        (r"oo|ew|ue$", "u"),
        (r"e[ea]|ie|ey$|y", "i"),
        (r"(?<=[^aeiou\n])le$", "el"),
        (r"(?<=..[^aeiou\n])e$|(?<=[aeiou])h$", ""),
        (r"(.)(?=\1)", ""),
    )
]


@lru_cache(maxsize=2048)
def sound(word: str) -> str:
    """Respells a word so that words which sound alike, such as "phish" and "fish", come out the same."""
    for spelling, replacement in _SOUNDS:
        word = spelling.sub(replacement, word)
    return word


def sounds(words: Sequence[str]) -> list[str]:
    """Returns `sound` of each word. One pass over them all is several times quicker than a pass for each."""
    return sound.__wrapped__("\n".join(words)).split("\n") if words else []
