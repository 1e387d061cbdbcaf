"""The tests again, on versions other than this computer's pins: the declared minimums, and those of an Intel Mac."""

import os
import subprocess
import sys

from tests.install.packages import PINNED, uv
from tools.environment import ROOT

TESTERS = ("pytest", "pytest-asyncio", "hypothesis")
USERS_OF_LIBRARIES = (
    "tests/cli",
    "tests/decks",
    "tests/referee",
    "tests/voice/speech",
    "tests/voice/test_listener.py",
    "tests/store",
    "tests/server/cluster/test_joining.py",
    "tests/history",
    "tests/server/test_https.py",
    "tests/server/sockets",
)


def environment_with(folder, *request):
    uv("venv", "--python", sys.executable, folder)
    install = ("pip", "install", "--python", python := folder / "bin" / "python", "--only-binary=:all:")
    uv(*install, *request, *(str(pin) for pin in PINNED if pin.name in TESTERS))
    uv(*install, "--no-deps", "--editable", ".")
    return python


def passes(python, *tests, **variables):
    command = [python, "-m", "pytest", "--quiet", "--tb=short", "-p", "no:cacheprovider", *tests]
    return subprocess.call(command, cwd=ROOT, env=os.environ | variables) == 0


def test_the_declared_minimums_work(tmp_path):
    lowest = ("--requirements=pyproject.toml", "--all-extras", "--resolution=lowest-direct")
    python = environment_with(tmp_path / "lowest", *lowest)
    for words in ([], ["serve"], ["deck", "show"]):
        assert "Usage:" in subprocess.check_output([python, "-m", "tiltshot", *words, "--help"], text=True)
    # With a cache of its own, the model is downloaded and converted by these versions too.
    assert passes(python, *USERS_OF_LIBRARIES, XDG_CACHE_HOME=str(tmp_path / "cache"))


def test_https_works_with_an_intel_mac_s_cryptography(tmp_path):
    mac = {"sys_platform": "darwin", "platform_machine": "x86_64"}
    pins = [f"{pin.name}{pin.specifier}" for pin in PINNED if not pin.marker or pin.marker.evaluate(mac)]
    (constraints := tmp_path / "constraints.txt").write_text("\n".join(pins))
    python = environment_with(tmp_path / "mac", "--requirements=pyproject.toml", "--constraints", constraints)
    assert passes(python, "tests/server/test_https.py")
