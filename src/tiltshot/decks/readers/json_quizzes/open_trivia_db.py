"""A question from Open Trivia DB, in any of the three encodings that its API offers."""

from base64 import b64decode
from urllib.parse import unquote

from tiltshot.decks.checking import Question
from tiltshot.decks.messages import Message, message
from tiltshot.decks.readers.json_quizzes.json_values import Record, list_of, text_of
from tiltshot.decks.readers.labels import Labels
from tiltshot.decks.readers.markup import from_entities

_TYPES_IN_BASE64 = ("bXVsdGlwbGU=", "Ym9vbGVhbg==")


def recognises(record: Record) -> bool:
    return "incorrect_answers" in record


def question(record: Record) -> Question | Message:
    clue = text_of(record.get("question"))
    in_base64 = record.get("type") in _TYPES_IN_BASE64
    in_url_encoding = "%20" in clue and " " not in clue

    def plain(value: object) -> str:
        if in_base64:
            return b64decode(text_of(value)).decode()
        return unquote(text_of(value)) if in_url_encoding else from_entities(text_of(value))

    try:
        return Question(
            plain(clue),
            [plain(answer) for answer in list_of(record.get("correct_answer"))],
            [plain(answer) for answer in list_of(record.get("incorrect_answers"))],
            plain(record.get("explanation")),
            Labels().theme(plain(record.get("category"))),
            Labels().level(plain(record.get("difficulty"))),
        )
    except ValueError:
        return message("bad_base64")
