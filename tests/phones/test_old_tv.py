"""The TV's page with no more than Chromium 68 has. scripts/check-javascript parses its scripts as ES2019."""

import re
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.async_api import expect

from tests.harness.browser import FULL_HD, Guests
from tests.harness.hall import LONG_NAMES, Hall, lobby, night, trial
from voicemod.devices.phones import site
from voicemod.protocol.evening import EveningView, Score
from voicemod.protocol.line import Moment
from voicemod.protocol.views import Scene, Timer

PAGE = Path(site.__file__).with_name("page")
# Lists of what it has, so that whatever is new to the page counts as missing until it has been looked up.
PROPERTY = re.compile(
    r"--[\w-]+|-webkit-(box-orient|line-clamp)|(margin|padding|border)(-(top|right|bottom|left))?"
    r"|border-(color|width|radius)|(min-|max-)?(width|height)|top|right|bottom|left|position|z-index|display"
    r"|box-sizing|order|flex(-direction|-wrap)?|(align|justify|place)-(items|content)|(column-)?gap"
    r"|grid-(area|template-columns|auto-rows)|overflow(-y|-wrap)?|text-(align|overflow|decoration)"
    r"|font(-(family|size|weight|variant-numeric))?|line-height|color|background(-image)?|content|list-style"
    r"|outline(-offset)?|pointer-events|visibility|animation|object-fit|image-rendering|fill(-opacity)?"
    r"|white-space|stroke(-(width|linecap|linejoin))?"
    r"|transform|perspective|(-webkit-)?backface-visibility|opacity|box-shadow|background-size"
)
FUNCTIONS = {"var", "calc", "url", "repeat", "minmax", "linear-gradient"}
FUNCTIONS |= {"rotate", "rotateY", "scale", "translateY"}
NEWER_VALUE = re.compile(r'\d[dsl]v[hw]|\d(cq|lh)|\b(anywhere|clip|safe|subgrid)\b|" / "')
PSEUDO = {"root", "not", "empty", "before", "after", "first-child", "last-child", "nth-child"}
NEWER_CALLS = """
for (const [owner, names] of [
  [Element.prototype, "replaceChildren toggleAttribute ariaLabel ariaCurrent ariaHidden role"],
  [Array.prototype, "flat flatMap at findLast findLastIndex toSorted toReversed toSpliced with"],
  [Object.getPrototypeOf(Uint8Array.prototype), "at findLast toReversed with"],
  [Uint8Array.prototype, "toHex toBase64"],
  [String.prototype, "at matchAll replaceAll"],
  [Object, "fromEntries hasOwn groupBy"],
  [Promise, "allSettled any withResolvers"],
  [Intl, "ListFormat RelativeTimeFormat Segmenter Locale"],
  [Blob.prototype, "arrayBuffer text"],
  [window, "structuredClone queueMicrotask WeakRef"],
]) for (const name of names.split(" ")) delete owner[name];
"""
BOXES = """() => [].concat(...[...document.querySelectorAll("header, header *, main, main *")].map((node) => {
  const { x, y, width, height } = node.getBoundingClientRect();
  return [x, y, width, height];
}))"""
FLEX_GAPS = """() => [...document.querySelectorAll("*")].filter((node) => {
  const { display, rowGap, columnGap } = getComputedStyle(node);
  return display.includes("flex") && (parseFloat(rowGap) || parseFloat(columnGap));
}).map((node) => node.outerHTML)"""


def as_chromium_68_reads(css):
    def is_known(declaration):
        name, _, value = declaration.partition(":")
        functions = set(re.findall(r"([\w-]+)\(", value))
        return PROPERTY.fullmatch(name.strip()) and functions <= FUNCTIONS and not NEWER_VALUE.search(value)

    def rule(found):
        selector, declarations = found.groups()
        if set(re.findall(r":([\w-]+)", selector)) - PSEUDO or re.search(r":not\([^)]*[ ,]", selector):
            return ""
        return f"{selector}{{{';'.join(filter(is_known, declarations.split(';')))}}}"

    css = re.sub(r"(?s)/\*.*?\*/", "", css)
    assert set(re.findall(r"@([\w-]+)", css)) <= {"keyframes", "media"}
    return re.sub(r"([^{}]+)\{([^{}]*)\}", rule, css)


async def old_tv(guests):
    async def serve(route):
        css = (PAGE / urlsplit(route.request.url).path[1:]).read_text(encoding="utf-8")
        await route.fulfill(body=as_chromium_68_reads(css), content_type="text/css; charset=utf-8")

    page = await guests.open("recap", FULL_HD)
    await page.route("**/*.css?*", serve)
    await page.add_init_script(NEWER_CALLS)
    await page.goto(guests.address + "tv")
    return page


@pytest.mark.parametrize("size", [8, pytest.param(30, marks=pytest.mark.long)])
async def test_it_is_laid_out_as_in_a_new_browser(browser, size):
    names = LONG_NAMES[:size]
    busy = replace(trial(names), timer=Timer("Trial", 61, 120), paused=True, deck=("Seer",))
    shown = {"card": "Seer", "drawing": "seer", "marks": ("winner",)}
    ended = tuple(replace(chair, **shown) for chair in busy.chairs)
    over = replace(busy, scene=Scene.OVER, title="The end", settled=True, chairs=ended)
    tally = Moment("tally", seats=(1,), labels=("Guilty", "Spare"), counts=(size - 3, 3))
    staged = [replace(busy, title="Tally", moment=tally), replace(over, title="Podium", scene=Scene.FAREWELL)]
    async with Hall() as hall, Guests(browser, hall.phones.port) as guests:
        hall.evening.view = lambda: EveningView(scores=tuple(Score(name, 3, 3) for name in names), games=1)
        pages = new, old = await guests.open("tv", FULL_HD), await old_tv(guests)
        for table in (lobby(names), night(names), busy, over, *staged):
            hall.show(table, notices=(table.title,) * (table is busy))
            for page in pages:
                await expect(page.locator("#title")).to_have_text(table.title)
                await page.locator("#toast").evaluate("(node) => (node.textContent = '')")
            assert await old.evaluate(FLEX_GAPS) == []
            assert await old.evaluate(BOXES) == pytest.approx(await new.evaluate(BOXES), abs=2), table.title


@pytest.mark.long
async def test_a_browser_that_cannot_run_the_page_says_what_to_use(browser):
    async with Hall() as hall, Guests(browser, hall.phones.port) as guests:
        page = await guests.open("tv", FULL_HD | {"java_script_enabled": False})
        await expect(page.get_by_text("too old for the table display")).to_be_visible()
