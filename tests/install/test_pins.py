"""What set-up would install on each kind of host, resolved against the package index without installing it."""

import os
import tomllib

import pytest
from packaging.utils import canonicalize_name

from tests.install.packages import PINNED, uv
from tools.environment import BUILDERS, PINS, ROOT

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
EVERYTHING = ("--all-extras",)
HOSTS = {
    "Windows": ("x86_64-pc-windows-msvc", EVERYTHING),
    "Windows on Arm": ("aarch64-pc-windows-msvc", ("--extra=cluster",)),  # soxr, which Voice needs, has no wheel.
    "Intel Mac": ("x86_64-apple-darwin", EVERYTHING),
    "Apple silicon Mac": ("aarch64-apple-darwin", EVERYTHING),
    "Raspberry Pi": ("aarch64-manylinux_2_36", EVERYTHING),
    "Linux": ("x86_64-manylinux_2_28", EVERYTHING),
}
OLDEST_MACOS = "11.0"


def resolve(platform, python, *flags):
    return uv(
        *("pip", "compile", "pyproject.toml", "-", "--only-binary=:all:", "--no-header", "--no-annotate"),
        *(f"--python-platform={platform}", f"--python-version={python}", *flags),
        input="\n".join(BUILDERS),
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS},
    ).split()


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize("host", HOSTS)
def test_every_package_is_pinned_and_has_a_wheel(host, python):
    platform, extras = HOSTS[host]
    resolved = resolve(platform, python, *extras, "--constraints", PINS.name)
    assert "aiohttp" in {line.partition("==")[0] for line in resolved}
    assert set(resolved) - {f"{canonicalize_name(pin.name)}{pin.specifier}" for pin in PINNED} == set()


def test_a_version_with_no_wheel_is_noticed(tmp_path):
    (override := tmp_path / "override.txt").write_text("cryptography==51.0.1")
    with pytest.raises(AssertionError, match="cryptography"):
        resolve("x86_64-apple-darwin", PYTHONS[0], "--overrides", override)


def test_the_pins_are_exact_and_hold_no_address():
    assert [str(pin) for pin in PINNED if pin.url or [part.operator for part in pin.specifier] != ["=="]] == []


def test_the_oldest_python_that_is_declared_is_resolved():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert project["requires-python"] == f">={PYTHONS[0]}"
