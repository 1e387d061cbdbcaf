"""How alike two pieces of English would sound, judged roughly from their spelling."""

import re
from unicodedata import normalize

from rapidfuzz.distance import Indel

_SOUNDS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        (r"\bkn|\bgn", "n"), ("ph", "f"), ("igh", "i"), (r"(?<=\w\w[^aeiou])e\b", ""), ("t?ch|sh|d?g(?=[eiy])", "j"),
        ("c(?=[eiy])|z", "s"), ("qu", "kw"), ("ck?|q", "k"), ("x", "ks"), ("h", ""), ("y", "i"), (r"\W", ""),
        (r"(.)\1+", r"\1"),
    )
]  # fmt: skip
_MERGE_CONFUSABLE = str.maketrans("eioubdgvm", "aaaaptkfn")


def sounds(text: str) -> str:
    """Returns a key with a letter for each sound, followed by a copy in which easily confused sounds are merged."""
    text = normalize("NFKD", text.casefold())
    for spelling, sound in _SOUNDS:
        text = spelling.sub(sound, text)
    return text + re.sub("a+", "a", text.translate(_MERGE_CONFUSABLE)).upper()


def similarity(first: str, second: str) -> float:
    """Compares two results of `sounds`, on a scale from 0 to 1."""
    return Indel.normalized_similarity(first, second)
