"""The page in Chromium, on views made by hand so that each can be held still and taken to its extreme."""

from dataclasses import replace

import pytest
from playwright.async_api import expect

from tests.harness.browser import PHONE, TRAFFIC, TV, Guests, button, faults, key, light, press, take
from tests.harness.hall import SEER, Hall, chairs, day, lobby, night, trial, until
from voicemod.devices.phones import requests
from voicemod.devices.phones.seal import TAG
from voicemod.protocol.inputs import Link, Phoned
from voicemod.protocol.prompts import Choice, Kind, Prompt, Slot
from voicemod.protocol.views import Buzz, Chair, Scene, Timer

MARKUP = "<img src=x onerror=alert(1)>"
CROWD = (MARKUP, "李明", "مريم", "Wolfeschlegelsteinhausen", *(f"Guest {seat}" for seat in range(5, 31)))


async def test_the_page_works_by_keyboard_alone_and_axe_finds_nothing_on_the_way(browser):
    async with Hall() as hall, Guests(browser, hall.phones.port) as guests:
        hall.seats[2] = {"face": SEER, "notes": ("Ana is a wolf.",)}
        await hall.call(seat=1)
        page = await guests.open()
        card = page.locator("#card")
        await expect(page.locator("#seats button")).to_have_count(7)
        assert await faults(page) == []
        await key(page, "Ben")
        assert await faults(page) == []
        await key(page, "That is me")
        await key(page, "Large text, speech")
        await key(page, "Done", stroke=None)
        assert await faults(page) == []
        await page.keyboard.press("Enter")

        await key(page, "Hold to see", stroke=None)
        assert "Seer" not in await page.content()
        await page.keyboard.down("Space")
        await expect(card).to_contain_text("Ana is a wolf.")
        assert await faults(page) == []
        await page.keyboard.up("Space")
        await expect(card).to_be_empty()

        hall.show(night(slots=2))
        await key(page, "Cleo")
        await key(page, "Ana")
        await until(lambda: hall.acts)
        await key(page, "The Baby")
        await until(lambda: len(hall.acts) == 2)
        assert await faults(page) == []

        hall.show(day(), notices=("The microphone is missing.",))
        await key(page, "Nominate")
        await key(page, "Dev")
        hall.show(trial())
        await key(page, "Spare")
        assert await faults(page) == []
        hall.show(day())
        await key(page, "More")
        await hall.call(seat=3)
        await key(page, "That is not Cleo", stroke=None)
        assert await faults(page) == []
        for name in ("Name the guilty", "Eli", "Ana", "Eli"):
            await key(page, name)
        assert await faults(page) == []
        await key(page, "Done")
        await until(lambda: len(hall.acts) == 5)
    assert hall.acts == [
        ("answer", "Cleo", "Ana"),
        ("baby",),
        ("nominate", "Ben", "Dev"),
        ("ballot", "Ben", "no"),
        ("vote", "Ana"),
    ]


async def test_thirty_odd_names_stay_text_and_fit_a_small_phone_in_large_text_and_the_display(browser):
    async with Hall(lobby(CROWD)) as hall, Guests(browser, hall.phones.port) as guests:
        hall.seats[1] = {"face": SEER, "told": (f"{MARKUP} is a wolf.",)}
        display = await guests.open("tv", TV)
        phone = await guests.open(device=PHONE | {"viewport": {"width": 320, "height": 568}})
        await take(phone, MARKUP)
        await press(phone, "Large text, speech, buzz, one switch")
        await phone.get_by_label("Large text").check()
        assert await faults(phone) == []
        await press(phone, "Done")
        tried = Chair(1, MARKUP, marks=("on trial",)), Chair(2, "李明", living=False, card="Werewolf")
        busy = replace(
            day(CROWD), scene=Scene.TRIAL, chairs=tried + chairs(CROWD)[2:], timer=Timer(MARKUP, 61, 120)
        )
        for table in (night(CROWD), busy):
            hall.show(table, captions=(f"{MARKUP} {table.title}",))
            for page in (phone, display):
                await expect(page.locator("#captions")).to_have_text(f"{MARKUP} {table.title}")
                await expect(page.locator("img[src=x]")).to_have_count(0)
            assert await faults(display if table.dark else phone) == []
            await expect(display.get_by_text("Guest 30")).to_be_in_viewport(ratio=1)
        await expect(display.locator("#chairs")).to_contain_text(
            "李明out, Werewolf"
        )  # in words, not by colour


async def test_every_kind_of_question_fills_the_width_and_can_be_answered_by_keyboard(browser):
    async with Hall() as hall, Guests(browser, hall.phones.port) as guests:
        page = await guests.seated("Ana")
        kinds = [kind for kind in Kind if kind not in (Kind.PLAYER, Kind.GO)]
        for serial, kind in enumerate(kinds, 1):
            choices = tuple(Choice(f"{kind}{at}", f"Q{at}", at) for at in range(6))
            prompt = Prompt(serial, f"Which {kind}?", (Slot(kind, "", choices),), trial().prompt.offers)
            hall.show(trial(), prompt=prompt)
            await expect(page.locator("#ask h2")).to_have_text(prompt.question)
            first, second = [await button(page, name).bounding_box() for name in ("Q0", "Q1")]
            assert first["y"] == second["y"] and min(first["width"], first["height"]) >= 44, kind
            await expect(page.locator("#ballot")).to_be_in_viewport(ratio=1)
            assert await faults(page) == [], kind
            await key(page, "Q2")
            await until(lambda serial=serial: len(hall.acts) == serial)
    assert hall.acts == [("answer", f"{kind}2") for kind in kinds]


