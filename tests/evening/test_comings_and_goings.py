"""Namesakes, a host who plays, a guest who leaves, and the end: in Chromium, against the real command."""

import contextlib
import json

import pytest
from playwright.async_api import expect

from tests.harness.browser import SMALL, TV, Guests, button, faults, press
from tests.harness.hall import Caller, until
from tests.harness.house import TERSE
from tests.harness.phone_game import PARTY, moderator, muted
from tests.harness.relay import Relay

pytestmark = pytest.mark.long
SETTINGS = json.dumps({"speed": 2, "pace": 3, "script": TERSE})


async def test_an_evening_of_comings_and_goings(browser, tmp_path):
    with moderator(tmp_path, "", SETTINGS, muted(tmp_path), PARTY) as (terminal, port):
        async with contextlib.AsyncExitStack() as stack:
            relay = await stack.enter_async_context(Relay(port))
            evening = Evening(stack, await stack.enter_async_context(Guests(browser, relay.port)), relay.port)
            await evening.the_host_joins_on_her_phone()
            await evening.a_guest_mends_his_name_and_his_phone_locks()
            await evening.a_refused_guest_is_told_why()
            await evening.the_host_refuses_a_namesake()
            await evening.the_deal_follows_the_table()
            await evening.a_guest_leaves_in_the_game_and_comes_back()
            await evening.it_ends()
            tokens = [
                await evening.zoe.evaluate(f"localStorage['voicemod.{key}']") for key in ("token", "host")
            ]
        assert terminal.wait_exit() == 0
    relay.assert_nothing_was_overheard([evening.laptop.setup["code"], *tokens], ["Werewolf", "Villager"])


async def join(page, name):
    await page.locator("#name").fill(name)
    await press(page, "Join")


async def follow(page, link):
    await page.get_by_role("link", name=link).tap()


