"""Starts and drives the browsers that Playwright cannot: Debian's Firefox, WebKitGTK, and Qt 5's Chromium 87.

Each function gives a context with one window of the size asked for, in a process and a profile of its own.
"""

import asyncio
import contextlib
import json
import os
import signal
import socket

import aiohttp

PATIENCE_S = 90
HOLD_MS = 80
FIREFOX_PREFERENCES = {
    "toolkit.legacyUserProfileCustomizations.stylesheets": True,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "intl.accept_languages": "en-GB",
}
# Left as they are, the toolbars keep a window wider than a phone.
GTK_NARROW_TOOLBAR = "* { min-width: 0; margin: 0; padding: 0; }"
FIREFOX_BARE_WINDOW = ":root, body { min-width: 0 !important } #navigator-toolbox { visibility: collapse !important }"
QT_WINDOW = """
import sys
from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication
application, view = QApplication(["qt"]), QWebEngineView()
view.setFixedSize(int(sys.argv[1]), int(sys.argv[2]))
view.setHtml("")
view.show()
application.exec()
"""


class WebDriver:
    """A window that takes W3C WebDriver's commands. `send` takes each by its Marionette name and by its path."""

    def __init__(self, send):
        self._send = send

    async def open(self, url):
        await self._send("Navigate", "url", {"url": url})

    async def evaluate(self, expression):
        script = {"script": f"return {expression}", "args": []}
        return await self._send("ExecuteScript", "execute/sync", script)

    async def click(self, x, y):
        await self._perform(
            {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}},
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pause", "duration": HOLD_MS},
            {"type": "pointerUp", "button": 0},
        )

    async def type(self, text):
        strokes = [{"type": way, "value": key} for key in text for way in ("keyDown", "keyUp")]
        await self._perform({"type": "key", "id": "keyboard"}, *strokes)

    async def screenshot(self):
        return await self._send("TakeScreenshot", "screenshot", None)

    async def resize(self, width, height):
        frame = await self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")
        await self._send("SetWindowRect", "window/rect", {"width": width + frame[0], "height": height + frame[1]})

    async def _perform(self, source, *actions):
        await self._send("PerformActions", "actions", {"actions": [source | {"actions": actions}]})


class DevTools:
    """A window that takes the Chrome DevTools Protocol."""

    def __init__(self, connection):
        self._connection = connection

    async def _send(self, method, **params):
        await self._connection.send_json({"id": 1, "method": method, "params": params})
        while "id" not in (reply := await self._connection.receive_json(timeout=PATIENCE_S)):
            pass
        assert "result" in reply, reply
        return reply["result"]

    async def open(self, url):
        await self._send("Page.navigate", url=url)

    async def evaluate(self, expression):
        reply = await self._send("Runtime.evaluate", expression=expression, returnByValue=True)
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    async def click(self, x, y):
        await self._send("Input.dispatchMouseEvent", type="mousePressed", x=x, y=y, button="left", clickCount=1)
        await asyncio.sleep(HOLD_MS / 1000)
        await self._send("Input.dispatchMouseEvent", type="mouseReleased", x=x, y=y, button="left", clickCount=1)

    async def type(self, text):
        await self._send("Input.insertText", text=text)

    async def screenshot(self):
        return (await self._send("Page.captureScreenshot"))["data"]


@contextlib.asynccontextmanager
async def firefox(folder, size):
    """Debian has no geckodriver, so this speaks Marionette: WebDriver's commands as JSON, each after its length."""
    port = _free_port()
    preferences = FIREFOX_PREFERENCES | {"marionette.port": port}
    (folder / "chrome").mkdir()
    (folder / "chrome" / "userChrome.css").write_text(FIREFOX_BARE_WINDOW)
    (folder / "user.js").write_text("".join(f"user_pref({json.dumps(each)[1:-1]});\n" for each in preferences.items()))
    program = os.environ.get("FIREFOX", "firefox-esr")
    async with _running(folder, port, program, "--marionette", "--no-remote", "--profile", folder):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)

        async def receive():
            async with asyncio.timeout(PATIENCE_S):
                return json.loads(await reader.readexactly(int((await reader.readuntil(b":"))[:-1])))

        async def send(name, _path, body):
            message = json.dumps([0, 1, f"WebDriver:{name}", body or {"full": False}])
            writer.write(f"{len(message)}:{message}".encode())
            _, _, error, result = await receive()
            assert not error, error
            return result and result.get("value")

        with contextlib.closing(writer):
            await receive()  # Its greeting.
            await send("NewSession", "", {"pageLoadStrategy": "normal"})
            window = WebDriver(send)
            await window.resize(*size)
            yield window


@contextlib.asynccontextmanager
async def webkit(folder, size):
    port = _free_port()
    (folder / ".config" / "gtk-3.0").mkdir(parents=True)
    (folder / ".config" / "gtk-3.0" / "gtk.css").write_text(GTK_NARROW_TOOLBAR)
    async with (
        _running(folder, port, "WebKitWebDriver", f"--port={port}"),
        aiohttp.ClientSession(f"http://127.0.0.1:{port}", timeout=aiohttp.ClientTimeout(PATIENCE_S)) as http,
    ):

        async def request(path, body):
            async with http.request("GET" if body is None else "POST", path, json=body) as reply:
                value = (await reply.json())["value"]
                if not reply.ok and value["error"] == "no such frame":
                    return None  # The page was left while a script ran, so the script found nothing.
                assert reply.ok, value
                return value

        session = (await request("/session", {"capabilities": {}}))["sessionId"]
        window = WebDriver(lambda _name, path, body: request(f"/session/{session}/{path}", body))
        await window.resize(*size)
        yield window


@contextlib.asynccontextmanager
async def chromium_87(folder, size):
    """Qt 5 stayed on the Chromium that TVs of 2022 have. Only Debian's own Python has its bindings."""
    port = _free_port()
    flags = "QTWEBENGINE_CHROMIUM_FLAGS=--no-sandbox --disable-gpu --no-proxy-server"  # As Playwright starts Chromium.
    command = [f"QTWEBENGINE_REMOTE_DEBUGGING=127.0.0.1:{port}", flags, "/usr/bin/python3", "-c", QT_WINDOW, *size]
    async with _running(folder, port, "env", *command), aiohttp.ClientSession() as http:
        async with http.get(f"http://127.0.0.1:{port}/json") as reply:
            [page] = await reply.json()
        async with http.ws_connect(page["webSocketDebuggerUrl"], max_msg_size=0) as connection:
            yield DevTools(connection)


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextlib.asynccontextmanager
async def _running(folder, port, *command):
    """Runs it on a display of its own, where it always has the focus, and waits until it listens on the port."""
    log = folder / "output.log"
    with log.open("wb") as output:
        process = await asyncio.create_subprocess_exec(
            *["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1200x24", *map(str, command)],
            env={"PATH": os.environ["PATH"], "HOME": str(folder), "TMPDIR": str(folder), "LANG": "C.UTF-8"},
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        async with asyncio.timeout(PATIENCE_S):
            while not _listens(port):
                assert process.returncode is None, log.read_text()
                await asyncio.sleep(0.1)
        yield
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        await process.wait()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
