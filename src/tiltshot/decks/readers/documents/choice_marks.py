"""Finds the choices that a document picks out by their looks, or by a sign such as a tick."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec import Struct

from tiltshot.decks.readers import marks
from tiltshot.decks.readers.documents.passages import Choice, joined

DOUBTFUL = frozenset(["star", "italic"])
"""These may be part of a choice, as in "*pointer" or a book's title. They count only as a file's habit."""
_ENDINGS = frozenset("*+)]）✓✔✅☑🗸\ufe0f❌✗✘t")
_CROSS = re.compile(r" ?[❌✗✘]\ufe0f?$")
_TICK_AND_REMARK = re.compile(r"\s*+[✓✔✅]\ufe0f?\s*+(?:\(.*\)|correct.*|[-–—] .*)$", re.I)


class Marked(Struct, gc=False):
    """A question's choices as written and without their signs, and the places of those that have each kind of mark."""

    written: list[str]
    bare: list[str]
    places: dict[str, set[int]]
    are_all_marked: bool = False


def marks_on(choices: Sequence[Choice]) -> Marked:
    written = [joined([c.item, *c.more], c.item.text) if c.more else c.item.text for c in choices]
    bare = list(written)
    places: dict[str, set[int]] = defaultdict(set)
    for place, (choice, text) in enumerate(zip(choices, written, strict=True)):
        item = choice.item
        if item.mark:
            places[item.mark].add(place)
        if text[-1:] in _ENDINGS or not text[:1].isalnum() or not text.isascii():
            bare[place], is_signed = marks.unmarked(_TICK_AND_REMARK.sub("✓", _CROSS.sub("", text[:2000])))
            if is_signed:
                places["star" if text.count("*") > bare[place].count("*") else "sign"].add(place)
        if item.line.spans:
            styles = item.styles
            for style in styles:
                places[style].add(place)
            if item.letter:
                letter = next(n for n in range(item.start - 1, -1, -1) if item.line.text[n].isalnum())
                for style in item.line.styles_of(letter, letter + 1):
                    places[style if style in DOUBTFUL else f"letter {style}"].add(place)
    if not places:
        return Marked(written, bare, {})
    for prefix in ("#", "letter #"):
        colours = Counter({kind: len(found) for kind, found in places.items() if kind.startswith(prefix)})
        if colours.total() == len(choices) > 2 and len(colours) == 2 and min(colours.values()) == 1:
            del places[colours.most_common(1)[0][0]]  # Where all are coloured, the odd one out is the marked one.
    telling = {kind: found for kind, found in places.items() if len(found) < len(choices)}
    return Marked(written, bare, telling, any(kind in places for kind in ("bold", "tick", "sign", "highlight")))
