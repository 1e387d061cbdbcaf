"""How a command fails."""


class Failure(Exception):
    """An error for the user to read. Its message goes to standard error with no traceback, and the exit code is 1."""
