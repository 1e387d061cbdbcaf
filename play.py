#!/usr/bin/env python3
"""Sets tiltshot up in .venv and runs it. `--voice` and `--cluster` add those extras; the rest goes to tiltshot."""

import os
import sys

# Even Python 2 must be able to parse this file, or its user would get a syntax error in place of this message.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "tiltshot needs Python 3.11 or later, and this is Python " + sys.version.split()[0] + ".\n"
        "Install a newer one from https://www.python.org/downloads/ and start tiltshot again."
    )

from tools import environment

EXTRAS = ("--voice", "--cluster")

if {"-h", "--help"} & set(sys.argv):
    sys.stdout.write(__doc__ + "\n\n")
    sys.stdout.flush()
environment.install([flag[2:] for flag in EXTRAS if flag in sys.argv])
# A variable is used because only `serve` has this flag, and the other commands would refuse it.
if "--voice" in sys.argv:
    os.environ["TILTSHOT_VOICE"] = "1"
environment.exec_python("-m", "tiltshot", *(word for word in sys.argv[1:] if word not in EXTRAS))
