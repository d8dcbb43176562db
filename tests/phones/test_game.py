"""Through the real `voicemod play --phones`: a whole game of eight, and a kill."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.harness import patient
from tests.harness.browser import TV, Guests, button, faults, press, take
from tests.harness.hall import Caller, until
from tests.harness.phone_game import moderator, muted, terminal_of
from tests.harness.relay import Relay

GAME = """
players:
  {Ana: werewolf, Ben: seer, Cleo: sentinel, Dev: hunter, Eli: villager, Fay: villager, Gus: villager,
   Hana: villager}
"""
# With no sound device and no speech engine, this table reads the captions. The benchmark has the sound.
SETTINGS = "{speed: 2, pace: 4, speaker: no such device, microphone: no such device}"


@pytest.fixture
def mute(tmp_path):
    return muted(tmp_path)


async def test_phones_keep_their_seats_through_a_kill_and_a_resume(tmp_path, mute):
    with moderator(tmp_path, GAME + "moves: [dawn]", SETTINGS, mute) as (terminal, port):
        async with Caller(port) as before:
            await before.take(2)
            await asyncio.sleep(1)
            terminal.press("enter")
            await until(lambda: before.table["scene"] == "day" and before.seat, 90)
    with terminal_of(tmp_path, mute, "resume") as terminal:
        terminal.wait_for("DAY 1")
        async with Caller(port) as stranger, Caller(port, before.token) as after:
            assert await stranger.take(2) == "taken"
            assert (after.seat, after.mine["view"]["face"]["name"]) == (2, "Seer")
            await until(lambda: "nominate" in str(after.mine["view"]["prompt"]), 90)
            await after.send("tap", "nominate", [1], 0)
            await until(lambda: "Ben nominates Ana" in str(stranger.table["captions"]))


@pytest.mark.long
async def test_a_game_of_eight_on_phones_and_keys(browser, tmp_path, mute):
    with moderator(tmp_path, GAME, SETTINGS, mute, module=patient.__name__) as (terminal, port):
        assert "█▀" in terminal.text or "█▄" in terminal.text, "the QR code"
        async with Relay(port) as relay, Guests(browser, relay.port) as guests:
            party = Party(terminal, guests, await guests.open("tv", TV), tmp_path)
            for part in (party.arrive, party.deal, party.night, party.shot, party.trial, party.end):
                await part()
            phones = party.ana, party.ben, party.dev
            tokens = [await page.evaluate("localStorage['voicemod.token']") for page in phones]
        assert terminal.wait_exit() == 0
    relay.assert_nothing_was_overheard(tokens, ["Werewolf", "Hunter", "Ana is a wolf", '"answer"', "ballot"])


class Party:
    """Three guests in Chromium, and five on the keys."""

    def __init__(self, terminal, guests, display, home):
        self.terminal, self.guests, self.display, self.home = terminal, guests, display, home

    async def hear(self, text):
        await expect(self.display.locator("#captions")).to_contain_text(text)

    async def keys(self, cue, *keys):
        await self.hear(cue)
        await asyncio.sleep(0.7)
        self.terminal.press(*keys)

    async def skip_to(self, part):
        """By day, Enter skips a line and does nothing else."""
        async with asyncio.timeout(90):
            while not await part.is_visible():
                self.terminal.press("enter")
                await asyncio.sleep(0.2)

    async def check(self, view, *pages):
        for page in pages:
            assert await faults(page) == [], view

    async def held(self, page, text):
        await page.locator("#hold").hover()
        await page.mouse.down()
        await expect(page.locator("#card")).to_contain_text(text)
        await page.mouse.up()

    async def arrive(self):
        self.ana = await self.guests.seated("Ana")
        self.ben = await self.guests.seated("Ben", "Speak my secrets")
        self.dev = await self.guests.open()
        assert not await self.dev.evaluate("isSecureContext")
        await self.dev.locator("#name").fill("Ana")
        await press(self.dev, "Join")
        await expect(self.dev.locator("#refusal")).to_contain_text("Ana is here already.")
        await take(self.dev, "Dev")
        await press(self.dev, "Everyone is ready")
        await self.hear("Dev is on a phone.")
        await self.check("lobby", self.dev, self.display)
        await press(self.dev, "Go on")

    async def deal(self):
        newest = self.display.locator("#captions p").last
        for name in ("Cleo", "Eli", "Fay", "Gus", "Hana"):
            for cue in (f"{name}, take the screen", "Press Enter to hide it."):
                await expect(newest).to_contain_text(cue, timeout=90_000)
                await asyncio.sleep(2 if name in cue else 0.7)  # a key that comes sooner is not meant
                self.terminal.press("enter")
        await self.held(self.ana, "Werewolf")
        await self.held(self.ben, "Seer")
        await self.check("deal", self.ben)
        await press(self.ana, "Everyone is ready")
        await asyncio.sleep(0.7)
        await press(self.ana, "Go on")

    async def night(self):
        await expect(self.ben.locator("#title")).to_have_text("Night 1")
        await self.ben.reload()
        await self.hear("Seer, open your eyes.")
        await asyncio.gather(press(self.ben, "Ana"), press(self.dev, "Gus"))  # Dev's tap is a sleeper's
        await expect(self.ben.locator("#pane")).to_contain_text("You choose Ana.")
        patient.go_on(self.home)
        await self.keys("Sentinel, open your eyes.", "8")
        patient.go_on(self.home)
        await expect(self.ana.locator("#pane")).to_contain_text("The pack: Ana")
        await press(self.ana, "Dev")
        await expect(self.ana.locator("#pane")).to_contain_text("You choose Dev.")
        patient.go_on(self.home)

    async def shot(self):
        await expect(self.display.locator("html.dark")).to_have_count(0, timeout=90_000)
        await self.skip_to(self.dev.locator("#ask", has_text="Whom do you shoot?"))
        assert any("Ana is a wolf." in line for line in await self.ben.evaluate("spoken"))
        await self.check("shot", self.dev)
        await press(self.dev, "Eli")
        await self.hear("The Hunter shoots Eli.")
        await asyncio.sleep(0.7)
        await press(self.dev, "Yes")
        await self.held(self.ben, "Ana is a wolf.")

    async def trial(self):
        await self.skip_to(button(self.ben, "Nominate"))
        await self.check("day", self.ben, self.display)
        await press(self.ben, "Nominate", "Ana")
        await self.keys("Ben nominates Ana", "2")
        await self.keys("Who seconds?", "3", "enter")
        await press(self.ben, "Guilty", within="#ballot")
        await expect(self.display.locator(".mark", has_text="voted")).to_have_count(1)
        await self.check("trial", self.ben, self.display)
        whole_time = self.ana.locator("#timer", has_text="0:16")
        await asyncio.gather(whole_time.wait_for(), press(self.ben, "Call the vote"))
        await self.hear("Ana, your")
        await press(self.ana, "Call the vote")
        await self.skip_to(self.display.locator("#captions", has_text="How many hands"))
        await press(self.ana, "Spare", within="#ballot")  # as the hands go up
        await expect(self.display.locator(".mark", has_text="votes")).to_have_count(2)
        self.terminal.press("3", "enter")
        await self.keys("With the phones, 4 guilty, of 6.", "1")

    async def end(self):
        await self.skip_to(button(self.ben, "Play again"))
        winners = self.display.locator("li", has=self.display.locator(".mark", has_text="winner"))
        await expect(winners.locator("bdi")).to_have_text(["Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana"])
        await self.check("end", self.ben, self.display)
        await press(self.ben, "More")
        await expect(button(self.ben, "Finish")).to_have_count(0)  # No one phone stops the moderator.
        self.terminal.press("3")
