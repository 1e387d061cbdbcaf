"""Reads Anki's packages. `package` is the entry point, and `notes` also serves Anki's text export."""
