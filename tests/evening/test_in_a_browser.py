"""A whole evening in Chromium, against the real command on a real terminal, which nobody touches."""

import asyncio
import contextlib
import json
import os
import pickle
import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.harness import patient
from tests.harness.browser import LAPTOP, SMALL, TV, Guests, button, faults, key, middle, press
from tests.harness.hall import Caller, until
from tests.harness.house import TERSE
from tests.harness.phone_game import PARTY, moderator, muted, terminal_of
from tests.models.server import VOICE, serving

pytestmark = pytest.mark.long

TWELVE = ["Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Mary Jane", "李明", "Zoë", "O'Brien", "<b>Kofi", "Noor"]
SETTINGS = json.dumps({"speed": 2, "pace": 8, "script": TERSE})
LIGHT = {"device_scale_factor": 1, "reduced_motion": "reduce"}
"""One processor draws all fourteen screens."""
NO_VIDEO = "HTMLMediaElement.prototype.play = async () => {};"
"""tests/phones/test_real_phones.py has the one that keeps a phone awake."""
LOCAL_MODELS = """
import pickle
from voicemod.devices.audio.models import listing
served = pickle.loads({!r})
listing.models = lambda: served
"""


async def check(view, *pages):
    """With SCREENSHOTS set to a folder, it keeps a picture of each view there."""
    for number, page in enumerate(pages):
        await expect(page.locator("button[aria-disabled]:not([data-closed]):visible")).to_have_count(0)
        if folder := os.environ.get("SCREENSHOTS"):
            await page.screenshot(path=Path(folder, f"{view}-{number}.png"), scale="css")
        assert await faults(page) == [], view


def seats(page):
    return page.locator("#seats bdi")


