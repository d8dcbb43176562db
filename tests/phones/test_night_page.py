"""The night page and the page of a player who is out, in Chromium. `SCREENSHOTS=folder` keeps pictures."""

import os
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.harness.browser import Guests, button, faults, light, phone_at, press
from tests.harness.hall import QUICK, PlayedHall, until
from tests.harness.party import ByPhones, InWaves
from tests.harness.short_games import deal_of
from voicemod.protocol.inputs import ANSWER, Link, Phoned

CARDS = "seer werewolf werewolf werewolf ring_bearer baker baby"
ROWS = """
window.rows = [];
const fill = CanvasRenderingContext2D.prototype.fillText;
CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
  rows.push([text, parseFloat(this.font)]);
  fill.call(this, text, ...place);
};
"""


async def keep(page, name):
    if folder := os.environ.get("SCREENSHOTS"):
        await page.screenshot(path=Path(folder) / f"{name}.png")


@pytest.mark.long
@pytest.mark.parametrize("seats", [8, 30])
async def test_a_quick_night_on_phones_that_all_give_the_same_light(browser, seats):
    party = InWaves(deal_of(CARDS, players=seats), pace=60)
    party.await_call("seer")
    party.until(lambda: party.view.timer)
    async with PlayedHall(party, QUICK) as hall, Guests(browser, hall.phones.port) as guests:
        guests.scripts += ROWS
        seer, wolf, bearer, baker = pages = [await guests.holding(f"token-{seat}") for seat in (1, 2, 5, 6)]
        for seat in party.table.seats:  # The server has missed the phones that this test does not open.
            party.feed(Phoned(seat, Link.BACK))
        for page in pages:
            await page.locator("#pane").tap()

        async def alike(moment, *texts):
            for page, text in zip(pages, texts, strict=True):
                await expect(page.locator("#pane")).to_contain_text(text)
            lights = [await light(page) for page in pages]
            assert max(lights) < 1.03 * min(lights) < 0.012, (moment, lights)
            for at, page in enumerate(pages):
                await keep(page, f"{seats}-{moment}-{at}")

        await alike("asked", "Choose another player", "not your call", "two different", "Do you feed")
        await expect(baker.locator("#ask button").last).to_be_in_viewport(ratio=1)
        await press(seer, "Ben", within="#ask")
        await press(bearer, "Cleo", "Hana", within="#ask")
        await alike("picked", "You choose Ben.", "not your call", "You choose Cleo and Hana.", "Do you feed")
        await press(baker, "Yes", within="#ask")
        await expect(baker.locator("#pane")).to_contain_text("You choose yes.")
        await expect(baker.locator("#ask [aria-pressed=true]")).to_have_text(["Yes"])
        await press(baker, "Pass", within="#ask")
        await expect(baker.locator("#pane")).to_contain_text("You pass.")
        assert await faults(seer) == []

        party.hear("read your phone")
        await alike("read", "Ben is a wolf.", "Nothing new", "Nothing new", "Nothing new")
        party.await_call("werewolves")
        party.until(lambda: party.view.timer)
        for seat, name in ((3, "Fay"), (4, "Gus")):
            party.tap(seat, ANSWER, name)
        await expect(wolf.locator("#pane")).to_contain_text("Gus: 1 of 3.")
        await press(wolf, "Fay", within="#ask")
        await alike("pack", "not your call", "Fay: 2 of 3. Gus: 1 of 3.", "not your call", "not your call")
        assert dict(await seer.evaluate("rows"))["Ben is a wolf."] >= 20


async def test_a_player_who_is_out_forecasts_in_the_ballots_place(browser):
    party = ByPhones(deal_of(CARDS, players=8)).play(["werewolves Hana", "dawn"])
    party.play(["nominate Ana Ben", "second Fay"])
    async with phone_at(browser, PlayedHall(party, QUICK), 8) as page:
        await press(page, "Spared")
        await until(lambda: party.conductor.seat_view(8).ballot is False)
        await expect(button(page, "Spared")).to_have_attribute("aria-pressed", "true")
        await expect(button(page, "Guess the wolves")).to_be_in_viewport(ratio=1)
        await keep(page, "out")
        assert await faults(page) == [] and not party.conductor.activity.ballots.cast
