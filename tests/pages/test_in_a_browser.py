"""Both pages in real Chromium, on a narrow phone and on paper, with names that look like markup."""

import asyncio
import re
from pathlib import Path

import pytest
from axe_playwright_python.async_playwright import Axe

from tests.harness.browser import CHROMIUM, WCAG, chromium
from tests.harness.random_games import NAMES
from tests.harness.short_games import deal_of
from voicemod.bots.match import play
from voicemod.game.records import History, Played
from voicemod.pages.recap import write_recap
from voicemod.pages.sheet import write_sheet
from voicemod.words.script import load_script

ODD = ("<img src=x onerror=alert(1)>", "</style><b>Bo", "{{ 7*7 }}", "{a} &amp; {b}", "مريم", "W" * 80)
CARDS = "groom seer bride preacher hunter sentinel actress siren influencer optimist spy mayor"


async def check(page, path):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    await page.goto(path.absolute().as_uri())
    text = await page.inner_text("main")
    assert [name for name in ODD if name not in text] == []
    assert await page.locator("img, script").count() == 0
    assert asked == [path.absolute().as_uri()]
    assert await page.evaluate("document.documentElement.scrollWidth") <= 320
    audit = await Axe().run(page, options={"runOnly": WCAG})
    assert audit.violations_count == 0, audit.generate_report()


async def look(recap, sheet, usual_sheet):
    async with chromium() as browser:
        page = await browser.new_page(viewport={"width": 320, "height": 640})
        await check(page, recap)
        await check(page, sheet)
        await page.goto(usual_sheet.absolute().as_uri())
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", await page.pdf(format=paper))) == 2, paper


@pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
def test_names_stay_text_nothing_is_fetched_and_the_pages_fit():
    deal = deal_of(CARDS, spare="cub villager", names=(*ODD, *NAMES))
    write_recap(
        History(deal.table, deal, [Played(tuple(play(deal, 1)))]),
        Path("recap.html"),
        load_script(language="en"),
    )
    write_sheet(deal.table, Path("sheet.html"), "en")
    write_sheet(
        deal_of("werewolf cub siren seer sentinel hunter mayor", players=12).table, Path("usual.html"), "en"
    )
    asyncio.run(look(Path("recap.html"), Path("sheet.html"), Path("usual.html")))