class Evening:
    def __init__(self, guests, home):
        self.guests, self.home, self.phones = guests, home, {}

    async def arrive(self):
        self.guests.scripts += NO_VIDEO
        self.host, self.tv = await self.guests.host(), await self.guests.open("tv", TV | LIGHT)
        for name in TWELVE:
            self.phones[name] = await self.guests.joined(name, SMALL | LIGHT)
        await expect(seats(self.host)).to_have_text(TWELVE)
        await check("lobby", self.host, self.tv, self.phones["Ana"])
        await press(self.host, "Cards")
        while await (
            fewer := self.host.locator("li.in:not(:has([aria-label$=': Werewolf'])) [aria-label^=Fewer]")
        ).count():
            name = await fewer.first.get_attribute("aria-label")
            await press(self.host, name)
            await expect(button(self.host, name)).to_be_disabled()
        for left in "21":
            await press(self.host, "Fewer: Werewolf")
            await expect(self.host.locator("#catalogue output").first).to_have_text(left)
        await press(self.host, "More: Hunter", "Next: Rules")
        await self.host.get_by_label("Rehearse first").uncheck()

    async def deal(self):
        await press(self.host, "Deal the cards", "Deal")
        cards = {}
        for name, page in self.phones.items():
            await expect(page.locator("#hold")).to_be_visible(timeout=90_000)
            await page.locator("#hold").dispatch_event("pointerdown")
            cards[name] = await page.locator("#card .face").text_content()
            await page.locator("#hold").dispatch_event("pointerup")
        self.wolf, self.hunter = (
            next(n for n in cards if cards[n] == card) for card in ("Werewolf", "Hunter")
        )
        self.villagers = [name for name in cards if cards[name] == "Villager"]
        assert (await self.tv.request.get(self.recap)).status == 404
        await press(self.phones["Ana"], "Everyone is ready", "Go on")

    @property
    def recap(self):
        return self.guests.address.replace("voicemod.test", "127.0.0.1") + "recap"

    async def attack(self, name):
        wolf = self.phones[self.wolf]
        await expect(button(wolf, name)).to_be_enabled(timeout=90_000)
        await press(wolf, name)
        await expect(wolf.locator("#pane")).to_contain_text(f"You choose {name}.")
        await check("night", self.host)
        patient.go_on(self.home)

    async def first_game(self):
        """The first victim guesses right, and the wolf is convicted."""
        victim, nominator, seconder = (self.phones[name] for name in self.villagers[:3])
        await self.attack(self.villagers[0])
        await expect(victim.locator("#hint")).to_have_text("You are out.", timeout=90_000)
        await expect(button(victim, "Guess the wolves")).to_be_visible()
        await check("out", victim, self.host)
        await press(victim, "Guess the wolves", self.wolf)
        await check("guess", victim)
        await press(victim, "Done")
        await expect(victim.locator("#out")).to_contain_text("Today's guess is in.")
        await press(nominator, "Nominate", self.wolf)
        await press(seconder, "Second")
        for name, page in self.phones.items():
            if page is not victim:
                await press(page, "Spare" if name == self.wolf else "Guilty")
        await expect(self.tv.locator("#captions")).to_contain_text("final defence")
        await asyncio.sleep(4)
        await press(self.phones[self.wolf], "Call the vote")
        await expect(self.tv.locator("#invitation")).to_contain_text("recap", timeout=90_000)
        await expect(self.tv.locator("#scores li").first).to_have_text(f"{self.villagers[0]}+44")
        await check("end", victim, self.tv, self.host)
        await nominator.get_by_role("link", name="Read the whole story").tap()
        await expect(nominator.locator(".players h3")).to_have_text(TWELVE)
        await check("recap", nominator)
        await nominator.get_by_role("link", name="Back to the table").first.tap()
        await press(seconder, "Play again")
        await expect(self.host.locator("#steps")).to_be_visible(timeout=90_000)
        self.first = self.villagers[0]

    async def change_guests(self):
        leaver = next(name for name in self.villagers[1:] if name != "Ana")
        await press(self.phones.pop(leaver), "Leave the party", "Leave the party")
        for name in ("Gus", "Hana"):
            self.phones[name] = await self.guests.joined(name, SMALL | LIGHT)
        await press(self.host, "Guests")
        await expect(seats(self.host)).to_have_text(list(self.phones))

    async def after_a_kill(self):
        for seat, (name, page) in enumerate(self.phones.items(), 1):
            await expect(page.locator("#trouble")).to_be_hidden()
            await expect(page.locator("#who")).to_have_text(f"{name}, seat {seat}")
        await expect(self.phones["Gus"].locator("#scores li").first).to_have_text(f"{self.first}+44")
        await expect(self.host.locator("#next")).to_contain_text("13 guests")
        await check("between", self.phones["Gus"], self.tv, self.host)
        await self.host.set_viewport_size(SMALL["viewport"])
        await self.host.locator("#scores bdi").last.evaluate("(name) => name.append('-Longname'.repeat(6))")
        points = await self.host.locator("#scores b").first.bounding_box()
        assert points["x"] + points["width"] <= SMALL["viewport"]["width"]
        await self.host.set_viewport_size(LAPTOP["viewport"])
        # Hana is still reading at the deal, and must get her card all the same.
        await self.phones["Hana"].get_by_role("link", name="Read the whole story").tap()
        await expect(self.phones["Hana"].locator(".players h3")).to_have_text(TWELVE)

    async def second_game(self):
        """The wolf eats the Hunter, who shoots him."""
        await self.attack(self.hunter)
        hunter = self.phones[self.hunter]
        await expect(hunter.locator("#ask")).to_contain_text("Whom do you shoot?", timeout=90_000)
        await press(hunter, self.wolf, "Yes")
        await expect(hunter.locator("#scores")).to_contain_text("after 2 games", timeout=90_000)
        await hunter.get_by_role("link", name="Read the whole story").tap()
        await expect(hunter.get_by_text(f"{self.hunter} shoots {self.wolf}.")).to_be_visible()


