"""Slips of a finger in Chromium, with the real conductor wherever a rule of its own is at stake."""

import asyncio
from dataclasses import replace

import pytest
from playwright.async_api import expect

from tests.harness.browser import TRAFFIC, Guests, button, middle, phone_at, press
from tests.harness.hall import SEER, STEADY, Hall, PlayedHall, day, lobby, night, tokens, trial, until
from tests.harness.party import ByPhones
from tests.harness.short_games import deal_of
from voicemod.conductor.admission import STILL
from voicemod.conductor.public.stage import FRESH
from voicemod.devices.phones.limits import ServerLimits
from voicemod.game.moves import Move
from voicemod.protocol.inputs import ANSWER, Act
from voicemod.protocol.views import Scene

DEAL = deal_of("villager werewolf seer baby werewolf", players=8)
TRIAL = ["dawn", "nominate Ana Fay", "second Cleo"]
BUTTONS_OVER = """box => [...document.querySelectorAll("button")].filter((node) => {
  const { left, right, top, bottom } = node.getBoundingClientRect();
  return node.contains(document.elementFromPoint(Math.max(left + 9, box.x + 9), Math.max(top + 9, box.y + 9)))
    && left < box.x + box.width && right > box.x && top < box.y + box.height && bottom > box.y;
}).map((node) => node.textContent)"""


def test_a_new_button_waits_longer_than_the_conductor_does():
    assert ServerLimits().settle > max(FRESH, STILL)


async def test_a_guest_is_asked_whether_the_seat_is_theirs_before_any_card_reaches_the_phone(browser):
    async with Hall(replace(lobby(), scene=Scene.OVER)) as hall, Guests(browser, hall.phones.port) as guests:
        hall.seats[7] = {"face": SEER}
        page = await guests.open()
        await page.locator("#seats").get_by_text("Gus").tap()
        await expect(page.get_by_role("heading", name="Are you Gus?")).to_be_visible()
        await press(page, "Not me")
        await expect(page.locator("#seats")).to_be_visible()
        assert hall.inputs == []


async def test_after_the_deal_a_phone_can_ask_to_deal_again_and_is_told_who_confirms_that(browser):
    party = ByPhones(DEAL, seen=False)
    party.until(lambda: "first night" in party.prompt.question)
    async with phone_at(browser, PlayedHall(party)) as page:
        await expect(button(page, "I have to leave")).to_be_in_viewport()
        await press(page, "Deal again")
        await expect(page.locator("#hint")).to_contain_text("Ask someone to tap Yes on their phone.")
        assert [party.conductor.seat_view(seat).awaits_second for seat in (1, 2)] == [True, False]


async def test_undo_is_at_hand_from_the_verdict_until_the_night_has_begun(browser):
    party = ByPhones(DEAL).play(TRIAL)
    party.cast(1, Move("hands", numbers=(6,)), ())
    moments = {
        "on trial": lambda: "is convicted" in party.said[-1],
        "Nightfall": lambda: party.view.timer and party.view.timer.label == "Nightfall",
        "Night 2": lambda: party.view.dark,
    }
    async with phone_at(browser, PlayedHall(party)) as page:
        for shown, moment in moments.items():
            party.until(moment)
            await expect(page.locator(".bar")).to_contain_text(shown)
            await expect(button(page, "Undo")).to_be_in_viewport(ratio=1)
        await press(page, "Undo")
        await until(lambda: party.conductor.seat_view(1).awaits_second)
        party.tap(3, "answer", "yes")
        await until(lambda: party.board.phase == "trial")


@pytest.mark.parametrize(
    ("table", "taps"), [(day(), ["Nominate", "Ben"]), (night(), ["Ben"])], ids=["day", "night"]
)
async def test_a_tap_that_arrives_too_late_is_told_so_unless_it_was_made_in_the_dark(browser, table, taps):
    slow = (
        TRAFFIC
        + """
    const [send, held] = [WebSocket.prototype.send, []];
    WebSocket.prototype.send = function (frame) {
      if (!traffic.includes("tap") || window.arrived) return send.call(this, frame);
      held.push(frame);
      window.arrive = () => ((window.arrived = true), held.forEach((each) => send.call(this, each)));
    };
    """
    )
    async with phone_at(browser, hall := Hall(table, tokens()), script=slow) as page:
        await press(page, *taps)
        await page.wait_for_function("() => Boolean(window.arrive)")
        hall.show(trial())
        await expect(page.locator("#ballot")).to_be_visible()
        await page.evaluate("performance.now = () => 1e9; arrive()")  # long after dawn
        (phone,) = hall.phones._connections
        await until(lambda: phone.tapped_at > 0)
        hall.say("Later.")
        await expect(page.locator("#captions")).to_have_text("Later.")
        assert await page.get_by_text("came too late").count() == (not table.dark)
        assert hall.acts == []


