"""`tiltshot deck` and its subcommands."""
