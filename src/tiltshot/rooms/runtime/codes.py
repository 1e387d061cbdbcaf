"""Room codes."""

import re
import secrets

LETTERS = "BCDFGHJKMNPRSTWXZ"
"""There are no vowels, so a code spells no word. L, Q, V and Y are left out because they can pass for I, O and U."""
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
    """Returns the code in capitals and without spaces, or None if it cannot be a room's code."""
    code = "".join(typed.split()).upper()
    return code if _SHAPE.fullmatch(code) else None
