"""The pins, and uv, which can resolve for a platform other than this one, and for the lowest versions."""

import subprocess
import sys

from packaging.requirements import Requirement

from tools.environment import PINS, ROOT

PINNED = [Requirement(line) for line in PINS.read_text().splitlines() if not line.startswith("#")]


def uv(*arguments, **options):
    command = [sys.executable, "-m", "uv", "--quiet", "--no-python-downloads", *arguments]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout
