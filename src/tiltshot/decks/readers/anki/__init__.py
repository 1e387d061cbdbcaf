"""Reads Anki's packages. `package` is the entry point.

`database` opens a package's SQLite file, `collection` reads its notes, and `note_types` says what their fields are for.
`notes` makes questions of a note's front and back, with `clozes`. It also serves Anki's text export.
"""
