"""Turns a finished game into an item for its host's history."""

from tiltshot.core import versioned
from tiltshot.rooms.model.record import FORMAT, Record
from tiltshot.store.interface import Item

KEPT_DAYS = 90


def to_item(owner: str, kept: Record) -> Item:
    summary = kept.summary
    expires_at = summary.finished_at + KEPT_DAYS * 86_400
    return Item(owner, "game", summary.id, versioned.pack(summary, FORMAT), versioned.pack(kept, FORMAT), expires_at)
