"""Turns Markdown into lines and tables.

Quizzes lean on what a Markdown parser discards: where lines break, and lists that are lettered or loosely indented.
"""

import re
from collections.abc import Iterator

from tiltshot.decks.readers import markup
from tiltshot.decks.readers.documents.lines import STYLES_IN_A_LINE, Block, Grid, Line, Span

_SIGNS = re.compile(
    r"^ {0,3}(?:#{1,6} \S|```|~~~|>|={3,}$)|^\s{0,12}[-*] \[[ xX]\] |<details|</(?:b|strong|mark|u)>|!\[[^\][\n]*+\]\("
    r"|(?<![\w*])\*\*[^\s*][^*\n]*+\*\*(?![a-zA-Z0-9])|^ *+\|? ?:?-{3,}+:? ?\|",
    re.M,
)
_FRONT_MATTER = re.compile(r"---\n(?:[\w-]++:.*+\n(?:[ -].*+\n)*?)++---\n")
_FENCE = re.compile(r"(`{3,}+|~{3,}+)[^`]*+$")
_HEADING = re.compile(r"(#{1,6}) ++")
_RULE = re.compile(r"(?:[-*_=] ?){3,}+$")
_TABLE_RULE = re.compile(r"\|?+(?: *+:?-++:? *+\|)++(?: *+:?-++:? *+)?$")
_CELL_END = re.compile(r"(?<!\\)\|")
_BREAK = re.compile(r"<br ?/?>", re.I)
_SUMMARY = re.compile(r"<summary[^<>]*+>(.{0,500}?)</summary>")
_DETAILS = re.compile(r"</?details[^<>]*+>|</?(?:p|div)(?: [^<>]*+)?>")
_ADMONITION = re.compile(r"(?:\?\?\?\+?|!!!) \w+")
_HAS_INLINE = re.compile(r"[*_`<\[\\&=~]")
_INLINE = re.compile(
    r"""(?P<ticks>`{1,3}+)(?P<code>[^`]++)(?P=ticks) | \\(?P<escaped>[!-/:-@\[-`{-~])
    | (?P<picture>!\[[^\][]*+\]\([^()]*+\)|<img\s[^<>]*+>) | \[(?P<link>[^\][]*+)\]\((?:[^()\s]|\([^()]*+\))*+\)
    | <(?P<end>/?)(?P<tag>b|strong|i|em|u|ins|mark|span|font|code|kbd|a)(?P<more>\s[^<>]*+)?>
    | (?P<script><su[pb]>[^<]{1,40}</su[pb]>|&\#?\w{1,30};) | (?P<sign>\*{1,3}+|_{1,}+|==)""",
    re.X,
)
_STYLES = {
    "*": ["italic"], "_": ["italic"], "**": ["bold"], "__": ["bold"], "***": ["bold", "italic"], "==": ["highlight"],
    "b": ["bold"], "strong": ["bold"], "i": ["italic"], "em": ["italic"], "u": ["underline"], "ins": ["underline"],
    "mark": ["highlight"],
}  # fmt: skip
_COLOUR = re.compile(r"color\s*+[:=][\s\"']*+#?(\w+)")


def recognises(text: str) -> bool:
    return bool(_SIGNS.search(text))


def has_table(text: str) -> bool:
    return any(
        _TABLE_RULE.match(line.strip())
        for line in text.split("\n")
        if "-|" in line or "- |" in line or ":|" in line or ": |" in line
    )


