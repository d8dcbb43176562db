"""Each command begins the same evening: two games, with a leaver, a kill and a namesake between them."""

import asyncio
import re

import pytest

from tests.harness.hall import Caller
from tests.harness.house import House
from tests.harness.quick_evening import await_deal, convict_the_wolf, quick_terminal
from tests.welcome.test_on_a_terminal import answer
from voicemod.files.gamefile import parse_game
from voicemod.files.settings import Settings
from voicemod.hosting.evening.store import read_evening
from voicemod.hosting.session import Session

pytestmark = pytest.mark.long
TABLE = "players: [Ana, Ben, Cleo, Dev, Eli, Fay]\ndeck: [Seer]\n"
PARTY = ("party", "party.yaml", "--listen", "127.0.0.1:0")
WAYS = {
    "voicemod": ((), ()),
    "play": (("play", "party.yaml"), ("resume",)),
    "party": (PARTY, PARTY),
    "resume": (("resume",), ("resume",)),
}


def as_the_host(terminal, *orders):
    async def give(port):
        async with Caller(port) as page:
            await page.ask("host", "")
            return [await page.ask("order", *order) for order in orders]

    return asyncio.run(give(int(terminal.wait_for(re.compile(r":(\d+)/host"))[1])))


def only_evening(house):
    (path,) = house.folder.glob("data/evenings/*.json")
    return read_evening(path)


@pytest.mark.parametrize("way", WAYS)
def test_two_games_with_a_leaver_a_kill_and_a_namesake_between_them(way, tmp_path, monkeypatch):
    house = House(tmp_path / "home", tmp_path / "cache", pace=0.1, more_time=0.1)
    for name in ("party.yaml", "config/table.yaml"):
        (house.folder / name).write_text(TABLE)
    if way == "resume":  # A journal that belongs to no evening, as the last release left them.
        monkeypatch.setenv("VOICEMOD_HOME", str(house.folder))
        Session.new(parse_game(f"{TABLE}seed: 1\nmoves: []"), Settings(pace="0.1", more_time=0.1), {}).close()
    first, second = WAYS[way]

    with quick_terminal(house, *first) as (terminal, write):
        if way == "voicemod":
            answer(terminal, "Ready?", "")
        elif way == "party":
            assert as_the_host(terminal, ["deal"]) == [None]
        deal = await_deal(house, terminal, 1)
        seat = deal.cards.index("villager") + 1
        leaver, wolf = deal.table.name(seat), deal.table.name(deal.cards.index("werewolf") + 1)
        write("dawn", f"leave {seat}", *convict_the_wolf(deal, out=[seat]))
        terminal.wait_for("Play again")

    with quick_terminal(house, *second) as (terminal, write):
        if way == "party":
            replies = as_the_host(terminal, ["add", leaver], ["add", leaver, "other"], ["deal"])
            assert replies == ["was_here", None, None]
        else:
            menu = "Ready?" if way == "voicemod" else "Another game?"
            answer(terminal, f"{leaver} (has left) 3", "players")
            answer(terminal, "Someone joins", "joins")
            terminal.wait_for("Names:")
            terminal.type(f"{leaver}\r")
            for topic, reply in [
                ("that is all", ""),
                ("Who is this?", "another"),
                (f"6 {leaver}", ""),
                (menu, ""),
            ]:
                answer(terminal, topic, reply)
        deal = await_deal(house, terminal, 2)
        write("dawn", *convict_the_wolf(deal))
        terminal.until(lambda: only_evening(house).view.games == 2, 60)

    stayers = [name for name in ("Ana", "Ben", "Cleo", "Dev", "Eli", "Fay") if name != leaver]
    assert [guest.name for guest in deal.table.guests] == [*stayers, leaver]
    expected = {(name, False): 0 if name == wolf else 3 for name in stayers} | {
        (leaver, True): 3,
        (leaver, False): 0,
    }
    for guest, card in zip(deal.table.guests, deal.cards, strict=True):
        expected[guest.name, False] += 0 if card == "werewolf" else 3
    assert {(each.name, each.away): each.points for each in only_evening(house).view.scores} == expected


def test_play_leaves_an_evening_that_is_under_way_as_it_was(tmp_path):
    house = House(tmp_path / "home", tmp_path / "cache")
    (house.folder / "party.yaml").write_text(TABLE)
    (house.folder / "others.txt").write_text("Gus\nHana\nIvo\nJo\nKit")
    with house.on_a_pipe(*PARTY) as party:
        party.hear("Welcome")
    kept = (path := house.folder / "data/evenings/evening-00001.json").read_bytes()
    with house.on_a_pipe("play", "others.txt") as play:
        assert play.finish() == 0
    assert path.read_bytes() == kept
    with quick_terminal(house, "party", "--listen", "127.0.0.1:0") as (terminal, _):
        terminal.wait_for("6 Fay")
