"""Deliberately unfair timing rules, which the benchmark and the tests must catch. Each replaces `Link.corrected`.

`python bench/rig/controls.py by_arrival serve` runs tiltshot with one of them.
"""

import sys
from unittest.mock import patch

from tiltshot.core.fair_timing import Link

_corrected = Link.corrected


def by_arrival(link: Link, claim: int | None, arrival: int, turn: int, grace_ms: int = 0) -> int:
    """Ignores the phone's claim, and so favours fast links."""
    return arrival


def favours_slow(link: Link, claim: int | None, arrival: int, turn: int, grace_ms: int = 0) -> int:
    """Corrects for the delay twice: it believes the claim, and then subtracts the trip to the server as well."""
    return _corrected(link, claim, arrival, turn, grace_ms) - link.one_way_ms


CONTROLS = {"by_arrival": by_arrival, "favours_slow": favours_slow}

if __name__ == "__main__":
    from tiltshot.cli.main import main

    with patch.object(Link, "corrected", CONTROLS[sys.argv.pop(1)]):
        main()
