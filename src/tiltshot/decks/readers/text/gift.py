"""Moodle's GIFT: `::title:: question {=right ~wrong #feedback}`, with a blank line between questions."""

import re
from collections.abc import Callable, Iterator

from tiltshot.decks import limits
from tiltshot.decks.checking import Question
from tiltshot.decks.messages import Message, location, message
from tiltshot.decks.readers import markup
from tiltshot.decks.readers.parsed import ParsedCard, ParsedFile

_SIGNATURE = re.compile(r"(?<![\\{])\{\s*+(?:[=~]|\d+:[A-Z_]+:|#\s*+[\d=-]|(?:T|F|TRUE|FALSE)\s*+[#}]|//)")
_TITLE = re.compile(r"\s*::(.*?)::", re.S)
_FORMAT = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
_BRACES = re.compile(r"\{([^{}]*+)\}")
_CHOICE = re.compile(r"([=~])\s*(?:%(-?\d+(?:[.,]\d+)?)%)?([^=~]*)")
_CHOICE_ON_A_LINE = re.compile(r"^[ \t]*([=~])[ \t]*(?:%(-?\d+(?:[.,]\d+)?)%)?(.*(?:\n(?![ \t]*[=~]).*)*)", re.M)
_CLOZE = re.compile(r"\d+:[A-Z_]+:")
_MAX_MARKS = 1_000
_FEEDBACK = re.compile(r"(?<!&)#")
_CONVERTERS: dict[str, Callable[[str], str]] = {
    "html": markup.from_html,
    "moodle": markup.from_loose_html,
    "markdown": markup.from_markdown,
    "plain": str,
}

# While a question is being parsed, each escaped character is replaced by a Unicode noncharacter, which real text never
# holds.
_ESCAPED = re.compile(r"\\([\\:#={}~n])")
_STAND_INS = {character: chr(0xFDD0 + n) for n, character in enumerate("\\:#={}~n")}
_RESTORED = str.maketrans({stand_in: "\n" if char == "n" else char for char, stand_in in _STAND_INS.items()})


def recognises(text: str) -> bool:
    """Requires an answer in braces for every 30 lines, so that one stray "{=" does not make a long file GIFT."""
    start = text[:100_000]
    lines = [line for line in start.split("\n") if line.strip() and not line.lstrip().startswith("//")]
    return 0 < len(lines) <= 30 * len(_SIGNATURE.findall(start))


def read(text: str) -> ParsedFile:
    return ParsedFile("GIFT", _questions(_ESCAPED.sub(lambda escape: _STAND_INS[escape[1]], text)))


def _questions(text: str) -> Iterator[ParsedCard]:
    for number, block in _blocks(text):
        yield location("line", number), _question(block)


def _blocks(text: str) -> Iterator[tuple[int, str]]:
    """Yields each question with the number of its first line.

    It allows for two common mistakes: a blank line inside a question, and none between two questions.
    """
    lines = [(n, line.strip()) for n, line in enumerate(text.split("\n"), 1)]
    lines = [(n, line) for n, line in lines if not line.startswith(("//", "$CATEGORY"))]
    block: list[str] = []
    start, after_blank, closed, inside = 0, False, False, False
    for number, line in lines:
        if not line:
            after_blank = True
            continue
        if closed:
            ends = after_blank or line.startswith("::") or "{" in line
        else:
            ends = after_blank and not line.startswith(("=", "~", "}", "#") if inside else "{")
        if block and ends:
            yield start, "\n".join(block)
            block, closed, inside = [], False, False
        if not block:
            start = number
        block.append(line)
        inside = inside or "{" in line
        closed = closed or (inside and "}" in line)
        after_blank = False
        if closed and len(block) > 1 and line == "}" and block[0].rstrip("{ ").endswith("?"):
            after_blank = True  # Nothing more can belong to a question that ended with its question mark.
    if block:
        yield start, "\n".join(block)


def _question(block: str) -> Question | Message:
    title = _TITLE.match(block)
    format, block = _format(block[title.end() :] if title else block, "moodle")
    if len(_SIGNATURE.findall(block)) > 1:
        return message("several_gaps")
    before, *rest = _BRACES.split(block)
    if not rest:
        return message("gift_unclosed" if "{" in block else "gift_no_braces")
    if len(rest) > 2:
        return message("gift_extra_braces")
    body, _, explanation = _without_cloze(rest[0].strip()).partition("####")
    if reason := _other_kind(body):
        return reason
    after = rest[1].rstrip()
    clue = f"{before}_____{after}" if any(map(str.isalnum, after)) or _ends_a_sentence(before, after) else before
    if markup.has_media(clue):
        return message("needs_picture")
    if body.count("~") + body.count("=") > _MAX_MARKS:
        return message("many_choices", limit=limits.CHOICES)
    # When each choice has its own line, an unescaped "=" further along a line is part of that choice.
    choices = _CHOICE_ON_A_LINE.findall(body)
    marked = any(mark == "=" or weight for mark, weight, _ in choices)
    if len(choices) < 2 or not marked or any("~" in text for _, _, text in choices):
        choices = _CHOICE.findall(body)
    weights = [float(weight.replace(",", ".") or 100 * (mark == "=")) for mark, weight, _ in choices]
    best = max(weights, default=0)
    right, wrong = [], []
    for weight, (_, _, choice) in zip(weights, choices, strict=True):
        raw, *feedback = _FEEDBACK.split(choice, maxsplit=1)
        text = _plain(raw, format)
        if not text.strip() and markup.has_media(raw):
            return message("needs_picture")
        if weight > 0 and (weight == best or best < 100):
            right.append(text)
            explanation = explanation or "".join(feedback)
        else:
            wrong.append(text)
    clue = _plain(clue, format).strip() or (_plain(title[1], "plain") if title else "")
    return Question(clue, right, wrong, _plain(explanation, format))


def _without_cloze(body: str) -> str:
    """Rewrites Moodle's Cloze syntax, `{1:MC:wrong~=right}`, as GIFT. Teachers sometimes mix the two."""
    if not (cloze := _CLOZE.match(body)):
        return body
    body = body[cloze.end() :]
    return body if body.startswith(("=", "~")) else f"~{body}"


def _ends_a_sentence(before: str, after: str) -> bool:
    return after.strip() in (".", "?", "!") and not before.rstrip().endswith((".", "?", "!", ":"))


def _other_kind(body: str) -> Message | None:
    """Returns the reason for skipping a question that is not multiple choice."""
    if not body:
        return message("essay")
    if body.startswith("#"):
        return message("numerical")
    if body.partition("#")[0].strip().upper() in ("T", "F", "TRUE", "FALSE"):
        return message("other_kind", kind="true/false")
    if "~" not in body:
        return message("matching" if "->" in body else "short_answer")
    return None


def _format(text: str, default: str) -> tuple[str, str]:
    named = _FORMAT.match(text)
    return (named[1], text[named.end() :]) if named else (default, text)


def _plain(text: str, format: str) -> str:
    format, text = _format(text, format)
    return _CONVERTERS[format](text if text.isascii() else text.translate(_RESTORED))
