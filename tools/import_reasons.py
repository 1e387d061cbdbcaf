"""Copies the deck import's messages into the browser's English catalogue: python -m tools.import_reasons"""

import json
from pathlib import Path

from tiltshot.decks.messages import ENGLISH

TARGET = Path(__file__).resolve().parent.parent / "src/tiltshot/client/text/en/import.json"


def source() -> str:
    catalogue = {f"import.{code}": text for code, text in sorted(ENGLISH.items())}
    return json.dumps(catalogue, indent=2, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    TARGET.write_text(source(), encoding="utf-8", newline="\n")
