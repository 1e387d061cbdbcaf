"""The `tiltshot` command, with a module or a folder for each subcommand.

A subcommand imports slow modules inside its function, so that `--help` and the other subcommands start quickly.
"""
