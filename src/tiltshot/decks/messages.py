"""Every message that an import can give. Each has a code, so that the browser can show it in its own language."""

from msgspec import Struct

_LOCATIONS = {
    "row": "row {number}",
    "line": "line {number}",
    "column": "column {column}",
    "question": "question {number}",
    "clue": "clue {number}",
    "category": "category {number}",
    "sheet": 'sheet "{sheet}"',
    "sheet_row": 'sheet "{sheet}", row {number}',
    "sheet_column": 'sheet "{sheet}", column {column}',
}
_SKIP_REASONS = {
    "no_question": "It has no question.",
    "no_answer": "It has no right answer.",
    "none_marked": "No choice is marked as right.",
    "several_right": "It has several right answers, and a card has one.",
    "several_gaps": "It has several gaps, and a card has one right answer.",
    "true_or_false": "It is a true/false question, and a card needs three choices.",
    "no_wrong_choice": "It needs two different wrong choices, and has none.",
    "one_wrong_choice": "It needs two different wrong choices, and has only one.",
    "few_other_rows": "Its wrong choices must come from other rows, and too few have a different answer.",
    "about_the_others": 'Its right answer, "{answer}", depends on the other choices, which are shuffled and cut.',
    "needs_picture": "It needs a picture or a sound, and cards hold only text.",
    "not_a_choice": 'Its right answer, "{answer}", is not one of its choices.',
    "text_or_place": 'Its right answer, "{answer}", is both the text of one choice and the place of another.',
    "other_kind": "It is not a multiple-choice question ({kind}).",
    "essay": "It is an essay question, with no choices.",
    "numerical": "It is a numerical question, with no choices.",
    "short_answer": "It is a short answer question, with no wrong choices.",
    "matching": "It is a matching question, and a card has one right answer.",
    "not_a_question": "It is not a question.",
    "many_choices": "It has too many choices, and the limit is {limit}.",
    "long_question": "The question has {length} characters, and the limit is {limit}.",
    "long_choice": "A choice has {length} characters, and the limit is {limit}.",
    "long_explanation": "The explanation has {length} characters, and the limit is {limit}.",
    "long_name": "The category's name has {length} characters, and the limit is {limit}.",
    "long_answer": "An answer has {length} characters, and the limit is {limit}.",
    "many_answers": "It has {count} answers, and the limit is {limit}.",
    "many_names": "An answer has {count} names, and the limit is {limit}.",
    "no_name": "The category has no name.",
    "no_words": "It has no words.",
    "complete_but_empty": "It is marked complete, but has no answers.",
    "same_category": 'There is already a category called "{name}".',
    "list_title": "It was taken for the title of the list.",
    "above_headings": "It is above the headings.",
    "extra_cells": 'It has more cells than the headings. Put quotation marks round text with a "{separator}".',
    "hidden_sheet": "The sheet is hidden.",
    "unheaded_sheet": "The sheet has no headings that say which columns are questions and answers.",
    "aiken_no_choices": "It is not a question followed by choices lettered A, B, C.",
    "aiken_no_answer": 'It has no "ANSWER:" line after its choices.',
    "gift_no_braces": "It has no answers in braces.",
    "gift_unclosed": "Its closing brace is missing.",
    "gift_extra_braces": "It has more than one pair of braces. Put a backslash before a brace in the text.",
    "moodle_bad_mark": "The mark of one of its choices is not a number.",
    "bad_base64": "Its Base64 is damaged.",
    "trivia_no_question": 'It has no "#Q" line.',
    "trivia_no_answer": 'It needs exactly one "^" line with its right answer.',
    "bad_solution": "Its solution is not the number of one of its answers, counting from 0.",
    "card_mistake": "It has a mistake: {detail}.",
}
_COLUMN_PROBLEMS = {
    "which_answer": "No heading or column says which answer is the right one.",
    "which_choice": "No column says which of the choices is the right one.",
    "which_question": "No column holds the questions.",
    "maybe_answers": "Column {column} could be the categories' answers, or something else.",
    "maybe_wrong": "Column {column} and those beside it could be wrong choices, or something else.",
    "unheaded_column": "Column {column} has no heading.",
    "answers_not_choices": "The right answers in column {column} are not among the choices.",
    "text_or_number": 'In row {number}, the right answer "{answer}" in column {column} could be the text of a choice, '
    "or its place among the choices.",
    "from_0_or_1": "The numbers in column {column} could count the choices from 1, or from 0.",
    "unknown_role": 'A column cannot be "{role}". Choose from: {roles}.',
    "two_question_columns": "Only one column can be the question.",
    "no_answer_column": "One column must give the right answer, or say which choice is right.",
    "no_choice_columns": "A column that points at the right choice needs other columns that are choices.",
    "no_question_column": "One column must hold the questions, or the names of categories.",
}
_OVER_LIMIT = "This file has more than {{limit}} {}, which is the limit. Split it into smaller ones.".format
_FILE_PROBLEMS = {
    "empty": "This file is empty.",
    "not_a_deck": "This is not a kind of file that holds cards. Save the questions as CSV, XLSX or ODS.",
    "not_a_spreadsheet": "This is a document or a zip file, not a spreadsheet. Save the questions as CSV, XLSX or ODS.",
    "locked": "This is an old .xls file, or one locked with a password. Save it as XLSX or CSV, with no password.",
    "damaged_spreadsheet": "This spreadsheet is damaged or cut short. Open it, save it again and bring the new file.",
    "damaged_json": "This JSON is damaged at line {line}, column {column}: {detail}.",
    "damaged_xml": "The XML in this file is damaged: {detail}.",
    "damaged_deck": "This deck file has a mistake: {detail}.",
    "other_json": "This is JSON, but it holds no questions in the form of Open Trivia DB, Kahoot or Razzia.",
    "other_xml": "This is XML or a web page, but not a Moodle quiz: it has no <quiz> element.",
    "xml_entities": "This file declares XML entities, which a quiz has no need of.",
    "newer_format": "This deck is in format {version}, and this tiltshot reads format {known}. Upgrade tiltshot.",
    "unmarked_questions": "This looks like questions, but their right answers are not marked in a way that can be "
    'read. Put them in a table, or letter the choices A, B, C and follow them with a line such as "ANSWER: B".',
    "too_large": "This file is larger than {limit} MB, which is the limit.",
    "too_large_unpacked": "This file unpacks to more than {limit} MB, which is the limit.",
    "too_deep": "This file is nested more than {limit} levels deep, which is the limit.",
    "too_many_cards": _OVER_LIMIT("cards"),
    "too_many_skipped": _OVER_LIMIT("entries that cannot be cards"),
    "too_many_entries": _OVER_LIMIT("entries"),
    "too_many_answers": _OVER_LIMIT("answers to categories"),
    "too_many_lines": _OVER_LIMIT("lines"),
    "too_many_sheets": _OVER_LIMIT("sheets"),
    "too_many_rows": _OVER_LIMIT("rows"),
    "too_many_columns": _OVER_LIMIT("columns"),
    "too_many_cells": _OVER_LIMIT("cells"),
    "too_many_characters": _OVER_LIMIT("characters"),
    "too_many_items": _OVER_LIMIT("items in lists"),
    "too_many_tags": _OVER_LIMIT("XML tags"),
    "too_many_tags_in_one": _OVER_LIMIT("XML tags in one row or question"),
}
ENGLISH = _LOCATIONS | _SKIP_REASONS | _COLUMN_PROBLEMS | _FILE_PROBLEMS

_LONGEST_VALUE = 200


class Message(Struct, frozen=True):
    """A message's code and the values that fill its template. `str()` gives it in English.

    A value is a quantity, or text from the file, or a parser's own `detail`.
    """

    code: str
    values: dict[str, str | int]

    def __str__(self) -> str:
        shown = {name: f"{value:,}" if isinstance(value, int) else value for name, value in self.values.items()}
        return ENGLISH[self.code].format_map(shown)


def message(code: str, /, **values: str | int) -> Message:
    return Message(code, {name: _short(value) if isinstance(value, str) else value for name, value in values.items()})


def location(code: str, number: int) -> Message:
    """Names a numbered place in a file, such as row 1200. The number is kept as text, to get no thousands separator."""
    return Message(code, {"number": str(number)})


def _short(text: str) -> str:
    """Cuts text from a file down to one short line of printable characters, because it may be shown in a terminal."""
    line = "".join(filter(str.isprintable, " ".join(text[:_LONGEST_VALUE].split())))
    return f"{line}…" if len(text) > _LONGEST_VALUE else line
