"""Decodes JSON, and hands its questions to the reader of the tool that wrote them, or else to that of tables."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain

from msgspec.structs import replace

from tiltshot.decks import limits
from tiltshot.decks.columns import HostChoices
from tiltshot.decks.errors import Unreadable
from tiltshot.decks.messages import location, message
from tiltshot.decks.readers.json_quizzes import kahoot, open_trivia_db, razzia, records
from tiltshot.decks.readers.json_quizzes.finding import Found, question_lists
from tiltshot.decks.readers.json_quizzes.json_values import Record, lowered, role_of, text_of
from tiltshot.decks.readers.labels import Labels
from tiltshot.decks.readers.parsed import WHOLE_FILE, ParsedCard, ParsedFile, Remark
from tiltshot.decks.readers.tables.sheets import read_tables
from tiltshot.decks.readers.tables.table import SizeBudget, Table

# A script may give the JSON a name, as in "const questions = [...];".
_BETWEEN = r"(?:[\s;,]++|//.*+|(?:export\ default|(?:(?:export|const|let|var)\ ){0,2}[\w.]{1,60}+\ *+=)(?=\s*+[\[{]))*+"
_SIGNATURE = re.compile(_BETWEEN + r'(\{\s*+["}]|\[\s*+[\[{"\]])')
_GAP = re.compile(_BETWEEN)
_NOT_A_BRACKET = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^\[\]{}"]++)++')
_TOML = re.compile(r"\s*+(?:(?:clues|categories) *+= *+\[\s*+(?:\]|\{\s*+\w)|\[\[ *+(?:clues|categories) *+\]\])")


def recognises(text: str) -> bool:
    return bool(_SIGNATURE.match(text)) and not _TOML.match(text)


def read(text: str, choices: HostChoices) -> ParsedFile:
    documents = list(_documents(text))
    lists = question_lists(documents)
    if not lists:
        raise Unreadable(message("other_json"))
    limits.at_most(2 * limits.CARDS, sum(len(found.items) for found in lists), "too_many_entries")
    wrapper = lowered(documents[0]) if len(documents) == 1 and lists[0].items[0] is not documents[0] else {}
    parsed = None if choices else _from_tool([lowered(item) for found in lists for item in found.items], wrapper)
    return replace(
        parsed or _from_tables(lists, choices), title=text_of(wrapper.get("title") or wrapper.get("subject"))
    )


def _from_tool(items: Sequence[Record], wrapper: Record) -> ParsedFile | None:
    def cards(name: str) -> Iterator[ParsedCard]:
        labels = Labels()
        read = {"Kahoot": kahoot.question, "Razzia": razzia.question}.get(name)
        for number, item in enumerate(items, 1):
            card = (read(item) if read else open_trivia_db.question(item, labels)) if item else None
            yield location("question", number), card or message("not_a_question")
        yield from ((WHOLE_FILE, Remark(notice)) for notice in labels.notices())

    filled = list(filter(None, items))
    if open_trivia_db.recognises(filled):
        return ParsedFile("Open Trivia DB JSON", cards("Open Trivia DB"))
    if kahoot.recognises(filled):
        return ParsedFile("Kahoot JSON", cards("Kahoot"))
    return ParsedFile("Razzia JSON", cards("Razzia")) if razzia.recognises(filled, wrapper) else None


def _from_tables(lists: Sequence[Found], choices: HostChoices) -> ParsedFile:
    """Lists with the same fields, such as the rounds of one quiz, make one table."""
    groups: dict[frozenset[str], tuple[str, list[object]]] = {}
    for found in lists:
        groups.setdefault(_shape(found), (found.name, []))[1].extend(found.items)
    limits.at_most(limits.SHEETS, len(groups), "too_many_sheets")
    budget, first = SizeBudget(), 1
    tables: list[Table] = []
    remarks: list[ParsedCard] = []
    for name, items in groups.values():
        table, assumed = records.table_of(name or str(len(tables) + 1), items, first, budget)
        tables.append(table)
        remarks += [(WHOLE_FILE, Remark(reason)) for reason in assumed]
        strays = (number for number, item in enumerate(items, first) if not isinstance(item, dict | list) or not item)
        remarks += [(location("question", number), message("not_a_question")) for number in strays]
        first += len(items)
    parsed = read_tables("JSON", tables, choices)
    return replace(parsed, cards=chain(parsed.cards, remarks))


def _shape(found: Found) -> frozenset[str]:
    names = next((list(item) for item in found.items if isinstance(item, dict)), [])
    known = [name for name in names if role_of(name) in ("question", "answer", "correct", "choice", "wrong")]
    return frozenset(known if len(known) > 1 else names)


def _documents(text: str) -> Iterator[object]:
    """Yields each JSON document in the text. JSON Lines has several, as do an API's responses saved in a row."""
    limits.at_most(limits.LIST_ITEMS, sum(map(text.count, ",[{")), "too_many_items")
    brackets = _NOT_A_BRACKET.sub("", text)[: 2 * limits.LIST_ITEMS]
    limits.check_nesting(max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0))
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=lambda _: None, strict=False)
    at = 0
    while (gap := _GAP.match(text, at)) and gap.end() < len(text):
        try:
            document, at = decoder.raw_decode(text, gap.end())
        except json.JSONDecodeError as error:
            raise Unreadable(
                message("damaged_json", line=str(error.lineno), column=str(error.colno), detail=error.msg)
            ) from None
        yield document
