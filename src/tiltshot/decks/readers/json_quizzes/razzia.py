"""A question from Razzia (once Rahoot), whose solutions count the answers from 0."""

from tiltshot.decks.checking import Question
from tiltshot.decks.messages import Message, message
from tiltshot.decks.readers.json_quizzes.json_values import Record, list_of, text_of


def recognises(record: Record) -> bool:
    solutions = _solutions(record)
    return isinstance(record.get("answers"), list) and bool(solutions) and all(map(str.isdigit, solutions))


def question(record: Record) -> Question | Message:
    answers = {str(index): text_of(answer) for index, answer in enumerate(list_of(record.get("answers")))}
    solutions = _solutions(record)
    if not solutions <= answers.keys():
        return message("bad_solution")
    return Question(
        text_of(record.get("question")),
        [answer for index, answer in answers.items() if index in solutions],
        [answer for index, answer in answers.items() if index not in solutions],
        illustrated=any(record.get(key) for key in ("image", "media", "video", "audio")),
    )


def _solutions(record: Record) -> set[str]:
    return {text_of(index).removesuffix(".0") for index in list_of(record.get("solutions", record.get("solution")))}
