"""A question from Kahoot's JSON."""

from tiltshot.decks.checking import Question
from tiltshot.decks.messages import Message, message
from tiltshot.decks.readers.json_quizzes.json_values import Record, list_of, text_of
from tiltshot.decks.readers.markup import from_loose_html


def recognises(record: Record) -> bool:
    return any(isinstance(choice, dict) and "correct" in choice for choice in _choices(record))


def _choices(record: Record) -> list[object]:
    return list_of(record.get("choices", record.get("answers")))


def question(record: Record) -> Question | Message:
    kind = text_of(record.get("type")).strip().lower() or "quiz"
    if kind not in ("quiz", "multiple_select_quiz"):
        return message("other_kind", kind=kind.replace("_", " "))
    right: list[str] = []
    wrong: list[str] = []
    for choice in _choices(record):
        if isinstance(choice, dict):
            text = from_loose_html(text_of(choice.get("answer", choice.get("text"))))
            if not text and choice.get("image"):
                return message("needs_picture")
            (right if text_of(choice.get("correct")).lower() in ("true", "1") else wrong).append(text)
    video = record.get("video")
    illustrated = bool(
        record.get("image")
        or record.get("media")
        or (isinstance(video, dict) and (video.get("id") or video.get("fullurl")))
    )
    return Question(from_loose_html(text_of(record.get("question"))), right, wrong, illustrated=illustrated)
