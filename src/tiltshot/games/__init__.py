"""The games, and the one interface through which a room uses them. They do no I/O, and read no clock."""