async def test_twelve_join_play_read_the_recap_change_and_play_again_through_a_kill(browser, tmp_path):
    env = muted(tmp_path)
    async with contextlib.AsyncExitStack() as stack:
        with moderator(tmp_path, "", SETTINGS, env, PARTY, patient.__name__) as (_, port):
            evening = Evening(await stack.enter_async_context(Guests(browser, port)), tmp_path)
            for part in (evening.arrive, evening.deal, evening.first_game, evening.change_guests):
                await part()
        await expect(evening.tv.locator("#trouble")).to_be_visible()
        with terminal_of(tmp_path, env, "party", module=patient.__name__):
            for part in (evening.after_a_kill, evening.deal, evening.second_game):
                await part()


async def test_the_host_sets_everything_up_by_touch_and_keyboard_and_the_room_is_told(browser, tmp_path):
    opener = tmp_path / "opener"
    opener.write_text(f'#!/bin/sh\necho "$1" >{tmp_path}/opened')
    opener.chmod(0o755)
    with serving() as models:
        (tmp_path / "sitecustomize.py").write_text(LOCAL_MODELS.format(pickle.dumps(models.models)))
        env = muted(tmp_path) | {"BROWSER": str(opener), "no_proxy": "127.0.0.1"}
        with moderator(tmp_path, "", SETTINGS, env, PARTY) as (terminal, port):
            async with Guests(browser, port) as guests, Caller(port) as room:
                host, phone = await guests.host(SMALL), await guests.open(device=SMALL)
                for step in (seat_the_guests, pick_the_cards, mind_the_sound, enter_paper_cards):
                    await step(
                        host, phone, lambda text: until(lambda: text in str(room.table["captions"])), terminal
                    )
    assert (tmp_path / "opened").read_text() == f"http://127.0.0.1:{port}/host\n"
    assert (tmp_path / f"data/models/{VOICE}").exists()


async def seat_the_guests(host, phone, told, terminal):
    await check("empty", host, phone)
    await host.get_by_label("Add guests who have no phone").fill("1. Ana\n2. Ben & Cleo\n❌ Gus\n4. Dev")
    await host.keyboard.press("Enter")
    await expect(host.locator("#meant")).to_have_value("Ben, Cleo")
    await check("doubt", host)
    await press(host, "Add", within="#dialog")
    await expect(host.locator("#dialog")).to_contain_text("left out: Gus")
    await press(host, "Add", within="#dialog")
    await told("Welcome, Ana, Ben, Cleo and Dev.")
    await host.get_by_label("New guests wait for the host").check()
    await told("New guests wait for the host: on")
    await phone.get_by_label("What is your name?").fill("Eli")
    await press(phone, "Join")
    await expect(phone.locator("#standing")).to_contain_text("the host has been asked")
    await button(host, "Seat Eli").scroll_into_view_if_needed()
    await check("waiting", host, phone)
    await press(host, "Seat Eli")

    await expect(host.locator("#seats li").nth(4)).to_contain_text("on a phone")
    await seats(host).nth(4).scroll_into_view_if_needed()
    (x, y), (_, to) = [await middle(host.locator(".handle").nth(at)) for at in (4, 2)]
    touch = await host.context.new_cdp_session(host)
    for kind, at in [
        ("Start", y),
        *(("Move", y + (to - 15 - y) * n / 4) for n in range(1, 5)),
        ("End", None),
    ]:
        await touch.send(
            "Input.dispatchTouchEvent",
            {"type": f"touch{kind}", "touchPoints": [{"x": x, "y": at}] * bool(at)},
        )
    await expect(phone.locator("#who")).to_have_text("Eli, seat 3")
    await told("order of the seats")
    await host.locator(".handle").nth(2).focus()
    for seat in (2, 1):
        await host.keyboard.press("ArrowUp")
        await expect(seats(host).nth(seat - 1)).to_have_text("Eli")
    await press(host, "Change Eli")
    await host.get_by_label("Name", exact=True).fill("ben")
    await press(host, "Save")
    await expect(host.locator("dialog")).to_contain_text("Ben is here already.")
    await check("edit", host)
    await host.get_by_label("Name", exact=True).fill("Elijah")
    await host.get_by_label("Seat", exact=True).select_option("5")
    await press(host, "Save")
    await expect(phone.locator("#who")).to_have_text("Elijah, seat 5")


