"""Hands the questions in JSON to the reader of the tool that wrote them, or else to that of tables."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain

from msgspec.structs import replace

from tiltshot.decks import limits
from tiltshot.decks.checking import Question
from tiltshot.decks.columns import HostChoices
from tiltshot.decks.errors import Unreadable
from tiltshot.decks.messages import Message, location, message
from tiltshot.decks.readers.json_quizzes import decoding, kahoot, names, open_trivia_db, razzia, tabulating
from tiltshot.decks.readers.json_quizzes.finding import QuestionList, question_lists
from tiltshot.decks.readers.json_quizzes.json_values import Record, lowered, text_of
from tiltshot.decks.readers.labels import Labels
from tiltshot.decks.readers.parsed import WHOLE_FILE, ParsedCard, ParsedFile, Remark
from tiltshot.decks.readers.tables.sheets import read_tables
from tiltshot.decks.readers.tables.table import SizeBudget, Table


def recognises(text: str) -> bool:
    return decoding.recognises(text)


def read(text: str, choices: HostChoices) -> ParsedFile:
    documents = decoding.documents_in(text)
    lists = question_lists(documents)
    if not lists:
        raise Unreadable(message("other_json"))
    items = [item for found in lists for item in found.items]
    limits.at_most(2 * limits.CARDS, len(items), "too_many_entries")
    has_wrapper = len(documents) == 1 and documents[0] is not items[0]
    wrapper = lowered(documents[0]) if has_wrapper else {}
    parsed = None if choices else _from_tool(list(map(lowered, items)), wrapper)
    title = text_of(wrapper.get("title") or wrapper.get("subject"))
    return replace(parsed or _from_tables(lists, choices), title=title)


def _from_tool(items: Sequence[Record], wrapper: Record) -> ParsedFile | None:
    labels = Labels()

    def cards(question_in: Callable[[Record], Question | Message]) -> Iterator[ParsedCard]:
        for number, item in enumerate(items, 1):
            yield location("question", number), question_in(item) if item else message("not_a_question")
        yield from ((WHOLE_FILE, Remark(notice)) for notice in labels.notices())

    records = list(filter(None, items))
    if open_trivia_db.recognises(records):
        return ParsedFile("Open Trivia DB JSON", cards(partial(open_trivia_db.question, labels=labels)))
    if kahoot.recognises(records):
        return ParsedFile("Kahoot JSON", cards(kahoot.question))
    if razzia.recognises(records, wrapper):
        return ParsedFile("Razzia JSON", cards(razzia.question))
    return None


def _from_tables(lists: Sequence[QuestionList], choices: HostChoices) -> ParsedFile:
    budget = SizeBudget()
    tables: list[Table] = []
    remarks: list[ParsedCard] = []
    items: list[object] = []
    for group in _joined_by_shape(lists):
        name = group.name or str(len(tables) + 1)
        table, assumed = tabulating.table_of(name, group.items, len(items) + 1, budget)
        tables.append(table)
        remarks += [(WHOLE_FILE, Remark(reason)) for reason in assumed]
        items += group.items
    parsed = read_tables("JSON", tables, choices)
    return replace(parsed, cards=chain(_with_every_item(parsed, items), remarks))


def _joined_by_shape(lists: Sequence[QuestionList]) -> list[QuestionList]:
    """Lists with the same fields, such as the rounds of one quiz, make one table."""
    groups: dict[frozenset[str], list[QuestionList]] = {}
    for found in lists:
        fields = next((list(item) for item in found.items if isinstance(item, dict)), [])
        of_a_card = [n for n in fields if names.role_of(n) == "question" or names.is_key(n) or names.is_choices(n)]
        groups.setdefault(frozenset(of_a_card if len(of_a_card) > 1 else fields), []).append(found)
    limits.at_most(limits.SHEETS, len(groups), "too_many_sheets")
    return [QuestionList(group[0].name, [i for found in group for i in found.items]) for group in groups.values()]


def _with_every_item(parsed: ParsedFile, items: Sequence[object]) -> Iterator[ParsedCard]:
    """The table's reader passes over a row that has no part of a card. Such an item is reported as skipped."""
    places_read = set()
    for where, card in parsed.cards:
        places_read.add(str(where))
        yield where, card
    may_join_rows = any("mark" in table.guess for table in parsed.tables)
    for number, item in enumerate(items, 1):
        where = location("question", number)
        is_accounted_for = isinstance(item, list) or (may_join_rows and isinstance(item, dict))
        if not is_accounted_for and str(where) not in places_read:
            yield where, message("not_a_question")
