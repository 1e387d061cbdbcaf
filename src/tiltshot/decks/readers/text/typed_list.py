"""A list that someone typed, which holds either categories or one flash card on each line.

Each category has its own line, and its answers follow a colon or are bullets beneath it.
"""

import re
from collections.abc import Sequence

from tiltshot.decks import limits
from tiltshot.decks.cards import Category
from tiltshot.decks.checking import Question
from tiltshot.decks.errors import Unreadable
from tiltshot.decks.messages import Message, message
from tiltshot.decks.readers.documents.lines import Line
from tiltshot.decks.readers.flash_cards import with_wrong_choices
from tiltshot.decks.readers.parsed import WHOLE_FILE, ParsedCard, Remark
from tiltshot.decks.readers.tables.categories import entries_in
from tiltshot.decks.wording import asks

PlacedLines = Sequence[tuple[Message, Line]]

_BULLET = re.compile(r"(?:[-•]|\*(?!\*)|\d{1,5}[.)](?=\s))\s*")
_CHOICE = re.compile(r"\(?[a-dA-D] ?[.):]\s|[+=~]|(?:[-*] )?\[[ xX]\]|.*[✓✔✅]")
_CODE = re.compile(r"[{}]|\w\(.{0,80}\)[:;]?$| = |\w=\S|</\w|^(?:import|from|def|#include|#!|\$) ?\S|://|\w_\w")
_WITH_ANSWERS = re.compile(r"[^,;\t:\"?]++:[^\t]*+")
_BEFORE_ANSWERS = re.compile(r":(?!\d)|\t| [-–—=] (?=[^,;]*+[,;])|[,;](?=[^\s\d])")
_DASH = re.compile(r" [-–—=] ")
_AFTER_A_QUESTION = re.compile(r"(?<=\?) ++(?=\w)")
_COLON = re.compile(r"::|: ")
_ANY_LIST = re.compile(r"[^,;|]*+[,;|]")
_LONG_LIST = re.compile(r"(?:[^,;]{1,20}[,;]){2,}[^,;.]{1,20}$")
_SEPARATED = re.compile(r"[,;\t]\s*+\w")
_LABEL = re.compile(r"\w++ ?\d*+:")
_TIGHT_COMMA = re.compile(r"[,;](?!\d{3}\b)\S")
_SAMPLE = 100_000
_SHARE_OF_TYPED_LINES = 0.8
_SHARE_OF_PAIRS = 0.7
_SHARE_OF_STRAY_LINES = 0.1
_SHARE_OF_CODE = 1 / 3
_SHARE_OF_SURE_CODE = 1 / 5
_FEWEST_PAIRS = 3
_WORDS_IN_A_NAME = 12
_WORDS_IN_A_SHORT_SENTENCE = 5


def recognises(text: str) -> bool:
    """Whether the lines with separators in them look typed, as `Fruit: apple, pear` does, and not like table rows."""
    listed = [line for line in text[:_SAMPLE].split("\n") if _SEPARATED.search(line)]
    typed = [line for line in listed if _WITH_ANSWERS.fullmatch(line.strip()) or _is_a_pair(line)]
    return len(typed) > _SHARE_OF_TYPED_LINES * len(listed) and not any("\t" in line.strip() for line in typed)


def flash_cards(lines: PlacedLines) -> list[ParsedCard]:
    """Reads `term - meaning`, `Why? Because` or `term: meaning`, unless the meanings are lists of answers."""
    if _is_code(lines):
        return []
    texts = [(where, _without_bullet(line.text.strip(",;"))) for where, line in lines]
    for between, a_list in ((_DASH, _LONG_LIST), (_AFTER_A_QUESTION, _LONG_LIST), (_COLON, _ANY_LIST)):
        sides = [(where, [*between.split(text, maxsplit=1), ""]) for where, text in texts]
        answered = sum(bool(back) and not a_list.match(back) for _, (_, back, *_) in sides)
        if answered > _SHARE_OF_PAIRS * len(lines) and (between is _DASH or answered >= _FEWEST_PAIRS):
            limits.at_most(2 * limits.CARDS, len(sides), "too_many_entries")
            cards = [(where, _flash_card(front, back, between)) for where, (front, back, *_) in sides]
            return list(with_wrong_choices(cards))
    return []


def _flash_card(front: str, back: str, between: re.Pattern[str]) -> Question:
    notices = (message("split_at_first", answer=back),) if between.search(back) else ()
    return Question(clue=front, right=[back], wrong=[], notices=notices)


