"""Each phone has its own language, whatever the room speaks."""

import json

import aiohttp
import pytest
import yaml
from playwright.async_api import expect

from tests.harness.browser import SMALL, TV, Guests, button, faults, press
from tests.harness.hall import Caller, Hall, PlayedHall, until
from tests.harness.party import ByPhones
from tests.harness.phone_game import PARTY, moderator, muted
from tests.harness.short_games import deal_of
from tests.phones.test_twins import DISPLAY, TWINS, messages
from voicemod.conductor.room import Room
from voicemod.devices.phones import frames

SPANISH, ENGLISH = SMALL | {"locale": "es-MX"}, SMALL | {"locale": "en-GB"}


@pytest.mark.parametrize(
    ("path", "headers", "locale"),
    [
        ("", {"Accept-Language": "es-MX,es;q=0.9,en;q=0.8"}, "es"),
        ("", {"Accept-Language": "fr, en;q=0.2, es;q=0.7"}, "es"),
        ("", {"Accept-Language": "fr, es;q=0, ;q=x"}, "en"),
        ("", {"Accept-Language": "es", "Cookie": "voicemod.language=en"}, "en"),
        ("?language=es", {"Cookie": "voicemod.language=en"}, "es"),
        ("?language=../es", {}, "en"),
        ("tv", {"Accept-Language": "es"}, "en"),
    ],
)
async def test_a_page_starts_from_the_browsers_language_and_the_tv_from_the_rooms(path, headers, locale):
    async with Hall() as hall, aiohttp.ClientSession(headers=headers) as session:
        page = await session.get(f"http://127.0.0.1:{hall.phones.port}/{path}")
        assert f'<html lang="{locale}"' in await page.text()


@pytest.mark.long
async def test_two_phones_and_the_tv_in_one_game(browser):
    party = ByPhones(deal_of("seer werewolf"), language="es")
    async with PlayedHall(party) as hall, Guests(browser, hall.phones.port) as guests:
        seer, wolf = await guests.holding("token-1", ENGLISH), await guests.holding("token-2", SPANISH)
        tv = await guests.open("tv", TV | {"locale": "en-GB"})

        party.await_call("seer")
        party.until(lambda: party.prompt.slots)
        await expect(seer.locator("#captions")).to_contain_text("Seer, open your eyes.")
        for page in (wolf, tv):
            await expect(page.locator("#captions")).to_contain_text("Vidente, abre los ojos.")
        party.tap(1, "answer", "Ben")
        party.until(lambda: "Ben es lobo." in party.conductor.seat_view(1).told)
        await expect(seer.locator("#private")).to_contain_text("Ben is a wolf.")

        party.play(["dawn"])
        for page, card in ((seer, "Seer"), (wolf, "Hombre Lobo")):
            await expect(page.locator("#hold")).to_be_visible()
            await page.locator("#hold").dispatch_event("pointerdown")
            await expect(page.locator("#card .face")).to_have_text(card)
            await page.locator("#hold").dispatch_event("pointerup")
        await press(wolf, "Acusar", "Ana")
        await until(lambda: party.board.day.nominations)
        party.settle()
        await expect(seer.locator("#captions")).to_contain_text("Ben nominates Ana.")
        await expect(tv.locator("#captions")).to_contain_text("Ben acusa a Ana.")
        await expect(button(seer, "End the day")).to_be_visible()
        assert await faults(wolf) == []

        await press(seer, "Set-up")
        await seer.locator("#setup").get_by_label("Language of this page").select_option("Español")
        await expect(seer.locator("#who")).to_have_text("Ana, asiento 1")
        await seer.goto(guests.address)
        await expect(seer.locator("#captions")).to_contain_text("Ben acusa a Ana.")


async def test_private_frames_have_one_size_in_every_language():
    party = ByPhones(deal_of("seer werewolf"))
    async with PlayedHall(party) as hall:
        port = hall.phones.port
        async with Caller(port, "token-1", language="es") as seer, Caller(port, "token-3") as villager:
            party.play(["seer 2", "dawn"])
            await until(
                lambda: "Ben es lobo." in json.dumps(seer.mine) and villager.table["title"] == "Day 1"
            )
            sizes = {
                len(frame.encode()) for each in (seer, villager) for frame in each.frames if frame[0] != "{"
            }
            assert sizes == {frames.SIZE}


@pytest.mark.parametrize(("room", "phone"), [("en", "es"), ("es", "en")])
@pytest.mark.parametrize(
    "path",
    [TWINS[0], *(pytest.param(path, marks=pytest.mark.long) for path in TWINS[1:])],
    ids=lambda path: path.stem,
)
def test_twins_hold_across_languages(path, room, phone):
    twins, table = (
        yaml.safe_load(path.read_text(encoding="utf-8")),
        Room(phones=True, seen=True, story=False, pace=2),
    )
    a, b = (messages(twins[each], table, room, phone) for each in "ab")
    assert all(a[name] == b[name] for name in (DISPLAY, *twins["blind"])) and a != b


@pytest.mark.long
async def test_the_host_changes_the_rooms_language_in_the_lobby(browser, tmp_path):
    with moderator(tmp_path, "", "{speed: 2}", muted(tmp_path), PARTY) as (terminal, port):
        async with Guests(browser, port) as guests, Caller(port) as pad:
            host, tv, ana = await guests.host(), await guests.open("tv", TV), await guests.joined("Ana")
            await pad.ask("host", "")
            assert not await pad.ask("order", "players", "5")
            await host.get_by_label("The moderator's language").select_option("Español")
            await expect(tv.locator("html")).to_have_attribute("lang", "es")
            await expect(tv.locator("#chairs bdi")).to_have_text(
                ["Ana", *(f"Asiento {n}" for n in range(2, 6))]
            )
            await expect(ana.locator("#who")).to_have_text("Ana, seat 1")
            terminal.wait_for("TOMEN ASIENTO")
            await press(host, "Deal the cards", "Deal")
            await expect(tv.locator("#title")).to_have_text("El reparto", timeout=90_000)
            await expect(ana.locator("#title")).to_have_text("The deal")
