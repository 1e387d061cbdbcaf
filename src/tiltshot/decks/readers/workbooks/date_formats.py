"""The codes for dates and times in an Excel number format, such as "d mmmm yyyy"."""

import re
from datetime import datetime, time, timedelta

_CODE = re.compile(r"y+|m+|d+|h+|s+(\.0+)?|am/pm|\[(h+|m+|s+)\]", re.I | re.ASCII)
_LANGUAGE = re.compile(r"\[\$[^\]-]*-(?:([a-z]{2})-[a-z]+|[\da-f]*([\da-f]{2}))\]", re.I)
_LANGUAGE_BY_LOCALE_ID = {"07": "de", "0a": "es", "0c": "fr"}
_MONTHS = {
    "en": "January February March April May June July August September October November December",
    "de": "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
    "es": "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    "fr": "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
}
_FRENCH_SHORT_MONTHS = {"janvier": "janv", "février": "févr", "juillet": "juil", "septembre": "sept"}
_FRENCH_SHORT_MONTHS |= {month: month for month in ("mars", "juin", "août")}
_DAYS = {
    "en": "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
    "de": "Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag",
    "es": "lunes martes miércoles jueves viernes sábado domingo",
    "fr": "lundi mardi mercredi jeudi vendredi samedi dimanche",
}
_SECONDS = {"h": 3600, "m": 60, "s": 1}


def is_code(token: str) -> bool:
    return bool(_CODE.fullmatch(token))


def days_of(iso: str) -> float:
    """Returns the number that Excel keeps for a date or a time that is written as in ISO 8601."""
    start = datetime(1899, 12, 30)
    is_time = iso.startswith("T") or iso[2:3] == ":"
    moment = datetime.combine(start, time.fromisoformat(iso)) if is_time else datetime.fromisoformat(iso)
    days = (moment.replace(tzinfo=None) - start) / timedelta(days=1)
    return days - 1 if 2 <= days < 61 else days


def format_tokens(tokens: list[str], days: float, from_1904: bool) -> list[str]:
    """Returns the text that each token shows for this date, or "" for a token that is not a date or time code."""
    codes = {at: token.lower() for at, token in enumerate(tokens) if is_code(token)}
    decimals = min(3, max(code.count("0") for code in codes.values()))
    elapsed = timedelta(seconds=round(days * 86400, decimals))
    # Excel counts a 29 February 1900, although that day did not exist.
    moment = (datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 31 if 1 <= days < 60 else 30)) + elapsed
    language = _language(tokens)
    names = {"m": _MONTHS[language].split()[moment.month - 1], "d": _DAYS[language].split()[moment.weekday()]}
    hour = moment.hour % 12 or 12 if "am/pm" in codes.values() else moment.hour
    numbers = {"m": moment.month, "d": moment.day, "h": hour, "s": moment.second}
    units = ["", *(code.lstrip("[")[0] for code in codes.values()), ""]
    parts = [""] * len(tokens)
    for (at, code), before, unit, after in zip(codes.items(), units, units[1:], units[2:], strict=False):
        width = code.count(unit)
        if code.startswith("["):
            parts[at] = f"{int(elapsed.total_seconds() // _SECONDS[unit]):0{width}}"
        elif unit == "a":
            parts[at] = "AM" if moment.hour < 12 else "PM"
        elif unit == "y":
            parts[at] = str(moment.year)[-2 if width <= 2 else 0 :]
        elif unit in names and width > 2:
            parts[at] = _FRENCH_SHORT_MONTHS.get(names[unit], names[unit][:3]) if width == 3 else names[unit]
        else:
            is_minute = unit == "m" and (before == "h" or after == "s")
            parts[at] = f"{moment.minute if is_minute else numbers[unit]:0{width}}"
            parts[at] += f".{moment.microsecond:06}"[: decimals + 1] if "." in code else ""
    return parts


def _language(tokens: list[str]) -> str:
    named = next(filter(None, map(_LANGUAGE.fullmatch, tokens)), None)
    code = (named[1] or named[2]).lower() if named else ""
    return code if code in _MONTHS else _LANGUAGE_BY_LOCALE_ID.get(code, "en")
