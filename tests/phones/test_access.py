"""One switch, large text, the phone's own voice and the TV, in Chromium and at the largest tables."""

import re
from dataclasses import replace

import pytest
from playwright.async_api import expect

from tests.harness.browser import FULL_HD, TRAFFIC, Guests, button, faults, light, phone_at, press
from tests.harness.hall import (
    LONG_NAMES,
    QUICK,
    SEER,
    Hall,
    PlayedHall,
    day,
    lobby,
    night,
    tokens,
    trial,
    until,
)
from tests.harness.party import ByPhones
from tests.harness.short_games import deal_of
from voicemod.conductor.public.equipment import ring_steps
from voicemod.devices.phones.server import Phones
from voicemod.protocol.device import GameLink, Hub
from voicemod.protocol.inputs import ANSWER, Scanning
from voicemod.protocol.views import Buzz, Chair

# The page's long waits are run by hand: `wait(ms)` fires those that are due.
BY_HAND = """
{
  const real = window.setTimeout, due = new Map(); let now = 0, serial = -1;
  window.setTimeout = (run, ms) => ms >= 2000 ? (due.set(--serial, [now + ms, run]), serial) : real(run, ms);
  Date.now = () => 0;
  const clear = window.clearTimeout; window.clearTimeout = (id) => due.delete(id) || clear(id);
  window.wait = (ms) => {
    for (const end = now + ms; now < end; ) {
      now += 100;
      for (const [id, [at, run]] of [...due]) if (at <= now && due.delete(id)) run();
    }
  };
}
"""
RINGED = "() => [...document.querySelectorAll('.ringed')].map((node) => node.textContent.trim())"
NAMES_AS_SHOWN = """selector => [...document.querySelectorAll(selector)].map((name) => {
  const box = name.getBoundingClientRect(), text = name.firstChild;
  const broken = [...text.data.matchAll(/[^ -]+/g)].some((word) => {
    const range = new Range();
    range.setStart(text, word.index), range.setEnd(text, word.index + word[0].length);
    return range.getClientRects().length > 1;
  });
  const shows = (y) => name.parentNode.contains(document.elementFromPoint(box.x + 3, y));
  const seen = shows(box.top + 3) && shows(box.bottom - 3);
  return { size: parseFloat(getComputedStyle(name).fontSize), broken, seen };
})"""


def wolves_at_odds(players):
    party = ByPhones(deal_of("werewolf werewolf werewolf baby spy", players=players, names=LONG_NAMES))
    party.await_call("werewolves")
    for seat in (1, 2, 3):
        party.tap(seat, ANSWER, LONG_NAMES[5 - seat % 2])
    return PlayedHall(party, QUICK)


@pytest.mark.parametrize("players", [6, 14, 25])
async def test_at_night_a_small_phone_shows_long_names_whole_and_the_packs_picks_readably(browser, players):
    async with wolves_at_odds(players) as hall, Guests(browser, hall.phones.port) as guests:
        for large, least, in_view in (("", 14, players), ("on", 20, min(players, 12))):
            page = await guests.holding("token-1", large=large)
            await page.locator("#pane").tap()
            await expect(page.locator("#pane")).to_contain_text("You disagree.")
            names = await page.evaluate(NAMES_AS_SHOWN, "#ask bdi")
            assert sum(name["seen"] for name in names) >= in_view
            assert len(names) == players and all(n["size"] >= least and not n["broken"] for n in names)
            await expect(page.locator("#pane")).to_have_css("font-size", "20px" if large else "15px")
        assert await faults(page) == []


async def test_what_does_not_fit_the_pane_takes_turns_at_a_sleepers_light(browser):
    async with wolves_at_odds(25) as hall, Guests(browser, hall.phones.port) as guests:
        guests.scripts += (
            "const every = setInterval; setInterval = (f, ms) => ms > 2000 ? (turn = f, 0) : every(f, ms);"
        )
        wolf, sleeper = [await guests.holding(f"token-{seat}", large="on") for seat in (1, 9)]
        for page in (wolf, sleeper):
            await page.locator("#pane").tap()
            await expect(page.locator("#pane")).not_to_contain_text("Touch")
        asleep, read = await light(sleeper), ""
        for _ in range(int(re.search(r"\(1/(\d)\)", await wolf.locator("#pane").text_content())[1])):
            read += await wolf.locator("#pane").text_content()
            assert await light(wolf) == pytest.approx(asleep, rel=0.03)
            await wolf.evaluate("turn()")
        assert all(line in read for line in hall.seat_view(1).told[1:])


