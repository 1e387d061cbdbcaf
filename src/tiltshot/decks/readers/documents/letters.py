"""The letters that label choices, in several scripts."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

_ALPHABETS = (
    "abcdefghijklmn", "абвгдежз", "αβγδεζηθ", "أبجد", "אבגד", "가나다라마", "アイウエオ", "กขคง", "甲乙丙丁", "①②③④⑤⑥",
)  # fmt: skip
_PLACES = {letter: place for alphabet in _ALPHABETS for place, letter in enumerate(alphabet)}
_LOOK_ALIKES = str.maketrans("авсеαβε", "abceabe")
LETTER = f"[{''.join(_PLACES)}{''.join(_PLACES).upper()}сСａ-ｈＡ-Ｈ]"
"""A regular expression for one letter."""
LONE_LETTER = re.compile(rf"\(?{LETTER}[.)]?")


@lru_cache(maxsize=256)
def plain(letter: str) -> str:
    return letter if letter in _PLACES else unicodedata.normalize("NFKC", letter).lower()


@lru_cache(maxsize=256)
def places(letter: str) -> frozenset[int]:
    """Returns where a letter may come in a list. The third Cyrillic letter is also typed for the second Latin one."""
    forms = (plain(letter), plain(letter).translate(_LOOK_ALIKES))
    return frozenset(_PLACES[form] for form in forms if form in _PLACES)


def named_by(letter: str, labels: Sequence[str]) -> set[int]:
    """Returns the places of the choices that a letter could name. Unlettered choices have empty labels."""
    letter = plain(letter)
    if letter in labels:
        return {labels.index(letter)}
    shape = letter.translate(_LOOK_ALIKES)
    alike = {place for place, label in enumerate(labels) if label.translate(_LOOK_ALIKES) == shape}
    return alike | {place for place in places(letter) if place < len(labels)}
