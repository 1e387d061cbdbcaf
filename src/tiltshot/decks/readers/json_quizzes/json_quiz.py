"""Finds the questions in a JSON file, however they are wrapped, and the tool that wrote them."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate

from tiltshot.decks import limits
from tiltshot.decks.columns import HostChoices
from tiltshot.decks.errors import Unreadable
from tiltshot.decks.messages import location, message
from tiltshot.decks.readers.json_quizzes import kahoot, open_trivia_db, razzia
from tiltshot.decks.readers.json_quizzes.json_values import Record, text_of
from tiltshot.decks.readers.parsed import ParsedFile

_SIGNATURE = re.compile(r'\s*+(?://.*+\s*+)*+(\{\s*+["}]|\[\s*+[\[{"\]])')
_NOT_A_BRACKET = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^\[\]{}"]++)++')
_SPACE = re.compile(r"\s*")
_TOOLS = {"Open Trivia DB": open_trivia_db, "Kahoot": kahoot, "Razzia": razzia}


def recognises(text: str) -> bool:
    return bool(_SIGNATURE.match(text))


def read(text: str, choices: HostChoices) -> ParsedFile:
    documents = list(_documents(text))
    records = list(_records(documents))
    for name, tool in _TOOLS.items():
        if any(isinstance(record, dict) and tool.recognises(record) for record in records):
            found = (
                (
                    location("question", number),
                    tool.question(record) if isinstance(record, dict) else message("not_a_question"),
                )
                for number, record in enumerate(records, 1)
            )
            return ParsedFile(f"{name} JSON", found, _title(documents[0]))
    raise Unreadable(message("other_json"))


def _documents(text: str) -> Iterator[object]:
    """Yields each JSON document in the text. A file has several if an API's responses were saved one after another."""
    limits.at_most(limits.LIST_ITEMS, sum(map(text.count, ",[{")), "too_many_items")
    brackets = _NOT_A_BRACKET.sub("", text)[: 2 * limits.LIST_ITEMS]
    limits.check_nesting(max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0))
    decoder = json.JSONDecoder(object_pairs_hook=_record, parse_int=str, parse_float=str, strict=False)
    at = 0
    while (space := _SPACE.match(text, at)) and space.end() < len(text):
        try:
            document, at = decoder.raw_decode(text, space.end())
        except json.JSONDecodeError as error:
            raise Unreadable(
                message("damaged_json", line=str(error.lineno), column=str(error.colno), detail=error.msg)
            ) from None
        yield document


def _record(pairs: list[tuple[str, object]]) -> Record:
    return {key.lower(): value for key, value in pairs}


def _records(value: object) -> Iterator[object]:
    """Yields every item of each list that holds a question, so that slides and broken questions are reported too."""
    if isinstance(value, list) and any(map(_is_question, value)):
        yield from value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            if _is_question(item):
                yield item
            elif isinstance(item, list | dict):
                yield from _records(item)


def _is_question(value: object) -> bool:
    return isinstance(value, dict) and ("question" in value or "choices" in value)


def _title(document: object) -> str:
    return text_of(document.get("title") or document.get("subject")) if isinstance(document, dict) else ""
