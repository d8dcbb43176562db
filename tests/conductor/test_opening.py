"""The deal, in each set-up."""

import pytest

from tests.harness.paper import PaperTable
from tests.harness.party import ByKeys, ByPhones, BySwitch
from tests.harness.short_games import deal_of
from voicemod.game.records import History
from voicemod.protocol.inputs import ANSWER, Act, Link, Phoned

DEAL = deal_of("seer werewolf hunter")
NO_SCREEN = {"pane": False, "by_ear": True, "seen": False}


def go(party, line):
    party.until(lambda: line in party.prompt.question)
    party.pass_time(1)
    party.press("enter")


def test_each_player_in_turn_sees_their_own_card_and_no_other():
    party = ByKeys(DEAL, seen=False)
    for name, card in zip(["Ana", "Ben", "Cleo"], ["the Seer", "a Werewolf", "the Hunter"], strict=True):
        assert party.conductor.pane == ()
        go(party, f"{name}, take the screen")
        assert party.conductor.pane[0].startswith(f"You are {card}.")
        go(party, "hide")
    assert not any("You are" in line for line in party.said)


def test_a_phone_that_wakes_late_ends_the_wait_for_its_player_at_once():
    party = ByKeys(DEAL, seen=False)
    party.until(lambda: "Ana, take the screen" in party.prompt.question)
    party.pass_time(3)
    before = len(party.said)
    party.feed(Phoned(1, Link.BACK))
    party.press("enter")  # It was meant for Ana's card, and must not show Ben's.
    party.pass_time(4)
    assert party.said[before:] == ["Ben, take the screen, and press Enter to see your card."]
    assert party.conductor.pane == ()


def test_a_card_hides_by_itself_and_neither_a_late_key_a_held_key_nor_chatter_shows_the_next():
    party = ByKeys(DEAL, seen=False)
    go(party, "Ana")
    party.until(lambda: not party.conductor.pane)
    party.pass_time(1)
    party.press("enter")
    go(party, "Ben")
    party.pass_time(1)
    party.press("enter")
    for _ in range(100):
        party.feed(Act(ANSWER, ("go",), party.prompt.id, after=0.03))
        party.pass_time(0.03)
    party.pass_time(1)
    assert not party.utter("ready")
    assert party.prompt.question.startswith("Cleo, take the screen")
    assert party.conductor.pane == ()


def test_an_earbud_gets_its_card_and_the_screen_does_not():
    party = ByKeys(DEAL, seen=False, earbuds=frozenset({1}))
    go(party, "Ana, press Enter to hear")
    assert party.whispered[0][1].startswith("You are the Seer.")
    assert party.conductor.pane == ()


def test_a_phone_has_no_card_in_the_lobby_and_needs_no_look():
    party = ByPhones(DEAL, seen=False)
    party.until(lambda: "first night" in party.prompt.question)
    assert party.conductor.seat_view(2).face.name == "Werewolf"
    assert not any("take the screen" in line for line in party.said)
    assert ByKeys(DEAL, phones=True).conductor.seat_view(2).face is None


def test_with_no_deal_given_the_moderator_shuffles():
    deals = set()
    for _ in range(8):
        party = ByKeys(table=DEAL.table, seen=False)
        party.until(lambda party=party: History.of(party.records).deal)
        deals.add(History.of(party.records).deal.cards)
    assert len(deals) > 1
    assert {tuple(sorted(cards)) for cards in deals} == {DEAL.table.deck}


def roll_call(party, seats):
    party.until(lambda: party.view.dark)
    while party.view.dark:
        party.until(lambda: party.prompt.slots or not party.view.dark)
        asked = party.prompt
        for card, seat in seats.items():
            if party.view.dark and card in asked.question:
                party.choose([seat], [party.table.name(seat)])
        party.until(lambda asked=asked: party.prompt != asked or not party.view.dark)


def test_a_whole_game_with_no_screen_by_paper_cards_and_a_pad():
    party = PaperTable(deal_of("hunter villager seer villager werewolf"), paper=False, slips={3: "werewolf"})
    party.enter_cards()
    assert "Seat 4. Dev, your card." in party.said and party.said.count("That adds up. Open your eyes.") == 1
    go(party, "first night")
    party.await_call("seer")
    party.press("5", "enter", "1")
    party.play(["werewolves Ben", "dawn", "nominate Cleo Dev"]).press("8", "1")
    party.play(["nominate Cleo Eli", "second Ana", "hands 4"])
    assert "Right." in party.said
    assert "The winners are Ana, Ben, Cleo, Dev and Fay." in party.said
    party.press("1")
    assert party.log[-1][1].again


def test_a_roll_call_works_by_one_switch():
    party = BySwitch(table=DEAL.table, **NO_SCREEN)
    go(party, "Shuffle those cards")
    roll_call(party, {"Werewolf": 6, "Seer": 2, "Hunter": 4})
    assert party.game.cards == dict(
        enumerate(["villager", "seer", "villager", "hunter", "villager", "werewolf"], 1)
    )


@pytest.mark.parametrize(("key", "card"), [("1", "mayor"), ("2", "siren")])
def test_with_paper_cards_the_actress_keys_what_she_drew(key, card):
    party = PaperTable(
        deal_of("actress werewolf", spare="siren mayor"), pane=True, by_ear=False
    ).enter_cards()
    go(party, "first night")
    party.play(["dawn"]).command(1, "actress", "Ana")
    party.press("1")
    party.hear("draw the top spare card")
    party.press(key)
    party.settle()
    assert party.game.cards[1] == card


def test_a_key_that_skips_the_lines_before_a_look_shows_no_card():
    party = ByKeys(DEAL, seen=False, phones=True)
    party.feed(Phoned(1, Link.TAKEN))
    party.hear("hold the card")
    party.pass_time(1)
    party.press("enter")
    assert party.conductor.pane == ()
    go(party, "Ben, take the screen")
    assert party.conductor.pane[0].startswith("You are a Werewolf.")
