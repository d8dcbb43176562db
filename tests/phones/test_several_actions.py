"""A call with several actions, in Chromium. The page knows none of them."""

from playwright.async_api import expect

from tests.harness.browser import button, phone_at, press
from tests.harness.hall import PlayedHall, until
from tests.harness.party import ByPhones
from tests.harness.short_games import deal_of
from voicemod.game.moves import Move


async def test_the_witch_poisons_and_then_goes_back_to_heal(browser):
    party = ByPhones(deal_of("werewolf witch"), pace=30)
    party.make(Move("werewolves", (4,)))
    party.hear("you may poison")
    async with phone_at(browser, PlayedHall(party), seat=2) as page:
        await expect(button(page, "Heal")).to_be_in_viewport()
        await page.locator("#ask").get_by_text("Eli").tap()
        await until(lambda: "Poison: Eli." in party.conductor.seat_view(2).told)
        await press(page, "Heal", "Yes")
        await until(lambda: "Heal: Yes." in party.conductor.seat_view(2).told)
        assert party.play(["dawn"]).board.out == [5]