def blocks_in(text: str) -> Iterator[Block]:
    front = _FRONT_MATTER.match(text)
    skipped = front[0].count("\n") if front else 0
    rows = _without_comments(text).split("\n")
    gap, fence, margin, folds, aside = 0, "", 0, 0, -1
    grid: Grid | None = None
    last: Line | None = None
    for number, row in enumerate(rows[skipped:], skipped + 1):
        bare = row.strip()
        if fence:
            if bare.startswith(fence) and not bare.strip(fence[0]):
                fence = ""
            else:
                yield Line(number, row[min(margin, len(row) - len(row.lstrip())) :].rstrip(), is_code=True)
            continue
        if grid and "|" not in bare:
            yield grid
            grid = None
        if not bare:
            gap = max(gap, 1)
            continue
        indent = len(row[: len(row) - len(row.lstrip())].expandtabs(4))
        aside = aside if indent > aside else -1
        is_quoted = folds > 0 or aside >= 0
        if bare[0] == ">":
            bare, is_quoted = bare.lstrip("> ").removeprefix("! "), True
        if "<" in bare:
            opened = bare.count("<details")
            folds, is_quoted = max(0, folds + opened - bare.count("</details")), is_quoted or opened > 0
            before, opens, after = bare.partition("<details")
            if before.strip() and opens:
                yield _line(number, before.strip(), indent, gap, False)
                bare, gap = opens + after, 0
            if (summary := _SUMMARY.search(bare, 0, 2000)) and (
                asked := _line(number, summary[1].strip(), indent, gap, False)
            ).text.endswith(("?", "？")):
                yield asked
            bare = _DETAILS.sub("", bare[summary.end() :] if summary else bare).strip()
        if not bare:
            continue
        if bare[0] in "`~" and (opening := _FENCE.match(bare)):
            fence, margin = opening[1], indent
        elif bare[0] in "?!" and _ADMONITION.match(bare):
            aside = indent
        elif grid or ("|" in bare and number < len(rows) and _TABLE_RULE.match(rows[number].strip())):
            grid = grid or Grid([])
            if not _TABLE_RULE.match(bare):
                cells = _CELL_END.split(bare.removeprefix("|").removesuffix("|"))
                grid.rows.append(
                    [
                        [_line(number, part.strip(), 0, 0, False) for part in _BREAK.split(cell) if part.strip()]
                        for cell in cells
                    ]
                )
        elif bare[0] in "-*_=" and _RULE.match(bare):
            if last and not gap and bare[0] == "=":
                last.heading = 1
            gap, last = 2, None
        else:
            for part in _BREAK.split(bare) if "<" in bare and "`" not in bare else (bare,):
                last = _line(number, part.strip().removesuffix("\\"), indent, gap, is_quoted)
                if last.text or last.has_picture:
                    yield last
                    gap = 0
    if grid:
        yield grid


def _without_comments(text: str) -> str:
    """Removes the comments outside code, and keeps their line breaks so that the lines keep their numbers."""
    first, *rest = text.split("<!--")
    parts, ticks = [first], first.count("`")
    for part in rest:
        comment, end, after = part.partition("-->")
        parts.append("\n" * comment.count("\n") + after if end and ticks % 2 == 0 else f"<!--{part}")
        ticks += parts[-1].count("`")
    return "".join(parts)


def _line(number: int, text: str, indent: int, gap: int, is_quoted: bool) -> Line:
    line = Line(number, text, (), indent, gap, is_quoted=is_quoted)
    if text[:1] == "#" and (heading := _HEADING.match(text)):
        line.heading, line.text = len(heading[1]), text[heading.end() :].removesuffix(f" {heading[1]}")
    if _HAS_INLINE.search(line.text):
        _read_inline(line)
    return line


def _read_inline(line: Line) -> None:
    """Replaces a line's markup with spans. A sign that has no partner is kept as text."""
    source, at = line.text, 0
    parts: list[str] = []
    opened: dict[str, tuple[int, list[str]]] = {}
    pairs: list[tuple[int, int, list[str]]] = []
    for found in _INLINE.finditer(source):
        parts.append(source[at : found.start()])
        at, name = found.end(), found["sign"] or found["tag"]
        if not name:
            line.has_picture |= bool(found["picture"])
            parts.append(
                (found["code"] or found["escaped"] or found["link"] or "")
                if not found["script"]
                else markup.from_html(found[0])
            )
            continue
        before, after = source[found.start() - 1 : found.start()] or " ", source[at : at + 1] or " "
        if found["tag"]:
            closes, opens = bool(found["end"]), not found["end"]
        else:
            is_in_a_word = before.isascii() and before.isalnum()
            closes = not before.isspace() and not (name[0] != "*" and after.isalnum())
            opens = name in _STYLES and not after.isspace() and not (is_in_a_word and (name != "**" or after.isdigit()))
        # A name such as "__init__" is far likelier than one word made bold in that way.
        if closes and name in opened and not (name == "__" and parts[-1].isidentifier() and parts[-1].islower()):
            start, styles = opened.pop(name)
            parts[start] = ""
            pairs.append((start, len(parts), styles))
            continue
        if opens:
            colour = _COLOUR.search(found["more"] or "")
            opened[name] = len(parts), [f"#{colour[1]}"] if colour else _STYLES.get(name, [])
        parts.append(found[0])
    parts.append(source[at:])
    text = "".join(parts)
    line.text = text.strip()
    if pairs:
        offsets = [len(text.lstrip()) - len(text)]
        for part in parts:
            offsets.append(offsets[-1] + len(part))
        spans: list[Span] = [(offsets[start], offsets[end], style) for start, end, styles in pairs for style in styles]
        line.spans = tuple(sorted(spans)[:STYLES_IN_A_LINE])
