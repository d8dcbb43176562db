"""Real WebKit, the engine of Safari, by WebDriver under Xvfb. It has no touch."""

import asyncio
import contextlib
import os
import shutil
import signal
import socket
import subprocess
from pathlib import Path

import aiohttp

BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
INSTALLED = bool(BROWSER and shutil.which("WebKitWebDriver") and shutil.which("xvfb-run"))
HOST = "[::ffff:127.0.0.1]"
"""Loopback, and yet no secure context."""
_FIND = """
return [...document.querySelectorAll(`${arguments[1]} button:not([aria-disabled])`)].find(
  (node) => node.getClientRects().length && node.textContent.trim().startsWith(arguments[0]));
"""


class WebKitPage:
    def __init__(self, http, address):
        self._http, self._address = http, address

    async def command(self, path, **given):
        async with self._http.post(self._address + path, json=given) as reply:
            value = (await reply.json())["value"]
            assert reply.ok, value
            return value

    async def open(self, port, path=""):
        await self.command("/url", url=f"http://{HOST}:{port}/{path}")

    async def until(self, script, *args):
        async with asyncio.timeout(60):
            while not (value := await self.command("/execute/sync", script=script, args=args)):
                await asyncio.sleep(0.1)
        return value

    async def shows(self, selector, text):
        found = "const node = document.querySelector(arguments[0]);"
        await self.until(
            f"{found} return node?.getClientRects().length && node.textContent.includes(arguments[1]);",
            selector,
            text,
        )

    async def press(self, *labels, within="body"):
        for label in labels:
            (element,) = (await self.until(_FIND, label, within)).values()
            await self.command(f"/element/{element}/click")

    async def fill(self, selector, text):
        await self.shows(selector, "")
        (element,) = (await self.command("/element", using="css selector", value=selector)).values()
        await self.command(f"/element/{element}/value", text=text)


@contextlib.asynccontextmanager
async def webkit(home, width, height):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    # With no sound device: a video must play all the same, and no test's recording may hear it.
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "PULSE_SERVER": "unix:/nonexistent"}
    env |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    quiet = dict.fromkeys(("stdout", "stderr"), subprocess.DEVNULL)
    driver = subprocess.Popen(command, env=env, start_new_session=True, **quiet)
    try:
        async with aiohttp.ClientSession() as http:
            server = WebKitPage(http, f"http://127.0.0.1:{port}/session")
            wanted = {"webkitgtk:browserOptions": {"binary": str(BROWSER), "args": ["--automation"]}}
            async with asyncio.timeout(90):
                while True:
                    with contextlib.suppress(aiohttp.ClientConnectorError):
                        session = await server.command("", capabilities={"alwaysMatch": wanted})
                        break
                    await asyncio.sleep(0.2)
            page = WebKitPage(http, f"http://127.0.0.1:{port}/session/{session['sessionId']}")
            await page.command("/window/rect", width=width, height=height)
            yield page
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()
