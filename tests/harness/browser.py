"""Real Chromium, at a phone's size, on a host name that gets none of localhost's privileges."""

import contextlib
import io
import json
import shutil

import numpy as np
from axe_playwright_python.async_playwright import Axe
from PIL import Image
from playwright.async_api import async_playwright, expect

# The headless shell is the same engine with no window around it, and far quicker to open a page.
BUILDS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
CHROMIUM = next(filter(None, map(shutil.which, BUILDS)), None)
FLAGS = (
    "--host-resolver-rules=MAP voicemod.test 127.0.0.1, MAP pi.local 127.0.0.1, "
    "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # A whole Chromium would otherwise load its address bar's pages for each phone, at twice the cost of ours.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
)
PHONE = {
    "viewport": {"width": 390, "height": 700},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}
SMALL = PHONE | {"viewport": {"width": 360, "height": 640}}
TV = {"viewport": {"width": 1280, "height": 720}}
LAPTOP = {"viewport": {"width": 1280, "height": 760}, "has_touch": True}
FULL_HD = {"viewport": {"width": 1920, "height": 1080}}
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

# There is no motor and no voice here, so the calls to them are written down.
SENSES = """
window.buzzes = []; navigator.vibrate = (pattern) => buzzes.push(pattern);
window.spoken = []; speechSynthesis.speak = (line) => spoken.push(line.text);
"""
# What passes over the link, before it is sealed and after it is opened.
TRAFFIC = """
window.traffic = [];
const [{ encode }, { decode }] = [TextEncoder.prototype, TextDecoder.prototype];
TextEncoder.prototype.encode = function (text) {
  traffic.push(JSON.parse(text)[0]);
  return encode.call(this, text);
};
TextDecoder.prototype.decode = function (bytes) {
  if (bytes[0] === "b".charCodeAt(0)) traffic.push("beat");
  return decode.call(this, bytes);
};
"""
STORING = """
for (const [key, value] of Object.entries(%s))
  (key === "speak" ? sessionStorage : localStorage)[`voicemod.${key}`] ??= value;
"""

expect.set_options(timeout=30_000)


@contextlib.asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)


class Guests:
    """Pages that share nothing, as separate phones do. Closing it fails on any error in any of them."""

    def __init__(self, browser, port, name="voicemod.test"):
        self.browser, self.address = browser, f"http://{name}:{port}/"
        self.contexts, self.errors, self.scripts = [], [], SENSES

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        for context in self.contexts:
            await context.close()
        assert not self.errors, [getattr(error, "stack", error) for error in self.errors]

    async def open(self, path="", device=PHONE, stored=None, address=None):
        self.contexts.append(context := await self.browser.new_context(**device))
        await context.add_init_script(STORING % json.dumps(stored or {}) + self.scripts)
        page = await context.new_page()
        page.on("pageerror", self.errors.append)
        page.on("console", lambda line: "Content Security" in line.text and self.errors.append(line.text))
        await page.goto((address or self.address) + path)
        return page

    async def holding(self, token, device=SMALL, **setup):
        """A phone that took its seat earlier, with these choices under Set-up, and has been reloaded."""
        return await self.open(device=device, stored={"token": token, **setup})

    async def host(self, device=LAPTOP):
        """The host's page in the browser of the moderator's own machine."""
        page = await self.open("host", device, address=self.address.replace("voicemod.test", "127.0.0.1"))
        await expect(page.locator("main > :not(noscript):visible").first).to_be_visible()
        return page

    async def joined(self, name, device=SMALL):
        page = await self.open(device=device)
        await page.get_by_label("What is your name?").fill(name)
        await press(page, "Join")
        await expect(page.locator("#play")).to_be_visible()
        return page

    async def seated(self, name, *options):
        page = await self.open()
        await take(page, name)
        await expect(page.locator("#play")).to_be_visible()
        if options:
            await press(page, "Set-up")
            for option in options:
                await page.get_by_label(option).check()
            await press(page, "Done")
        return page


@contextlib.asynccontextmanager
async def phone_at(browser, hall, seat=1, script="", **setup):
    """Opens a hall that was given `tokens`, and one seat's small phone, on which `script` runs first."""
    async with hall, Guests(browser, hall.phones.port) as guests:
        guests.scripts += script
        page = await guests.holding(f"token-{seat}", **setup)
        await expect(page.locator("#who")).to_contain_text(f"seat {seat}")
        yield page


async def middle(part):
    box = await part.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def button(page, name, within="body"):
    return page.locator(within).get_by_role("button", name=name, exact=True)


async def press(page, *names, within="body"):
    for name in names:
        await button(page, name, within).tap()


async def take(page, name):
    await page.locator("#seats").get_by_text(name, exact=True).tap()
    await press(page, "That is me")


async def key(page, name, stroke="Enter"):
    """Reach a control with Tab alone, and work it."""
    focused = "(document.activeElement.labels?.[0] ?? document.activeElement).textContent.trim()"
    await expect(page.locator("button, label", has_text=name).locator("visible=true").first).to_be_visible()
    for _ in range(80):
        await page.keyboard.press("Tab")
        if (await page.evaluate(focused)).startswith(name) and await page.locator(
            "button:focus, input:focus"
        ).count():
            await expect(page.locator(":focus")).to_be_enabled()
            return stroke and await page.keyboard.press(stroke)
    raise AssertionError(f"Tab never reaches {name}")


async def faults(page):
    """What axe-core finds, and whether anything sticks out sideways."""
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(Axe().axe_script)
    options = {"runOnly": WCAG, "resultTypes": ["violations"], "preload": False}
    found = await page.evaluate("options => axe.run(options).then(result => result.violations)", options)
    wide = await page.evaluate(
        "[...document.querySelectorAll('html, main')].some(n => n.scrollWidth > n.clientWidth)"
    )
    return [(fault["id"], [node["html"] for node in fault["nodes"]]) for fault in found] + ["too wide"] * wide


async def light(page):
    """The screen's mean luminance, where white is 1."""
    counts = np.reshape(Image.open(io.BytesIO(await page.screenshot())).convert("RGB").histogram(), (3, 256))
    srgb = np.arange(256) / 255
    linear = np.where(srgb <= 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)
    return float((0.2126, 0.7152, 0.0722) @ counts @ linear / counts[0].sum())