async def pick_the_cards(host, phone, told, terminal):
    await key(host, "Next: Cards")
    await key(host, "Classic")
    await told("The cards: Classic.")
    await expect(host.locator("#odds")).to_contain_text(re.compile(r"The village wins\d+%"))
    await check("cards", host)
    await press(host, "Your own cards")
    await expect(host.locator("#catalogue")).to_contain_text("cards.yaml")
    await press(host, "Extra cards", "More: Mason", "More: Witch", "More: Doctor", "More: Tanner")
    await expect(host.locator("#problems")).to_contain_text("cards for 5 players. It needs one card each.")
    await expect(button(host, "Deal the cards")).to_be_disabled()
    await check("too-many", host)
    problems = expect(host.locator("#problems"))
    for wait in (problems.to_contain_text, problems.not_to_contain_text):
        await press(host, "Rules")
        await host.get_by_label("Eyes-open night").tap()
        await press(host, "Cards")
        await wait("The Witch learns a secret at night. If a guest with no phone")
    await host.get_by_role("button", name="First game").tap()
    await press(host, "Next: Rules")
    await host.get_by_label("When do the wolves win?").select_option(index=1)
    await told("As soon as they are half")
    for option in ("Paper cards", "Large text", "Rehearse first"):
        await host.get_by_label(re.compile(f"^{option}")).tap()
    await told("Rehearse first: off")
    await host.get_by_label("Length of a game").select_option("25")
    await expect(host.locator("#length")).to_contain_text("Four games in five", timeout=60_000)
    for couple, said in (("Noor <b>&</b> {a}", "Noor <b>&</b> {a}"), ("", "not named")):
        await host.get_by_label("The happy couple").fill(couple)
        await host.keyboard.press("Enter")
        await told(f"The happy couple: {said}")
    await check("rules", host)
    await host.get_by_label("Length of a game").select_option("0")
    await told("as long as it needs")


async def mind_the_sound(host, phone, told, terminal):
    await press(host, "Next: Sound", "Check the sound")
    await expect(host.locator("#findings")).to_contain_text("microphone")
    await host.get_by_role("button", name="Download").tap()
    await expect(host.locator("#models")).to_contain_text("There is nothing more to download.")
    await host.locator("#music-file").set_input_files(
        {"name": "a.mp3", "mimeType": "audio/mpeg", "buffer": b"no"}
    )
    await expect(host.locator("#music-refusal")).to_contain_text("That file cannot be played.")
    await check("sound", host)


async def enter_paper_cards(host, phone, told, terminal):
    await press(host, "Deal the cards")
    await expect(host.locator("dialog")).to_contain_text("Ana, Ben, Cleo, and Dev: no phone.")
    await check("deal", host)
    await press(host, "Deal")
    await press(phone, "Everyone is ready", "Go on")
    await expect(phone.locator("#hint")).to_contain_text("Look at your paper card")
    await check("paper", phone)
    await press(phone, "Seer")
    await expect(phone.locator("#ask")).not_to_contain_text("Seer")
    await asyncio.to_thread(terminal.wait_for, "Ana, your card")
    await press(host, "Pause")
    await told("Paused.")
    await press(host, "End this game")
    await press(host, "End this game", within="dialog")
    await told("The host ends the game.")


async def test_a_phone_that_is_set_to_one_switch_can_type_its_name_and_a_second_tab_follows(
    browser, tmp_path
):
    with moderator(tmp_path, "", SETTINGS, muted(tmp_path), PARTY) as (_, port):
        async with Guests(browser, port) as guests:
            page = await guests.open(stored={"scan": "0.8"})
            await (other_tab := await page.context.new_page()).goto(guests.address)
            await page.bring_to_front()
            await page.get_by_label("What is your name?").tap()
            await page.keyboard.type("Big Ben\n", delay=200)
            for tab in (page, other_tab):
                await expect(tab.locator("#who")).to_have_text("Big Ben, seat 1")
