"""A downloaded ZIP, started as a Mac starts it. tests/devices/test_windows.py does the same for Windows."""

import os
import shutil
import subprocess
import sys

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.install.download import unzipped
from tests.install.packages import PINNED

OLD_PYTHON = f"""#!{sys.executable}
import runpy, sys
sys.version, sys.version_info = "3.9.6 (default)", (3, 9, 6)
exec(sys.argv[2]) if sys.argv[1] == "-c" else runpy.run_path(sys.argv[1])
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return unzipped(tmp_path_factory.mktemp("download"))


@pytest.fixture
def programs(tmp_path):
    """A folder for PATH, as on a Mac with neither Python nor the developer tools."""
    (folder := tmp_path / "my programs").mkdir()
    (folder / "dirname").symlink_to(shutil.which("dirname"))
    program(folder / "xcode-select", "#!/bin/sh\nexit 2")
    return folder


def program(path, text):
    path.write_text(text)
    path.chmod(0o755)


def double_click(project, path, *flags, **variables):
    inherited = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return subprocess.run(
        [project / "start-mac.command", *flags],
        cwd="/",
        env=inherited | {"PATH": ":".join(map(str, path))} | variables,
        input="\n",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def test_the_zip_keeps_each_launcher_s_line_endings(project):
    batch = (project / "start-windows.bat").read_bytes()
    assert batch.isascii()
    assert batch.count(b"\n") == batch.count(b"\r\n") > 0
    assert b"\r" not in (project / "start-mac.command").read_bytes()


def test_with_only_apple_s_stub_it_says_that_python_is_missing_and_waits(project, programs):
    done = double_click(project, [programs, "/usr/bin"])
    assert done.returncode == 1
    assert "there is no Python on this Mac.\nInstall it from https://www.python.org/downloads/" in done.stdout
    assert done.stdout.endswith("Press Return to close.\n")


def test_it_says_that_python_is_too_old_and_waits(project, programs):
    program(programs / "python3", OLD_PYTHON)
    done = double_click(project, [programs])
    assert done.returncode == 1
    assert "tiltshot needs Python 3.11 or later, and this is Python 3.9.6." in done.stdout
    assert done.stdout.endswith("Press Return to close.\n")


def test_a_launcher_that_was_moved_out_of_its_folder_says_so(project, programs, tmp_path):
    shutil.copy(project / "start-mac.command", tmp_path)
    assert "The rest of tiltshot is not beside this file" in double_click(tmp_path, [programs]).stdout


def test_set_up_survives_a_failure_installs_the_pins_and_then_needs_no_network(project, programs):
    program(programs / "python3", OLD_PYTHON)
    (programs / "python3.11").symlink_to(os.path.realpath(sys.executable))
    python = project / ".venv" / "bin" / "python"
    python.parent.mkdir(parents=True)
    python.symlink_to(programs / "a Python that has been removed")
    offline = {"PIP_NO_INDEX": "1"}

    failed = double_click(project, [programs], "--version", **offline)
    assert failed.returncode == 1
    assert "Check that this computer is online." in failed.stdout
    assert not (project / ".venv").exists()

    first = double_click(project, [programs, *os.get_exec_path()], "--version")
    assert first.returncode == 0, first.stdout
    installed = subprocess.check_output([python, "-I", "-m", "pip", "freeze", "--exclude-editable"], text=True)
    pinned = {(canonicalize_name(pin.name), pin.specifier) for pin in PINNED}
    found = {(canonicalize_name(each.name), each.specifier) for each in map(Requirement, installed.split())}
    assert found - pinned == set()
    assert {path.read_bytes().isascii() for path in (project / ".venv").rglob("*.pth")} == {True}

    again = double_click(project, [programs], "--version", **offline)
    assert again.stdout == first.stdout.splitlines(keepends=True)[-1]
    assert again.stdout.startswith("tiltshot ")
