"""Groups a document's items into entries, and gives each list of choices to its question."""

from collections.abc import Sequence

from tiltshot.decks import limits
from tiltshot.decks.readers.documents import words
from tiltshot.decks.readers.documents.choice_lists import is_a_bulleted_question, list_at
from tiltshot.decks.readers.documents.crowded_lines import KEY
from tiltshot.decks.readers.documents.items import BOX, Item
from tiltshot.decks.readers.documents.letters import LONE_LETTER
from tiltshot.decks.readers.documents.passages import Entry, is_like_a_title
from tiltshot.decks.readers.documents.question_starts import start_of_next_question, with_preamble_apart
from tiltshot.decks.readers.documents.statements import is_answer_line, statement
from tiltshot.decks.wording import asks

_LINES_AMONG_LISTS = 100
"""An entry is searched again for each list in it, so one that has lists is closed when it grows this long."""


def entries_in(items: Sequence[Item]) -> list[Entry]:
    entries = [Entry([])]
    at = 0
    while at < len(items):
        item, entry = items[at], entries[-1]
        latest_lines = entry.tail if entry.choices else entry.clue
        found = list_at(items, at, entry) if item.kind != "text" else None
        if not found:
            if _starts_an_entry(items, at, entry):
                entries.append(Entry([item], is_labelled=item.kind in ("number", "bullet")))
            else:
                latest_lines.append(item)
        elif owner := _owner_of_list(entry, found.choices[0].item):
            owner.choices = found.choices
            if owner is not entry:
                entries.append(owner)
        else:
            latest_lines += items[at : found.end]
            if len(latest_lines) > _LINES_AMONG_LISTS:
                entries.append(Entry([]))
        limits.at_most(4 * limits.CARDS, len(entries), "too_many_entries")
        at = found.end if found else at + 1
    return [part for entry in entries if entry.clue for part in with_preamble_apart(entry)]


def _starts_an_entry(items: Sequence[Item], at: int, entry: Entry) -> bool:
    item, following = items[at], items[at + 1] if at + 1 < len(items) else None
    if item.kind == "number":
        return not entry.is_labelled or item.style == KEY or _is_a_peer(item, entry.clue[0], following)
    if item.kind == "bullet":
        return is_a_bulleted_question(items, at, entry)
    if item.kind == "code":
        return False
    starts_a_count = following is not None and following.number == 1
    if (
        (starts_a_count or _is_above_a_round(items, at, entry))
        and not item.line.is_quoted
        and words.announces_answers(item.text)
    ):
        said = statement(item)
        return not (said.role and said.value)
    if item.line.heading and not (item.line.is_quoted and entry.choices):
        is_below_entry = bool(entry.clue) and not item.line.heading <= entry.clue[0].line.heading
        role = statement(item).role
        is_about_the_answer = role == "explanation" or (role == "answer" and not starts_a_count)
        return not (is_below_entry and is_about_the_answer)
    return starts_a_count and is_like_a_title(item) and _titles_a_round(item, entry, first=items[at + 1])


def _titles_a_round(title: Item, entry: Entry, first: Item) -> bool:
    """Whether a line between `entry` and the number 1 is the title of a new round, and no part of that entry."""
    if not entry.is_labelled:
        return bool(words.section_in(title.text))
    if not entry.clue[0].text:  # The entry is only a number so far, and this line is its question.
        return False
    return bool(title.gap or words.section_in(title.text)) or _parts_two_counts(title, entry, first)


def _is_above_a_round(items: Sequence[Item], at: int, entry: Entry) -> bool:
    """Whether a title such as "Round 1" or "Animals" comes next, and then the number 1."""
    if at + 2 >= len(items) or items[at + 2].number != 1 or not is_like_a_title(title := items[at + 1]):
        return False
    return bool(words.section_in(title.text)) or _names_no_choice(title, entry)


def _parts_two_counts(title: Item, entry: Entry, first: Item) -> bool:
    """Whether the numbers start again at `first`, after an entry that does not need `title` for its answer."""
    head = entry.clue[0]
    starts_again = head.number > 1 and first.is_labelled_like(head) and not first.is_indented_under(head)
    is_whole = _names_no_choice(title, entry) or bool(LONE_LETTER.fullmatch(head.text))
    return starts_again and is_whole and not title.text[:1].islower() and not statement(title).role


def _names_no_choice(line: Item, entry: Entry) -> bool:
    """Whether the entry has choices, and this line cannot be its answer."""
    return entry.has_choices and not entry.named_by(line.text)


def _is_a_peer(item: Item, head: Item, following: Item | None) -> bool:
    """Whether a numbered line is another question, and not a step or a statement within the one that `head` starts."""
    if item.is_indented_under(head) or (item.line.is_quoted and not head.line.is_quoted):
        return False
    is_next = item.is_labelled_like(head) and item.number == head.number + 1 > 1
    is_plainer = not (item.word or item.line.heading) and bool(head.word or head.line.heading or not head.number)
    has_choices = following is not None and following.kind == "letter"
    return is_next or not is_plainer or asks(item.text) or has_choices


def _owner_of_list(entry: Entry, first: Item) -> Entry | None:
    """Returns the entry whose choices start with `first`, which may be a new one, or None if they are no choices."""
    if not entry.choices:
        return entry if entry.clue and not _explains_an_answer(entry, first) else None
    if _outranks_earlier_list(entry, first):
        entry.clue, entry.tail = entry.items, []
        return entry
    start = start_of_next_question(entry, first)
    clue = entry.tail[start:]
    is_folded_away = first.line.is_quoted and not entry.choices[0].item.line.is_quoted
    if not clue or is_folded_away or not _is_a_new_question(entry, start, first):
        return None
    del entry.tail[start:]
    return Entry(clue, follows_choices=True)


def _explains_an_answer(entry: Entry, first: Item) -> bool:
    if not entry.is_labelled or first.kind != "bullet" or first.style == BOX:
        return False
    return entry.clue[-1].line.is_quoted or any(map(is_answer_line, entry.clue[1:-1]))


def _outranks_earlier_list(entry: Entry, first: Item) -> bool:
    """Whether the list that was taken for the choices was part of the question, as numbered statements are."""
    earlier = entry.choices[0].item
    was_sure = earlier.style == BOX or (earlier.kind == "letter" and earlier.style not in (":", "："))
    is_surer = (first.kind == "letter" or first.style == BOX) and not first.is_labelled_like(earlier)
    if was_sure or not is_surer:
        return False
    is_answered = any(is_answer_line(item) or item.line.is_quoted for item in entry.tail)
    return not entry.tail or (entry.is_labelled and not is_answered)


def _is_a_new_question(entry: Entry, start: int, first: Item) -> bool:
    """Whether an entry's tail from `start` on, with the list that `first` starts, is a question of its own."""
    clue = entry.tail[start:]
    if first.style == BOX or any(asks(item.text) for item in clue):
        return True
    others_are_headed = entry.is_labelled or bool(entry.clue[0].line.heading)
    if first.kind != "letter":
        return first.kind == entry.choices[0].item.kind and not others_are_headed
    goes_on_explaining = start > 0 and clue[-1].text.endswith((":", "："))
    return not (others_are_headed and goes_on_explaining)