async def test_one_switch_reaches_each_of_25_names_in_the_steps_that_the_conductor_allows(browser):
    names = LONG_NAMES[:25]
    hall = Hall(night(names), tokens(names))
    async with phone_at(browser, hall, script=BY_HAND, scan="3") as page:
        await page.keyboard.press("Shift")
        allowed, lights = ring_steps(len(names)), []
        for count, name in enumerate([*names[::6], "Pass"], 1):
            # The ring waits on its first group while the question is said.
            hall.show(timer=None, prompt=replace(hall.table.prompt, id=10 + count), title=f"Asked {count}")
            await expect(page.locator("#title")).to_have_text(f"Asked {count}")
            await page.evaluate("wait(12000)")
            assert (await page.evaluate(RINGED))[0] == names[0]
            hall.show(timer=night().timer)
            await expect(page.locator("#timer")).to_contain_text("Seer")
            await page.evaluate("wait(100)")
            steps = 0
            while (ringed := await page.evaluate(RINGED)) != [name]:
                lights += [await light(page)] if count == 2 else []
                await (page.keyboard.press("x") if name in ringed else page.evaluate("wait(3000)"))
                steps += 1
                assert steps < allowed, name
            await (page.touchscreen.tap(5, 5) if count % 2 == 0 else page.keyboard.press("x"))
            await until(lambda count=count: len(hall.acts) == count)
    assert hall.acts == [*(("answer", name) for name in names[::6]), ("answer",)]
    assert max(lights) < 1.03 * min(lights), "a ring round a group is as dim as a ring round one name"


async def test_the_page_tells_its_speed_on_a_beat_and_the_next_game_knows_it_too(browser):
    async with Hall() as hall, Guests(browser, hall.phones.port) as guests:

        def speeds():
            return [given.seconds for given in hall.inputs if isinstance(given, Scanning)]

        guests.scripts += TRAFFIC
        page = await guests.seated("Ana")
        await until(lambda: speeds() == [0])
        await press(page, "Set-up")
        await page.get_by_label("Slow").check()
        await until(lambda: speeds() == [0, 3])

        await page.reload()
        await until(lambda: speeds() == [0, 3, 3])
        assert "scan" in (traffic := await page.evaluate("traffic"))
        assert len(traffic) - traffic.count("beat") - traffic.count("hello") <= traffic.count("beat")
        await page.close()  # Even a phone that is locked at the deal, or at a resume, keeps its pace.
        resumed = Phones(Hub(hall.send), hall.evening, 0)
        resumed.begin(GameLink((), hall, tuple))
        assert speeds() == [0, 3, 3, 3]


@pytest.mark.parametrize("setup", [{"scan": "3"}, {"latch": "on"}], ids=["one switch", "by a tap"])
async def test_the_card_stays_open_until_the_next_press(browser, setup):
    hall = Hall(day(), tokens())
    hall.seats[1] = {"face": SEER}
    async with phone_at(browser, hall, script=BY_HAND, **setup) as page:
        await page.evaluate("document.querySelector('#hold').click()")
        await page.evaluate("wait(60000)")
        await expect(page.locator("#card")).to_contain_text(SEER.description)
        await page.keyboard.press("Space")
        await expect(page.locator("#card")).to_be_hidden()
        await expect(button(page, "Nominate")).to_be_visible()


async def test_the_touch_that_the_page_asks_for_is_no_pick(browser):
    async with phone_at(browser, hall := Hall(night(), tokens()), script=BY_HAND, scan="3") as page:
        await expect(page.locator("#pane")).to_contain_text("Touch")
        before = await page.evaluate(RINGED)
        await page.locator("#pane").tap()
        await expect(page.locator("#pane")).not_to_contain_text("Touch")
        assert await page.evaluate(RINGED) == before and hall.acts == []


@pytest.mark.parametrize("table", [day(), trial(), night()], ids=lambda table: table.scene)
async def test_an_iphone_that_speaks_asks_for_a_touch_after_a_reload_and_then_says_what_it_missed(
    browser, table
):
    safari = """
    delete navigator.vibrate, delete Navigator.prototype.vibrate;
    let unlocked = false;
    speechSynthesis.speak = (line) => (unlocked ||= window.event?.type === "click") && spoken.push(line.text);
    """
    hall = Hall(table, tokens())
    hall.seats[1] = {"told": ("Ben is a wolf.",)}
    async with phone_at(browser, hall, script=safari, speak="on") as page:
        asking = page.get_by_text("so that the phone can speak")
        await expect(asking.locator("visible=true")).to_have_count(2)  # once for a screen reader
        await page.locator("#captions").tap()
        await expect(asking).to_have_count(0)
        hall.seats[1] = {"told": ("Cleo is no wolf.",), "buzz": Buzz(1)}
        await page.wait_for_function("() => spoken.length === 2")
        assert await page.evaluate("spoken") == ["Ben is a wolf.", "Cleo is no wolf."]


