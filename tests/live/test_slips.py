"""Careless fingers on a real terminal."""

import time

import pytest

from tests.harness.house import TERSE
from tests.harness.short_games import deal_of
from voicemod.game.moves import Move

DEAL = deal_of("villager werewolf seer baby hunter")


def hold(terminal, text, seconds):
    terminal.type(text)
    time.sleep(0.66)
    for _ in range(round(seconds / 0.04)):
        terminal.type(text)
        time.sleep(0.04)


def mean(terminal, key, outcome):
    """A guest who is told that it was too soon tries again."""
    for _ in range(20):
        time.sleep(1)
        terminal.press(key)
        time.sleep(0.3)
        if outcome in terminal.text:
            return
    pytest.fail(terminal.text)


@pytest.mark.long
def test_a_held_key_and_mashed_keys_show_no_other_card(house):
    house.set(script=TERSE)
    house.lay(DEAL)
    with house.on_a_terminal("play", "party.yaml") as terminal:
        terminal.wait_for("Ana, take the screen")
        mean(terminal, "enter", "You are a Villager.")
        time.sleep(1)
        hold(terminal, "\r", 2.5)
        for key in "asdf\rjkl; \r" * 2:
            terminal.type(key)
            time.sleep(0.12)
        assert "Ben, take the screen" in terminal.text
        assert b"You are a Werewolf" not in terminal.output
        mean(terminal, "enter", "You are a Werewolf.")


def test_enter_does_not_skip_what_guards_a_look_and_a_paste_is_no_command(house):
    house.set(script=TERSE, speed=1)
    house.lay(DEAL, ["dawn"])
    with house.on_a_terminal("play", "party.yaml") as terminal:
        terminal.wait_for("End the day")
        for paste in ("Taxi: 07123 456", "\x1b[200~71\x1b[201~", "71"):
            terminal.type(paste)
            time.sleep(1)
        terminal.wait_for("End the day with no conviction.")
        mean(terminal, "0", "Never mind.")
        for keys, shown in (
            ("9", "See my card again"),
            ("see\r", "Who wants to see their card?"),
            ("2\r", "Is that right?"),
        ):
            terminal.type(keys)
            terminal.wait_for(shown)
        mean(terminal, "1", "look away")
        time.sleep(0.4)
        terminal.press("enter")
        terminal.wait_for("Ben, take the screen")
        assert b"You are a Werewolf" not in terminal.output
    assert house.history.moves == [Move("dawn")]


@pytest.mark.long
def test_a_space_that_is_held_into_the_night_is_no_cry_and_scrolling_is_no_choice(house):
    house.set(script=TERSE, pace=2)
    house.lay(deal_of("villager werewolf villager baby", players=8), [])
    with house.on_a_terminal("play", "party.yaml") as terminal:
        terminal.wait_for("NIGHT 1")
        hold(terminal, " ", 2)
        terminal.wait_for("Werewolves, open your eyes.")
        terminal.press("3")
        terminal.wait_for("You choose Cleo.")
        for ticks in (3, 1, 20):
            terminal.type("\x1b[A" * ticks)
            time.sleep(0.3)
        terminal.wait_for("Cleo is out.")
    assert Move("baby") not in house.history.moves
