"""Converts HTML and Markdown to the plain text that a card shows."""

import html
import re

_TAG = re.compile(r"<(?:/?([a-z][\w:-]*+)(?:\s[^<>]*+|/)?|![^<>]*+)>", re.I)
_HIDDEN = re.compile(r"<(style|script)\b[^<>]*+>[^<]*+</\1>|<!--(?:[^<-]|-(?!->)|<(?!!--))*+-->", re.I)
_SUP_OR_SUB = re.compile(r"<(sup|sub)(?:\s[^<>]*+)?>([^<]{1,40})</\1>", re.I)
_ENTITY = re.compile(r"&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z]\w{1,30});", re.I)
_MEDIA = re.compile(r"<(?:img|audio|video|object|embed|iframe|svg)\s|@@PLUGINFILE@@|\[sound:|!\[[^\][]*+\]\(", re.I)
_EMPHASIS = re.compile(r"(?<![\w*])(\*\*?|`)(?=\S)([^*`]+)(?<=\S)\1(?![\w*])")
_BREAKS = frozenset(["br", "p", "div", "li", "ul", "ol", "tr", "td", "th", "hr", "pre", "h1", "h2", "h3", "h4", "h5"])
_STYLES = frozenset(["b", "i", "u", "em", "strong", "span", "font", "a", "code", "sub", "sup", "latex", "img"])
_SCRIPTABLE = "0123456789+-−=()n"
_SCRIPTS = {
    "sup": str.maketrans(_SCRIPTABLE, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ"),
    "sub": str.maketrans(_SCRIPTABLE, "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ"),
}


def from_html(text: str) -> str:
    # These are often the only tags, and then the searches below are skipped.
    text = text.removeprefix("<p>").removesuffix("</p>")
    if "<" in text:
        text = _TAG.sub(_gap, _SUP_OR_SUB.sub(_script_text, _HIDDEN.sub("", text)))
    return from_entities(text)


def from_loose_html(text: str) -> str:
    """Converts text that may contain some HTML. "<b>x</b>" is markup, but a lone "<b>" or "List<int>" is kept."""
    if "<" not in text:
        return from_entities(text)
    lower = text.lower()
    markup = {tag for tag in _BREAKS | _STYLES if f"</{tag}>" in lower}
    if re.search(r"\S<br|<br ?/?>[^\s?]", lower):
        markup.add("br")
    if "<img " in lower:
        markup.add("img")
    text = _SUP_OR_SUB.sub(_script_text, text)
    return from_entities(_TAG.sub(lambda tag: _gap(tag) if (tag[1] or "").lower() in markup else tag[0], text))


def from_markdown(text: str) -> str:
    return from_loose_html(_EMPHASIS.sub(r"\2", text))


def from_entities(text: str) -> str:
    """Decodes only entities that end in a semicolon, so that the "&not" of "this&nothing" is kept."""
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text) if "&" in text else text


def has_media(text: str) -> bool:
    return bool(_MEDIA.search(text))


def _gap(tag: re.Match[str]) -> str:
    return " " if (tag[1] or "").lower() in _BREAKS else ""


def _script_text(match: re.Match[str]) -> str:
    """Writes a superscript or a subscript as plain text. Just dropping the tag would turn ten squared into 102."""
    tag, text = match[1].lower(), match[2].strip()
    if not text.strip(_SCRIPTABLE):
        return text.translate(_SCRIPTS[tag])
    if tag == "sub" or text in ("st", "nd", "rd", "th", "e", "er", "o", "a"):
        return text
    return f"^{text}" if len(text) == 1 else f"^({text})"