async def test_at_night_the_seers_phone_is_as_dim_and_as_quiet_as_a_sleepers(browser):
    async with Hall() as hall, Guests(browser, hall.phones.port) as guests:
        page, sent = await guests.seated("Ana"), []
        page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
        hall.seats[1] = {"face": SEER}
        hall.show(night())
        await page.reload()
        await expect(page.locator("#pane")).to_contain_text("Touch this text")  # or it cannot buzz
        await press(page, "Ben")
        await until(lambda: hall.acts)
        asleep = await light(page)
        assert asleep < 0.01

        for told in ("Ben is a wolf.", "Wolfeschlegelsteinhausen 🌞 picks 李明. " * 4):
            hall.seats[1] |= {"told": (told,), "picked": ("Ben",), "buzz": Buzz(1, wake=True)}
            await expect(page.locator("#private")).to_contain_text(told.strip())
            assert await light(page) == pytest.approx(asleep, rel=0.03)
        await page.locator("#hold").dispatch_event("pointerdown")
        await expect(page.locator("#pane")).to_contain_text("Seer, Not a wolf.")
        assert await light(page) == pytest.approx(asleep, rel=0.03)

        hall.seats[1]["buzz"] = Buzz(2, wake=False)
        await page.wait_for_function("() => buzzes.length === 2")
        wake, sleep = await page.evaluate("buzzes")
        assert wake != sleep and sorted(wake) == sorted(sleep)
        await press(page, "Set-up")
        for name in ("#try-wake", "#try-sleep"):
            await page.locator(name).tap()
        assert await page.evaluate("buzzes.slice(2)") == [wake, sleep]
        assert await page.evaluate("spoken") == []
    assert {len(frame) for frame in sent[1:]} == {requests.SIZE + TAG}


async def test_a_night_tap_leaves_only_in_answer_to_a_beat(browser):
    async with Hall() as hall, Guests(browser, hall.phones.port) as guests:
        guests.scripts += TRAFFIC
        page = await guests.seated("Ana")
        hall.show(night())
        await page.reload()
        await press(page, "Ben")
        await until(lambda: hall.acts)
        traffic = await page.evaluate("traffic")
    assert traffic.count("tap") == 1
    assert len(traffic) - traffic.count("beat") - traffic.count("hello") <= traffic.count("beat")


async def test_secrets_reach_the_phones_own_voice_and_a_screen_reader_without_lighting_the_screen(browser):
    async with Hall() as hall, Guests(browser, hall.phones.port) as guests:
        hall.seats[1] = {"face": SEER}
        page = await guests.seated("Ana", "Speak my secrets")
        await page.locator("#hold").dispatch_event("click")  # as a screen reader presses
        await expect(page.get_by_role("alert").filter(has_text=SEER.description)).to_have_count(1)
        await expect(page.locator("#card")).to_be_hidden()
        hall.seats[1]["told"] = hall.seats[1]["notes"] = ("You are a wolf now.",)
        await expect(page.get_by_role("status").filter(has_text="You are a wolf now.")).to_have_count(1)
        hall.show(night())
        hall.seats[1]["told"] = ("Ben is a wolf.",)
        await expect(page.get_by_role("status").filter(has_text="Ben is a wolf.")).to_have_count(1)
        _, card, *news = await page.evaluate("spoken")
        assert card.startswith("Seer.") and news == ["You are a wolf now.", "Ben is a wolf."]


async def test_by_day_news_changes_no_pixel_until_the_card_is_held(browser):
    async with Hall() as hall, Guests(browser, hall.phones.port) as guests:
        hall.seats[1] = {"face": SEER}
        page = await guests.seated("Ana")
        hall.show(day())
        await expect(button(page, "Nominate")).to_be_visible()
        before = await page.screenshot()
        news = ("You are a wolf now.",)
        hall.seats[1] = {"face": replace(SEER, side="A wolf"), "told": news, "notes": news}
        await expect(page.locator("#private")).to_have_text(news[0])
        assert await page.screenshot() == before
        await page.locator("#hold").dispatch_event("pointerdown")
        await expect(page.locator("#card")).to_contain_text(news[0])


async def test_a_crash_at_night_leaves_no_secret_showing_and_the_page_comes_back_by_itself(browser):
    first = await Hall().__aenter__()
    async with Guests(browser, first.phones.port) as guests:
        page = await guests.seated("Ben")
        pane = page.locator("#pane")
        first.seats[2] = {"told": ("Ana is a wolf.",), "picked": ("Ana",), "buzz": Buzz(1, wake=True)}
        first.show(night())
        await expect(pane).to_contain_text("Ana is a wolf.")

        await first.__aexit__()
        await expect(page.locator("#trouble")).to_contain_text("Looking for the moderator")
        await expect(pane).to_have_text("")
        await expect(page.locator("[aria-pressed=true]")).to_be_hidden()
        assert await faults(page) == []
        async with Hall(night(), first.evening.phones, port=first.phones.port) as hall:
            await press(page, "Hana")
            await until(lambda: hall.acts)
            assert Phoned(2, Link.BACK) in hall.inputs and hall.inputs[-1].sender == 2
            await expect(page.locator("#trouble")).to_be_hidden()
