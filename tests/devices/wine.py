"""A Windows computer, as near as Linux comes: conda-forge's Windows Python under Debian's Wine."""

import asyncio
import contextlib
import os
import re
import shutil
import subprocess

PATIENCE_S = 1200
"""Set-up takes minutes under Wine."""
DISABLED = (
    *("mscoree", "mshtml", "winedbg.exe", "winemenubuilder.exe"),  # These open dialogs or write to the user's desktop.
    "wbemprox",  # Wine 8 crashes when Python's `platform` asks it.
    "explorer.exe",  # Wine starts it on demand, and it holds its starter's pipes open for good.
)
WITHOUT_COPYFILE2 = "import _winapi; del _winapi.CopyFile2"
"""Wine 8 lacks it, and `shutil` then copies files by itself."""
PROCESS_PRNG = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
"""Extensions built with Rust import this source of random bytes. Wine 8 has it only under its older name."""
NOT_INHERITED = ("TILTSHOT_", "PYTHON", "WINE", "DISPLAY", "WAYLAND_DISPLAY")


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Windows:
    def __init__(self, folder):
        self.python = folder / "Python 3.12" / "python.exe"
        self._prefix = folder / "wine"
        self._variables = {name: value for name, value in os.environ.items() if not name.startswith(NOT_INHERITED)}
        self._variables |= {"WINEPREFIX": str(self._prefix), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8"}
        self._variables["WINEDLLOVERRIDES"] = ",".join(DISABLED) + "=;ucrtbase=n,b"  # Wine's own cannot run NumPy.
        self._variables["KMP_AFFINITY"] = "disabled"  # Wine cannot tell CTranslate2 how the cores are laid out.

    def install(self):
        assert shutil.which("micromamba"), "Windows Python comes from conda-forge: put micromamba on PATH."
        create = ["micromamba", "create", "--quiet", "--yes", "--platform=win-64", "--prefix", self.python.parent]
        create += ["--override-channels", "--channel=conda-forge", "python=3.12"]
        subprocess.run(create, env=os.environ | {"CONDA_OVERRIDE_WIN": "10"}, check=True)
        shutil.rmtree(self.python.parent / "lib", ignore_errors=True)  # Laid out for Linux, and it would hide Lib.
        (self.python.parent / "Lib" / "sitecustomize.py").write_text(WITHOUT_COPYFILE2)
        self._prefix.mkdir()
        self._call("wineserver", "--persistent")
        self._call("wine", "winecfg", "-v", "win10")
        (exports := self._prefix / "bcryptprimitives.def").write_text(PROCESS_PRNG)
        dll = self._prefix / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll"
        self._call("x86_64-w64-mingw32-ld", "--dll", "--entry=0", "--output", dll, exports)

    def shut_down(self):
        """Ends the processes of this one Wine prefix."""
        self._call("wineserver", "--kill")

    def _call(self, *command):
        silent = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        subprocess.run(command, env=self._variables, check=True, timeout=PATIENCE_S, **silent)

    @contextlib.asynccontextmanager
    async def start(self, *command, path=(), without_dll=None, **variables):
        variables = self._variables | {"WINEPATH": ";".join(map(windows_path, path))} | variables
        if without_dll:
            variables["WINEDLLOVERRIDES"] += f";{without_dll}="
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        process = await asyncio.create_subprocess_exec("wine", *command, env=variables, cwd="/", **pipes)
        console = Console(process)
        try:
            yield console
        finally:
            await console.close()


class Console:
    def __init__(self, process):
        self.process, self._bytes = process, b""
        self._grown = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    @property
    def text(self):
        return self._bytes.decode(errors="replace").replace("\r\n", "\n")

    async def _read(self):
        while more := await self.process.stdout.read(4096):
            self._bytes += more
            self._grown.set()
        self._grown.set()

    async def shows(self, pattern):
        async with asyncio.timeout(PATIENCE_S):
            while not (found := re.search(pattern, self.text)):
                assert not self._reader.done(), self.text
                assert "Press any key" not in self.text, self.text
                self._grown.clear()
                await self._grown.wait()
        return found

    async def close(self):
        self.process.stdin.close()
        with contextlib.suppress(ProcessLookupError):
            self.process.kill()
        self._reader.cancel()
        self.process._transport.close()  # What it started may hold the pipes open until Wine is shut down.
        await self.process.wait()
