"""Recognises the marks with which people pick out the right choice, such as a star or a tick."""

import re

_TICKS = "✓✔✅☑🗸"
_BEFORE = re.compile(rf"(?:\*(?!\*)|[{_TICKS}]\ufe0f?|\[[xX{_TICKS}]\])\s*+(?=\S)")
_SAYS_RIGHT = (
    r"correct[aeo]?|(?:correct|right) answer|right|richtig(?:e \w{1,8})?|bonne réponse|juste|correta|corretta|đúng"
)
_AFTER = re.compile(
    rf"(?:(?<!\*)\*|[{_TICKS}]\ufe0f?|[(\[](?:{_SAYS_RIGHT})[)\]]|(?:<[-=]+|←) ?(?:{_SAYS_RIGHT}))$", re.I
)
_BOLD = re.compile(r"\*\*(.+)\*\*", re.S)


def is_plain(choice: str) -> bool:
    """A quick test that spares most choices the patterns above. It must be false for any choice that they match."""
    return choice.isascii() and choice[:1].isalnum() and choice[-1:].isalnum() and "<" not in choice


def unmarked(choice: str) -> tuple[str, bool]:
    """Returns a choice without its mark, and whether it had one."""
    if bold := _BOLD.fullmatch(choice):
        return bold[1], True
    if before := _BEFORE.match(choice):
        return choice[before.end() :], True
    if (after := _AFTER.search(choice, max(0, len(choice) - 20))) and after.start():
        return choice[: after.start()].rstrip(), True
    return choice, False
