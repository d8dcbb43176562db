"""The box in which a guest types to the moderator, in Chromium and against the real conductor."""

from playwright.async_api import expect

from tests.harness.browser import faults, phone_at, press
from tests.harness.hall import QUICK, PlayedHall, until
from tests.harness.party import ByPhones
from tests.harness.short_games import deal_of

DEAL = deal_of("sentinel werewolf seer", players=8)
KEY = 32
"""Bytes in a connection's first message."""


async def ask(page, text):
    await page.locator("#sentence").fill(text)
    await page.locator("#sentence").press("Enter")


async def test_a_question_is_answered_on_its_phone_alone_and_a_move_is_made(browser):
    party = ByPhones(DEAL).play(["dawn", "claim Ben seer"])
    said = len(party.said)
    async with phone_at(browser, PlayedHall(party, QUICK), 1) as page:
        sizes = []
        page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sizes.append(len(frame))))
        await page.reload()
        await ask(page, "can I guard myself? " + "é" * 170)
        await expect(page.locator("#reply")).not_to_be_empty()
        await page.wait_for_timeout(200)
        await ask(page, "can I use my power on myself?")
        await expect(page.locator("#reply")).to_contain_text("The Sentinel may choose themselves.")
        await expect(page.locator("#reply")).to_be_in_viewport()
        assert await faults(page) == []
        await press(page, "Hide the answer")
        await expect(page.locator("#reply")).to_be_empty()
        await press(page, "More", "The record and the rules", "Claims")
        await expect(page.locator("#reply")).to_have_text("Ben claimed to be the Seer today.")
        assert len(party.said) == said and len(set(sizes) - {KEY}) == 1
        await page.wait_for_timeout(200)
        await ask(page, "I nominate Ben")
        await until(lambda: party.board.day.nominations == [(1, 2)])
        party.play(["dusk"])
        await expect(page.locator("#box")).to_be_hidden()
