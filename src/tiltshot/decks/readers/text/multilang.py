"""Keeps one language of a Moodle text that is written in several."""

import re
from collections.abc import Iterator

from tiltshot.decks.messages import message
from tiltshot.decks.readers.parsed import WHOLE_FILE, ParsedCard, Remark

_NO_SPAN = r"[^<]++|<(?!/?span\b)"
_VERSION = re.compile(
    rf"""<span(?=[^<>]*?\bmultilang\b)(?=[^<>]*?\slang=["']?([\w-]++))[^<>]*+>
        ((?:{_NO_SPAN}|<span(?![^<>]*?multilang)[^<>]*+>(?:{_NO_SPAN})*+</span>)*+)</span>
    | \{{mlang\ ++([\w,-]++)\ *+\}}((?:[^{{]++|\{{(?!mlang))*+)\{{mlang\}}""",
    re.I | re.X,
)


class OneLanguage:
    """Keeps the first language that a file uses, wherever a text has it, and elsewhere the text's own first."""

    def __init__(self) -> None:
        self._language = ""

    def of(self, text: str) -> str:
        if "lang" not in text:
            return text
        parts: list[str] = []
        run: dict[str, str] = {}
        at = 0
        for version in _VERSION.finditer(text):
            between, language = text[at : version.start()], (version[1] or version[3]).lower()
            if not run or between.strip() or language in run:
                parts += [self._chosen(run), between]
                run = {}
            self._language = self._language or language
            run[language], at = version[2] or version[4] or "", version.end()
        return "".join([*parts, self._chosen(run), text[at:]])

    def _chosen(self, run: dict[str, str]) -> str:
        return run.get(self._language, next(iter(run.values()), ""))

    def remarks(self) -> Iterator[ParsedCard]:
        if self._language:
            yield WHOLE_FILE, Remark(message("one_language", language=self._language))
