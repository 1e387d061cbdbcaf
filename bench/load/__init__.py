"""What the benchmarks of load share: servers pinned to one core, and players on another."""

PACKAGES = ["picows==2.3.1", "psutil"]


class Failed(Exception):
    """The run proves nothing, for the reason given."""
