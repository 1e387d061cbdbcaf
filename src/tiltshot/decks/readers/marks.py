"""Recognises the marks with which people pick out the right choice, such as a star or a tick."""

import re

_TICKS = "✓✔✅☑🗸"
_BEFORE = re.compile(rf"(?:\*(?!\*)|[{_TICKS}]\ufe0f?|\[[xX{_TICKS}]\])\s*+(?=\S)")
_AFTER = re.compile(
    rf"(?:(?<!\*)\*|[{_TICKS}]\ufe0f?|[(\[](?:correct[aeo]?|correct answer|right|richtig|bonne réponse|juste)[)\]])$",
    re.I,
)
_BOLD = re.compile(r"\*\*(.+)\*\*", re.S)


def unmarked(choice: str) -> tuple[str, bool]:
    """Returns a choice without its mark, and whether it had one."""
    if bold := _BOLD.fullmatch(choice):
        return bold[1], True
    if before := _BEFORE.match(choice):
        return choice[before.end() :], True
    if (after := _AFTER.search(choice, max(0, len(choice) - 20))) and after.start():
        return choice[: after.start()].rstrip(), True
    return choice, False
