"""Different correct ways to write one English word: digits, abbreviations, and British and American spellings."""

import re

_NUMBERS = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
)  # fmt: skip
_STANDARD = {str(number): word for number, word in enumerate(_NUMBERS)} | {
    "st": "saint", "mt": "mount", "dr": "doctor", "mr": "mister",
    "gray": "grey", "tire": "tyre", "plow": "plough", "mold": "mould", "donut": "doughnut", "pajama": "pyjama",
}  # fmt: skip
_BRITISH_ENDING = re.compile(r"(?<=...)our(?=$|ed$|ite$|ful$)|(?<=..[tb])re$")


def standard_spelling(word: str) -> str:
    """Returns the one spelling that stands for all of a word's spellings, such as "saint" for "st"."""
    return _STANDARD.get(word) or _BRITISH_ENDING.sub(_american_ending, word)


def differ_only_by_s_or_z(a: str, b: str) -> bool:
    """Whether two words are the same apart from "s" and "z", as "organiser" and "organizer" are."""
    return a.replace("z", "s") == b.replace("z", "s")


def _american_ending(ending: re.Match[str]) -> str:
    return "or" if ending[0] == "our" else "er"
