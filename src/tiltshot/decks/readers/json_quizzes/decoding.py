"""Decodes JSON as people keep it: with comments, trailing commas, a script's name for it, or one document to a line."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate

from tiltshot.decks import limits
from tiltshot.decks.errors import Unreadable
from tiltshot.decks.messages import message

_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_COMMENT = r"//.*+"
_ASSIGNMENT = r"(?:export default|(?:(?:export|const|let|var) ){0,2}[\w.]{1,60}+ *+=)\s*+['`]?(?=[\[{])"
_CLOSING_QUOTE = r"(?<=[\]}])['`]"
_BETWEEN_DOCUMENTS = re.compile(rf"(?:[\s;,]++|{_COMMENT}|{_ASSIGNMENT}|{_CLOSING_QUOTE})*+")
_START = re.compile(_BETWEEN_DOCUMENTS.pattern + r'(\{\s*+["}]|\[\s*+[\[{"\]])')
_START_OF_TOML = re.compile(
    r"\s*+(?:(?:clues|categories) *+= *+\[\s*+(?:\]|\{\s*+\w)|\[\[ *+(?:clues|categories) *+\]\])"
)
_TRAILING_COMMA = rf",(?=(?:\s++|{_COMMENT})*+[\]}}])"
_EXTRA = re.compile(rf'((?:{_STRING}|(?!{_TRAILING_COMMA}|//)[^"])*+)({_COMMENT}|,|\Z)')
"""This matches a stretch of plain JSON, and then the comment or trailing comma that ends it."""
_NOT_A_BRACKET = re.compile(rf'(?:{_STRING}|[^\[\]{{}}"]++)++')


def recognises(text: str) -> bool:
    return bool(_START.match(text)) and not _START_OF_TOML.match(text)


def documents_in(text: str) -> list[object]:
    """Numbers are kept as the text that they were written in."""
    limits.at_most(limits.LIST_ITEMS, sum(map(text.count, ",[{")), "too_many_items")
    text = _EXTRA.sub(lambda match: match[1] + " " * len(match[2]), text)
    limits.check_nesting(_depth(text))
    try:
        return list(_documents(text))
    except json.JSONDecodeError as error:
        reason = message("damaged_json", line=str(error.lineno), column=str(error.colno), detail=error.msg)
        raise Unreadable(reason) from None


def _depth(text: str) -> int:
    brackets = _NOT_A_BRACKET.sub("", text)[: 2 * limits.LIST_ITEMS]
    return max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0)


def _documents(text: str) -> Iterator[object]:
    names: set[str] = set()

    def counted(record: dict[str, object]) -> dict[str, object]:
        # Working out what a name means is slow. A quiz has at most one new name for each question.
        names.update(record)
        limits.at_most(2 * limits.CARDS, len(names), "too_many_entries")
        return record

    decoder = json.JSONDecoder(
        object_hook=counted, parse_int=str, parse_float=str, parse_constant=lambda _: None, strict=False
    )
    at = 0
    while (gap := _BETWEEN_DOCUMENTS.match(text, at)) and gap.end() < len(text):
        document, at = decoder.raw_decode(text, gap.end())
        yield document
