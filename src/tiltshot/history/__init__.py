"""A host's finished games: reviewing, downloading and deleting them."""
