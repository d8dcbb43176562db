"""In Chromium, against the real conductor: what a phone shows is what will happen."""

import pytest
from playwright.async_api import expect

from tests.harness.browser import phone_at, press
from tests.harness.hall import QUICK, PlayedHall, until
from tests.harness.party import ByKeys, ByPhones
from tests.harness.short_games import deal_of
from voicemod.game.moves import Move
from voicemod.protocol.inputs import ANSWER, Link, Phoned

DEAL = deal_of("villager werewolf seer werewolf hunter", players=8)
TRIAL = ["dawn", "nominate Ana Gus", "second Cleo"]
AREAS = "(nodes) => nodes.map((node) => [node.textContent, node.offsetWidth * node.offsetHeight])"


def phone(browser, party, seat):
    return phone_at(browser, PlayedHall(party, QUICK), seat)


def marked(page):
    return page.locator("#ask [aria-pressed=true]")


async def tap(page, party, *names):
    """Each as a person would, some time after the one before."""
    for name in names:
        await press(page, name, within="main")
        party.pass_time(0.7)


async def test_the_witch_sees_both_choices_and_a_pass_of_one_leaves_the_other(browser):
    party = ByPhones(deal_of("werewolf witch"), pace=60)
    party.make(Move("werewolves", (4,)))
    party.hear("you may heal")
    party.tap(2, ANSWER, "yes")
    party.hear("you may poison")
    async with phone(browser, party, 2) as page:
        await tap(page, party, "Eli")
        await expect(page.locator("#pane")).to_contain_text("Heal: Yes. Poison: Eli.")
        await tap(page, party, "Heal", "Pass")
        await expect(page.locator("#pane")).to_contain_text("Heal: No. Poison: Eli.")
        await expect(marked(page)).to_have_text(["Eli"])
        assert party.play(["dawn"]).board.out == [4, 5]


async def test_no_mark_stays_on_a_refused_name_and_half_a_pair_is_said_to_be_nothing(browser):
    party = ByPhones(deal_of("ring_bearer werewolf werewolf"), pace=60)
    party.await_call("ring_bearer")
    async with phone(browser, party, 2) as page:
        await tap(page, party, "Dev")
        await expect(page.locator("#pane")).to_contain_text("One name is not enough")
        party.await_call("werewolves")
        await expect(page.locator("#pane")).to_contain_text("The pack")
        await tap(page, party, "Cleo")
        await expect(page.locator("#pane")).to_contain_text("who is not a wolf")
        await expect(marked(page)).to_have_count(0)


async def test_a_called_vote_at_a_mixed_table_has_its_counts_at_hand(browser):
    party = ByKeys(DEAL, phones=True)
    for seat in (1, 2, 3):
        party.feed(Phoned(seat, Link.TAKEN))
    party.play(TRIAL).tap(2, "ballot", "yes")
    party.press("3")
    party.hear("How many hands")
    async with phone_at(browser, PlayedHall(party, QUICK)) as page:
        await expect(page.locator("#ask button")).to_have_text([str(count) for count in range(8)])
        await tap(page, party, "4")
        await until(lambda: "5 guilty, of 8" in party.prompt.question)


async def test_second_comes_first_and_asks_nothing_of_one_nominee(browser):
    party = ByPhones(DEAL).play(TRIAL[:2])
    async with phone(browser, party, 3) as page:
        await expect(page.locator("#offers button").first).to_have_text("Second")
        await tap(page, party, "Second")
        await until(lambda: party.board.phase == "trial", 5)


@pytest.mark.parametrize(("moves", "likeliest"), [(TRIAL[:2], "Second"), (TRIAL, "Guilty")])
async def test_the_likeliest_action_is_the_largest_button_and_undo_is_small(browser, moves, likeliest):
    async with phone(browser, ByPhones(DEAL).play(moves), 4) as page:
        await expect(page.locator("#offers .undo")).to_be_visible()
        areas = dict(await page.locator("#offers button, #ballot button:visible").evaluate_all(AREAS))
        assert areas[likeliest] == pytest.approx(max(areas.values()), rel=0.02)
        assert areas["Undo"] == min(areas.values()) < areas[likeliest] / 2


async def test_a_half_made_guess_outlasts_a_trial(browser):
    party = ByPhones(DEAL).play(["werewolves Fay", "dawn"])
    async with phone(browser, party, 6) as page:
        await tap(page, party, "Guess the wolves", "Ben")
        party.play(TRIAL[1:])
        await expect(page.locator("#title")).to_contain_text("on trial")
        await expect(marked(page)).to_have_text(["Ben"])
        party.cast(1, Move("vote", ()), ())
        await expect(page.locator("#captions")).to_contain_text("is spared")
        party.settle()
        await expect(page.locator("#title")).to_have_text("Day 1")
        await tap(page, party, "Dev", "Done")
        await until(lambda: party.conductor.seat_view(6).guess == (2, 4), 5)


async def test_a_card_shows_its_lasting_facts_above_its_notes(browser):
    party = ByPhones(deal_of("werewolf witch ring_bearer"))
    party.play(["ring_bearer Ben Cleo", "werewolves Dev", "heal", "dawn"])
    async with phone_at(browser, PlayedHall(party, QUICK), 2, latch="1") as page:
        await page.locator("#hold").tap()
        await expect(page.locator("#card li")).to_contain_text(
            ["bound to Cleo", "Heal: used up", "Poison: 1 use left", "Night 1: Heal: Dev."]
        )
        await expect(page.locator("#card li").last).to_be_in_viewport(ratio=1)
