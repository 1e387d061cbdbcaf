"""Finds the choices that a document picks out by their looks, or by a sign such as a tick."""

import re
from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from tiltshot.decks import limits
from tiltshot.decks.readers import marks
from tiltshot.decks.readers.documents.items import Item
from tiltshot.decks.readers.documents.passages import Choice, joined

DOUBTFUL = ("star", "italic")
"""These marks may be part of a choice, as in "*pointer" or a book's title."""
TICKS = ("tick", "sign")
"""These marks can mean nothing but that a choice is right."""
_CROSS = re.compile(r" ?[❌✗✘]\ufe0f?$")
_TICK_AND_REMARK = re.compile(r"[✓✔✅]\ufe0f?\s*+(?:\([^()]*+\)|correct.*|[-–—] .*)$", re.I)


class Marked(Struct, gc=False, kw_only=True):
    """A question's choices as written and without their signs, and the places of those that have each kind of mark."""

    written: list[str]
    bare: list[str]
    places: dict[str, set[int]]
    are_all_marked: bool


def marks_on(choices: Sequence[Choice]) -> Marked:
    written = [joined([c.item, *c.more], first=c.item.text) if c.more else c.item.text for c in choices]
    bare = list(written)
    places: dict[str, set[int]] = defaultdict(set)
    for place, text in enumerate(written):
        item = choices[place].item
        if item.mark:
            places[item.mark].add(place)
        if not marks.is_plain(text) and len(text) <= 2 * limits.CHOICE_LENGTH:
            bare[place], is_signed = marks.unmarked(_TICK_AND_REMARK.sub("✓", _CROSS.sub("", text)))
            if is_signed:
                places["star" if text.count("*") > bare[place].count("*") else "sign"].add(place)
        for look in _looks(item) if item.line.spans else ():
            places[look].add(place)
    if len(places) > 1:
        _drop_common_colour(places, len(choices))
    telling = {kind: found for kind, found in places.items() if len(found) < len(choices)}
    are_all_marked = not telling and any(kind in places for kind in (*TICKS, "bold", "highlight"))
    return Marked(written=written, bare=bare, places=telling, are_all_marked=are_all_marked)


def _looks(item: Item) -> set[str]:
    """Returns the styles of a choice's text, and those of its letter, which may be all that is marked."""
    looks = item.styles
    if item.letter:
        at = next((n for n in range(item.start - 1, item.first, -1) if item.line.text[n].isalnum()), item.first)
        looks |= {f"letter {style}" for style in item.line.styles_of(at, at + 1) if style not in DOUBTFUL}
    return looks


def _drop_common_colour(places: dict[str, set[int]], choices: int) -> None:
    """Where one choice has a colour and all the rest have another, the odd one out is the marked one."""
    for prefix in ("#", "letter #"):
        colours = sorted((kind for kind in places if kind.startswith(prefix)), key=lambda kind: len(places[kind]))
        if choices > 2 and [len(places[colour]) for colour in colours] == [1, choices - 1]:
            del places[colours[1]]
