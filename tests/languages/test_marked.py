"""In a made-up language with every string marked, no screen shows an unmarked word."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.harness.browser import LAPTOP, SMALL, TV, Guests
from tests.harness.hall import PlayedHall
from tests.harness.marked import LOCALE, marked, unmarked_words
from tests.harness.party import ByKeys, ByPhones, BySwitch
from tests.harness.phone_game import PARTY, moderator, muted
from tests.harness.short_games import deal_of
from voicemod.devices.phones.messages import PhoneStatus, seat_message, table_message
from voicemod.devices.phones.seating import Vacancies
from voicemod.devices.terminal.render import Extras, Layout, render
from voicemod.files.gamefile import read_game
from voicemod.game.notation import parse
from voicemod.game.replay import play_out

SCENARIOS = Path(__file__).parents[1] / "scenarios"
NAMES = tuple(map(marked, ("Ana", "Ben", "Cleo", "Dev", "Eli", "Fay")))
GAME = ["seer 2", "werewolves 6", "dawn", "claim 1 seer", "nominate 1 2", "second 3", "vote 1 3 4"]
IDS = {"scene", "kind", "command", "drawing", "drawings", "tags", "locale", "offers", "invited"}
"""The keys of a message whose values are not shown."""
SHOWN = """() => [document.title, document.body.textContent,
  ...[...document.querySelectorAll("*")].flatMap((n) => [n.ariaLabel, n.alt, n.placeholder, n.dataset?.tag])
].join(" ")"""


def texts_of(value, key=""):
    if isinstance(value, dict):
        return [text for name, each in value.items() for text in texts_of(each, name)]
    if isinstance(value, list):
        return [text for each in value for text in texts_of(each, key)]
    return [value] if isinstance(value, str) and key not in IDS else []


def strays(texts):
    """The Cryptographer's letter is the same in every language, and the z's of the night are a pattern."""
    return {word for text in texts for word in unmarked_words(text) if word.strip("zZ")[1:]}


async def strays_on(page):
    """Each language is offered by its own name."""
    return strays([re.sub("<.*?>|English|Español", " ", await page.evaluate(SHOWN))])


class Marked:
    """A harness party, which knows the English lines that it waits for by their marked form too."""

    def hear(self, text):
        super().hear(text if self.language.id == "en" else marked(text))


def scenario(path):
    """Its deal with marked names, and the moves that it allows."""
    game = read_game(path)
    guests = tuple(replace(guest, name=marked(guest.name), aliases=()) for guest in game.table.guests)
    moves = play_out(game.dealt(), game.moves).accepted
    return replace(game.dealt(), table=replace(game.table, guests=guests)), moves


def watching(make, deal, moves, look, **room):
    seen, last = set(), [None]

    def watch(party):
        stage = party.conductor._stage
        if last[0] != (now := (stage.said, stage.prompt.id, party.conductor.pane)):
            last[0] = now
            seen.update(look(party))

    party = type("Party", (Marked, make), {})(deal, watch=watch, **room).play(moves)
    return seen, party


def on_the_terminal(party):
    grid = render(party.view, party.conductor.pane, Extras(level=0.5), Layout(100, 40))
    return grid.text.splitlines()


def on_the_phones(language):
    def look(party):
        view, seats = party.view, map(party.conductor.seat_view, party.table.seats)
        messages = [seat_message(view, seat, PhoneStatus(), language) for seat in seats]
        return texts_of(list(map(json.loads, [table_message(view, Vacancies(), None, language), *messages])))

    return look


def scenarios(every):
    paths = sorted(SCENARIOS.glob("*.yaml")) + sorted(SCENARIOS.glob("house/*.yaml"))
    # A host's own cards are in the host's words. A phone cannot tap a lapse, or nominate with no name.
    paths = [path for path in paths if not re.search("cards:|lapse", path.read_text("utf-8"))]
    return [path for path in paths if all(all(move.seats) for move in scenario(path)[1])][::every]


@pytest.mark.parametrize("every", [12, pytest.param(1, marks=pytest.mark.long)], ids=["some", "all"])
def test_the_scenarios_on_a_marked_phone_in_an_english_room(made_up, every):
    for path in scenarios(every):
        seen, party = watching(ByPhones, *scenario(path), on_the_phones(made_up))
        assert (strays(seen), bool(strays(party.said)), len(seen) > 50) == (set(), True, True), path.name


@pytest.mark.parametrize("make", [ByKeys, BySwitch])
def test_a_whole_game_on_the_terminal(made_up, make):
    deal = deal_of("seer werewolf", names=NAMES)
    seen, party = watching(make, deal, GAME, on_the_terminal, language=made_up, rehearsal=True)
    assert party.board.winners and any(marked("The village") in line for line in seen)
    assert strays([*seen, *party.said]) == set()


@pytest.mark.parametrize("command", ["sheet", "recap"])
async def test_the_sheet_and_the_recap(voicemod, made_up, browser, command):
    cards = dict(zip(NAMES, ["seer", "werewolf", "mayor", *["villager"] * 3], strict=True))
    Path("game.yaml").write_text(json.dumps({"players": cards, "moves": GAME}, ensure_ascii=False), "utf-8")
    printed = voicemod(command, "game.yaml", "--language", made_up, "-o", "page.html")
    page = await browser.new_page()
    await page.goto(Path("page.html").resolve().as_uri())
    assert await page.locator("html").get_attribute("lang") == LOCALE
    assert (printed.status, strays([printed.out, await page.evaluate(SHOWN)])) == (0, set())
    await page.close()


async def test_a_whole_game_in_chromium(made_up, browser):
    party = ByPhones(deal_of("seer werewolf", names=NAMES), language=made_up)
    async with PlayedHall(party) as hall, Guests(browser, hall.phones.port) as guests:
        phone = SMALL | {"locale": LOCALE}
        pages = [await guests.open("tv", TV), *[await guests.holding(f"token-{n}", phone) for n in (1, 6)]]
        for move in GAME:
            party.make(parse(party.table, move))
            for page in pages:
                await expect(page.locator("#captions")).to_contain_text(party.view.captions[-1])
                assert await strays_on(page) == set(), move
        assert party.board.winners


@pytest.mark.long
async def test_an_evening_on_a_real_terminal_and_the_hosts_page(made_up, browser, tmp_path):
    command = (*PARTY, "party.yaml", "--language", made_up)
    game = json.dumps({"players": NAMES}, ensure_ascii=False)
    with moderator(tmp_path, game, "{speed: 2}", muted(tmp_path), command) as (terminal, port):
        async with Guests(browser, port) as guests:
            host = await guests.host(LAPTOP | {"locale": LOCALE})
            await expect(host.locator("#seats bdi")).to_have_text(list(NAMES))
            # What it says of this machine's missing devices stays in English.
            await host.evaluate("document.querySelector('#findings').replaceChildren()")
            assert await strays_on(host) == set()
            await host.get_by_role("button", name=marked("Deal the cards")).tap()
            await host.get_by_role("button", name=marked("Deal"), exact=True).tap()
            terminal.wait_for(marked("THE DEAL"))
            causes = re.compile("PortAudio|espeak|microphone|speaker|voice")
            assert strays(line for line in terminal.text.splitlines() if not causes.search(line)) == set()