class Evening:
    def __init__(self, stack, guests, port):
        self.guests, self.call = guests, lambda: stack.enter_async_context(Caller(port))

    async def order(self, *order):
        assert await self.laptop.ask("order", *order) is None

    async def the_host_joins_on_her_phone(self):
        self.laptop = await self.call()
        await self.laptop.ask("host", "")
        self.zoe = zoe = await self.guests.open("host", SMALL)
        await zoe.locator("#code").fill((await until(lambda: self.laptop.setup))["code"])
        await press(zoe, "Open the host's page")
        await follow(zoe, "Join as a player")
        await join(zoe, "Zoe")
        await expect(zoe.locator("#who")).to_have_text("Zoe, seat 1")
        await follow(zoe, "I am the host")
        await press(zoe, "Change Zoe")
        await zoe.get_by_label("Name", exact=True).fill("Zoë")
        await press(zoe, "Save")
        await expect(zoe.locator("#seats bdi")).to_have_text(["Zoë"])
        await expect(zoe.get_by_role("link", name="Back to my card")).to_be_visible()

    async def a_guest_mends_his_name_and_his_phone_locks(self):
        self.ben = ben = await self.guests.joined("Bne")
        await press(ben, "Correct my name")
        await ben.locator("#new-name").fill("Ben")
        await press(ben, "Save")
        await expect(ben.locator("#who")).to_have_text("Ben, seat 2")
        assert "Deal again" not in await ben.locator("#play").text_content()
        await ben.goto("about:blank")

    async def a_refused_guest_is_told_why(self):
        await self.order("option", "approve", "true")
        self.other = await self.guests.joined("Rude")
        await press(self.zoe, "Refuse Rude")
        await expect(self.other.locator("#refusal")).to_have_text(
            "The host has not given you a seat. Ask them why."
        )
        for order in (["option", "approve", "false"], ["rule", "start", "day"], ["option", "teach", "false"]):
            await self.order(*order)

    async def the_host_refuses_a_namesake(self):
        other = self.other
        await expect(other.locator("#seats")).to_contain_text("phone lost", timeout=60_000)
        await expect(other.locator("#seats bdi")).to_have_text(["Ben"])  # Zoë has been away for longer.
        await expect(self.zoe.locator("#seats .facts")).to_have_text(["on a phone", "phone asleep"])
        await join(other, "ben")
        await expect(other.locator("#sure h2")).to_have_text("Are you the Ben who was here, or another?")
        assert await faults(other) == []
        await press(other, "The same Ben")
        await press(self.zoe, "That is not Ben: stop it")
        await expect(other.locator("#refusal")).to_contain_text("stopped your request")
        await press(other, "Join", "Another Ben")
        await expect(other.locator("#name")).to_have_value("Ben ")
        await join(other, "Ben K")
        await expect(other.locator("#who")).to_have_text("Ben K, seat 3")
        await self.ben.goto(self.guests.address)
        await expect(self.ben.locator("#who")).to_have_text("Ben, seat 2")

    async def the_deal_follows_the_table(self):
        self.callers = {name: await self.call() for name in ("Cleo", "Dev", "Eli")}
        for name, caller in self.callers.items():
            if name == "Eli":
                await press(self.zoe, "Deal the cards")
                await expect(self.zoe.locator("dialog h2")).to_have_text("Deal for 5 guests?")
            assert await caller.ask("join", name) is None
        await expect(self.zoe.locator("dialog h2")).to_have_text("Deal for 6 guests?")
        await self.order("deck", "werewolf" + " villager" * 5, "")
        await press(self.zoe, "Deal")
        await expect(self.zoe.locator("#hold")).to_be_visible(timeout=90_000)
        await follow(self.zoe, "I am the host")
        await follow(self.zoe, "Back to my card")
        await press(self.zoe, "Everyone is ready", "Go on")

    async def leave(self, name):
        if page := self.pages.get(name):
            await expect(button(page, "Nominate")).to_be_visible(timeout=90_000)
            await press(page, "More", "I have to leave", "Yes")
        else:
            caller = self.callers[name]
            await caller.send("tap", "leave", [], 0)
            prompt = await until(lambda: (asked := caller.mine["view"]["prompt"])["slots"] and asked)
            await caller.beats(4)
            await caller.send("tap", "answer", [1], prompt["id"])
        await until(
            lambda: any(c["name"] == name and not c["living"] for c in self.laptop.table["chairs"]), 90
        )

    async def a_guest_leaves_in_the_game_and_comes_back(self):
        self.pages = {"Zoë": self.zoe, "Ben": self.ben, "Ben K": self.other}
        cards = {name: caller.mine["view"]["face"]["name"] for name, caller in self.callers.items()}
        for name, page in self.pages.items():
            await expect(button(page, "Nominate")).to_be_visible(timeout=90_000)
            await page.locator("#hold").dispatch_event("pointerdown")
            cards[name] = await page.locator("#card .face").text_content()
            await page.locator("#hold").dispatch_event("pointerup")
        (wolf,) = (name for name in cards if cards[name] == "Werewolf")
        leaver = "Ben K" if wolf == "Ben" else "Ben"
        await self.leave(leaver)
        await until(lambda: "leave" in str(self.callers["Cleo"].mine["view"]["prompt"]["offers"]), 90)
        await self.leave(wolf)
        await until(lambda: self.laptop.table["settled"], 90)
        await self.order("again")
        await until(lambda: self.laptop.table["scene"] == "lobby", 90)
        assert {chair["name"] for chair in self.laptop.table["chairs"]} == cards.keys() - {leaver, wolf}
        self.back = page = self.pages[leaver]
        await expect(page.locator("#refusal")).to_have_text("You have left the table. Your points are kept.")
        await press(page, f"Come back as {leaver}")
        await expect(page.locator("#who")).to_have_text(f"{leaver}, seat 5")
        await expect(page.locator("#scores .own bdi")).to_have_text(leaver)

    async def it_ends(self):
        tv = await self.guests.open("tv", TV)
        await self.zoe.goto(self.guests.address + "host")
        await press(self.zoe, "End the evening")
        await press(self.zoe, "End the evening", within="dialog")
        await expect(tv.locator("#title")).to_contain_text("share the evening, with 3 points each!")
        await expect(self.back.locator("#hint")).to_have_text(
            "That is all for tonight. Thank you for playing!"
        )
        await expect(button(self.zoe, "Deal the cards")).to_be_hidden()
        await expect(self.back.locator("#trouble")).to_contain_text("Thank you for playing.", timeout=90_000)
        await expect(self.back.locator("#scores")).to_be_visible()