async def test_the_ballot_says_guilty_and_spare_and_keeps_its_place_to_itself(browser):
    party = ByPhones(DEAL).play(TRIAL)
    async with phone_at(browser, PlayedHall(party), seat=3) as page:
        ballot = page.locator("#ballot button")
        await expect(ballot).to_have_text(["Guilty", "Spare"])
        places = [await each.bounding_box() for each in await ballot.all()]

        async def holds(*labels):
            assert [await page.evaluate(BUTTONS_OVER, place) for place in places] == list(labels)

        party.command(1, "hands", "5")
        await expect(button(page, "Yes")).to_be_visible()
        assert [await each.bounding_box() for each in await ballot.all()] == places
        await holds(["Guilty"], ["Spare"])
        await expect(ballot.first).to_be_enabled()

        party.answer(2, "yes")
        await expect(ballot.first).to_be_disabled()
        await holds(["Guilty"], ["Spare"])
        await page.touchscreen.tap(*await middle(ballot.first))
        await expect(page.locator("#toast")).to_contain_text("No vote can be cast")
        for title in ("Night 2", "Day 2"):
            party.until(lambda title=title: party.view.title == title and party.view.timer)
            await expect(page.locator("#title")).to_have_text(title)
            await holds([], [])


async def test_the_ballots_mark_is_the_servers(browser):
    async with phone_at(browser, hall := Hall(trial(), tokens())) as page:
        marked = page.locator("#ballot [aria-pressed=true]")
        await page.locator("#ballot button").first.tap()
        await until(lambda: hall.acts)
        assert await marked.count() == 0
        hall.seats[1] = {"ballot": False}
        await page.reload()
        await expect(marked).to_have_text("Spare")


async def test_a_double_tap_is_one_act(browser):
    async with phone_at(browser, hall := Hall(day(), tokens(), STEADY)) as page:
        await expect(button(page, "Nominate")).to_be_enabled()
        box = await button(page, "Nominate").bounding_box()
        await page.mouse.dblclick(box["x"] + 30, box["y"] + box["height"] - 5)
        await expect(button(page, "Dev")).to_be_enabled()
        assert hall.acts == [] and not await page.locator("#toast").text_content()
        hall.show(night(slots=2))
        await button(page, "Ben").dblclick()
        await press(page, "Cleo")
        await until(lambda: hall.acts)
    assert hall.acts == [("answer", "Ben", "Cleo")]


@pytest.mark.parametrize("finger", ["already down", "just after"])
async def test_a_touch_that_was_aimed_at_the_buttons_before_presses_none_of_the_new(browser, finger):
    party = ByPhones(DEAL).play(["dawn"])
    async with phone_at(browser, hall := PlayedHall(party), seat=2) as page:
        party.tap(1, "dusk")
        x, y = await middle(button(page, "Yes"))
        party.tap(1, ANSWER, "no")
        await expect(button(page, "Nominate")).to_be_enabled()
        # In the page, so that a slow machine cannot make the touch a considered one.
        await page.evaluate(
            """([x, y, early]) => {
              const fire = (type) => document.elementFromPoint(x, y).dispatchEvent(
                new PointerEvent(type, { bubbles: true, cancelable: true, clientX: x, clientY: y }));
              if (early) fire("pointerdown");
              new MutationObserver((_, watch) => {
                watch.disconnect();
                if (!early) fire("pointerdown");
                window.touched = new Promise((done) => setTimeout(() => done(fire("click")), 900 * early));
              }).observe(document.querySelector("#ask"), { childList: true });
            }""",
            [x, y, finger == "already down"],
        )
        party.tap(1, "dusk")
        await page.wait_for_function("() => window.touched?.then(() => true)")
        await expect(page.locator("#toast")).to_contain_text("The buttons changed")
        assert hall.acts == []
        await press(page, "Yes")
        await until(lambda: party.board.phase == "night")


