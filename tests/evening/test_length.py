"""A fresh deck for each game, and a game that fits the minutes that the host has."""

from dataclasses import replace
from random import Random

import pytest

from tests.evening.test_lobby import InTheLobby
from tests.evening.test_setting_up import after, of, refusal, scored
from tests.harness.short_games import deal_of
from voicemod.bots.tally import Tally
from voicemod.conductor.room import Room
from voicemod.files.gamefile import parse_game, read_game
from voicemod.files.settings import Settings
from voicemod.hosting.evening.fitting import fitted, promise, room_of
from voicemod.hosting.evening.host_page import MachineReport, host_page
from voicemod.hosting.evening.lineup import Lineup
from voicemod.hosting.evening.remembered import FILE, laid, remembered, table_path
from voicemod.hosting.evening.state import Evening
from voicemod.hosting.evening.store import read_evening, save_evening
from voicemod.hosting.length import seconds_of
from voicemod.protocol.evening import Order, Verb
from voicemod.protocol.translatable import translated


def within(minutes, evening=None, *orders):
    return fitted(after(evening or of(8), ("option", "minutes", str(minutes)), *orders))


def decks_of_three_games(evening):
    decks = []
    for _ in range(3):
        decks.append(tuple(sorted(evening.lineup.table.deck)))
        evening = scored(evening, *[1] * len(evening.seated))
    return decks


@pytest.mark.parametrize("style", ["first-game", "classic", "wedding-chaos"])
def test_each_game_has_a_fresh_deck_unless_the_host_picked_the_cards(style):
    evening = after(of(9), ("style", style))
    assert len(set(decks_of_three_games(evening))) == 3
    assert len(set(decks_of_three_games(after(evening, ("card", "witch", "1"))))) == 1
    assert scored(evening).lineup.table == evening.lineup.table  # That game was given up.


def test_the_first_attack_follows_the_tables_size_until_the_host_rules_on_it(tmp_path):
    assert [of(count).lineup.table.rules.first_night_kill for count in (5, 6, 7)] == [False, False, True]
    assert after(of(6), ("rule", "reveal", "team"), ("join", "Zed")).lineup.table.rules.first_night_kill
    save_evening(after(of(6), ("rule", "first_night_kill", "true")), tmp_path / "evening.json")
    assert read_evening(tmp_path / "evening.json").lineup.table.rules.first_night_kill


def test_the_estimate_follows_the_conductors_own_windows():
    tally = Tally(of(7).lineup.table)
    tally.play(1, Random(1))
    ((brisk,), (slow,)) = (seconds_of(tally.played, Room(pace=pace), "en") for pace in (7, 15))
    assert slow - brisk >= (15 - 7) * tally.played[0].calls


def test_less_time_gives_up_more_and_too_little_is_told_the_shortest():
    ample, tight, hopeless = (within(minutes) for minutes in (300, 30, 5))
    assert ample.fit.changes == {} and ample.settings == replace(Settings(), minutes=300)
    assert hopeless.fit.minutes < tight.fit.minutes <= 30 and 1 <= tight.settings.day_minutes < 8
    assert f"should end within {tight.fit.minutes} minutes" in promise(tight)
    assert f"its shortest, which is {hopeless.fit.minutes} minutes" in promise(hopeless)
    assert "lo más breve posible" in translated(promise(hopeless), "es")
    assert (hopeless.settings.pace, hopeless.settings.day_minutes) == ("brisk", 1)
    assert within(0, hopeless).settings == Settings() and promise(within(0, hopeless)) == ""
    assert refusal(of(8), "option", "minutes", "-5") == "stale"


def test_haste_leaves_what_the_host_chose_and_is_not_remembered():
    slow = replace(of(8), usual=Settings(pace="slow"))
    hurried = within(
        5, slow, ("option", "day_minutes", "5"), ("rule", "parity", "false"), ("style", "classic")
    )
    assert (hurried.settings.pace, hurried.settings.day_minutes) == ("slow", 5)
    assert (hurried.lineup.dealt_style, hurried.lineup.table.rules.parity) == ("classic", False)
    assert hurried.settings.trial_seconds < 120
    hurried = within(5, after(of(8), ("style", "wedding-chaos")))
    assert hurried.lineup.dealt_style == "first-game"
    remembered(hurried)
    assert "bride" in read_game(table_path()).table.deck


def test_nights_are_made_quick_only_where_all_have_phones_and_no_card_peeks():
    evening = replace(after(of(8), ("style", "classic")), usual=Settings(phones=True))
    on_phones = after(evening, *(("phone", name, name) for name in evening.names))
    assert "The nights are quick ones" in promise(within(5, on_phones))
    for barred in (evening, after(on_phones, ("card", "spy", "1"))):
        assert not within(5, barred).settings.quick_night


def test_a_game_files_cards_and_rules_hold():
    table = parse_game("players: [Ana, Ben, Cleo, Dev, Eli, Fay]\ndeck: [seer]").table
    hurried = within(5, laid(of(0), table, FILE))
    assert (sorted(hurried.lineup.table.deck), hurried.lineup.table.rules) == (
        sorted(table.deck),
        table.rules,
    )
    assert hurried.settings.pace == "brisk"


def test_the_pad_gives_the_minutes():
    party = InTheLobby(8, by_ear=True)
    party.press("7", "2", "5", "enter")
    assert party.play([]).orders == [Order(Verb.OPTION, ("minutes", "25"))]


def test_the_pad_switches_the_quick_night_on_and_the_hosts_page_names_a_spy():
    party = InTheLobby(8, by_ear=True)
    party.press("8", "1", "enter")
    assert party.play([]).orders == [Order(Verb.OPTION, ("quick_night", "true"))]
    table = deal_of("spy werewolf").table
    evening = Evening().seating(table.guests).with_cards(Lineup.of(table, table.roles))
    evening = evening.having("phones", "true").having("quick_night", "true")
    assert room_of(evening).quick_night
    assert "the Spy has nothing to peek at" in host_page(evening, MachineReport(), "")["warnings"][-1]
