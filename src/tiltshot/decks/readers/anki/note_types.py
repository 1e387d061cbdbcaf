"""A note type, and what its templates and the names of its fields say that each field is for."""

import re

from msgspec import Struct

from tiltshot.decks.readers.anki import notes
from tiltshot.decks.readers.tables import headings, sections

_REFERENCE = re.compile(r"\{\{([^{}#^/][^{}]*+)\}\}")
"""This matches "{{Back}}" and "{{type:Back}}", but not a condition such as "{{#Back}}"."""
_HIDING_FILTERS = ("type", "hint", "tts")
_ASIDE = re.compile(r"\b(extras?|notes?|examples?|hints?|sources?|tags|pronunciation|reading|comments?)\b")
_SAMPLE_NOTES = 100


class Template(Struct, frozen=True):
    front: str = ""
    back: str = ""


class Note(Struct, frozen=True):
    number: int
    fields: list[str]


class NoteType(Struct):
    """A note type has a template for each card that it makes from a note. Only the first is used."""

    name: str
    fields: list[str] = []
    templates: list[Template] = []
    notes: list[Note] = []

    def question_fields(self) -> list[int]:
        return self._filtered("cloze") or self._shown(self._template().front) or [0]

    def answer_fields(self) -> list[int]:
        """Returns the fields that could be the answer, or a cloze's explanation. Several leave it in doubt."""
        front = self.question_fields()
        if typed := [place for place in self._filtered("type") if place not in front]:
            return typed[:1]
        shown = self._shown(self._template().back) or range(len(self.fields))
        back = [place for place in shown if place not in front]
        worded = [place for place in back if self._has_words(place)] or back[:1]
        main = [place for place in worded if not _ASIDE.search(headings.words_of(self.fields[place]))] or worded
        named = [place for place in main if headings.roles_of(["Question", self.fields[place]])[1] == "answer"]
        return main[:1] if self._filtered("cloze") else named[:1] or main

    def has_choices(self) -> bool:
        """Choices are shown on the front. Fields such as "Example 1" and "Example 2" on the back are not choices."""
        front = [self.fields[place] for place in self._shown(self._template().front)]
        # Beside these two headings, none is given another role than its own.
        roles = headings.roles_of(["Correct", "Wrong", *front])[2:]
        has_numbered_fields = any(len(run) > 2 for run in sections.numbered_runs(front))
        return "choice" in roles or "wrong" in roles or has_numbered_fields

    def _template(self) -> Template:
        return self.templates[0] if self.templates else Template()

    def _shown(self, side: str) -> list[int]:
        references = self._references(side)
        shown = (place for filters, place in references if not any(f.startswith(_HIDING_FILTERS) for f in filters))
        return list(dict.fromkeys(shown))

    def _filtered(self, name: str) -> list[int]:
        """Returns the fields that the front passes through the filter with this name."""
        references = self._references(self._template().front)
        return list(dict.fromkeys(place for filters, place in references if name in filters))

    def _references(self, side: str) -> list[tuple[list[str], int]]:
        places = {name: place for place, name in enumerate(self.fields)}
        references = (text.strip().split(":") for text in _REFERENCE.findall(side))
        return [(filters, places[name]) for *filters, name in references if name in places]

    def _has_words(self, place: int) -> bool:
        return any(notes.plain(note.fields[place]) for note in self.notes[:_SAMPLE_NOTES])