async def test_a_held_enter_key_is_one_press(browser):
    async with phone_at(browser, hall := Hall(trial(), tokens())) as page:
        await page.locator("#ballot button").first.focus()
        for _ in range(5):
            await page.keyboard.down("Enter")
        await page.locator("#ballot button").last.tap()
        await until(lambda: ("ballot", "Ana", "no") in hall.acts)
    assert len(hall.acts) == 2


async def test_the_cry_is_live_only_when_it_would_count_and_counts_right_after_a_pick(browser):
    party = ByPhones(DEAL).play(["dawn"])
    async with phone_at(browser, hall := PlayedHall(party), seat=4) as page:
        party.make(Move("dusk"))
        party.await_call("seer")
        cry = button(page, "The Baby cries")
        await expect(cry).to_be_disabled()
        await expect(cry).to_be_enabled()
        for place in [await middle(each) for each in (button(page, "Ana"), cry)]:
            await page.touchscreen.tap(*place)
        await until(lambda: len(hall.acts) == 2)
        assert [given.after >= STILL for given in hall.inputs if isinstance(given, Act)] == [True, True]
        assert "baby" in party.board.used


async def test_a_third_name_takes_the_place_of_the_first_in_the_marks_as_in_the_pick(browser):
    party = ByPhones(deal_of("ring_bearer werewolf"))
    party.await_call("ring_bearer")
    async with phone_at(browser, PlayedHall(party)) as page:
        await press(page, "Ben")
        await expect(page.locator("#pane")).to_contain_text("Ben. And who else?")
        await press(page, "Dev")
        await expect(page.locator("#pane")).to_contain_text("You choose Ben and Dev.")
        await press(page, "Cleo")
        await expect(page.locator("#pane")).to_contain_text("You choose Dev and Cleo.")
        await expect(page.locator("#ask [aria-pressed=true]")).to_have_text(["Cleo", "Dev"])


async def test_a_tap_on_the_open_card_closes_it_and_presses_nothing_under_it(browser):
    party = ByPhones(DEAL, seen=False)
    party.until(lambda: "first night" in party.prompt.question)
    async with phone_at(browser, hall := PlayedHall(party), latch="on") as page:
        await press(page, "Everyone is ready")
        under = await middle(button(page, "Go on"))
        await page.locator("#hold").tap()
        await expect(page.locator("#card")).to_contain_text("Villager")
        await asyncio.sleep(STEADY.settle)
        await page.touchscreen.tap(*under)
        await expect(page.locator("#card")).to_be_hidden()
        assert hall.acts == []


async def test_a_card_left_open_in_the_dark_does_not_light_up_at_dawn(browser):
    async with phone_at(browser, hall := Hall(night(), tokens()), latch="on") as page:
        hall.seats[1] = {"face": SEER}
        await page.locator("#hold").tap()
        await expect(page.locator("#pane")).to_contain_text("Seer")
        hall.show(day())
        await expect(page.locator("#title")).to_have_text("Day 1")
        assert await page.locator("#card").is_hidden()


async def test_a_call_comes_before_the_set_up_that_was_left_open(browser):
    party = ByPhones(DEAL)
    party.until(lambda: party.view.dark)
    async with phone_at(browser, PlayedHall(party), seat=3) as page:
        await press(page, "Set-up")
        await expect(page.locator("#setup")).to_be_visible()
        party.await_call("seer")
        await expect(button(page, "Ben")).to_be_in_viewport()


async def test_a_refusal_goes_with_its_cause_and_a_sleeper_is_told_that_nothing_is_wanted(browser):
    async with Hall() as hall, Guests(browser, hall.phones.port) as guests:
        page = await guests.open()
        await page.locator("#seats").get_by_text("Ana", exact=True).tap()
        ana = await hall.call(seat=1)
        await press(page, "The same Ana")
        await expect(page.locator("#refusal")).to_contain_text("on another phone")
        await ana.send("release")
        await expect(page.locator("#refusal")).to_be_hidden()
        page = await guests.seated("Ana")
        hall.show(night())
        await expect(page.locator("#pane")).to_contain_text("Nothing for you just now.")
