"""Any card that can be written is refused clearly, or else it plays whole games and keeps its secrets."""

import re
from functools import cache
from random import Random

import pytest

from tests.conductor.test_twins import alike
from tests.game.test_leaks import leaking
from tests.harness.party import ByKeys, ByPhones, BySwitch, ByWords, Party, outcome
from tests.harness.random_cards import IDS, random_card_file
from tests.harness.random_games import random_deal, random_game
from tests.harness.random_twins import random_twins
from tests.harness.short_games import SCRIPT, cards_in
from voicemod.base.textfile import FileError
from voicemod.bots.match import play
from voicemod.files import recordtext
from voicemod.files.gamefile import parse_game
from voicemod.files.gamewriter import export_text
from voicemod.game.notation import write
from voicemod.game.records import History, Laid, Played
from voicemod.game.replay import play_out
from voicemod.hosting.simulation import as_written
from voicemod.pages.recap import write_recap
from voicemod.pages.sheet import write_sheet
from voicemod.words.narrator import Narrator
from voicemod.words.report import report
from voicemod.words.script import load_script

FILES = 150
UNHURRIED = {"day_seconds": 1e5, "trial_seconds": 1e5, "pace": 2}


def read(seed):
    try:
        return cards_in(random_card_file(Random(seed)))
    except FileError as error:
        return error


@cache
def accepted(number):
    """The keywords of a random game that has all the cards of one file."""
    roles = next(found for at in range(99) if not isinstance(found := read(f"{number} {at}"), FileError))
    return {"players": 9, "including": [card for card in IDS if card in roles], "roles": roles}


def test_a_refused_file_gets_its_line_and_a_cause():
    refusals = [found for seed in range(FILES) if isinstance(found := read(seed), FileError)]
    assert FILES / 4 < len(refusals) < FILES * 3 / 4
    assert all(re.fullmatch(r"cards\.yaml, line [1-9]\d*: .{20,}[.?]", str(error)) for error in refusals)


@pytest.mark.parametrize("number", range(25))
def test_bots_finish_games_that_can_be_told_kept_and_printed(number, tmp_path):
    deal = random_deal(Random(number), **accepted(number))
    moves = play(deal, number)
    replay = play_out(deal, moves)
    assert replay.game.board.ending and not replay.refused
    exported = parse_game(export_text(deal, [write(deal.table, move) for move in moves]))
    assert report(play_out(exported.deal, exported.moves), SCRIPT) == report(replay, SCRIPT)
    assert recordtext.decode(recordtext.encode(Laid(deal.table))) == Laid(deal.table)
    assert not [phrase for phrase in Narrator(SCRIPT, deal.table).phrases() if "{" in phrase]
    write_recap(
        History(deal.table, deal, [Played(tuple(moves))]), tmp_path / "recap.html", load_script(language="en")
    )
    write_sheet(deal.table, tmp_path / "sheet.html", "en")
    assert all("<b>Friend" not in page.read_text(encoding="utf-8") for page in tmp_path.glob("*.html"))


def test_twins_are_told_alike():
    pairs = [random_twins(number, most_moves=50, tries=12, **accepted(number)) for number in range(25)]
    assert sum(pair.a != pair.b for pair in pairs) > 20
    assert not leaking(pairs)


@pytest.mark.parametrize("number", range(12))
def test_written_moves_come_to_the_same_live(number):
    deal, written = random_game(number, most_moves=80, **accepted(number))
    replay = play_out(deal, written)
    while replay.game.board.awake:
        replay = play_out(deal, replay.accepted[:-1])
    party = Party(deal, attended=False, story=False)
    party.run(as_written(deal.table, replay.accepted))
    assert outcome(party.game) == outcome(replay.game)


@pytest.mark.parametrize("number", range(12))
def test_a_whole_game_is_played_by_a_kind_of_input(number):
    deal = random_deal(Random(number), **accepted(number))
    moves = play(deal, number)
    players = (ByKeys, ByWords, ByPhones, BySwitch)[number % 4]
    board = players(deal, stretch=10, **UNHURRIED).play(moves).board
    expected = play_out(deal, moves).game.board
    assert (board.ending, board.winners) == (expected.ending, expected.winners)


@pytest.mark.parametrize("number", range(12))
def test_twins_sound_and_look_alike_live(number):
    twins = random_twins(number, most_moves=30, tries=12, lapses=False, **accepted(number))
    assert alike((ByKeys, ByPhones)[number % 2], twins, pace=2)
