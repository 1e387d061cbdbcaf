"""Sample files that are not part of the repository. A test finds them in `shared`, a folder beside the checkout."""

from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


def needs_shared(folder: str) -> pytest.MarkDecorator:
    """Skips a test, and says why, unless `shared` has this folder with something in it."""
    is_missing = not any(SHARED.glob(f"{folder}/*"))
    return pytest.mark.skipif(is_missing, reason=f"needs the sample files in ../shared/{folder}")
