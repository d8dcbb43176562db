"""The big moments on the TV and on a phone, as the real conductor gives them.

`SCREENSHOTS=folder` keeps a picture of each.
"""

import os
from dataclasses import replace
from functools import cache

import pytest
from playwright.async_api import expect

from tests.harness.browser import TV, Guests, faults, light
from tests.harness.hall import LONG_NAMES, NAMES, Hall, tokens
from tests.harness.party import ByPhones
from tests.harness.short_games import deal_of
from voicemod.protocol.evening import EveningView, Score
from voicemod.protocol.views import Scene, SeatView
from voicemod.words.storyteller import Occasion

STICKING_OUT = """() => {
  const stage = document.getElementById("stage").getBoundingClientRect();
  return [...document.querySelectorAll("#stage bdi, #stage p, #stage .card")].filter((node) => {
    const box = node.getBoundingClientRect();
    const sideways = box.left < -1 || box.right > stage.right + 1;
    return sideways || box.top < stage.top - 1 || box.bottom > stage.bottom + 1;
  }).map((node) => node.outerHTML);
}"""

BROKEN_NAMES = """[...document.querySelectorAll("#chairs bdi")].filter((name) => {
    const range = document.createRange();
    range.selectNodeContents(name);
    return range.getClientRects().length > name.textContent.split(/[ -]/).length;
}).map((name) => name.textContent)"""


@cache
def game(size):
    """Its guests, a view of each moment, of the open ballots and of the end, and seats 1 and 2 then."""
    names = tuple(NAMES if size == 8 else LONG_NAMES)
    wolves = ["deadliest", "werewolf", "siren", "cub", "werewolf", "werewolf"][: 2 if size == 8 else 6]
    deal, views = deal_of(" ".join(["seer", "bride", "groom", *wolves[:-1]]), players=size, names=names), {}
    seats = {}

    def watch(party):
        view, kind = party.view, ""
        if view.moment:
            kind = view.moment.kind + "-wolf" * (view.moment.kind == "card" and view.moment.wolf)
        elif any("guilty" in chair.tags for chair in view.chairs):
            kind = "ballots"
        elif view.settled:
            kind = "end"
        if kind and not (view.moment and kind in views):
            views[kind], seats[kind] = view, {seat: party.conductor.seat_view(seat) for seat in (1, 2)}

    party = ByPhones(deal, watch=watch, occasion=Occasion("Noor and Yves", "Elm Farm"), script="wedding")
    party.play(
        [
            "werewolves 2",
            "dawn",
            "nominate 1 3",
            "second 8",
            "vote 1 " + " ".join(map(str, range(5, size * 3 // 4 + 3))),
        ]
    )
    party.play(["dawn", *(f"leave {seat}" for seat in range(4, 3 + len(wolves)))])
    return names, views, seats


@pytest.mark.parametrize("size", [8, pytest.param(30, marks=pytest.mark.long)])
async def test_each_moment_fits_names_whom_it_should_and_passes_axe(browser, size):
    names, views, _ = game(size)
    points = [9, 9, *[6] * (size - 3), 3]
    views = views | {"podium": replace(views["end"], scene=Scene.FAREWELL, title="Good night")}
    shown = {
        "night": ["Night 1"],
        "dawn": ["Day 1"],
        "out": [names[1]],
        "card": [names[1], "Bride", "not a wolf"],
        "trial": [names[2], "on trial"],
        "tally": [names[2], f"{size * 3 // 4 - 1}Guilty", f"{size - size * 3 // 4}Spare"],
        "card-wolf": [names[2], "Groom", "wolf"],
        "winners": ["The village wins", names[0], names[-1]],
        "wolves": ["Werewolves", names[2], names[3]],
        "podium": ["9 points", "6 points", *names[:-1]],
        "ballots": [],
        "end": [],
    }
    assert views.keys() == shown.keys()
    async with Hall() as hall, Guests(browser, hall.phones.port) as guests:
        hall.evening.view = lambda: EveningView(scores=tuple(map(Score, names, points, points)), games=3)
        page = await guests.open("tv", TV | {"reduced_motion": "reduce"})
        for kind, texts in shown.items():
            hall.show(views[kind])
            await expect(page.locator("#stage")).to_be_visible(visible=bool(texts))
            for text in texts:
                await expect(page.locator("#stage")).to_contain_text(text)
            if folder := os.environ.get("SCREENSHOTS"):
                await page.screenshot(path=f"{folder}/tv-{size}-{kind}.png")
            assert await page.evaluate("document.getAnimations().length") == 0
            assert (await page.evaluate(STICKING_OUT), await faults(page)) == ([], []), kind
            assert kind != "podium" or names[-1] not in await page.locator("#stage").inner_text()
            assert kind != "night" or await light(page) < 0.01
        winner = page.locator(".is-winner.out bdi, .is-winner bdi").first
        await expect(winner).to_have_css("text-decoration-line", "none")
        await expect(page.locator(".is-wolf")).to_have_count(2 if size == 8 else 6)


@pytest.mark.parametrize("size", [8, pytest.param(30, marks=pytest.mark.long)])
async def test_a_phone_tells_each_moment_and_passes_axe(browser, size):
    names, views, seats = game(size)
    async with Hall(phones=tokens(names)) as hall, Guests(browser, hall.phones.port) as guests:
        pages = {seat: await guests.holding(f"token-{seat}") for seat in (1, 2)}
        for kind, view in views.items():
            hall.seat_view = lambda seat, kind=kind: seats[kind].get(seat, SeatView(seat))
            hall.show(view)
            for seat, page in pages.items():
                await expect(page.locator("#captions")).to_contain_text(view.captions[-1])
                await expect(page.locator("button[aria-disabled]:not([data-closed]):visible")).to_have_count(
                    0
                )
                if folder := os.environ.get("SCREENSHOTS"):
                    await page.screenshot(path=f"{folder}/phone-{size}-{seat}-{kind}.png", scale="css")
            assert await faults(pages[1]) == [], kind
            assert await pages[1].evaluate(BROKEN_NAMES) == [], kind
            closed = await pages[2].locator("#ballot button[data-closed]").count()
            assert not (closed and "forecast" in await pages[2].locator("#out").inner_text()), kind


async def test_a_card_turns_over_and_nothing_bright_lingers_into_the_dark(browser):
    views = game(8)[1]
    async with Hall(views["out"]) as hall, Guests(browser, hall.phones.port) as guests:
        page = await guests.open("tv", TV)
        await expect(page.locator("#stage .back")).to_be_visible()
        assert "Bride" not in await page.locator(".floor").inner_text()
        hall.show(views["card"])
        await expect(page.locator("#stage .front")).to_have_css("animation-name", "turn-up")
        hall.show(replace(views["night"], moment=None))
        await expect(page.locator("html.dark")).to_have_count(1)
        assert not await page.locator("#stage").is_visible()


def test_a_verdict_that_is_read_back_for_an_undo_is_not_staged_again():
    party = ByPhones(deal_of("werewolf")).play(["dawn", "nominate Ana Ben", "second Cleo", "vote Ana"])
    party.command(1, "undo")
    party.hear("Ben is spared.")
    assert party.view.moment is None
