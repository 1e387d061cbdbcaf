"""The card model, the built-in decks, and the import and export of deck files."""
