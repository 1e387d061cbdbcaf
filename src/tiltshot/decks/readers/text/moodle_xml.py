"""Moodle XML: `<quiz>` with a `<question type="multichoice">` for each question."""

import re
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element, tostring

from tiltshot.decks import limits
from tiltshot.decks.checking import Question
from tiltshot.decks.errors import Unreadable
from tiltshot.decks.messages import Message, location, message
from tiltshot.decks.readers import markup
from tiltshot.decks.readers.parsed import ParsedCard, ParsedFile
from tiltshot.decks.readers.safe_xml import records

_SIGNATURE = re.compile(r"\s*+<(\?xml|!--|!doctype|quiz\b|question\b|html[^<>]*+>\s*+<)", re.I)
_CONVERTERS: dict[str, Callable[[str], str]] = {
    "html": markup.from_html,
    "markdown": markup.from_markdown,
    "plain_text": str,
}


def recognises(text: str) -> bool:
    return bool(_SIGNATURE.match(text))


def read(text: str) -> ParsedFile:
    if "<quiz" not in text:
        raise Unreadable(message("other_xml"))
    limits.at_most(limits.LIST_ITEMS, text.count("<"), "too_many_tags")
    return ParsedFile("Moodle XML", _questions(text.lstrip()))


def _questions(text: str) -> Iterator[ParsedCard]:
    questions = (element for element in records(text, "question") if element.get("type") != "category")
    for number, element in enumerate(questions, 1):
        yield location("question", number), _question(element)


def _question(question: Element) -> Question | Message:
    kind = question.get("type", "?")
    if kind not in ("multichoice", "multichoiceset", "oumultiresponse"):
        return message("other_kind", kind=kind)
    clue = question.find("questiontext")
    if markup.has_media(_raw(clue)) or question.findtext("image", "").strip():
        return message("needs_picture")
    format = "" if clue is None else clue.get("format", "")
    answers = question.findall("answer")
    try:
        marks = [float(answer.get("fraction", "0").replace(",", ".") or 0) for answer in answers]
    except ValueError:
        return message("moodle_bad_mark")
    best = max(marks, default=0)
    single = best >= 100 and question.findtext("single", "").strip() not in ("false", "0")
    explanation = _plain(question.find("generalfeedback"), format)
    right, wrong = [], []
    for mark, answer in zip(marks, answers, strict=True):
        text = _plain(answer, format)
        if not text and markup.has_media(_raw(answer)):
            return message("needs_picture")
        if mark > 0 and (mark == best or not single):
            right.append(text)
            explanation = explanation or _plain(answer.find("feedback"), format)
        else:
            wrong.append(text)
    return Question(_plain(clue, format) or _plain(question.find("name"), format), right, wrong, explanation)


def _raw(field: Element | None) -> str:
    text = None if field is None else field.find("text")
    if text is None:
        return ""
    # Files written without Moodle sometimes hold their HTML as elements, not as text.
    return (text.text or "") + "".join(tostring(child, encoding="unicode") for child in text)


def _plain(field: Element | None, default_format: str) -> str:
    if field is None:
        return ""
    return _CONVERTERS.get(field.get("format", default_format), markup.from_loose_html)(_raw(field)).strip()