def categories(lines: PlacedLines) -> list[ParsedCard]:
    """Reads short lines as categories. Raises `Unreadable`, with advice, for any other text."""
    cards: list[ParsedCard] = []
    has_sections = sum(bool(line.heading) for _, line in lines) > 1
    texts = []
    for where, line in lines:
        if line.text.startswith(("# ", "//")) or (line.heading and not has_sections):
            cards.append((where, Remark(message("unused_text", text=line.text))))
        else:
            texts.append((where, line.text.strip(",;")))
    plain = [text for _, text in texts if not _BULLET.match(text)]
    # One plain line above bullets is the title of a list of categories, unless a colon makes it a category.
    outline = len(plain) > 1 or any(text.endswith(":") for text in plain)
    groups: list[tuple[Message, str, list[str]]] = []
    is_under_plain = False
    for where, text in texts:
        bullet = _BULLET.match(text)
        if bullet and outline and is_under_plain:
            groups[-1][2].append(text[bullet.end() :])
        elif bullet or outline or len(plain) == len(texts):
            groups.append((where, *_name_and_answers(_without_bullet(text))))
            is_under_plain = not bullet
            limits.at_most(2 * limits.CARDS, len(groups), "too_many_entries")
        else:
            cards.append((where, message("list_title")))
    _refuse_other_text(lines, groups)
    for where, name, answers in groups:
        entries = tuple(entry for text in answers for entry in entries_in(text))
        cards.append((where, Category(name, entries) if any(map(str.isalnum, name)) else message("no_words")))
    return [*cards, (WHOLE_FILE, Remark(message("taken_for_categories")))]


def _name_and_answers(text: str) -> tuple[str, list[str]]:
    """A colon starts a list of answers. Before one thing only, as in "Films: sequels", it is part of the name."""
    name, *answers = _BEFORE_ANSWERS.split(text, maxsplit=1)
    if answers and text[len(name)] == ":" and answers[0].strip() and not _ANY_LIST.match(answers[0]):
        return text, []
    return name, answers


def _refuse_other_text(lines: PlacedLines, groups: Sequence[tuple[Message, str, list[str]]]) -> None:
    names = [name.strip() for _, name, _ in groups]
    if _is_code(lines):
        raise Unreadable(message("program_text"))
    if sum(bool(_CHOICE.match(line.text[:200])) for _, line in lines) > max(1, _SHARE_OF_STRAY_LINES * len(lines)):
        raise Unreadable(message("unmarked_questions"))
    questions = sum(map(asks, names))
    if 2 * questions >= len(names) > 0:
        has_lists = any(answers for _, name, answers in groups if asks(name))
        raise Unreadable(message("unmarked_questions" if has_lists else "unanswered_questions"))
    texts = [*names, *(text for _, _, answers in groups for text in answers if not _ANY_LIST.match(text))]
    sentences = sum(map(_is_a_sentence, texts)) + sum(_runs_on(line.text) for _, line in lines)
    if not names or sentences > _SHARE_OF_STRAY_LINES * len(texts):
        raise Unreadable(message("prose"))
    if questions + sum(map(_is_a_number, names)) > _SHARE_OF_STRAY_LINES * len(names):
        raise Unreadable(message("unclear_lines"))


def _is_a_number(text: str) -> bool:
    return any(map(str.isdigit, text)) and not any(map(str.isalpha, text))


def _runs_on(text: str) -> bool:
    """Whether a line is a clause that goes on in the next one, as in a poem."""
    is_a_list = bool(_BEFORE_ANSWERS.search(text))
    return text.endswith((",", ";")) and len(text.split()) > _WORDS_IN_A_SHORT_SENTENCE and not is_a_list


def _is_a_sentence(text: str) -> bool:
    words = len(text.split())
    is_closed = text.endswith((".", "!")) and words > _WORDS_IN_A_SHORT_SENTENCE
    return is_closed or words > _WORDS_IN_A_NAME or "。" in text or len(text) > limits.NAME_LENGTH


def _is_code(lines: PlacedLines) -> bool:
    """A line such as "dog = perro" is a flash card, so a program must show some other sign too."""
    signs = [sign[0] for _, line in lines if (sign := _CODE.search(line.text[:200]))]
    like_code = len(signs) + sum(line.is_code for _, line in lines)
    surely_code = like_code - signs.count(" = ")
    return like_code > _SHARE_OF_CODE * len(lines) and surely_code > _SHARE_OF_SURE_CODE * len(lines)


def _without_bullet(text: str) -> str:
    return text[bullet.end() :] if (bullet := _BULLET.match(text)) else text


def _is_a_pair(line: str) -> bool:
    """Whether a line is a typed flash card. A typist puts a space after each comma, and a CSV file does not."""
    start = line.replace(";", ",").partition(",")[0]
    paired = _DASH.search(start) or _AFTER_A_QUESTION.search(start) or _LABEL.match(start)
    return bool(paired) and not _TIGHT_COMMA.search(line)