async def test_the_tv_shows_30_names_whole_at_28_pixels_or_more(browser):
    marks = [{"living": False, "card": "Preacher's Wife"}, {"marks": ("3 votes", "votes guilty")}, {}]
    chairs = tuple(Chair(seat, name, **marks[seat % 3]) for seat, name in enumerate(LONG_NAMES, 1))
    busy = replace(trial(LONG_NAMES), chairs=chairs, notices=("I have no microphone.",) * 3, paused=True)
    async with Hall() as hall, Guests(browser, hall.phones.port) as guests:
        tv = await guests.open("tv", FULL_HD)
        shown = {"card": "Deadliest Werewolf in the World", "drawing": "deadliest", "marks": ("winner",)}
        over = replace(busy, title="The end", chairs=tuple(replace(chair, **shown) for chair in chairs))
        for table in (lobby(LONG_NAMES), replace(busy, deck=tuple(LONG_NAMES)), over):
            hall.status.recap = "The story" * (table is over)
            hall.show(table)
            await expect(tv.locator("#title")).to_have_text(table.title)
            await expect(tv.locator("#chairs li").nth(29)).to_be_in_viewport(ratio=1)
            names = await tv.evaluate(NAMES_AS_SHOWN, "#chairs bdi")
            assert all(name["size"] >= 28 and name["seen"] and not name["broken"] for name in names)


async def test_one_very_long_name_is_cut_and_the_others_keep_their_size(browser):
    sizes = []
    for last in ("Fay", "Wolfeschlegelsteinhausenbergerdorff the Third, of That Name and Some More Words"):
        names = (*LONG_NAMES[:5], last)
        async with Hall(night(names), tokens(names)) as hall, Guests(browser, hall.phones.port) as guests:
            for page, part in (
                (await guests.holding("token-1"), "#ask"),
                (await guests.open("tv", FULL_HD), "#chairs"),
            ):
                await expect(page.locator(f"{part} bdi")).to_have_count(6)
                sizes.append((await page.evaluate(NAMES_AS_SHOWN, f"{part} bdi"))[0]["size"])
    assert sizes[:2] == sizes[2:]


async def test_a_long_title_is_whole_on_a_phone_and_takes_one_line_of_the_tv(browser):
    out = Chair(1, "Ana", living=False, card="Cryptographer", drawing="cryptographer")
    table = replace(trial(), chairs=(out, *trial().chairs[1:]), title="Day 1: Ben is on trial")
    async with Hall(table, tokens()) as hall, Guests(browser, hall.phones.port) as guests:
        phone, tv = await guests.holding("token-1"), await guests.open("tv", FULL_HD)
        await expect(tv.locator("#title")).to_have_text(table.title)
        height = (await tv.locator("header").bounding_box())["height"]
        hall.show(title=(title := "Day 1: Mary Catherine Wolfeschlegel is on trial"))
        for page in (phone, tv):
            await expect(page.locator("#title")).to_have_text(title)
            hidden = "(h1) => [h1.scrollHeight - h1.clientHeight, h1.scrollWidth - h1.clientWidth]"
            assert max(await page.locator("#title").evaluate(hidden)) <= 1
        assert (await tv.locator("header").bounding_box())["height"] <= height
        assert not (await tv.evaluate(NAMES_AS_SHOWN, "#chairs .out .small"))[0]["broken"]


async def test_a_name_that_only_its_emoji_tells_apart_is_its_seat_in_a_secret(browser):
    names = ("Ana", "🦄", "🦄🦄", "Ben 🐶", "Ben 🐱", "Cleo 🦄")
    hall = Hall(night(names), tokens(names))
    hall.seats[1] = {"told": (f"{', '.join(names[1:])}.",)}
    async with phone_at(browser, hall) as page:
        await expect(page.locator("#pane")).to_contain_text("Seat 2, Seat 3, Seat 4, Seat 5, Cleo *.")


async def test_a_notice_is_shown_once_and_moves_nothing(browser):
    async with phone_at(browser, hall := Hall(day(), tokens()), script=BY_HAND) as page:
        place, notice = (
            await button(page, "Nominate").bounding_box(),
            page.get_by_text("I have no microphone."),
        )
        hall.show(notices=("I have no microphone.",))
        await expect(notice.locator("visible=true")).to_have_count(1)
        assert await button(page, "Nominate").bounding_box() == place
        await page.evaluate("wait(10000)")
        hall.say("Ben nominates Ana.")
        await expect(page.locator("#captions")).to_contain_text("Ben nominates")
        await expect(notice.locator("visible=true")).to_have_count(0)
        await press(page, "Set-up")
        await expect(notice).to_be_visible()


async def test_the_ring_does_not_wait_for_a_timer_that_a_rehearsal_never_starts(browser):
    hall = Hall(replace(night(), scene="deal", timer=None), tokens())
    async with phone_at(browser, hall, script=BY_HAND, scan="3") as page:
        await page.keyboard.press("Shift")
        first = await page.evaluate(RINGED)
        await page.evaluate("wait(4000)")
        assert await page.evaluate(RINGED) != first
