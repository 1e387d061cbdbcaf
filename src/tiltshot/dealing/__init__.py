"""Indexes a room's decks, and draws cards from them. It does no I/O."""
