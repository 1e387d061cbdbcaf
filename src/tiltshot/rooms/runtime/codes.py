"""Room codes."""

import re
import secrets

LETTERS = "BCDFGHJKMNPRSTWXZ"
"""No vowels, so no words; and none of L, Q, V and Y, which pass for I, O and U."""
LENGTH = 5
_RUDE = re.compile(
    "FC?K|FXK|SHT|[CK]NT|DC?K|CCK|KK|WTF|STF|XX|NG+R|FG|TWT|PRN|SX|BT?CH|WNK|PSS|TTS|JZ|NZ|RPST|RTRD|PNS|MRD|CRP|SS"
)
_SHAPE = re.compile(f"[{LETTERS}]{{{LENGTH}}}")


def new_code() -> str:
    while True:
        code = "".join(secrets.choice(LETTERS) for _ in range(LENGTH))
        if not _RUDE.search(code):
            return code


def read_code(typed: str) -> str | None:
    """The code as rooms know it, or None if no room could have it."""
    code = "".join(typed.split()).upper()
    return code if _SHAPE.fullmatch(code) else None
