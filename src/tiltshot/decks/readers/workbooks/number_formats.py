"""Formats a number as Excel shows it, for example as a date, a percentage, money or a fraction."""

import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

from tiltshot.decks.readers.workbooks import date_formats

# A workbook refers to these formats by number alone. Excel shows the dates 14 and 22 in the local order of whichever
# computer opens the file, so here they are year first, which is unambiguous.
BUILT_IN_FORMATS = {
    1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 5: "$#,##0;($#,##0)", 6: "$#,##0;($#,##0)",
    7: "$#,##0.00;($#,##0.00)", 8: "$#,##0.00;($#,##0.00)", 9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?",
    13: "# ??/??", 14: "yyyy-mm-dd", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM",
    20: "h:mm", 21: "h:mm:ss", 22: "yyyy-mm-dd h:mm", 37: "#,##0;(#,##0)", 38: "#,##0;(#,##0)",
    39: "#,##0.00;(#,##0.00)", 40: "#,##0.00;(#,##0.00)", 41: "#,##0;(#,##0)", 42: "$#,##0;($#,##0)",
    43: "#,##0.00;(#,##0.00)", 44: "$#,##0.00;($#,##0.00)", 45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "##0.0E+0",
    **dict.fromkeys([*range(27, 32), *range(50, 59)], "yyyy-mm-dd"),
}  # fmt: skip

_LONGEST_FORMAT = 255  # This is Excel's own limit.
_TOKEN = re.compile(r'"[^"]*+"|[\\_*].|\[[^\]]*+\]|general|am/pm|e[+-]0+|y+|m+|d+|h+|s+(?:\.0+)?|.', re.I | re.S)
_CONDITION = re.compile(r"\[(<>|[<>]=?|=)(-?\d+(?:\.\d+)?)\]")
_TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq, "<>": operator.ne}
_DIGITS = ("0", "#", "?")
_ROUNDING = Context(prec=1000, rounding=ROUND_HALF_UP)


@lru_cache(maxsize=4096)
def format_number(number: float, format: str, from_1904: bool) -> str:
    if format.lower() in ("", "general", "@") or len(format) > _LONGEST_FORMAT:
        return _general(number)
    sign, tokens = _section(number, _TOKEN.findall(format))
    try:
        if any(map(date_formats.is_code, tokens)):
            parts = date_formats.format_tokens(tokens, number, from_1904)
            return "".join(part or _literal(token) for token, part in zip(tokens, parts, strict=True))
        return sign + _number(abs(number), tokens).strip()
    except (ValueError, ArithmeticError):
        return _general(number)  # The format cannot show this number, so the plain number is used.


def _general(number: float) -> str:
    text = f"{number:.15G}" if number.is_integer() else f"{number:.11G}"
    return f"{Decimal(text):f}" if 1e-9 <= abs(number) < 1 else text


def _section(number: float, tokens: list[str]) -> tuple[str, list[str]]:
    """Chooses the section of a format that applies to a number, and returns the sign to put first and its tokens.

    The sections are "positive;negative;zero" unless they have conditions. The negative one writes its own minus sign.
    """
    sections: list[list[str]] = [[]]
    for token in tokens:
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    sections = [section for section in sections if "@" not in section] or [["general"]]
    sign = "-" if number < 0 else ""
    tests = [next(filter(None, map(_CONDITION.fullmatch, section)), None) for section in sections]
    if any(tests):
        fits = [not test or _TESTS[test[1]](number, float(test[2])) for test in tests]
        return sign, sections[fits.index(True)] if any(fits) else ["general"]
    if number < 0 and len(sections) > 1:
        return "", sections[1]
    return sign, sections[2 if number == 0 and len(sections) > 2 else 0]


def _literal(token: str) -> str:
    if len(token) == 1:
        return token
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    return {'"': token[1:-1], "\\": token[1:], "_": "", "*": "", "[": ""}.get(token[0], token)


def _number(number: float, tokens: list[str]) -> str:
    value = Decimal(f"{number:.15G}") * 100 ** tokens.count("%")
    parts = [_general(number) if token.lower() == "general" else _literal(token) for token in tokens]
    places = [at for at, token in enumerate(tokens) if token in _DIGITS]
    if not places:
        return "".join(parts)
    if fraction := re.search(r"([#0] )?[#0?]+/(\?+|#+|[1-9]\d*)", "".join(parts)):
        return fraction.string.replace(fraction[0], _fraction(Fraction(value), bool(fraction[1]), fraction[2]))
    point = tokens.index(".") if "." in tokens else len(tokens)
    whole, decimals = [at for at in places if at < point], [at for at in places if at > point]
    commas = [at for at, token in enumerate(tokens) if token == "," and at > places[0]]
    value /= 1000 ** sum(at > places[-1] for at in commas)
    for at in commas:
        parts[at] = ""
    for at, token in enumerate(tokens):
        if token[:2].lower() in ("e+", "e-"):
            power = Context(len(decimals) + 1, ROUND_HALF_UP).plus(value).adjusted() if value else 0
            value, parts[at] = value.scaleb(-power), f"E{power:+0{len(token) - 1}}"
    digits, _, rest = f"{_ROUNDING.quantize(value, Decimal(1).scaleb(-len(decimals))):f}".partition(".")
    digits = digits.lstrip("0").zfill(sum(tokens[at] == "0" for at in whole))
    rest = rest.rstrip("0").ljust(sum(tokens[at] == "0" for at in decimals), "0")
    if digits and any(at < places[-1] for at in commas):
        digits = f"{int(digits):,}"
    for n, at in enumerate(decimals):
        parts[at] = rest[n : n + 1]
    # Digits fill their places from the right, as in 000-0000, and the first place takes all that are left.
    for at in reversed(whole[1:]):
        digits, parts[at] = digits[:-1], digits[-1:]
    parts[whole[0] if whole else point] = digits if whole else f"{digits}."
    return "".join(parts)


def _fraction(value: Fraction, mixed: bool, denominator: str) -> str:
    if denominator.isdigit():
        below = int(denominator)
    else:
        below = value.limit_denominator(10 ** len(denominator) - 1).denominator
    whole, above = divmod(round(value * below), below) if mixed else (0, round(value * below))
    return f"{whole or ''} {above}/{below}".strip() if above else str(whole)
