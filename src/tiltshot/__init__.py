"""Two fast party games on the TV, with everyone's phone as a controller.

The public surface is the `tiltshot` command, the HTTP routes, the socket protocol and two Python functions:
`tiltshot.decks.reading.read_deck` and `tiltshot.decks.writing.write_deck`, with their results and errors.
Everything else in this package is private.
"""

__all__: list[str] = []
