"""Lets a benchmark install what it needs. Each one is an executable that starts like this:

    #!/usr/bin/env python3
    import _setup

    _setup.enter(extras=["voice"], packages=["piper-tts==1.3.0"], debian=["espeak-ng"])

Imports of anything installed follow that call.
"""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools import environment

ROOT = environment.ROOT


def enter(extras: Sequence[str] = (), packages: Sequence[str] = (), debian: Sequence[str] = ()) -> None:
    """Installs these, then runs the calling script again inside the project's environment."""
    if os.environ.get("BENCH_IS_SET_UP") == sys.argv[0]:
        return
    if debian:
        environment.install_debian(debian)
    environment.install(extras, packages)
    os.environ["BENCH_IS_SET_UP"] = sys.argv[0]
    environment.exec_python(*sys.argv)
