"""A host's own decks: importing, editing and exporting them."""
